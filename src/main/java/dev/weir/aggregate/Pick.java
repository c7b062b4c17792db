package dev.weir.aggregate;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.value.Value;
import org.jspecify.annotations.Nullable;

/** The value of the first, last, earliest or latest event that had one. */
final class Pick extends Accumulator {
  private final boolean byTime;
  private final int direction;
  private Value picked = MISSING;
  private @Nullable EventOrder pickedOrder;

  /**
   * @param direction -1 to keep the one that comes first, 1 for the one that comes last
   */
  Pick(boolean byTime, int direction) {
    this.byTime = byTime;
    this.direction = direction;
  }

  @Override
  public void add(Value value, EventOrder order) {
    if ((!byTime || order.time() != null)
        && (pickedOrder == null || compare(order, pickedOrder) * direction > 0)) {
      picked = value;
      pickedOrder = order;
    }
  }

  @Override
  public void merge(Accumulator other) {
    Pick that = (Pick) other;
    if (that.pickedOrder != null) {
      add(that.picked, that.pickedOrder);
    }
  }

  Value result() {
    return picked.copy();
  }

  private int compare(EventOrder a, EventOrder b) {
    int timeOrder =
        byTime && a.time() != null && b.time() != null ? a.time().compareTo(b.time()) : 0;
    return timeOrder == 0 ? Long.compare(a.sequence(), b.sequence()) : timeOrder;
  }
}
