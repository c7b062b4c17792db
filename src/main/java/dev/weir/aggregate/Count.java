package dev.weir.aggregate;

import dev.weir.value.Num;
import dev.weir.value.Value;

/** How many values there were. */
final class Count implements Accumulator {
  private long count;

  @Override
  public void add(Value value, EventOrder order) {
    count++;
  }

  @Override
  public void addNumber(double number) {
    count++;
  }

  @Override
  public void merge(Accumulator other) {
    count += ((Count) other).count;
  }

  Value result() {
    return new Num((double) count);
  }
}
