package dev.weir.aggregate;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.value.DateTime;
import dev.weir.value.Items;
import dev.weir.value.Value;
import dev.weir.value.ValueOrder;
import java.time.Instant;
import java.time.ZoneOffset;

/** The least or the greatest value. */
final class Extreme extends Accumulator {
  private final int direction;
  private Value best = MISSING;

  private Extreme(int direction) {
    this.direction = direction;
  }

  static Extreme least() {
    return new Extreme(-1);
  }

  static Extreme greatest() {
    return new Extreme(1);
  }

  /**
   * Pairs a time with its original value, so that it is compared as a time but reported as written.
   */
  static Value timeSpelledAs(Instant time, Value spelling) {
    return Items.of(new DateTime(time, ZoneOffset.UTC), spelling);
  }

  @Override
  public void add(Value value, EventOrder order) {
    consider(value);
  }

  @Override
  public void merge(Accumulator other) {
    consider(((Extreme) other).best);
  }

  Value result() {
    return best instanceof Items time ? time.get(1) : best;
  }

  private void consider(Value value) {
    if (value != MISSING && (best == MISSING || ValueOrder.compare(value, best) * direction > 0)) {
      best = value;
    }
  }
}
