package dev.weir.exec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.diagnostic.CodePath;
import dev.weir.harness.Outcome;
import dev.weir.harness.Weir;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each fast path gives what the plain path does, on JSON logs of many shapes with odd lines among
 * them.
 */
@Tag("slow")
class FastPathsTest {
  private static final String[] TEXTS = {
    "\"api\"",
    "\"db\"",
    "\"a\\u0070i\"",
    "\"apis\"",
    "\"\"",
    "\"K\u00c3\u00b6ln\"",
    "\"tab\\t\\\"q\\\"\"",
    "\"12\"",
    "7",
    "null",
    "true",
    "\"\u00f0\u009f\u0098\u0080\"",
    "[1, \"x\"]",
    "{\"a\":{\"b\":[]}}"
  };
  private static final String[] NUMBERS = {
    "0",
    "5",
    "500",
    "503",
    "-1",
    "2.50",
    "1e3",
    "9007199254740993",
    "\"600\"",
    "\"n/a\"",
    "null",
    "\"\""
  };
  private static final String[] LEVELS = {"\"info\"", "\"ERROR\"", "\"warn\"", "50", "\"odd\""};
  private static final String[] ODD_LINES = {
    "",
    "plain text",
    "failed to bind :80",
    "panic: nil map",
    "\tat a.B(c)",
    "{\"service\":\"cut",
    "{\"n\":1,\"n\":2}",
    "{}",
    "[{\"n\":3}]",
    "{\"n\":01}",
    "{\"service\":\"\u00ff\"}",
    "{\"service\":\"\u00ed\u00a0\u0080\"}",
    "{\"n\":1} x",
    "{\"n\":[1,]}",
    "{\"ts\":\"Mar  2 10:00:00\"}",
    "{\"ts\":\"2099-01-01T00:00:00Z\",\"n\":4}",
    "2025-03-02 10:00:00 ERROR text"
  };

  @TempDir Path folder;

  static Stream<Object[]> commands() {
    return Stream.of(
        new Object[] {
          "--filter|service == 'api' && n >= 500|-k|meta.line_num,n", CodePath.LINES_WITHOUT_EVENTS
        },
        new Object[] {
          "--filter|service !== 'api' && n < 5 && n != 0", CodePath.LINES_WITHOUT_EVENTS
        },
        new Object[] {"--filter|n === 5 && user.name == 'x'", CodePath.LINES_WITHOUT_EVENTS},
        new Object[] {"--filter|typo > 1", CodePath.LINES_WITHOUT_EVENTS},
        new Object[] {"-l|error+|-g|Köln|-F|pretty", CodePath.LINES_WITHOUT_EVENTS},
        new Object[] {"-v|Köln", CodePath.LINES_WITHOUT_EVENTS},
        new Object[] {"-i|-g|eRRor|-v|LN", CodePath.LINES_WITHOUT_EVENTS},
        new Object[] {
          "--since|2025-03-02T10:10:00Z|-L|info|--stats|-F|logfmt", CodePath.LINES_WITHOUT_EVENTS
        },
        new Object[] {
          "--by|service|--agg|count(), count(n), sum(n), max(n), p=perc(95, n), first(n), last(service)",
          CodePath.LINES_WITHOUT_EVENTS
        },
        new Object[] {
          "-l|warn+|--span|5m|--fill|--by|level|--until|2026-01-01|--agg|count(), avg(n), values(n), latest(n)|--stats",
          CodePath.LINES_WITHOUT_EVENTS
        },
        new Object[] {
          "--span|10m|--span-slide|5m|--by|user.name|--agg|slow=count(n > 5), distinct(service), list(n), min(ts)",
          CodePath.BLOCK_FOLDED
        },
        new Object[] {"--agg|bad=count(n >= 500)|--assert|bad == 0", CodePath.BLOCK_FOLDED},
        new Object[] {"-e|e.m = n * 2; delete e.level|--keep-copies", CodePath.BLOCK_FOLDED},
        new Object[] {
          "-e|e.service = sha256(service)|-K|n,Level|--keep-copies", CodePath.BLOCK_FOLDED
        },
        new Object[] {"--redact|secret,email,regex:a\\w|-K|n", CodePath.LINES_INDEXED},
        new Object[] {"-e|e.service = sha256(service)|-K|n,Level", CodePath.LINES_INDEXED},
        new Object[] {"--agg|slow=max(n)|--forbid|slow > 5", CodePath.BLOCK_FOLDED},
        new Object[] {"-l|error+|--agg|n=count()|--assert|n < 1e9", CodePath.LINES_WITHOUT_EVENTS},
        new Object[] {
          "-l|fatal|--span|1m|--by|service|--agg|n=count()|--assert|n > 0",
          CodePath.LINES_WITHOUT_EVENTS
        },
        new Object[] {"--describe", CodePath.BLOCK_FOLDED},
        new Object[] {"--compare|n >= 500", CodePath.BLOCK_FOLDED},
        new Object[] {"--by|service,big=n > 5", CodePath.BLOCK_FOLDED},
        new Object[] {"-l|warn+|-c", CodePath.LINES_WITHOUT_EVENTS},
        new Object[] {"--sort|n:desc|-k|n,meta.ts,meta.line_num", CodePath.BLOCK_FOLDED},
        new Object[] {"--sort|service,n|-n|900|-F|pretty", CodePath.BLOCK_FOLDED},
        new Object[] {"--sort|n|-e|e.i = meta.line_num", CodePath.BLOCK_FOLDED},
        new Object[] {
          "--span|1m|--by|service,level|--agg|count(), sum(n), perc(90, n), stdev(n)",
          CodePath.LINES_WITHOUT_EVENTS
        },
        new Object[] {
          "-q|-e|print(meta.line_num, meta.ts, meta.level, e)|-n|2000", CodePath.LINES_INDEXED
        });
  }

