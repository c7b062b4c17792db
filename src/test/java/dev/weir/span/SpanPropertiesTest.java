package dev.weir.span;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.harness.Outcome;
import dev.weir.harness.Weir;
import dev.weir.time.Grid;
import dev.weir.time.Period;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Spans against models that are simple enough to be plainly right. */
class SpanPropertiesTest {
  private static final long START = Instant.parse("2025-03-02T10:00:00Z").getEpochSecond();

  private record Sample(int id, long time, String key, boolean kept) {
    String line() {
      return "ts=%d id=%d key=%s kept=%s".formatted(time, id, key, kept);
    }
  }

  private static List<Sample> samples(Random random) {
    List<Sample> samples = new ArrayList<>();
    long time = START;
    for (int id = 0, count = random.nextInt(60); id < count; id++) {
      time += random.nextInt(7);
      samples.add(
          new Sample(
              id,
              time - (random.nextInt(4) == 0 ? random.nextInt(30) : 0),
              "k" + random.nextInt(3),
              random.nextInt(4) > 0));
    }
    return samples;
  }

  private static List<String> run(List<Sample> samples, String options, String... more) {
    List<String> arguments = new ArrayList<>(List.of(("--filter kept " + options).split(" ", -1)));
    arguments.addAll(List.of(more));
    Outcome outcome = new Weir().input(samples.stream().map(Sample::line).toList()).run(arguments);
    assertThat(outcome.status()).as(outcome.err()).isZero();
    return outcome.lines();
  }

  private static String ids(Stream<Sample> samples) {
    return samples.map(sample -> "" + sample.id).collect(Collectors.joining(","));
  }

  @Property(tries = 40, seed = "1")
  void aCheckForALeastCountFillsTheSpansThatTheLogCoversWhole(@ForAll long seed) {
    List<Sample> samples = samples(new Random(seed));
    LongSummaryStatistics times = samples.stream().mapToLong(Sample::time).summaryStatistics();
    Map<String, Long> lastKept =
        samples.stream()
            .filter(Sample::kept)
            .collect(Collectors.toMap(Sample::key, Sample::time, Math::max));
    String rows = "--span 10s --by key --agg n=count() -F tsv -k window_start,key,n";
    List<String> expected = new ArrayList<>(run(samples, rows + " --fill"));
    expected.removeIf(
        row -> {
          if (!row.endsWith("\t0")) {
            return false;
          }
          long start = Instant.parse(row.split("\t", -1)[0]).getEpochSecond();
          return start < times.getMin()
              || (start + 10 > times.getMax()
                  && times.getMax() - lastKept.get(row.split("\t", -1)[1]) <= 10);
        });
    assertThat(run(samples, rows, "--allow-empty", "--assert", "n > 0 || true"))
        .containsExactlyInAnyOrderElementsOf(expected);
  }

  @Property(tries = 40, seed = "1")
  void timeSpansHoldTheEventsThatCameBeforeTheyClosed(@ForAll long seed) {
    Random random = new Random(seed);
    List<Sample> samples = samples(random);
    int grace = random.nextInt(12);
    NavigableMap<Long, List<Sample>> spans = new TreeMap<>();
    long streamTime = 0;
    for (Sample sample : samples) {
      streamTime = Math.max(streamTime, sample.time);
      long start = sample.time / 10 * 10;
      if (streamTime < start + 10 + grace) {
        spans.computeIfAbsent(start, unused -> new ArrayList<>()).add(sample);
      }
    }
    List<String> expected = new ArrayList<>();
    spans.forEach(
        (start, all) ->
            expected.add(
                Instant.ofEpochSecond(start)
                    + "/10s "
                    + all.stream().filter(sample -> !sample.kept).count()
                    + " "
                    + ids(all.stream().filter(Sample::kept))));
    assertThat(
            run(
                samples,
                "-q --span 10s --grace " + grace + "s",
                "--span-close",
                "print(span.id, span.filtered, span.events.map(x => x.id).join())"))
        .isEqualTo(expected);
  }

  @Property(tries = 30, seed = "2")
  void countSpansCutTheSurvivorsIntoEqualRuns(@ForAll long seed) {
    Random random = new Random(seed);
    List<Sample> samples = samples(random);
    int size = 1 + random.nextInt(8);
    List<Sample> kept = samples.stream().filter(Sample::kept).toList();
    List<String> expected =
        IntStream.range(0, (kept.size() + size - 1) / size)
            .mapToObj(i -> "#" + i + " " + ids(kept.stream().skip((long) i * size).limit(size)))
            .toList();
    assertThat(
            run(
                samples,
                "-q --span " + size,
                "--span-close",
                "print(span.id, span.events.map(x => x.id).join())"))
        .isEqualTo(expected);
  }

