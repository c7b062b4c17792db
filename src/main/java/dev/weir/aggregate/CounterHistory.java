package dev.weir.aggregate;

import dev.weir.event.Key;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Carries each key's counters from one span to the next. The growth between two readings belongs to
 * the span of the second, and would otherwise be in no row.
 */
public final class CounterHistory {
  private record Counter(Key key, int column) {}

  private final boolean overlapping;

  /** The readings that a later span may start from, in order. */
  private final Map<Counter, List<CounterReading>> earlier = new HashMap<>();

  /**
   * @param overlapping whether a reading can be in several spans
   */
  public CounterHistory(boolean overlapping) {
    this.overlapping = overlapping;
  }

  /**
   * Gives the accumulators to read a span's row from, and leaves its own as they are. Call it in
   * the order that the rows are written.
   */
  public Accumulator[] continued(Key key, Accumulator[] accumulators, boolean late) {
    Accumulator[] continued = accumulators.clone();
    for (int i = 0; i < continued.length; i++) {
      if (continued[i] instanceof Increase own && !own.inOrder().isEmpty()) {
        continued[i] = new Increase(readingsFor(new Counter(key, i), own.inOrder(), late));
      }
    }
    return continued;
  }

  private List<CounterReading> readingsFor(
      Counter counter, List<CounterReading> own, boolean late) {
    List<CounterReading> before = earlier.getOrDefault(counter, List.of());
    if (late && !before.isEmpty() && last(own).compareTo(last(before)) < 0) {
      // The rows that were written have counted the growth on both sides of these readings.
      return List.of();
    }
    // Spans that do not overlap go on from the last reading that was counted, if they reach past
    // it.
    boolean goesOn = !overlapping && !before.isEmpty() && last(own).compareTo(last(before)) > 0;
    List<CounterReading> readings = new ArrayList<>();
    for (CounterReading reading : own) {
      if (!goesOn || reading.compareTo(last(before)) > 0) {
        readings.add(reading);
      }
    }
    for (int i = before.size() - 1; i >= 0; i--) {
      if (before.get(i).compareTo(readings.get(0)) < 0) {
        readings.add(0, before.get(i));
        break;
      }
    }
    earlier.put(counter, overlapping ? readings : List.of(last(readings)));
    return readings;
  }

  private static CounterReading last(List<CounterReading> readings) {
    return readings.get(readings.size() - 1);
  }
}