  @ParameterizedTest
  @MethodSource("commands")
  void givesWhatThePlainPathDoes(String command, CodePath path) throws IOException {
    compare(
        Files.write(folder.resolve("a.log"), log(new Random(command.hashCode()))), command, path);
  }

  @ParameterizedTest
  @MethodSource("commands")
  void andSoItDoesForTables(String command, CodePath path) throws IOException {
    String table = table(new Random(command.hashCode()));
    compare(Files.writeString(folder.resolve("a.csv"), table, ISO_8859_1), command, path);
  }

  @ParameterizedTest
  @MethodSource("commands")
  void andSoItDoesForLogfmt(String command, CodePath path) throws IOException {
    String log = TextLogs.logfmt(new Random(command.hashCode()));
    compare(Files.writeString(folder.resolve("a.log"), log, ISO_8859_1), command, path);
  }

  static Stream<Object[]> commandsForText() {
    return Stream.of(
        new Object[] {
          "-k|meta.format,meta.line_num,meta.ts,meta.level,timestamp,level,context,message,line",
          CodePath.LINES_INDEXED
        },
        new Object[] {"--patterns", CodePath.BLOCK_FOLDED},
        new Object[] {"-K|ip|--input-tz|Europe/Berlin|--stats", CodePath.LINES_INDEXED},
        new Object[] {"--filter|status >= 500 && user == 'ada'", CodePath.LINES_WITHOUT_EVENTS},
        new Object[] {
          "-l|warn+|-g|disk|-F|pretty|--since|2025-03-30T00:20:00Z", CodePath.LINES_WITHOUT_EVENTS
        },
        new Object[] {
          "--span|1m|--by|level,method,user|--agg|count(), avg(bytes)|--input-tz|Europe/Berlin",
          CodePath.LINES_WITHOUT_EVENTS
        });
  }

  @ParameterizedTest
  @MethodSource("commandsForText")
  void andSoItDoesForText(String command, CodePath path) throws IOException {
    String log = TextLogs.mixed(new Random(command.hashCode()));
    compare(Files.writeString(folder.resolve("a.log"), log, ISO_8859_1), command, path);
  }

  @Test
  void andSoItDoesWhereLinesKeepToOneLayout() throws IOException {
    Random random = new Random(1);
    StringBuilder log = new StringBuilder();
    for (int line = 0; line < 20_000; line++) {
      boolean isOdd = random.nextInt(40) == 0;
      String text = isOdd ? pick(random, TEXTS) : "\"t" + random.nextInt(99) + "\"";
      String number = random.nextInt(40) == 0 ? pick(random, NUMBERS) : "" + random.nextInt(999);
      String record =
          "{\"a name of more than sixteen bytes\":%s,\"user\":{\"id\":%s,\"o\":{\"name\":%s},\"e\":{}},\"n\":%s,\"l\":[1]}"
              .formatted(text, number, text, number);
      log.append(
              random.nextInt(200) == 0
                  ? pick(random, ODD_LINES)
                  : line > 15_000 ? record.replace(":", ": ") : record)
          .append('\n');
    }
    compare(
        Files.writeString(folder.resolve("a.log"), log, ISO_8859_1),
        "-e|e.m = n",
        CodePath.LINES_INDEXED);
  }

