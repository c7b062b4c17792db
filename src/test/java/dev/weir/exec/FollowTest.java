package dev.weir.exec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.harness.Outcome;
import dev.weir.harness.Weir;
import dev.weir.source.CompressionTest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * {@code --follow} on real files. Each step waits for the output that the one before should give.
 */
@Tag("slow")
class FollowTest {
  private interface Change {
    void make() throws IOException;
  }

  @TempDir Path folder;
  private final Weir weir = new Weir();
  private final Queue<Map.Entry<String, Change>> steps = new ArrayDeque<>();

  @Test
  void goesOnThroughTruncationAndRotation() throws IOException {
    write("a.log", "n=1\nn=2\nn=3\n");
    after("\"n\":3", () -> write("a.log", "n=4444444\nn=555555555\n"));
    after("555", () -> Files.move(folder.resolve("a.log"), folder.resolve("old")));
    after("555", () -> append("old", "n=6\n"));
    after("\"n\":6", () -> write("a.log", "n=7\n"));
    assertThat(run("a.log", "--tail", "1", "-n", "5", "-k", "n,meta.line_num", "-J"))
        .containsExactly(
            "{\"n\":3,\"meta.line_num\":3}",
            "{\"n\":4444444,\"meta.line_num\":1}",
            "{\"n\":555555555,\"meta.line_num\":2}",
            "{\"n\":6,\"meta.line_num\":3}",
            "{\"n\":7,\"meta.line_num\":1}");
  }

  @Test
  void aSecretThatAnotherFileAlreadyHasIsMasked() throws IOException {
    write("a.log", "{\"msg\":\"failed with Zr4bittern9\"}\n");
    write("b.log", "{\"password\":\"Zr4bittern9\"}\n");
    assertThat(
            run("a.log", "b.log", "--redact", "secret", "--timeout", "1h", "--expect", "password"))
        .contains("{\"msg\":\"failed with <secret>\"}");
  }

  @Test
  void aQuietFileDoesNotHoldUpTheOthers() throws IOException {
    write("a.log", "ts=2025-03-02T10:00:02Z n=2\n");
    write("b.csv", "ts,n\n2025-03-02T10:00:00Z,0\n2025-03-02T10:00:01Z,1\n");
    after("\"n\":2", () -> append("b.csv", "2025-03-02T10:00:03Z,3\n"));
    assertThat(run("a.log", "b.csv", "--tail", "1", "-n", "3", "-k", "n"))
        .containsExactlyInAnyOrder("{\"n\":1}", "{\"n\":2}", "{\"n\":3}");
  }

  @Test
  void waitsForAFileThatDoesNotExistYet() {
    after("", () -> write("a.log", "msg=ready\n"));
    Outcome outcome = follow("a.log", "--expect", "msg == 'ready'", "--timeout", "1h");
    assertThat(outcome.out()).isEqualTo("{\"msg\":\"ready\"}\n");
    assertThat(outcome.status()).isZero();
  }

  @Test
  void saysThatTheTimeoutRanOut() throws IOException {
    write("a.log", "msg=starting\n");
    Outcome outcome = follow("a.log", "--expect", "msg == 'ready'", "--timeout", "1s");
    assertThat(outcome.err()).contains("true for none of 1 event before --timeout ran out");
    assertThat(outcome.status()).isOne();
  }

  @Test
  void readsWhatIsStillWrittenToARotatedFile() throws IOException {
    write("a.log", "n=1\n");
    after("\"n\":1", () -> Files.move(folder.resolve("a.log"), folder.resolve("a.log.1")));
    after("\"n\":1", () -> write("a.log", "n=2\n"));
    after("\"n\":2", () -> append("a.log.1", "n=3\n"));
    assertThat(run("a.log", "-n", "3")).containsExactly("{\"n\":1}", "{\"n\":2}", "{\"n\":3}");
  }

  @Test
  void findsInTheCopyWhatTruncationTookAway() throws IOException {
    write("a.log", "n=1\n");
    after("\"n\":1", () -> write("a.log.1", "n=1\nn=2\n"));
    after("\"n\":1", () -> write("a.log", "n=3\n"));
    assertThat(run("a.log", "-n", "3")).containsExactly("{\"n\":1}", "{\"n\":2}", "{\"n\":3}");
  }

  @Test
  void aTableKeepsItsHeaderThroughTruncation() throws IOException {
    write("a.csv", "name,city\nann,oslo\n");
    after("oslo", () -> write("a.csv", "bo,rome\n"));
    after("rome", () -> write("a.csv", "name,city\ncy,bern\n"));
    assertThat(run("a.csv", "-n", "3", "-k", "city"))
        .containsExactly("{\"city\":\"oslo\"}", "{\"city\":\"rome\"}", "{\"city\":\"bern\"}");
  }

