package dev.weir.source;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.harness.Outcome;
import dev.weir.harness.Pipe;
import dev.weir.harness.Weir;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Archives, and what of folders a case file cannot set up. */
class ArchivesTest {
  @SuppressWarnings("ArrayRecordComponent") // Items are never compared.
  private record Item(String name, byte[] bytes) {
    Item(String name, String text) {
      this(name, text.getBytes(UTF_8));
    }
  }

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"zip", "tar", "tgz"})
  void eachMemberIsReadAsAFile(String kind) throws IOException {
    byte[] noise = new byte[3000];
    new Random(1).nextBytes(noise);
    byte[] archive =
        pack(
            kind,
            new Item("./a.log", "n=1"),
            new Item("picture", noise),
            new Item("b.csv.gz", CompressionTest.gzipInMembers("n\n2\n".getBytes(UTF_8), 1)),
            new Item("in", pack("zip", new Item("c.log", "n=3\n".getBytes(UTF_16LE)))));
    Outcome file = read(archive, "-k", "n,meta.filename", "-F", "csv");
    assertThat(file.lines())
        .containsExactly("n,meta.filename", "1,x/a.log", "2,x/b.csv.gz", "3,x/in/c.log");
    assertThat(file.err()).isEqualTo("weir: 1 file was left out as not text (x/picture)\n");
    assertThat(file.status()).isZero();
    Outcome pipe =
        new Weir().input(new Pipe().send(archive)).run("-k", "n,meta.filename", "-F", "csv");
    assertThat(pipe.out()).isEqualTo(file.out().replace("x/", ""));
  }

  @ParameterizedTest
  @ValueSource(strings = {"zip", "tgz"})
  void membersAreMergedAndTailed(String kind) throws IOException {
    Item[] items =
        IntStream.range(0, 20)
            .mapToObj(
                i ->
                    new Item(
                        i + ".log",
                        "ts=%d n=1\nts=%d n=2\n".formatted(1_700_000_040 + i, 1_700_003_640 + i)))
            .toArray(Item[]::new);
    byte[] archive = pack(kind, items);
    assertThat(read(archive, "--interleave", "-k", "ts").cleanLines()).hasSize(40).isSorted();
    assertThat(read(archive, "--tail", "1", "--agg", "sum(n)").cleanLines())
        .containsExactly("{\"sum_n\":40}");
    String[] rollUp = {
      "--filter", "ts % 2 == 0", "--span", "1m", "--agg", "count()", "-k", "count"
    };
    assertThat(new Weir().input(new Pipe().send(archive)).run(rollUp).cleanLines())
        .isEqualTo(read(archive, rollUp).cleanLines())
        .containsExactly("{\"count\":10}", "{\"count\":10}");
  }

  @ParameterizedTest
  @ValueSource(strings = {"zip", "tar", "tgz"})
  void noCutOrChangedByteLosesALineInSilence(String kind) throws IOException {
    byte[] whole = pack(kind, new Item("a.log", "n=1\n"), new Item("b.log", "n=2\n"));
    Random random = new Random(2);
    // A tar shows what it is only 262 bytes in.
    int first = kind.equals("tar") ? 262 : 8;
    for (int length = first;
        length < whole.length;
        length += 1 + random.nextInt(whole.length / 60)) {
      byte[] changed = whole.clone();
      changed[length] ^= 0x10;
      for (byte[] damaged : List.of(Arrays.copyOf(whole, length), changed)) {
        Outcome outcome = read(damaged, "--agg", "count()");
        assertThat(outcome.err()).doesNotContain("internal error");
        assertThat(outcome.status() == 1 || outcome.out().equals("{\"count\":2}\n"))
            .as("at %d: %s", length, outcome)
            .isTrue();
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"zip", "tgz"})
  void aLaterMembersSecretIsMaskedWhereEventsAreNotHeldBack(String kind) throws IOException {
    byte[] archive =
        pack(
            kind,
            new Item("a.log", "msg=\"failed with Wq7heron22\"\n"),
            new Item("b.log", "password=Wq7heron22\n"));
    assertThat(read(archive, "--redact", "secret", "-n", "1").cleanLines())
        .containsExactly("{\"msg\":\"failed with <secret>\"}");
  }

  @Test
  void aZipWithNoIndexGivesWhatItHolds() throws IOException {
    byte[] whole = pack("zip", new Item("a.log", "n=1\n"));
    assertThat(read(Arrays.copyOf(whole, whole.length - 30)))
        .isEqualTo(
            new Outcome(
                1, "{\"n\":1}\n", "weir: cannot read x: it is cut off, or its index is damaged\n"));
  }

  @Test
  void nestingHasALimit() throws IOException {
    byte[] archive = "n=1\n".getBytes(UTF_8);
    for (int depth = 0; depth < ArchiveLimits.MOST_DEPTH; depth++) {
      archive = pack("tgz", new Item("in", archive));
    }
    assertThat(read(archive).cleanLines()).containsExactly("{\"n\":1}");
    Outcome deeper = read(pack("zip", new Item("in", archive), new Item("a", "n=2\n")));
    assertThat(deeper.lines()).containsExactly("{\"n\":2}");
    assertThat(deeper.err()).contains("x/in/in/in/in: archives are nested over 4 deep");
    assertThat(deeper.status()).isEqualTo(1);
  }

  @Test
  @Tag("slow")
  void sizeAndMembersHaveLimits() throws IOException {
    Outcome large = read(pack("zip", new Item("a", new byte[129 << 20])));
    assertThat(large.err()).contains("1,000 times its size");
    Item[] items =
        IntStream.rangeClosed(0, 100_000).mapToObj(i -> new Item("" + i, "a")).toArray(Item[]::new);
    Outcome many = read(pack("zip", items));
    assertThat(many.err()).contains("more than 100,000 members");
    assertThat(List.of(large.status(), many.status())).containsOnly(1);
  }

  @Test
  @Tag("slow")
  void nulsDoNotMakeALineTooLong() {
    Pipe pipe = new Pipe().send("n=1\n").send(new byte[Block.MOST_RECORD_BYTES + 99]).send("n=2\n");
    assertThat(new Weir().input(pipe).run().cleanLines()).containsExactly("{\"n\":1}", "{\"n\":2}");
  }

  @Test
  void gzipMayBePaddedWithZerosOnly() throws IOException {
    byte[] padded =
        Arrays.copyOf(CompressionTest.gzipInMembers("n=1\n".getBytes(UTF_8), 1), 100_000);
    assertThat(read(padded).cleanLines()).containsExactly("{\"n\":1}");
    padded[padded.length - 1] = 1;
    assertThat(read(padded).status()).isEqualTo(1);
  }

  @Test
  void aFileIsReadOnceHoweverItIsLinked() throws IOException {
    Path file = Files.writeString(folder.resolve("b.log"), "n=1\n");
    Files.createSymbolicLink(folder.resolve("a.log"), file);
    Files.createLink(folder.resolve("c.log"), file);
    Files.createSymbolicLink(folder.resolve("loop"), folder);
    Files.createSymbolicLink(folder.resolve("broken"), folder.resolve("nothing"));
    assertThat(new Weir().in(folder).run(".", "-k", "meta.filename").cleanLines())
        .containsExactly("{\"meta.filename\":\"./b.log\"}");
  }

  @Test
  void clearTimesOutrankNumbers() throws IOException {
    List<String> names = List.of("a.log.1", "a.log.2", "a.log");
    for (int i = 0; i < names.size(); i++) {
      Path file = Files.writeString(folder.resolve(names.get(i)), "n=" + i);
      Files.setLastModifiedTime(file, FileTime.from(Weir.NOW.plusSeconds(3600L * i)));
    }
    assertThat(new Weir().in(folder).run(".").cleanLines()).hasSize(3).isSorted();
  }

  private Outcome read(byte[] bytes, String... options) throws IOException {
    Files.write(folder.resolve("x"), bytes);
    return new Weir().in(folder).run(Stream.concat(Stream.of("x"), Stream.of(options)).toList());
  }

  private static byte[] pack(String kind, Item... items) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    if (kind.equals("zip")) {
      try (ZipOutputStream zip = new ZipOutputStream(out)) {
        for (Item item : items) {
          zip.putNextEntry(new ZipEntry(item.name));
          zip.write(item.bytes);
        }
      }
      return out.toByteArray();
    }
    try (TarArchiveOutputStream tar = new TarArchiveOutputStream(out)) {
      for (Item item : items) {
        TarArchiveEntry entry = new TarArchiveEntry(item.name);
        entry.setSize(item.bytes.length);
        entry.setModTime(0);
        tar.putArchiveEntry(entry);
        tar.write(item.bytes);
        tar.closeArchiveEntry();
      }
    }
    return kind.equals("tar")
        ? out.toByteArray()
        : CompressionTest.gzipInMembers(out.toByteArray(), 1);
  }
}