  @Test
  void andSoItDoesForManyKeys() throws IOException {
    Random random = new Random(2);
    StringBuilder log = new StringBuilder();
    for (int line = 0; line < 90_000; line++) {
      int id =
          random.nextInt(5) == 0 ? 50_000 + random.nextInt(line / 100 + 1) : random.nextInt(50_000);
      String key =
          List.of("\"k" + id + "\"", id + "", id + ".0")
              .get(id % 2 == 0 ? 0 : 1 + random.nextInt(2));
      log.append(
          "{\"ts\":%d,\"k\":%s,\"n\":%s}\n"
              .formatted(1_700_000_000 + random.nextInt(999), key, pick(random, NUMBERS)));
    }
    compare(
        Files.writeString(folder.resolve("a.log"), log),
        "--by|k|--agg|count(), sum(n), first(n), list(n), latest(n), max(ts)",
        CodePath.KEYS_SET_ASIDE);
  }

  private void compare(Path file, String options, CodePath path) {
    String command = file.getFileName() + "|" + options;
    Weir plain = new Weir().in(folder).variable("WEIR_PLAIN_PATHS", "1");
    Outcome expected = run(plain, command, "1");
    assertThat(expected.out() + expected.err()).isNotEmpty();
    assertThat(plain.timesTaken(path)).isZero();
    for (String threads : List.of("1", "4")) {
      Weir fast = new Weir().in(folder);
      Outcome actual = run(fast, command, threads);
      assertLinesMatch(expected.out(), actual.out());
      assertThat(actual).isEqualTo(expected);
      assertThat(fast.timesTaken(path)).isPositive();
    }
  }

  /** Shows the first line that differs, and not megabytes of output. */
  private static void assertLinesMatch(String expected, String actual) {
    Iterator<String> lines = actual.lines().iterator();
    expected
        .lines()
        .forEach(line -> assertThat(lines.hasNext() ? lines.next() : null).isEqualTo(line));
  }

  private static Outcome run(Weir weir, String command, String threads) {
    return weir.run(("--threads|" + threads + "|" + command).split("\\|", -1));
  }

  /** Each character stands for one byte, so that the log can hold bytes that are not UTF-8. */
  private static byte[] log(Random random) {
    StringBuilder log = new StringBuilder();
    for (int line = 0; line < 6000; line++) {
      log.append(random.nextInt(60) == 0 ? pick(random, ODD_LINES) : record(random, line));
      log.append(random.nextInt(50) == 0 ? "\r\n" : "\n");
    }
    return log.toString().getBytes(ISO_8859_1);
  }

  private static String table(Random random) {
    String header = "ts,level,service,n,user";
    String[] texts = {
      "api", "db", "\"api\"", "\"a,\"\"b\"\"\"", "", "K\u00c3\u00b6ln", "5\"", "TRUE", "12"
    };
    String[] numbers = {"0", "5", "500", "2.50", "2.5", "\"600\"", "n/a", ""};
    String[] odd = {
      header,
      "",
      ",,,",
      "x,y",
      "1,2,3,4,5",
      "x,\"two\nlines\",c,1",
      "x,\"open,c,1",
      "x,\u00ff,c,1",
      "\"x\",\"y\",\"z\",\"1\"",
      "x,\"a\"b,c,1"
    };
    StringBuilder table = new StringBuilder(header + "\n");
    for (int line = 0; line < 8000; line++) {
      Instant time =
          Instant.parse("2025-03-02T10:00:00Z").plusMillis(line * 500L + random.nextInt(90_000));
      String row =
          String.join(
              ",",
              time.toString(),
              pick(random, LEVELS).replace("\"", ""),
              pick(random, texts),
              pick(random, numbers),
              "ada");
      table
          .append(random.nextInt(60) == 0 ? pick(random, odd) : row)
          .append(random.nextInt(50) == 0 ? "\r\n" : "\n");
    }
    return table.toString();
  }

  private static String record(Random random, int line) {
    Instant time =
        Instant.parse("2025-03-02T10:00:00Z").plusMillis(line * 500L + random.nextInt(90_000));
    List<String> members = new ArrayList<>();
    members.add(
        "\"ts\":"
            + (random.nextInt(10) == 0 ? Long.toString(time.toEpochMilli()) : "\"" + time + "\""));
    members.add("\"level\":" + pick(random, LEVELS));
    members.add("\"service\":" + pick(random, TEXTS));
    members.add("\"n\":" + pick(random, NUMBERS));
    members.add("\"a name of more than sixteen bytes\":1");
    members.add("\"user\":{\"name\":" + pick(random, TEXTS) + "}");
    members.removeIf(member -> random.nextInt(member.startsWith("\"ts") ? 100 : 8) == 0);
    if (random.nextInt(10) == 0) {
      Collections.shuffle(members, random);
    }
    String compact = "{" + String.join(",", members) + "}";
    return random.nextInt(15) == 0
        ? compact.replace("\":", "\": ").replace(",\"", ", \"")
        : compact;
  }

  private static String pick(Random random, String[] choices) {
    return choices[random.nextInt(choices.length)];
  }
}
