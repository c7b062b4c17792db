package dev.weir.aggregate;

import com.dynatrace.hash4j.distinctcount.UltraLogLog;
import com.dynatrace.hash4j.hashing.Hashing;
import dev.weir.json.JsonWriter;
import dev.weir.value.Num;
import dev.weir.value.Value;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How many different values there were: exactly up to a limit, then from a sketch. */
final class Distinct extends Accumulator {
  private static final int MOST_EXACT = 1_000_000;

  /** 2^18 registers give a standard error of 0.15%. */
  private static final int PRECISION = 18;

  private Set<Value> seen = new HashSet<>();
  private @Nullable UltraLogLog sketch;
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
      toSketch().add(that.sketch);
    }
    that.seen.forEach(this::see);
  }

  @Override
  public boolean isEstimate() {
    return sketch != null;
  }

  Value result() {
    if (sketch == null) {
      return new Num(seen.size());
    }
    // There is a sketch only after more than MOST_EXACT different values.
    double estimate = Math.max(Math.rint(sketch.getDistinctCountEstimate()), MOST_EXACT + 1);
    return new Num(Math.min(estimate, (double) count));
  }

  private void see(Value value) {
    if (sketch != null) {
      String text = value instanceof Num number ? number.asKey() : JsonWriter.toJson(value);
      sketch.add(Hashing.komihash5_0().hashCharsToLong(text));
    } else if (seen.add(value) && seen.size() > MOST_EXACT) {
      toSketch();
    }
  }

  private UltraLogLog toSketch() {
    if (sketch == null) {
      sketch = UltraLogLog.create(PRECISION);
    }
    UltraLogLog made = sketch;
    seen.forEach(this::see);
    seen = Set.of();
    return made;
  }
}
