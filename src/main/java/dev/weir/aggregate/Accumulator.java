package dev.weir.aggregate;

import dev.weir.value.Num;
import dev.weir.value.Value;

/** Folds the values of one group, so that results can be read from it. */
public abstract class Accumulator {
  /** Takes a value that its {@link InputType} has admitted. */
  public abstract void add(Value value, EventOrder order);

  /** The same for the first so many finite numbers, where their order means nothing. */
  public void addNumbers(double[] numbers, int count) {
    for (int i = 0; i < count; i++) {
      add(new Num(numbers[i]), EventOrder.ANY);
    }
  }

  /** Absorbs {@code other}, which is of the same class and stays as it is. */
  public abstract void merge(Accumulator other);

  /** Whether it has had too many values to stay exact, so that its results are estimates. */
  public boolean isEstimate() {
    return false;
  }
}
