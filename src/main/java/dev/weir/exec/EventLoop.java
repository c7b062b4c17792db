package dev.weir.exec;

import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.BatchItem;
import dev.weir.event.EventSink;
import dev.weir.event.Tick;
import dev.weir.plan.Plan;
import dev.weir.stage.StageContext;
import dev.weir.stage.StopRequest;
import dev.weir.time.Durations;
import java.time.Clock;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Moves items from the input to the stages, and tells them of the time that passes meanwhile. */
final class EventLoop {
  private static final long TICK_MILLIS = 100;
  private static final int ITEMS_PER_LOOK = 64;

  private static final TroubleKind UNREAD =
      new TroubleKind(
          t -> t.detail() + " left some of the input unread", TroubleKind.Consequence.SKIPS);

  private final Sources sources;
  private final Input input;
  private final EventSink stages;
  private final StageContext context;
  private final StopRequest stop;
  private final Clock clock;
  private final Runnable flush;
  private final Consumer<BatchItem.Printed> printer;
  private final boolean hasChecks;
  private final @Nullable Timeout timeout;
  private final Liveness liveness = new Liveness();
  private long lastTick;
  private long lastBatch;
  private long passed;

  /** When the input was first found to have nothing, and how much had been read by then. */
  private long waitingSince;

  private long batchesBeforeWait = -1;

  EventLoop(
      Plan plan,
      Sources sources,
      Input input,
      EventSink stages,
      StageContext context,
      Clock clock,
      Runnable flush,
      Consumer<BatchItem.Printed> printer) {
    this.sources = sources;
    this.input = input;
    this.stages = stages;
    this.context = context;
    this.stop = context.stop();
    this.clock = clock;
    this.flush = flush;
    this.printer = printer;
    this.lastTick = clock.millis();
    this.hasChecks = plan.checks().any();
    this.timeout =
        plan.input().timeout() < 0
            ? null
            : new Timeout(lastTick + plan.input().timeout(), sources, context);
  }

  void run() {
    while (!stop.isStopped()) {
      BatchItem item = input.poll();
      if (item != null) {
        pass(item);
        tickIfDue();
      } else if (input.isFinished()) {
        break;
      } else {
        idle();
      }
    }
    if (stop.wasSignalled()) {
      input.stop();
      sources.stop();
      for (BatchItem item; !stop.isOver() && (item = input.poll()) != null; ) {
        pass(item);
      }
    } else if (hasChecks && stop.isOver() && stop.status() == 0 && hasMore()) {
      context.reports().of(UNREAD).add(() -> "", stop.hasExited() ? "exit()" : "--take");
    }
  }

  /** Whether another event follows. A stream that stays open may yet bring one. */
  private boolean hasMore() {
    long patience = clock.millis() + Durations.SECOND;
    while (!input.isFinished()) {
      BatchItem item = input.poll();
      if (item instanceof BatchItem.Kept || clock.millis() >= patience) {
        return true;
      }
      if (item == null && !input.isFinished()) {
        sources.await(TICK_MILLIS);
      }
    }
    return false;
  }

  void pass(BatchItem item) {
    if (item instanceof BatchItem.Kept kept) {
      stages.accept(kept.event());
    } else if (item instanceof BatchItem.Dropped dropped) {
      stages.dropped(dropped.event());
    } else if (item instanceof BatchItem.Folded folded) {
      folded.merge().run();
    } else if (item instanceof BatchItem.Printed printed) {
      printer.accept(printed);
    }
  }

  /**
   * Reading the clock takes time, so it is done once for each batch and now and then within one.
   */
  private void tickIfDue() {
    if ((sources.batchesTaken() != lastBatch || ++passed % ITEMS_PER_LOOK == 0)
        && !stop.isStopped()) {
      lastBatch = sources.batchesTaken();
      long now = clock.millis();
      if (timeout != null) {
        timeout.check(now);
      }
      if (Math.abs(now - lastTick) >= TICK_MILLIS) {
        tick(now, 0);
      }
    }
  }

  private void idle() {
    long now = clock.millis();
    if (sources.batchesTaken() != batchesBeforeWait) {
      batchesBeforeWait = sources.batchesTaken();
      waitingSince = now;
    }
    input.idle(now);
    BatchItem released = input.poll();
    if (released != null) {
      pass(released);
      tickIfDue();
      return;
    }
    if (now - waitingSince >= TICK_MILLIS
        && sources.batchesTaken() == batchesBeforeWait
        && !stop.isStopped()) {
      tick(now, now - waitingSince);
    }
    flush.run();
    if (timeout != null) {
      timeout.check(now);
    }
    if (!input.isFinished() && !stop.isStopped()) {
      long before = clock.millis();
      sources.await(TICK_MILLIS);
      if (timeout != null) {
        timeout.noteWait(clock.millis() - before);
      }
    }
  }

  private void tick(long now, long waited) {
    lastTick = now;
    boolean isStream = sources.isReadingStream();
    if (isStream) {
      context.counts().takeLatest(liveness::observe);
    }
    Tick tick = new Tick(now, waited, isStream, isStream && liveness.isLive());
    stages.tick(tick);
    if (tick.isLiveOrPaused()) {
      context.reports().announceNew();
    }
    flush.run();
  }
}
