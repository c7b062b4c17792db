package dev.weir.aggregate;

import static dev.weir.aggregate.AccumulatorType.COLLECTED;
import static dev.weir.aggregate.AccumulatorType.COUNT;
import static dev.weir.aggregate.AccumulatorType.DISTINCT;
import static dev.weir.aggregate.AccumulatorType.EARLIEST;
import static dev.weir.aggregate.AccumulatorType.FIRST;
import static dev.weir.aggregate.AccumulatorType.GREATEST;
import static dev.weir.aggregate.AccumulatorType.INCREASE;
import static dev.weir.aggregate.AccumulatorType.LAST;
import static dev.weir.aggregate.AccumulatorType.LATEST;
import static dev.weir.aggregate.AccumulatorType.LEAST;
import static dev.weir.aggregate.AccumulatorType.QUANTILES;
import static dev.weir.aggregate.AccumulatorType.SPREAD;
import static dev.weir.aggregate.AccumulatorType.SUMMARY;
import static dev.weir.aggregate.AccumulatorType.TALLY;
import static dev.weir.aggregate.AccumulatorType.TOTAL;
import static dev.weir.value.Nothing.MISSING;

import dev.weir.value.Num;
import dev.weir.value.Numbers;
import dev.weir.value.Value;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The table of aggregates, for {@code --agg} and for the {@code track_*} functions. */
public final class Aggregates {
  public static final List<Aggregate> ALL =
      List.of(
          new Aggregate(
              "count",
              "x?",
              COUNT,
              (from, parameters) -> ((Count) from).result(),
              "How many events; with x, those where it is not missing, null, false or empty."),
          new Aggregate(
              "sum",
              "x",
              TOTAL,
              (from, parameters) -> ((Total) from).sum(),
              "The sum; exact for integers."),
          new Aggregate(
              "avg", "x", TOTAL, (from, parameters) -> ((Total) from).mean(), "The mean."),
          new Aggregate("min", "x", LEAST, Aggregates::extreme, "The least number or time."),
          new Aggregate("max", "x", GREATEST, Aggregates::extreme, "The greatest number or time."),
          new Aggregate(
              "median",
              "x",
              QUANTILES,
              (from, parameters) -> ((Quantiles) from).percentile(50),
              "The 50th percentile."),
          new Aggregate(
              "perc",
              "p, x",
              QUANTILES,
              (from, parameters) ->
                  ((Quantiles) from).percentile(Numbers.toDouble(parameters.constant())),
              "The p-th percentile, from 0 to 100, interpolated linearly."),
          percentile("p95", 95),
          new Aggregate(
              "stdev",
              "x",
              SPREAD,
              (from, parameters) -> ((Spread) from).deviation(),
              "The standard deviation of a sample."),
          new Aggregate(
              "variance",
              "x",
              SPREAD,
              (from, parameters) -> ((Spread) from).variance(),
              "The variance of a sample."),
          new Aggregate(
              "distinct",
              "x",
              DISTINCT,
              (from, parameters) -> ((Distinct) from).result(),
              "How many different values."),
          new Aggregate(
              "values",
              "x",
              TALLY,
              (from, parameters) -> ((Tally) from).values(),
              "The different values, in the order they first came."),
          new Aggregate(
              "list",
              "x",
              COLLECTED,
              (from, parameters) -> ((Collected) from).list(),
              "Every value."),
          new Aggregate("first", "x", FIRST, Aggregates::picked, "The first value to arrive."),
          new Aggregate("last", "x", LAST, Aggregates::picked, "The last value to arrive."),
          new Aggregate(
              "earliest",
              "x",
              EARLIEST,
              Aggregates::picked,
              "The value with the earliest timestamp."),
          new Aggregate(
              "latest", "x", LATEST, Aggregates::picked, "The value with the latest timestamp."),
          new Aggregate(
              "top",
              "n, x",
              TALLY,
              (from, parameters) ->
                  ((Tally) from).top((long) Numbers.toDouble(parameters.constant())),
              "The n commonest values, each with its count."),
          new Aggregate(
              "string_agg",
              "x, separator",
              COLLECTED,
              (from, parameters) -> ((Collected) from).joined(parameters.constant().toString()),
              "Every value, joined as text."),
          new Aggregate(
              "increase",
              "x",
              INCREASE,
              (from, parameters) -> ((Increase) from).result(),
              "How much a counter grew, in order of time; a fall is a restart from zero."),
          new Aggregate(
              "rate",
              "x?",
              TOTAL,
              Aggregates::rate,
              "The sum per second of span; with no x, events per second."));

  public static final List<Tracker> TRACKERS =
      List.of(
          tracking("track_count", "count", "Counts one under the name."),
          tracking("track_sum", "sum", "Adds the value up."),
          tracking("track_min", "min", "Keeps the least number or time."),
          tracking("track_max", "max", "Keeps the greatest number or time."),
          tracking("track_avg", "avg", "Keeps the mean."),
          tracking("track_unique", "distinct", "Counts the different values."),
          new Tracker(
              "track_freq",
              TALLY,
              (from, parameters) -> ((Tally) from).frequencies(),
              "Keeps a count per value."),
          new Tracker(
              "track_stats",
              SUMMARY,
              (from, parameters) -> ((Summary) from).result(),
              "Keeps count, min, max, avg, p50, p95 and p99."));

  private Aggregates() {}

  public static @Nullable Aggregate named(String name) {
    for (Aggregate aggregate : ALL) {
      if (aggregate.name().equals(name)) {
        return aggregate;
      }
    }
    // Only the nineties take decimals, since p150 is more likely a slip than the 15th percentile.
    if (!name.startsWith("p") || !name.matches("p(\\d\\d?|100|9\\d+)")) {
      return null;
    }
    String digits = name.substring(1);
    boolean hasDecimals = digits.length() > 2 && !digits.equals("100");
    return percentile(
        name,
        Double.parseDouble(
            hasDecimals ? digits.substring(0, 2) + "." + digits.substring(2) : digits));
  }

  private static Aggregate percentile(String name, double percent) {
    return new Aggregate(
        name,
        "x",
        QUANTILES,
        (from, parameters) -> ((Quantiles) from).percentile(percent),
        "Short for perc(95, x); likewise p0 to p100, and p999 for 99.9.");
  }

  private static Tracker tracking(String name, String aggregateName, String help) {
    Aggregate aggregate = Objects.requireNonNull(named(aggregateName));
    return new Tracker(name, aggregate.type(), aggregate.reader(), help);
  }

  private static Value extreme(Accumulator from, Aggregate.Parameters parameters) {
    return ((Extreme) from).result();
  }

  private static Value picked(Accumulator from, Aggregate.Parameters parameters) {
    return ((Pick) from).result();
  }

  private static Value rate(Accumulator from, Aggregate.Parameters parameters) {
    return parameters.seconds() > 0
        ? new Num(Numbers.toDouble(((Total) from).sum()) / parameters.seconds())
        : MISSING;
  }
}
