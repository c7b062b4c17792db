package dev.weir;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.harness.Outcome;
import dev.weir.harness.Pipe;
import dev.weir.harness.Weir;
import dev.weir.source.Block;
import dev.weir.source.CompressionTest;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Each limit, just under and just over. */
@Tag("slow")
class LimitsTest {
  private static final int MOST = Block.MOST_RECORD_BYTES;
  private static final String TOO_LONG =
      "weir: 1 record was over the limit of 64 MiB and skipped (stdin:%d)\n";

  private static Pipe record(String start, int bytes, String filler, String end) {
    int fill = bytes - start.length();
    return new Pipe()
        .send(start + filler.repeat(fill / filler.length()) + "x".repeat(fill % filler.length()))
        .send(end);
  }

  private static Outcome count(Pipe input, String... options) {
    return new Weir()
        .input(input)
        .run(Stream.concat(Stream.of("--agg", "count()"), Stream.of(options)).toList());
  }

  @Test
  void aLine() {
    assertThat(count(record("", MOST, "x", "\r\nn=2\n")))
        .isEqualTo(new Outcome(0, "{\"count\":2}\n", ""));
    assertThat(count(record("", MOST + 1, "x", "\nn=2\n")))
        .isEqualTo(new Outcome(1, "{\"count\":1}\n", TOO_LONG.formatted(1)));
    assertThat(count(record("n=1\n", 2 * MOST, "x", "")))
        .isEqualTo(new Outcome(1, "{\"count\":1}\n", TOO_LONG.formatted(2)));
  }

  @Test
  void aLineInAnArchive() throws IOException {
    byte[] packed =
        CompressionTest.gzipInMembers(("x".repeat(MOST + 1) + "\nn=2\n").getBytes(UTF_8), 2);
    assertThat(count(new Pipe().send(packed)))
        .isEqualTo(new Outcome(1, "{\"count\":1}\n", TOO_LONG.formatted(1)));
  }

  @Test
  void aRecordOfManyLines() {
    String line = "\n " + "x".repeat(100_000);
    assertThat(count(record("ERROR x", MOST, line, "\nINFO y\n")))
        .isEqualTo(new Outcome(0, "{\"count\":2}\n", ""));
    assertThat(count(record("ERROR x", MOST + 1, line, "\nINFO y\n")))
        .isEqualTo(new Outcome(1, "{\"count\":1}\n", TOO_LONG.formatted(1)));
  }

  @Test
  void aQuoteThatNeverClosesCostsOneLine() {
    Outcome outcome =
        count(
            new Pipe()
                .send("a,b\n1,2\n3,\"open\n" + ("4," + "x".repeat(1 << 20) + "\n").repeat(70)),
            "-f",
            "csv",
            "--agg",
            "sum(a)");
    assertThat(outcome.lines()).containsExactly("{\"count\":72,\"sum_a\":281}");
    assertThat(outcome.err()).startsWith("weir: 1 line did not parse as csv (stdin:3)");
  }

  @Test
  void nesting() {
    String deepest = "{\"a\":".repeat(1000) + "1" + "}".repeat(1000);
    Outcome outcome =
        new Weir()
            .input(List.of(deepest, "{\"b\":" + deepest + "}"))
            .run("--exec", "e = JSON.parse(JSON.stringify(e))", "--sort", "a");
    assertThat(outcome)
        .isEqualTo(
            new Outcome(
                1,
                deepest + "\n",
                "weir: 1 record was nested over 1,000 deep and skipped (stdin:2)\n"));
  }

  @Test
  void anEventThatContainsItself() {
    for (String script :
        List.of(
            "e.self = e",
            "e.a.b = [e]",
            "const o = {}; o.o = o; e.o = o",
            "const o = {}; o.o = o; emit(o)",
            "e = {e}; e.e.back = e")) {
      Outcome outcome = new Weir().input("{\"a\":{}}").run("--exec", script);
      assertThat(outcome.err()).as(script).containsPattern("contains? itself");
      assertThat(outcome.out()).isEmpty();
      assertThat(outcome.status()).isEqualTo(1);
    }
  }

