package dev.weir.aggregate;

import dev.weir.value.Num;
import dev.weir.value.Value;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How many different values there were: exactly up to a limit, then from a sketch. */
final class Distinct extends Accumulator {

  private Set<Value> seen = new HashSet<>();
  private @Nullable DistinctSketch sketch;
  private long count;

  @Override
  public void add(Value value, EventOrder order) {
    count++;
    see(value);
  }

  @Override
  public void merge(Accumulator other) {
    Distinct that = (Distinct) other;
    count += that.count;
    if (that.sketch != null) {
      toSketch().merge(that.sketch);
    }
    that.seen.forEach(this::see);
  }

  @Override
  public boolean isEstimate() {
    return sketch != null;
  }

  Value result() {
    return new Num((double) (sketch == null ? seen.size() : sketch.estimate(count)));
  }

  private void see(Value value) {
    if (sketch != null) {
      sketch.add(DistinctSketch.hashOf(value));
    } else if (seen.add(value) && seen.size() > DistinctSketch.MOST_EXACT) {
      toSketch();
    }
  }

  private DistinctSketch toSketch() {
    if (sketch == null) {
      sketch = new DistinctSketch();
    }
    DistinctSketch made = sketch;
    seen.forEach(this::see);
    seen = Set.of();
    return made;
  }
}
