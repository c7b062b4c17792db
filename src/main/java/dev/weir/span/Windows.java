package dev.weir.span;

import dev.weir.event.Event;
import dev.weir.event.Placement;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The open spans under one rule. Times are epoch milliseconds. */
interface Windows {
  /** Past this many open groups, the oldest spans close early. */
  int MOST_OPEN_GROUPS = 1_000_000;

  /** What can be said of an event's span before its stages have run; null if there are no spans. */
  @Nullable Placement place(Event event, Instant time);

  /** Adds a member to its spans. Gives null, or the time by which a span of its had closed. */
  @Nullable Instant add(Member member);

  /** The member that was last added has been written. */
  default void afterWriting() {}

  /** Closes the spans that are due once stream time, less the grace, is {@code mark}. */
  default void closeThrough(long mark) {}

  /** If too many groups are open, closes the oldest spans that stream time has passed. */
  default boolean relieve(long streamTime) {
    return false;
  }

  void closeAll();

  /** Shows the spans that are open, and leaves them so. */
  void peek(SpanSink viewer);
}