  @Property(tries = 60, seed = "3")
  void slidingSpansHoldEveryEventWithinThem(@ForAll long seed) {
    Random random = new Random(seed);
    List<Sample> samples = samples(random);
    int length = 1 + random.nextInt(30);
    int slide = 1 + random.nextInt(length);
    List<String> expected = new ArrayList<>();
    for (long start = (START - 100) / slide * slide; start < START + 500; start += slide) {
      for (String key : List.of("k0", "k1", "k2")) {
        long from = start;
        String ids =
            ids(
                samples.stream()
                    .filter(
                        sample ->
                            sample.kept
                                && sample.key.equals(key)
                                && sample.time >= from
                                && sample.time < from + length));
        if (!ids.isEmpty()) {
          expected.add(
              "{\"key\":\"%s\",\"window_start\":\"%s\",\"list_id\":[%s]}"
                  .formatted(key, Instant.ofEpochSecond(start), ids));
        }
      }
    }
    assertThat(
            run(
                samples,
                "--by key --agg list(id) --span " + length + "s --span-slide " + slide + "s"))
        .isEqualTo(expected);
  }

  @Property(tries = 60, seed = "4")
  void sessionsSplitAtEveryGap(@ForAll long seed) {
    Random random = new Random(seed);
    List<Sample> samples = samples(random);
    Collections.shuffle(samples, random);
    int gap = 1 + random.nextInt(20);
    Map<String, String> expected = new TreeMap<>();
    for (String key : List.of("k0", "k1", "k2")) {
      List<Long> times =
          samples.stream()
              .filter(sample -> sample.kept && sample.key.equals(key))
              .map(Sample::time)
              .sorted()
              .toList();
      for (int first = 0, last = 0; last < times.size(); last++) {
        if (last == times.size() - 1 || times.get(last + 1) - times.get(last) > gap) {
          expected.put(
              times.get(last) + key,
              "key=%s window_start=%s window_end=%s count=%d"
                  .formatted(
                      key,
                      Instant.ofEpochSecond(times.get(first)),
                      Instant.ofEpochSecond(times.get(last)),
                      last - first + 1));
          first = last + 1;
        }
      }
    }
    assertThat(run(samples, "-F logfmt --by key --agg count() --span-idle " + gap + "s"))
        .containsExactlyElementsOf(expected.values());
  }

  @Property(tries = 90, seed = "5")
  void underAnyGraceEveryEventIsCounted(@ForAll long seed) {
    Random random = new Random(seed);
    List<Sample> samples = samples(random);
    int kind = random.nextInt(3);
    String span = List.of("--span 10s", "--span-idle 4s", "--span 15s --span-slide 5s").get(kind);
    List<String> counts =
        run(
            samples,
            "-F tsv -k count --by key --agg count() "
                + span
                + " --grace "
                + random.nextInt(20)
                + "s");
    assertThat(counts.stream().skip(1).mapToLong(Long::parseLong).sum())
        .isEqualTo(samples.stream().filter(Sample::kept).count() * (kind == 2 ? 3 : 1));
  }

  @Property(tries = 200, seed = "6")
  void gridsCoverTimeWithoutGapsThroughClockChanges(@ForAll long seed) {
    Random random = new Random(seed);
    ZoneId zone =
        ZoneId.of(
            List.of("Europe/Berlin", "America/Santiago", "Australia/Lord_Howe", "Asia/Kathmandu")
                .get(random.nextInt(4)));
    Grid grid =
        new Grid(
            Period.parse(
                List.of("7m", "30m", "1h", "2h", "5h", "1d", "3d", "1w", "1mo", "3mo")
                    .get(random.nextInt(10))),
            zone);
    Instant change =
        zone.getRules()
            .previousTransition(Instant.ofEpochSecond(START - random.nextInt(100_000_000)))
            .getInstant();
    for (int i = 0; i < 50; i++) {
      long time =
          change.toEpochMilli() + (random.nextInt(49) - 24) * 15L * 60_000L - random.nextInt(2);
      long start = grid.floor(time);
      long end = grid.next(time);
      assertThat(time).isBetween(start, end - 1);
      assertThat(List.of(grid.floor(start), grid.floor(end - 1), grid.next(start), grid.floor(end)))
          .containsExactly(start, start, end, end);
    }
  }
}
