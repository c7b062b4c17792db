package dev.weir.aggregate;

import dev.weir.value.Fields;
import dev.weir.value.Shape;
import dev.weir.value.Value;
import java.util.List;

/** Count, range, mean and percentiles together, for {@code track_stats}. */
final class Summary extends Accumulator {
  private final Count count = new Count();
  private final Extreme least = Extreme.least();
  private final Extreme greatest = Extreme.greatest();
  private final Total total = new Total();
  private final Quantiles quantiles = new Quantiles();
  private final List<Accumulator> parts = List.of(count, least, greatest, total, quantiles);

  @Override
  public void add(Value value, EventOrder order) {
    parts.forEach(part -> part.add(value, order));
  }

  @Override
  public void merge(Accumulator other) {
    for (int i = 0; i < parts.size(); i++) {
      parts.get(i).merge(((Summary) other).parts.get(i));
    }
  }

  @Override
  public boolean isEstimate() {
    return quantiles.isEstimate();
  }

  Value result() {
    return new Fields(
        Shape.of(Tracker.STATISTICS.toArray(String[]::new)),
        count.result(),
        least.result(),
        greatest.result(),
        total.mean(),
        quantiles.percentile(50),
        quantiles.percentile(95),
        quantiles.percentile(99));
  }
}