  @Test
  void aGivenYearDoesNotMakeTheFirstLineAHeader() throws IOException {
    write("a.log", "n=1\nn=2\n");
    after("\"n\":2", () -> write("a.log.1", "n=1\nn=2\n"));
    after("\"n\":2", () -> write("a.log", "n=3\n"));
    after("\"n\":3", () -> write("b.log", "n=4\n"));
    assertThat(run(".", "--input-year", "2024", "-n", "4", "-k", "n"))
        .containsExactly("{\"n\":1}", "{\"n\":2}", "{\"n\":3}", "{\"n\":4}");
  }

  @Test
  void aSignalKeepsTheLineThatHasNoEndYet() throws IOException {
    write("a.log", "n=1\nn=2");
    after("\"n\":1", () -> weir.signal(130));
    Outcome outcome = follow("a.log");
    assertThat(outcome.out()).isEqualTo("{\"n\":1}\n{\"n\":2}\n");
    assertThat(outcome.status()).isEqualTo(130);
  }

  @Test
  void aFolderTakesInNewFilesFromTheirTop() throws IOException {
    write("a.log", "n=0\nn=1\n");
    after("\"n\":1", () -> Files.createDirectory(folder.resolve("sub")));
    after("\"n\":1", () -> write("sub/b.csv", "n\n2\n3\n"));
    assertThat(run(".", "--tail", "1", "-n", "3"))
        .containsExactly("{\"n\":1}", "{\"n\":2}", "{\"n\":3}");
  }

  @ParameterizedTest
  @ValueSource(strings = {".", "*.log", "a.log*"})
  void noLineIsReadTwiceAfterRenamingAndCompressing(String pattern) throws IOException {
    write("a.log", "n=1\n");
    after("\"n\":1", () -> Files.move(folder.resolve("a.log"), folder.resolve("a.log.1")));
    after("\"n\":1", () -> write("a.log", "n=2\n"));
    after("\"n\":2", () -> append("a.log.1", "n=3\n"));
    after("\"n\":3", () -> compress("a.log.1", "a.log.2.gz"));
    after("\"n\":3", () -> append("a.log", "n=4\n"));
    assertThat(run(pattern, "--timeout", "20s"))
        .containsExactly("{\"n\":1}", "{\"n\":2}", "{\"n\":3}", "{\"n\":4}");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.csv", ".", "*.csv"})
  void aCompressedCopyGivesOnlyTheRowsThatWereNotRead(String pattern) throws IOException {
    write("a.csv", "n\n1\n");
    after("\"n\":1", () -> write("a.csv.1", "n\n1\n2\n"));
    after("\"n\":1", () -> compress("a.csv.1", "a.csv.1.gz"));
    after("\"n\":1", () -> write("a.csv", "3\n"));
    assertThat(run(pattern, "--timeout", "20s", "-k", "n"))
        .containsExactlyInAnyOrder("{\"n\":1}", "{\"n\":2}", "{\"n\":3}");
  }

  @Test
  void aNewLogThatBeginsLikeAnotherIsNoCopy() throws IOException {
    write("w-1.log", "n=1\n");
    after("\"n\":1", () -> write("w-2.log", "n=1\n"));
    assertThat(run(".", "-n", "2")).containsExactly("{\"n\":1}", "{\"n\":1}");
  }

  private void compress(String name, String packed) throws IOException {
    byte[] text = Files.readAllBytes(folder.resolve(name));
    Files.write(folder.resolve(packed), CompressionTest.gzipInMembers(text, 1));
    Files.delete(folder.resolve(name));
  }

  private List<String> run(String... arguments) {
    return follow(arguments).cleanLines();
  }

  private void after(String output, Change change) {
    steps.add(Map.entry(output, change));
  }

  private Outcome follow(String... arguments) {
    weir.in(folder)
        .whenIdle(
            () -> {
              weir.advance(Duration.ofMillis(10));
              if (!steps.isEmpty() && weir.outSoFar().contains(steps.element().getKey())) {
                try {
                  steps.remove().getValue().make();
                } catch (IOException e) {
                  throw new UncheckedIOException(e);
                }
              }
            });
    return weir.run(Stream.concat(Stream.of("--follow"), Stream.of(arguments)).toList());
  }

  private void write(String name, String text) throws IOException {
    Files.writeString(folder.resolve(name), text);
  }

  private void append(String name, String text) throws IOException {
    Files.writeString(folder.resolve(name), text, StandardOpenOption.APPEND);
  }
}
