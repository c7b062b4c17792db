package dev.weir.aggregate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.weir.harness.Weir;
import dev.weir.value.Num;
import dev.weir.value.Numbers;
import dev.weir.value.Value;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AggregatePropertiesTest {
  private static final EventOrder ANY_TURN = new EventOrder(0, null);

  private static double number(Random random) {
    return switch (random.nextInt(4)) {
      case 0 -> random.nextInt(10);
      case 1 -> random.nextInt(100_000) / 100.0;
      case 2 -> 1e9 + random.nextDouble();
      default -> random.nextGaussian() * Math.pow(10, random.nextInt(20) - 10);
    };
  }

  @Property(tries = 30, seed = "1")
  void shufflingChangesNoRow(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < 200; i++) {
      lines.add(
          "{\"ts\":%d.%03d,\"k\":%d,\"x\":%s}"
              .formatted(
                  1_700_000_000 + random.nextInt(100), i, random.nextInt(3), number(random)));
    }
    String all =
        "count(), sum(x), avg(x), min(x), max(x), median(x), perc(90, x), stdev(x), variance(x), distinct(x), top(2, x), earliest(x), latest(x), rate(x), increase(x)";
    List<String> command =
        List.of(random.nextBoolean() ? "--span=20s" : "--span-idle=2s", "--by", "k", "--agg", all);
    List<String> rows = new Weir().input(lines).run(command).cleanLines();
    Collections.shuffle(lines, random);
    assertThat(new Weir().input(lines).run(command).cleanLines()).isNotEmpty().isEqualTo(rows);
  }

  @Property(tries = 3000, seed = "5")
  void aSumIsRoundedOnce(@ForAll long seed) {
    Random random = new Random(seed);
    ExactSum sum = new ExactSum();
    BigDecimal exact = BigDecimal.ZERO;
    for (int i = 0, count = 1 + random.nextInt(6); i < count; i++) {
      // Powers of two that lie far apart make the ties that are hard to round.
      double term =
          random.nextInt(3) == 0
              ? number(random)
              : Math.scalb(random.nextBoolean() ? 1.0 : -1.0, -53 * random.nextInt(3));
      sum.add(term);
      exact = exact.add(new BigDecimal(term));
    }
    assertThat(sum.rounded()).isEqualTo(Double.parseDouble(exact.toString()));
  }

  @Property(tries = 200, seed = "2")
  void mergingEqualsOnePass(@ForAll long seed) {
    Random random = new Random(seed);
    for (Aggregate aggregate : Aggregates.ALL) {
      Accumulator whole = aggregate.type().open();
      List<Accumulator> parts = Stream.generate(aggregate.type()::open).limit(3).toList();
      for (int i = 0, count = random.nextInt(40); i < count; i++) {
        Value value = new Num(number(random));
        EventOrder order = new EventOrder(i, Instant.ofEpochSecond(random.nextInt(10)));
        whole.add(value, order);
        parts.get(random.nextInt(3)).add(value, order);
      }
      Aggregate.Parameters ask = new Aggregate.Parameters(new Num(1 + random.nextInt(100)), 60);
      Accumulator merged = aggregate.type().open();
      for (Accumulator part : parts) {
        merged.merge(part);
        aggregate.reader().read(merged, ask);
      }
      assertThat(aggregate.reader().read(merged, ask))
          .as(aggregate.name())
          .isEqualTo(aggregate.reader().read(whole, ask));
    }
  }

  /**
   * Each step of the counter is known, and belongs to every span that holds the reading after it.
   */
  @Property(tries = 40, seed = "4")
  void eachSpanHasTheGrowthUpToItsReadings(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> lines = new ArrayList<>();
    int time = 1_700_000_000;
    int total = 0;
    for (int i = 0; i < 300; i++) {
      boolean restarts = total > 0 && random.nextInt(20) == 0;
      int step = i == 0 ? 0 : random.nextInt(restarts ? total : 50);
      total = restarts ? step : total + step;
      time += 1 + random.nextInt(random.nextInt(10) == 0 ? 60 : 5);
      lines.add("{\"ts\":%d,\"total\":%d,\"step\":%d}".formatted(time, total, step));
    }
    Collections.shuffle(lines, random);
    for (String spans :
        List.of(
            "",
            "--span=1s",
            "--span=30s --fill",
            "--span=30s --span-slide=10s",
            "--span=25s --span-slide=10s",
            "--span=30s --cumulative",
            "--span-idle=10s")) {
      String command = spans + " --agg same=increase(total)==sum(step) -k same";
      assertThat(new Weir().input(lines).run(command.strip().split(" ", -1)).cleanLines())
          .as(spans)
          .containsOnly("{\"same\":true}");
    }
  }

  @Property(tries = 30, seed = "3")
  void resultsMatchANaiveModel(@ForAll long seed) {
    Random random = new Random(seed);
    double[] values =
        IntStream.range(0, 2 + random.nextInt(80)).mapToDouble(i -> number(random)).toArray();
    int percent = random.nextInt(101);
    List<String> lines = Arrays.stream(values).mapToObj(x -> "{\"x\":" + x + "}").toList();
    String row =
        new Weir()
            .input(lines)
            .run(
                "-F",
                "tsv",
                "--agg",
                "sum(x), avg(x), variance(x), min(x), max(x), distinct(x), first(x), last(x), perc("
                    + percent
                    + ", x)")
            .cleanLines()
            .get(1);

    BigDecimal sum =
        Arrays.stream(values).mapToObj(BigDecimal::new).reduce(BigDecimal.ZERO, BigDecimal::add);
    BigDecimal mean = sum.divide(BigDecimal.valueOf(values.length), MathContext.DECIMAL128);
    double squares =
        Arrays.stream(values).map(x -> new BigDecimal(x).subtract(mean).pow(2).doubleValue()).sum();
    double[] sorted = Arrays.stream(values).sorted().toArray();
    double rank = percent / 100.0 * (sorted.length - 1);
    double percentile =
        sorted[(int) rank]
            + (sorted[(int) Math.ceil(rank)] - sorted[(int) rank]) * (rank - (int) rank);
    double[] expected = {
      sum.doubleValue(),
      mean.doubleValue(),
      squares / (values.length - 1),
      sorted[0],
      sorted[sorted.length - 1],
      (double) Arrays.stream(values).distinct().count(),
      values[0],
      values[values.length - 1],
      percentile
    };
    String[] cells = row.split("\t", -1);
    for (int i = 0; i < expected.length; i++) {
      assertThat(Double.parseDouble(cells[i]))
          .isCloseTo(expected[i], within(Math.abs(expected[i]) * 1e-13));
    }
  }

  /** Workers take the lines of a large file a column at a time, which loses their order. */
  @Test
  void aCounterGoesByTimeAcrossBlocks(@TempDir Path folder) throws IOException {
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < 100_000; i++) {
      lines.add("{\"ts\":" + (1_700_000_000 + i) + ",\"n\":" + i % 1000 + "}");
    }
    Collections.shuffle(lines, new Random(5));
    Files.write(folder.resolve("in.log"), lines);
    assertThat(new Weir().in(folder).run("in.log", "--threads=3", "--agg=increase(n)").cleanLines())
        .containsExactly("{\"increase_n\":99900}");
  }

  @Test
  void percentilesAreExactUpToAMillionValuesAndCloseBeyond() {
    Quantiles quantiles = new Quantiles();
    IntStream.range(0, 1_000_000).forEach(quantiles::addNumber);
    assertThat(quantiles.isEstimate()).isFalse();
    assertThat(quantiles.percentile(50)).isEqualTo(new Num(499_999.5));
    quantiles.addNumber(1_000_000);
    assertThat(quantiles.isEstimate()).isTrue();
    for (int percent : List.of(0, 1, 50, 99, 100)) {
      assertThat(Numbers.toDouble(quantiles.percentile(percent)))
          .isCloseTo(percent * 10_000.0, within(percent * 10.0));
    }
  }

  @Test
  void distinctIsExactUpToAMillionValuesAndCloseBeyond() {
    Distinct distinct = new Distinct();
    IntStream.range(0, 1_000_000).forEach(i -> distinct.add(new Num(i), ANY_TURN));
    assertThat(distinct.result()).isEqualTo(new Num(1_000_000));
    assertThat(distinct.isEstimate()).isFalse();
    IntStream.range(900_000, 1_200_000).forEach(i -> distinct.add(new Num(i), ANY_TURN));
    assertThat(distinct.isEstimate()).isTrue();
    assertThat(Numbers.toDouble(distinct.result())).isCloseTo(1_200_000, within(12_000.0));
  }

  @Test
  void estimatesStayWithinTheDataAfterMerging() {
    for (double value : new double[] {-500, 0.3, 500}) {
      Quantiles part = new Quantiles();
      IntStream.rangeClosed(0, 1_000_000).forEach(i -> part.addNumber(value));
      Quantiles merged = new Quantiles();
      merged.merge(part);
      assertThat(List.of(part.percentile(95), merged.percentile(0))).containsOnly(new Num(value));
    }
    Distinct part = new Distinct();
    IntStream.rangeClosed(0, 1_000_000).forEach(i -> part.add(new Num(i), ANY_TURN));
    Distinct merged = new Distinct();
    merged.merge(part);
    assertThat(List.of(part.result(), merged.result())).containsOnly(new Num(1_000_001));
  }

  /** Sketches and exact parts meet in either order, and the result is that of one pass. */
  @Test
  @Tag("slow")
  void sketchesMergeToWhatOnePassGives() {
    for (String name : List.of("median", "distinct")) {
      Aggregate aggregate = Aggregates.named(name);
      Accumulator whole = aggregate.type().open();
      List<Accumulator> parts = Stream.generate(aggregate.type()::open).limit(3).toList();
      for (int i = 0; i < 2_200_000; i++) {
        whole.add(new Num(i), ANY_TURN);
        parts.get(i < 1000 ? 0 : 1 + i % 2).add(new Num(i), ANY_TURN);
      }
      assertThat(parts).map(Accumulator::isEstimate).containsExactly(false, true, true);
      Value expected = aggregate.reader().read(whole, Aggregate.Parameters.NONE);
      for (List<Integer> order : List.of(List.of(0, 1, 2), List.of(2, 0, 1))) {
        Accumulator merged = aggregate.type().open();
        order.forEach(index -> merged.merge(parts.get(index)));
        assertThat(merged.isEstimate()).isTrue();
        assertThat(aggregate.reader().read(merged, Aggregate.Parameters.NONE))
            .as(name)
            .isEqualTo(expected);
      }
    }
  }
}
