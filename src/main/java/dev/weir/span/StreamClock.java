package dev.weir.span;

import dev.weir.event.Tick;
import dev.weir.time.Durations;
import java.util.ArrayDeque;
import java.util.Queue;

/** Stream time, and from it the mark that spans close by. Times are epoch milliseconds. */
final class StreamClock {
  private static final long UNSET = Long.MIN_VALUE / 2;

  /** What a quiet stream allows for events on their way, and a live one for those out of order. */
  private static final long ALLOWANCE = 2 * Durations.SECOND;

  /** An event can be stamped with its arrival a moment before it is handed over. */
  private static final long ARRIVAL_ALLOWANCE = 200;

  private record Reading(long realTime, long streamTime) {}

  private final SpanPlan plan;
  private final Queue<Reading> recentReadings = new ArrayDeque<>();
  private long newest = UNSET;
  private long newestArrival;
  private long streamTime = UNSET;
  private long patientMark = UNSET;

  StreamClock(SpanPlan plan) {
    this.plan = plan;
  }

  /** Takes an event's time, unless it is too far in the future to believe. */
  boolean observe(long time, long arrival) {
    if (time > arrival + Durations.DAY) {
      return false;
    }
    if (time >= newest) {
      newest = time;
      newestArrival = arrival;
      streamTime = Math.max(streamTime, time);
    }
    return true;
  }

  void tick(Tick tick) {
    if (tick.waited() > 0 && plan.byArrival()) {
      streamTime = Math.max(streamTime, tick.now() - ARRIVAL_ALLOWANCE);
    } else if (tick.waited() > 0 && tick.live() && newest != UNSET) {
      streamTime = Math.max(streamTime, newest + (tick.now() - newestArrival) - ALLOWANCE);
    }
    if (plan.patient() && tick.live()) {
      recentReadings.add(new Reading(tick.now(), streamTime));
      while (recentReadings.element().realTime <= tick.now() - ALLOWANCE) {
        patientMark = recentReadings.remove().streamTime;
      }
    }
  }

  long streamTime() {
    return streamTime;
  }

  /** Spans that end by this time are due. */
  long mark() {
    return plan.patient() ? patientMark : streamTime - plan.grace();
  }
}
