package dev.weir.aggregate;

import static dev.weir.value.Nothing.MISSING;

import com.datadoghq.sketch.ddsketch.DDSketch;
import com.datadoghq.sketch.ddsketch.DDSketches;
import dev.weir.value.Num;
import dev.weir.value.Numbers;
import dev.weir.value.Value;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Percentiles: from the values themselves up to a limit, then from a sketch. */
public final class Quantiles extends Accumulator {
  private static final int MOST_EXACT = 1_000_000;
  private static final int ROOMY = 1024;
  private static final int FEW = 128;
  private static final int SAMPLED = 12;
  private static final double SKETCH_ERROR = 0.0005;
  private static final double LARGEST_SKETCHED = 1e307;

  /** Selection is quicker than sorting for a few ranks. After this many, the values are sorted. */
  private static final int MOST_SELECTIONS = 6;

  private double[] values = new double[2];
  private int held;
  private int sorted;
  private long selections;
  private long count;

  /** The range of the values in the sketch. */
  private double least = Double.POSITIVE_INFINITY;

  private double greatest = Double.NEGATIVE_INFINITY;
  private @Nullable DDSketch sketch;

  @Override
  public void add(Value value, EventOrder order) {
    addNumber(Numbers.toDouble(value));
  }

  @Override
  public void addNumbers(double[] numbers, int more) {
    // These come to a block's own short-lived group, where spare room costs less than copying.
    append(numbers, more, held < ROOMY ? 4 * (held + more) : 2 * held);
  }

  /**
   * @param room how many values to make room for, if there is not enough
   */
  private void append(double[] numbers, int more, int room) {
    if (sketch != null || held + more > MOST_EXACT) {
      for (int i = 0; i < more; i++) {
        addNumber(numbers[i]);
      }
      return;
    }
    if (held + more > values.length) {
      values = Arrays.copyOf(values, Math.min(Math.max(held + more, room), MOST_EXACT));
    }
    System.arraycopy(numbers, 0, values, held, more);
    held += more;
    count += more;
  }

  public void addNumber(double value) {
    if (held == MOST_EXACT) {
      toSketch();
    }
    count++;
    if (sketch != null) {
      addTo(sketch, value);
      return;
    }
    if (held == values.length) {
      values = Arrays.copyOf(values, Math.min(held + held / 2 + 2, MOST_EXACT));
    }
    // Adding zero turns -0.0 into 0.0, so that sorting and selecting agree on the order.
    values[held++] = value + 0.0;
  }

  @Override
  public void merge(Accumulator other) {
    Quantiles that = (Quantiles) other;
    if (that.sketch != null) {
      toSketch().mergeWith(that.sketch);
      count += that.count;
      least = Math.min(least, that.least);
      greatest = Math.max(greatest, that.greatest);
    }
    append(that.values, that.held, held + held / 4);
  }

  @Override
  public boolean isEstimate() {
    return sketch != null;
  }

  /** Interpolates between the two nearest values, step for step as numpy does. */
  public Value percentile(double percent) {
    if (count == 0) {
      return MISSING;
    }
    double rank = percent / 100 * (double) (count - 1);
    long below = (long) rank;
    double share = rank - (double) below;
    double low = at(below);
    double high = share == 0 ? low : after(below);
    return new Num(share < 0.5 ? low + (high - low) * share : high - (high - low) * (1 - share));
  }

  private double at(long rank) {
    if (sketch != null) {
      double quantile = Math.min(1, ((double) rank + 0.5) / (double) (count - 1));
      // The sketch gives the middle of a bucket, which may lie outside the values.
      return Math.max(least, Math.min(sketch.getValueAtQuantile(quantile), greatest));
    }
    if (selections++ < MOST_SELECTIONS) {
      select((int) rank);
    } else {
      sortNewValues();
    }
    return values[(int) rank];
  }

  /** The value of the next rank. {@link #at} has just put every greater value after this one. */
  private double after(long rank) {
    if (sketch != null || sorted == held) {
      return at(rank + 1);
    }
    double next = Double.POSITIVE_INFINITY;
    for (int i = (int) rank + 1; i < held; i++) {
      next = Math.min(next, values[i]);
    }
    return next;
  }

  /** A value near the rank, from a sample. Most values then fall on one side, which is quick. */
  private double pivotFor(int rank, int low, int high) {
    int size = high - low + 1;
    if (size < FEW) {
      return values[(low + high) >>> 1];
    }
    double[] sample = new double[SAMPLED];
    for (int i = 0; i < SAMPLED; i++) {
      sample[i] = values[low + i * (size / SAMPLED)];
    }
    Arrays.sort(sample);
    return sample[1 + (rank - low) * (SAMPLED - 2) / size];
  }

  /** Quickselect: moves values until the one at {@code rank} is where a sort would put it. */
  private void select(int rank) {
    int low = 0;
    int high = held - 1;
    for (int rounds = 0; high > low; rounds++) {
      if (rounds == 2 * Integer.SIZE) {
        Arrays.sort(values, low, high + 1);
        return;
      }
      double pivot = pivotFor(rank, low, high);
      int less = partition(low, high, pivot);
      if (rank < less) {
        high = less - 1;
      } else if (less > low) {
        low = less;
      } else {
        // The pivot is the least value, so those that equal it are set apart.
        low = partition(low, high, Math.nextUp(pivot));
        if (rank < low) {
          return;
        }
      }
    }
  }

  /** Moves the values that are less than the limit to the front, and gives where the rest start. */
  private int partition(int low, int high, double limit) {
    double[] all = values;
    int rest = low;
    for (int i = low; i <= high; i++) {
      double value = all[i];
      all[i] = all[rest];
      all[rest] = value;
      // The sign of the difference is added, since a branch would often be mispredicted.
      rest += (int) (Double.doubleToRawLongBits(value - limit) >>> (Long.SIZE - 1));
    }
    return rest;
  }

  /**
   * Sorts only the new values and merges them in, because running totals ask for percentiles after
   * every span.
   */
  private void sortNewValues() {
    if (held - sorted > sorted) {
      Arrays.sort(values, 0, held);
    } else {
      double[] fresh = Arrays.copyOfRange(values, sorted, held);
      Arrays.sort(fresh);
      int end = sorted;
      for (int i = fresh.length - 1; i >= 0; i--) {
        int found = Arrays.binarySearch(values, 0, end, fresh[i]);
        int place = found < 0 ? -found - 1 : found;
        System.arraycopy(values, place, values, place + i + 1, end - place);
        values[place + i] = fresh[i];
        end = place;
      }
    }
    sorted = held;
  }

  private DDSketch toSketch() {
    DDSketch made = sketch == null ? DDSketches.unboundedDense(SKETCH_ERROR) : sketch;
    for (int i = 0; i < held; i++) {
      addTo(made, values[i]);
    }
    sketch = made;
    values = new double[0];
    held = 0;
    return made;
  }

  private void addTo(DDSketch into, double value) {
    least = Math.min(least, value);
    greatest = Math.max(greatest, value);
    into.accept(Math.max(-LARGEST_SKETCHED, Math.min(value, LARGEST_SKETCHED)));
  }
}
