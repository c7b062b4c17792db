package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.time.Durations;
import dev.weir.time.TimeRange;
import java.time.Instant;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How many events were read, and from when. */
public final class InputCounts {
  private final TimeRange times = new TimeRange();
  private final TimeRange outsideRange = new TimeRange();
  private long events;
  private long joinedLines;
  private long inRange;
  private long onOwnSide;

  /** The last two events, since the very last may have a stray time. */
  private @Nullable Event latest;

  private @Nullable Event beforeLatest;

  public long events() {
    return events;
  }

  /** What {@link ObserveStage#IN_RANGE} has counted. */
  public long eventsInRange() {
    return inRange;
  }

  /** What {@link SideCountStage} has counted. */
  public long eventsOnOwnSide() {
    return onOwnSide;
  }

  public TimeRange times() {
    return times;
  }

  /** The times of the events that {@code --since} and {@code --until} dropped. */
  public TimeRange outsideRange() {
    return outsideRange;
  }

  /** Hands over the last events that came since the previous call, oldest first. */
  public void takeLatest(Consumer<Event> action) {
    for (Event event : Arrays.asList(beforeLatest, latest)) {
      if (event != null) {
        action.accept(event);
      }
    }
    beforeLatest = null;
    latest = null;
  }

  /** Adds the counts from a later part of the input. */
  public void merge(InputCounts later) {
    events += later.events;
    joinedLines += later.joinedLines;
    inRange += later.inRange;
    onOwnSide += later.onOwnSide;
    times.merge(later.times);
    outsideRange.merge(later.outsideRange);
    later.takeLatest(this::setLatest);
  }

  /** How many lines became part of the record before them. */
  public long joinedLines() {
    return joinedLines;
  }

  void countEvent(Event event) {
    joinedLines += event.joinedLines();
    events++;
  }

  void countEvents(long count) {
    events += count;
  }

  void countOwnSide() {
    onOwnSide++;
  }

  void countInRange() {
    inRange++;
  }

  /** Keeps the event for {@link #takeLatest}, without reading its time. */
  void setLatest(Event event) {
    beforeLatest = latest;
    latest = event;
  }

  void observeTime(Event event) {
    Instant time = event.time();
    if (time != null) {
      setLatest(event);
      if (time.toEpochMilli() <= event.arrival() + Durations.DAY) {
        times.add(time);
      }
    }
  }
}
