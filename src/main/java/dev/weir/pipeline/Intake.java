package dev.weir.pipeline;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.stage.Stage;
import dev.weir.time.Durations;
import dev.weir.time.Iso;
import java.time.Instant;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * Counts the events that enter the stages, and reads their time and level before a stage can change
 * them.
 */
final class Intake extends Stage {
  private static final long LIVE_WITHIN = 5 * Durations.MINUTE;

  private final boolean readsTime;
  private final boolean readsLevel;
  private long count;
  private @Nullable Event last;
  private long earliest = Long.MAX_VALUE;
  private long newest = Long.MIN_VALUE;
  private boolean live;

  Intake(Plan plan, EventSink stages) {
    super(stages);
    this.readsTime = plan.readsTime();
    this.readsLevel = plan.readsMeta("level");
  }

  @Override
  public void accept(Event event) {
    count++;
    if (readsTime) {
      observeTime(event);
    } else {
      last = event;
    }
    if (readsLevel) {
      event.level();
    }
    next.accept(event);
  }

  /** Whether an event is from long before it was read. */
  static boolean isOld(Event event) {
    Instant time = event.time();
    return time != null && event.arrival() - time.toEpochMilli() > LIVE_WITHIN;
  }

  /** Whether the newest timestamp was about the real time when it arrived. */
  boolean hasLiveTimes() {
    if (last != null) {
      // Where nothing else needs times, a look at one event now and then is enough.
      observeTime(last);
      last = null;
    }
    return live;
  }

  long count() {
    return count;
  }

  /** The first and last time, or nothing if no event had one. */
  String timeRange(ZoneId zone) {
    return earliest > newest
        ? ""
        : Iso.format(Instant.ofEpochMilli(earliest), zone)
            + " to "
            + Iso.format(Instant.ofEpochMilli(newest), zone)
            + " ("
            + Durations.format(newest - earliest)
            + ")";
  }

  private void observeTime(Event event) {
    Instant time = event.time();
    if (time == null) {
      return;
    }
    long millis = time.toEpochMilli();
    earliest = Math.min(earliest, millis);
    if (millis >= newest && millis <= event.arrival() + Durations.DAY) {
      newest = millis;
      live = Math.abs(millis - event.arrival()) <= LIVE_WITHIN;
    }
  }
}
