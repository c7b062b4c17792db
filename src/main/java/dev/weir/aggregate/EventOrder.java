package dev.weir.aggregate;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Which event a value came from, for the aggregates that care about order.
 *
 * @param sequence rises with each event
 */
public record EventOrder(long sequence, @Nullable Instant time) {
  /** For accumulators that do not care. */
  static final EventOrder ANY = new EventOrder(0, null);
}
