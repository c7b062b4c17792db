package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.Tick;
import java.util.ArrayDeque;
import java.util.Queue;

/**
 * Stands before whatever hides the values that were removed from other events. It puts the events
 * in order, and holds them back, so that those which follow have been remembered too.
 *
 * @param most how many events it holds
 */
public record LookAheadStage(int most) implements StageSpec {
  public static final int USUAL = 1000;

  private static final int MOST_BYTES = 4 << 20;

  @Override
  public Traits traits() {
    return Traits.of(Trait.KEEPS_STATE).withIf(most > 0, Trait.HOLDS_EVENTS);
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    return most == 0 ? next : new Holding(next);
  }

  private final class Holding extends Stage {
    private final Queue<Event> held = new ArrayDeque<>();
    private long bytes;
    private long heldSince = Long.MAX_VALUE;
    private int heldAtThatTime;

    Holding(EventSink next) {
      super(next);
    }

    @Override
    public void accept(Event event) {
      held.add(event);
      bytes += event.text().length;
      while (held.size() > most || bytes > MOST_BYTES) {
        release(1);
      }
    }

    @Override
    public void tick(Tick tick) {
      if (tick.live() || tick.waited() > 0) {
        release(held.size());
      } else if (tick.isStream() && Tick.isPause(tick.now() - heldSince)) {
        // A stream may trickle on with no pause, and its events must not wait for a thousand more.
        release(heldAtThatTime);
      }
      if (heldAtThatTime == 0) {
        heldAtThatTime = held.size();
        heldSince = tick.now();
      }
      next.tick(tick);
    }

    @Override
    public void end() {
      release(held.size());
      next.end();
    }

    @Override
    public Demand demand() {
      return next.demand();
    }

    private void release(int count) {
      for (int i = 0; i < count; i++) {
        Event oldest = held.remove();
        bytes -= oldest.text().length;
        heldAtThatTime = Math.max(0, heldAtThatTime - 1);
        next.accept(oldest);
      }
    }
  }
}
