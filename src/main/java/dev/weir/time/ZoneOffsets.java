package dev.weir.time;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.function.IntBinaryOperator;

/**
 * The offsets of one zone, for times that name none. It remembers the stretch between two clock
 * changes that was last asked about. Any thread may use it.
 */
final class ZoneOffsets {
  /** What {@link #at} gives for a time that a clock change skips or repeats. */
  static final int UNSURE = Integer.MIN_VALUE;

  /** The local seconds from {@code start} up to {@code end}, which have one offset. */
  private record Stretch(long start, long end, int offset) {}

  private final TimeSettings settings;
  private Stretch last = new Stretch(0, 0, 0);

  ZoneOffsets(TimeSettings settings) {
    this.settings = settings;
  }

  /** The offset in seconds at a local time, which is given in seconds since 1970. */
  int at(long localSeconds) {
    Stretch stretch = last;
    if (localSeconds < stretch.start || localSeconds >= stretch.end) {
      ZoneRules rules = settings.zone().getRules();
      LocalDateTime local = LocalDateTime.ofEpochSecond(localSeconds, 0, ZoneOffset.UTC);
      if (rules.getTransition(local) != null) {
        return UNSURE;
      }
      stretch = around(local, rules);
      last = stretch;
    }
    return stretch.offset;
  }

  private static Stretch around(LocalDateTime local, ZoneRules rules) {
    ZoneOffset offset = rules.getOffset(local);
    Instant time = local.toInstant(offset);
    ZoneOffsetTransition before = rules.previousTransition(time.plusSeconds(1));
    ZoneOffsetTransition after = rules.nextTransition(time);
    return new Stretch(
        before == null ? Long.MIN_VALUE : localSeconds(before, Math::max),
        after == null ? Long.MAX_VALUE : localSeconds(after, Math::min),
        offset.getTotalSeconds());
  }

  /** One end of the local times that a clock change skips or repeats. */
  private static long localSeconds(ZoneOffsetTransition change, IntBinaryOperator end) {
    return change.toEpochSecond()
        + end.applyAsInt(
            change.getOffsetBefore().getTotalSeconds(), change.getOffsetAfter().getTotalSeconds());
  }
}