  @Test
  void openGroups() {
    for (int groups : List.of(999_998, 1_000_000)) {
      String keys =
          IntStream.range(0, groups)
              .mapToObj(key -> "ts=1700000000 k=" + key + "\n")
              .collect(Collectors.joining());
      Outcome outcome =
          new Weir()
              .input(keys + "ts=1700000060 k=0\nts=1700000000 k=0\n")
              .run(
                  "--span",
                  "1m",
                  "--by",
                  "k",
                  "--agg",
                  "count()",
                  "--filter",
                  "k === 0",
                  "-k",
                  "count,late");
      boolean early = groups == 1_000_000;
      assertThat(outcome.lines())
          .isEqualTo(
              early
                  ? List.of("{\"count\":1}", "{\"count\":1,\"late\":true}", "{\"count\":1}")
                  : List.of("{\"count\":2}", "{\"count\":1}"));
      assertThat(outcome.err().contains("the oldest spans are written early")).isEqualTo(early);
    }
  }

  @Test
  void anEstimateIsReportedWithItsRow() {
    String values = "n=1\n".repeat(1_000_000);
    assertThat(new Weir().input(values).run("--agg", "median(n)").err()).isEmpty();
    assertThat(new Weir().input(values + "n=1\n").run("--agg", "median(n)").err())
        .isEqualTo(
            "weir: median(n) is an estimate, within 0.1%, for over 1,000,000 values in 1 row (the summary row)\n");
  }

  @Test
  void theMergeBacklog() {
    for (int behind : List.of(99_999, 100_000)) {
      String input =
          "k=a first=true message=x\n"
              + "k=b first=true message=y\n".repeat(behind)
              + "k=a message=z\n";
      Outcome outcome =
          new Weir()
              .input(input)
              .run(
                  "--merge-start",
                  "first",
                  "--merge-by",
                  "k",
                  "--filter",
                  "k == 'a'",
                  "-k",
                  "message",
                  "-F",
                  "logfmt");
      assertThat(outcome.cleanLines())
          .isEqualTo(
              behind < 100_000 ? List.of("message=\"x\\nz\"") : List.of("message=x", "message=z"));
    }
  }

  @Test
  void fill() {
    String[] options = {"--span", "1s", "--fill", "-n", "2", "-k", "count"};
    assertThat(count(new Pipe().send("ts=1700000000\nts=1709999999\n"), options).cleanLines())
        .containsExactly("{\"count\":1}", "{\"count\":0}");
    Outcome over = count(new Pipe().send("ts=1700000000\nts=1710000000\n"), options);
    assertThat(over.err()).contains("--fill would write 10,000,001 rows");
    assertThat(over.out()).isEmpty();
    assertThat(over.status()).isEqualTo(1);
  }

  @Test
  void scriptsThatNeverEnd() {
    for (String script :
        List.of(
            "try { for (;;); } finally { for (;;); }",
            "for (;;) print",
            "/^(a+)+\\1$/.test('a'.repeat(50) + '!')",
            "const f = () => Promise.resolve().then(f); f()",
            "e.x = {get a() { for (;;); }}")) {
      Outcome outcome = new Weir().input("n=1").run("--script-timeout", "100ms", "--exec", script);
      assertThat(outcome)
          .as(script)
          .isEqualTo(
              new Outcome(
                  1,
                  "",
                  "weir: --exec at stdin:1 ran for more than 100ms and was stopped; allow more with --script-timeout\n"));
    }
  }

  @Test
  void patternsInFlagsNeitherHangNorOverflow() {
    String line = "ab".repeat(200_000) + "a".repeat(100) + "!\n";
    assertThat(new Weir().input(line).run("-g", "(a|b)*!$", "-k", "meta.line_num").cleanLines())
        .hasSize(1);
    assertThat(new Weir().input(line).run("-g", "(a+)+$").cleanLines()).isEmpty();
    Outcome lookaround = new Weir().input(line).run("-g", "(?=(a|aa|b)+c)");
    assertThat(lookaround.err()).contains("backtracks too much");
    assertThat(lookaround.status()).isEqualTo(1);
  }

  @Test
  void rowsOfATableWaitOnDisk() {
    List<String> rows =
        new Weir()
            .input(("a=" + "x".repeat(1000) + "\n").repeat(20_000) + "b=é\n")
            .run("-F", "csv")
            .cleanLines();
    assertThat(rows).hasSize(20_002).startsWith("a,b", "x".repeat(1000) + ",").endsWith(",é");
  }
}
