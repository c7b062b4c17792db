package dev.weir.compare;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The earliest and the latest time of one side. */
final class Extent {
  private long first = Long.MAX_VALUE;
  private long last = Long.MIN_VALUE;

  void add(@Nullable Instant time) {
    if (time != null) {
      first = Math.min(first, time.getEpochSecond());
      last = Math.max(last, time.getEpochSecond());
    }
  }

  void add(Extent other) {
    first = Math.min(first, other.first);
    last = Math.max(last, other.last);
  }

  /** Is zero if no event had a time. */
  long seconds() {
    return last < first ? 0 : last - first;
  }

  boolean liesWithin(Extent other) {
    return other.first < first && last < other.last;
  }
}
