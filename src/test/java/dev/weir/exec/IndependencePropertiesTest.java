package dev.weir.exec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.diagnostic.CodePath;
import dev.weir.harness.Outcome;
import dev.weir.harness.Pipe;
import dev.weir.harness.Weir;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;

/** What a command gives must not depend on what else it does, or on how the work is divided. */
@Tag("slow")
class IndependencePropertiesTest {
  private static final Instant START = Instant.parse("2024-10-26T22:00:00Z");

  /** Each needs its file's history: for the date order, the year, or the repeated hour. */
  private static final List<String> SPELLINGS =
      List.of(
          "dd/MM/uuuu HH:mm:ss", "MM/dd/uuuu HH:mm:ss", "MMM d HH:mm:ss", "uuuu-MM-dd HH:mm:ss");

  private static final List<String> READERS =
      List.of(
          "--filter|to_datetime(due) || true",
          "--filter|[due, ts].map(x => to_datetime(x)).length",
          "--exec|track_max('due', due); track_min('took', took)",
          "--exec|const seen = [meta.ts, meta.level, meta.span_id]",
          "--exec|e.date = due; delete e.date",
          "--exec|e = {...e}",
          "--allow-skipped|--assert|meta.line_num > 0",
          "--grep|n=",
          "--parse|note",
          "--sort|n",
          "--merge-start|true");

  private static final List<String> RESULTS =
      List.of(
          "-k|n,meta.ts,meta.level",
          "--span|1d|--by|meta.level|--agg|count(), sum(n), earliest(n), max(ts)",
          "--since|2024-11-02|-l|warn+|--agg|count(), min(meta.ts)",
          "--filter|n % 3|-q|--span|1w|--span-close|print(span.id, span.size, span.filtered)");

  private static List<String> log(Random random) {
    DateTimeFormatter spelling =
        DateTimeFormatter.ofPattern(SPELLINGS.get(random.nextInt(SPELLINGS.size())), Locale.ENGLISH)
            .withZone(ZoneId.of("Europe/Berlin"));
    List<String> lines = new ArrayList<>();
    Instant time = START;
    for (int n = 0; n < 400; n++) {
      time = time.plusSeconds(random.nextInt(n < 40 ? 900 : 50_000));
      lines.add(
          "n=%d ts=\"%s\" level=%s due=%s took=0%d:10:00 note=\"due=1\""
              .formatted(
                  n,
                  spelling.format(time),
                  random.nextBoolean() ? "info" : "error",
                  List.of("25/03/2024", "03/25/2024", "04/05/2024").get(random.nextInt(3)),
                  random.nextInt(10)));
    }
    return lines;
  }

  private static List<String> run(Weir weir, List<String> log, String... parts) {
    List<String> command =
        new ArrayList<>(List.of("--input-tz", "Europe/Berlin", "--input-year", "2024"));
    Stream.of(parts).forEach(part -> command.addAll(List.of(part.split("(?<!\\|)\\|(?!\\|)", -1))));
    // Many small reads make many blocks.
    Pipe pipe = new Pipe();
    for (int from = 0; from < log.size(); from += 37) {
      pipe.send(String.join("\n", log.subList(from, Math.min(from + 37, log.size()))) + "\n");
    }
    Outcome outcome = weir.input(pipe).run(command);
    assertThat(outcome.status()).as("%s: %s", command, outcome.err()).isZero();
    return outcome.lines();
  }

  @Property(tries = 80, seed = "1")
  void aStageThatOnlyReadsASpillOrMoreThreadsChangeNoTimeAndNoRow(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> log = log(random);
    String result = RESULTS.get(random.nextInt(RESULTS.size()));
    String first = READERS.get(random.nextInt(READERS.size() - 1));
    String second = READERS.get(random.nextInt(READERS.size()));
    List<String> expected = run(new Weir(), log, "--threads|1", result);
    assertThat(expected).isNotEmpty();
    assertThat(
            run(
                new Weir().spillingAt(9000),
                log,
                "--threads|" + (1 + random.nextInt(6)),
                first,
                second,
                result))
        .as("%s %s %s on %s", first, second, result, log.get(0))
        .isEqualTo(expected);
  }

  @Property(tries = 8, seed = "2")
  void everyTimeIsTheOneThatWasWritten(@ForAll long seed) {
    Random random = new Random(seed);
    DateTimeFormatter spelling =
        DateTimeFormatter.ofPattern(SPELLINGS.get(random.nextInt(SPELLINGS.size())), Locale.ENGLISH)
            .withZone(ZoneId.of("Europe/Berlin"));
    List<Instant> times = new ArrayList<>(List.of(START));
    for (int n = 0; n < 400; n++) {
      times.add(times.get(n).plusSeconds(random.nextInt(n < 40 ? 900 : 50_000)));
    }
    List<String> log = times.stream().map(time -> "ts=\"" + spelling.format(time) + "\"").toList();
    Weir weir = new Weir();
    assertThat(run(weir, log, "--threads|4", "-q|-e|print(meta.ts)"))
        .isEqualTo(times.stream().map(Instant::toString).toList());
    assertThat(weir.timesTaken(CodePath.STAGES_ON_WORKER)).isGreaterThan(10);
  }
}
