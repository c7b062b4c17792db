package dev.weir.pipeline;

import dev.weir.diagnostic.Reports;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.Tick;
import dev.weir.stage.Control;
import java.util.function.BooleanSupplier;

/**
 * Moves events from the sources to the stages, and tells them of the time that passes meanwhile.
 */
final class Pump {
  private static final long TICK_MILLIS = 100;
  private static final int EVENTS_PER_LOOK = 64;

  private final Feeds feeds;
  private final EventSink pipeline;
  private final BooleanSupplier hasLiveTimes;
  private final Environment environment;
  private final Console console;
  private final Reports reports;
  private final Control control;
  private long lastTick;
  private long passed;

  /** When the input was first found to have nothing, and how much had been read by then. */
  private long waitingSince;

  private long batchesBeforeWait = -1;

  Pump(
      Feeds feeds,
      EventSink pipeline,
      BooleanSupplier hasLiveTimes,
      Environment environment,
      Console console,
      Reports reports,
      Control control) {
    this.feeds = feeds;
    this.pipeline = pipeline;
    this.hasLiveTimes = hasLiveTimes;
    this.environment = environment;
    this.console = console;
    this.reports = reports;
    this.control = control;
    this.lastTick = environment.clock().millis();
  }

  void run() {
    while (!control.isStopped()) {
      Event event = feeds.poll();
      if (event != null) {
        pass(event);
      } else if (feeds.isFinished()) {
        break;
      } else {
        idle();
      }
    }
    if (control.wasSignalled()) {
      feeds.stop();
      for (Event event; !control.isOver() && (event = feeds.poll()) != null; ) {
        pipeline.accept(event);
      }
    }
  }

  private void pass(Event event) {
    pipeline.accept(event);
    // Events carry the time they were read, which spares a look at the clock for each.
    if ((event.arrival() >= lastTick + TICK_MILLIS || ++passed % EVENTS_PER_LOOK == 0)
        && !control.isStopped()) {
      long now = environment.clock().millis();
      if (Math.abs(now - lastTick) >= TICK_MILLIS) {
        tick(now, 0);
      }
    }
  }

  private void idle() {
    long now = environment.clock().millis();
    if (feeds.batchesRead() != batchesBeforeWait) {
      batchesBeforeWait = feeds.batchesRead();
      waitingSince = now;
    }
    if (feeds.isStream()) {
      feeds.idle(now);
      Event released = feeds.poll();
      if (released != null) {
        pass(released);
        return;
      }
      if (now - waitingSince >= TICK_MILLIS
          && feeds.batchesRead() == batchesBeforeWait
          && !control.isStopped()) {
        tick(now, now - waitingSince);
      }
      console.output().flush();
    }
    if (!feeds.isFinished() && !control.isStopped()) {
      feeds.await(TICK_MILLIS);
    }
  }

  private void tick(long now, long waited) {
    lastTick = now;
    Tick tick = new Tick(now, waited, feeds.isStream() && hasLiveTimes.getAsBoolean());
    pipeline.tick(tick);
    if (tick.isPaused() || tick.live()) {
      reports.announceNew();
    }
    console.output().flush();
  }
}
