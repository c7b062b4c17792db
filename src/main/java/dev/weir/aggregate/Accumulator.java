package dev.weir.aggregate;

import dev.weir.value.Num;
import dev.weir.value.Value;

/** Folds the values of one group, so that results can be read from it. */
public interface Accumulator {
  /** Takes a value that its {@link InputType} has admitted. */
  void add(Value value, EventOrder order);

  /** The same for a finite number, in an accumulator to which order and spelling mean nothing. */
  default void addNumber(double number) {
    add(new Num(number), EventOrder.ANY);
  }

  /** Absorbs {@code other}, which is of the same class and stays as it is. */
  void merge(Accumulator other);

  /** Whether it has had too many values to stay exact, so that its results are estimates. */
  default boolean isEstimate() {
    return false;
  }
}
