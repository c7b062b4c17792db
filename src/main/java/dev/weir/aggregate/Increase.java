package dev.weir.aggregate;

import dev.weir.value.Num;
import dev.weir.value.Numbers;
import dev.weir.value.Value;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * The growth of a counter, where a fall is a restart from zero. It keeps every reading, because one
 * that comes later may belong between any two and show a restart there.
 */
final class Increase extends Accumulator {
  private final List<CounterReading> readings = new ArrayList<>();

  /** So many readings are in order and counted, which spares a running total from starting over. */
  private int counted;

  /** What the counter has lost at the restarts among the counted readings. */
  private BigDecimal lost = BigDecimal.ZERO;

  private int untimed;

  Increase() {}

  Increase(List<CounterReading> given) {
    given.forEach(this::addReading);
  }

  @Override
  public void add(Value value, EventOrder order) {
    addReading(CounterReading.of(value, order));
  }

  @Override
  public void merge(Accumulator other) {
    ((Increase) other).readings.forEach(this::addReading);
  }

  private void addReading(CounterReading reading) {
    readings.add(reading);
    untimed += reading.timed() ? 0 : 1;
  }

  Value result() {
    if (readings.isEmpty()) {
      return new Num(0);
    }
    inOrder();
    BigDecimal growth =
        readings.get(readings.size() - 1).exact().subtract(readings.get(0).exact()).add(lost);
    return growth.stripTrailingZeros().scale() <= 0
        ? Numbers.of(growth.toBigInteger())
        : new Num(Double.parseDouble(growth.toString()));
  }

  List<CounterReading> inOrder() {
    if (counted < readings.size()) {
      sort();
      for (int i = Math.max(counted, 1); i < readings.size(); i++) {
        CounterReading before = readings.get(i - 1);
        CounterReading reading = readings.get(i);
        if (reading.isLowerThan(before)) {
          // A counter that falls below zero restarts from there, so that growth is never negative.
          lost = lost.add(before.exact()).subtract(reading.exact().min(BigDecimal.ZERO));
        }
      }
      counted = readings.size();
    }
    return Collections.unmodifiableList(readings);
  }

  private void sort() {
    boolean mixed = untimed > 0 && untimed < readings.size();
    if (mixed) {
      lendTimes();
    }
    Collections.sort(readings.subList(counted, readings.size()));
    if (mixed || (counted > 0 && readings.get(counted).compareTo(readings.get(counted - 1)) < 0)) {
      Collections.sort(readings);
      counted = 0;
      lost = BigDecimal.ZERO;
    }
  }

  /** A reading with no time stays next to the one that arrived before it, or else after it. */
  private void lendTimes() {
    readings.sort(Comparator.comparingLong(CounterReading::sequence));
    CounterReading neighbour =
        readings.stream().filter(CounterReading::timed).findFirst().orElseThrow();
    for (int i = 0; i < readings.size(); i++) {
      if (readings.get(i).timed()) {
        neighbour = readings.get(i);
      } else {
        readings.set(i, readings.get(i).withTimeOf(neighbour));
      }
    }
  }
}
