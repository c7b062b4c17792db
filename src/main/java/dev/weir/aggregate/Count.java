package dev.weir.aggregate;

import dev.weir.value.Num;
import dev.weir.value.Value;

/** How many values there were. */
final class Count extends Accumulator {
  private long count;

  @Override
  public void add(Value value, EventOrder order) {
    count++;
  }

  @Override
  public void addNumbers(double[] numbers, int more) {
    count += more;
  }

  @Override
  public void merge(Accumulator other) {
    count += ((Count) other).count;
  }

  Value result() {
    return new Num((double) count);
  }
}
