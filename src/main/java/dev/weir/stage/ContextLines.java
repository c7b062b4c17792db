package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import java.util.ArrayDeque;
import java.util.Queue;

/**
 * {@code -A}, {@code -B} and {@code -C}. It brackets the filters, and passes on what they drop near
 * what they keep.
 */
public final class ContextLines {
  /** How many events to add before and after each that passes. */
  public record Reach(long before, long after) {}

  private final Reach reach;
  private final Runnable onGap;
  private final EventSink output;
  private final Queue<Event> recent = new ArrayDeque<>();
  private boolean matched;
  private boolean anyMatched;
  private boolean gap;
  private long stillOwed;

  /**
   * @param onGap is called where events were left out between two that are passed on
   */
  public ContextLines(Reach reach, Runnable onGap, EventSink output) {
    this.reach = reach;
    this.onGap = onGap;
    this.output = output;
  }

  /** What goes in front of the filters. */
  public EventSink entry(EventSink filters) {
    return new Stage(filters) {
      @Override
      public void accept(Event event) {
        matched = false;
        next.accept(event);
        if (!matched) {
          dropped(event);
        }
      }
    };
  }

  /** What goes after them. */
  public EventSink exit() {
    return new Stage(output) {
      @Override
      public void accept(Event event) {
        if (gap && anyMatched) {
          onGap.run();
        }
        while (!recent.isEmpty()) {
          next.accept(recent.remove());
        }
        next.accept(event);
        matched = true;
        anyMatched = true;
        gap = false;
        stillOwed = reach.after;
      }
    };
  }

  private void dropped(Event event) {
    if (stillOwed > 0) {
      stillOwed--;
      output.accept(event);
      return;
    }
    recent.add(event);
    if (recent.size() > reach.before) {
      recent.remove();
      gap = true;
    }
  }
}
