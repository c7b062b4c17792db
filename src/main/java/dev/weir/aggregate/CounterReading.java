package dev.weir.aggregate;

import dev.weir.value.BigInt;
import dev.weir.value.Decimals;
import dev.weir.value.Num;
import dev.weir.value.Numbers;
import dev.weir.value.Value;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One value of a counter, ordered by time and then by arrival. It is one flat object, because there
 * may be millions.
 *
 * @param timed whether the time is its event's own
 * @param large the exact value, where a double cannot hold it
 */
record CounterReading(
    long seconds, int nanos, boolean timed, long sequence, double value, @Nullable BigInt large)
    implements Comparable<CounterReading> {
  static CounterReading of(Value number, EventOrder order) {
    Instant time = Objects.requireNonNullElse(order.time(), Instant.MIN);
    return new CounterReading(
        time.getEpochSecond(),
        time.getNano(),
        order.time() != null,
        order.sequence(),
        Numbers.toDouble(number),
        number instanceof BigInt big ? big : null);
  }

  CounterReading withTimeOf(CounterReading other) {
    return new CounterReading(other.seconds, other.nanos, timed, sequence, value, large);
  }

  BigDecimal exact() {
    return Decimals.of(large == null ? new Num(value) : large);
  }

  boolean isLowerThan(CounterReading other) {
    if (large == null && other.large == null) {
      return value < other.value;
    }
    return exact().compareTo(other.exact()) < 0;
  }

  @Override
  public int compareTo(CounterReading other) {
    if (seconds != other.seconds) {
      return Long.compare(seconds, other.seconds);
    }
    return nanos == other.nanos
        ? Long.compare(sequence, other.sequence)
        : Integer.compare(nanos, other.nanos);
  }
}
