package dev.weir.aggregate;

import static dev.weir.event.Nothing.MISSING;

import dev.weir.event.Num;
import dev.weir.event.Numbers;
import dev.weir.event.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A function of {@code --agg}, and the table of them all.
 *
 * @param parameters {@code x} is the value of each event; any other is a constant
 */
public record Aggregate(String name, String parameters, Store store, Reader reader, String help) {
  /**
   * What a result may depend on besides its values.
   *
   * @param constant the argument that is not {@code x}, if there is one
   * @param seconds how long the span is
   */
  public record Ask(Value constant, double seconds) {}

  /**
   * Reads a result from an accumulator of the aggregate's store; {@code MISSING} if it has none.
   */
  public interface Reader {
    Value read(Accumulator from, Ask ask);
  }

  public static final List<Aggregate> ALL =
      List.of(
          new Aggregate(
              "count",
              "x?",
              Store.COUNT,
              (from, ask) -> ((Count) from).result(),
              "How many events; with x, those where it is not missing, null or false."),
          new Aggregate(
              "sum",
              "x",
              Store.TOTAL,
              (from, ask) -> ((Total) from).sum(),
              "The sum; exact for integers."),
          new Aggregate("avg", "x", Store.TOTAL, (from, ask) -> ((Total) from).mean(), "The mean."),
          new Aggregate(
              "min",
              "x",
              Store.LEAST,
              (from, ask) -> ((Extreme) from).result(),
              "The least number or time."),
          new Aggregate(
              "max",
              "x",
              Store.GREATEST,
              (from, ask) -> ((Extreme) from).result(),
              "The greatest number or time."),
          new Aggregate(
              "median",
              "x",
              Store.QUANTILES,
              (from, ask) -> ((Quantiles) from).percentile(50),
              "The 50th percentile."),
          new Aggregate(
              "perc",
              "p, x",
              Store.QUANTILES,
              (from, ask) -> ((Quantiles) from).percentile(Numbers.toDouble(ask.constant)),
              "The p-th percentile, from 0 to 100, interpolated linearly."),
          new Aggregate(
              "stdev",
              "x",
              Store.SPREAD,
              (from, ask) -> ((Spread) from).deviation(),
              "The standard deviation of a sample."),
          new Aggregate(
              "variance",
              "x",
              Store.SPREAD,
              (from, ask) -> ((Spread) from).variance(),
              "The variance of a sample."),
          new Aggregate(
              "distinct",
              "x",
              Store.DISTINCT,
              (from, ask) -> ((Distinct) from).result(),
              "How many different values."),
          new Aggregate(
              "values",
              "x",
              Store.TALLY,
              (from, ask) -> ((Tally) from).values(),
              "The different values, in the order they first came."),
          new Aggregate(
              "list",
              "x",
              Store.COLLECTED,
              (from, ask) -> ((Collected) from).list(),
              "Every value."),
          new Aggregate("first", "x", Store.FIRST, Aggregate::picked, "The first value to arrive."),
          new Aggregate("last", "x", Store.LAST, Aggregate::picked, "The last value to arrive."),
          new Aggregate(
              "earliest",
              "x",
              Store.EARLIEST,
              Aggregate::picked,
              "The value with the earliest timestamp."),
          new Aggregate(
              "latest",
              "x",
              Store.LATEST,
              Aggregate::picked,
              "The value with the latest timestamp."),
          new Aggregate(
              "top",
              "n, x",
              Store.TALLY,
              (from, ask) -> ((Tally) from).top((long) Numbers.toDouble(ask.constant)),
              "The n commonest values, each with its count."),
          new Aggregate(
              "string_agg",
              "x, separator",
              Store.COLLECTED,
              (from, ask) -> ((Collected) from).joined(ask.constant.toString()),
              "Every value, joined as text."),
          new Aggregate(
              "rate",
              "x?",
              Store.TOTAL,
              Aggregate::rate,
              "The sum per second of span; with no x, events per second."));

  public static @Nullable Aggregate named(String name) {
    for (Aggregate aggregate : ALL) {
      if (aggregate.name.equals(name)) {
        return aggregate;
      }
    }
    return null;
  }

  public boolean needsTimeSpan() {
    return name.equals("rate");
  }

  private static Value picked(Accumulator from, Ask ask) {
    return ((Pick) from).result();
  }

  private static Value rate(Accumulator from, Ask ask) {
    return ask.seconds > 0
        ? new Num(Numbers.toDouble(((Total) from).sum()) / ask.seconds)
        : MISSING;
  }
}
