package dev.weir.span;

import dev.weir.aggregate.Accumulator;
import dev.weir.diagnostic.Reports;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.Key;
import dev.weir.event.Placement;
import dev.weir.event.Tick;
import dev.weir.stage.Control;
import dev.weir.stage.Stage;
import dev.weir.time.Durations;
import java.time.Instant;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Groups events for hooks and rows. It brackets the stages: an event is placed in time on its way
 * in, and joins its span on its way out or when a stage drops it.
 */
public final class SpanEngine {
  private static final Accumulator[] NO_ACCUMULATORS = {};
  private static final long HELD_NOTICE_MILLIS = 5 * Durations.SECOND;

  private final SpanPlan plan;
  private final @Nullable Hook hook;
  private final @Nullable RowMaker rows;
  private final @Nullable GapFiller filler;
  private final Reports reports;
  private final Control control;
  private final Windows windows;
  private final StreamClock clock;
  private final SpanAudit audit;
  private final boolean timed;

  /** The event that is in the stages, until it comes out. What it emits shares its time. */
  private @Nullable Event inStages;

  private @Nullable Instant time;
  private long sequence;
  private boolean holdsRows;
  private boolean saidRowsWait;
  private boolean saidClosedEarly;

  public SpanEngine(
      SpanPlan plan,
      @Nullable Hook hook,
      @Nullable RowMaker rows,
      Reports reports,
      Control control) {
    this.plan = plan;
    this.hook = hook;
    this.rows = rows;
    this.reports = reports;
    this.control = control;
    this.timed = plan.rule().isTimed();
    this.clock = new StreamClock(plan);
    this.audit = new SpanAudit(plan, reports, rows != null);
    SpanGrid grid =
        plan.rule() instanceof SpanRule.Aligned aligned ? new SpanGrid(aligned, plan.zone()) : null;
    this.filler =
        plan.fill() && grid != null && rows != null ? new GapFiller(grid, rows, control) : null;
    SpanSink closer = new Closer(hook, rows, filler);
    Function<Key, Group> newGroup =
        key -> new Group(key, rows == null ? NO_ACCUMULATORS : rows.aggregator.open());
    if (grid != null) {
      windows = new AlignedWindows(grid, newGroup, closer, rows != null);
    } else if (plan.rule() instanceof SpanRule.Idle idle) {
      windows = new SessionWindows(plan, idle.gap(), newGroup, closer, rows != null);
    } else {
      windows =
          new CountWindows(
              plan.rule() instanceof SpanRule.Counted counted ? counted.size() : 0,
              !plan.by().isEmpty(),
              newGroup,
              closer);
    }
  }

  public SpanAudit audit() {
    return audit;
  }

  /** Has {@code preview} make the rows that the open spans would give now. */
  public void peek(RowMaker preview) {
    windows.peek(new Closer(null, preview, null));
    preview.rows.end();
  }

  /** What goes in front of the stages. */
  public EventSink entry(EventSink stages) {
    return new Stage(stages) {
      @Override
      public void accept(Event event) {
        enter(event, next);
      }
    };
  }

  /**
   * What goes after them.
   *
   * @param events where the events go on to
   */
  public EventSink exit(EventSink events) {
    return new Stage(events) {
      @Override
      public void accept(Event event) {
        leave(event, next);
      }

      @Override
      public void tick(Tick tick) {
        passTime(tick);
        (rows == null ? next : rows.rows).tick(tick);
      }

      @Override
      public void end() {
        closeAll();
        (rows == null ? next : rows.rows).end();
      }
    };
  }

  private void enter(Event event, EventSink stages) {
    time = timeOf(event);
    if (time != null && timed && !isOver()) {
      advance(event, time.toEpochMilli());
    }
    // The event that closed a span counts as not read if that ended the run.
    if (isOver()) {
      return;
    }
    audit.placed();
    if (time == null) {
      audit.untimed(event);
    }
    Placement placement = time == null ? Placement.UNASSIGNED : windows.place(event, time);
    if (placement != null) {
      event.setPlacement(placement);
    }
    inStages = event;
    stages.accept(event);
    if (inStages != null && !control.hasEnough()) {
      join(event, false);
    }
  }

  private void leave(Event event, EventSink output) {
    Event emitter = event == inStages ? null : inStages;
    inStages = emitter;
    if (emitter != null) {
      audit.placed();
    }
    // What it emits may fill a count span, and what it has tracked so far belongs to that one.
    if (emitter != null && plan.by().isEmpty()) {
      event.takeOverTracked(emitter);
    }
    join(event, true);
    output.accept(event);
    windows.afterWriting();
    if (emitter != null && plan.rule() instanceof SpanRule.Counted) {
      emitter.setPlacement(Objects.requireNonNull(windows.place(emitter, Instant.EPOCH)));
    }
  }

  private boolean isOver() {
    return control.hasEnough() || (hook != null && hook.exited);
  }

  private @Nullable Instant timeOf(Event event) {
    if (!timed) {
      return Instant.EPOCH;
    }
    return plan.byArrival()
        ? Instant.ofEpochMilli(Math.max(event.arrival(), clock.streamTime()))
        : event.time();
  }

  private void advance(Event event, long millis) {
    if (!clock.observe(millis, event.arrival())) {
      audit.future(event);
    }
    windows.closeThrough(clock.mark());
    if (rows != null && windows.relieve(clock.streamTime()) && !saidClosedEarly) {
      saidClosedEarly = true;
      reports.say(
          "1,000,000 groups are open ("
              + event.place()
              + "), so the oldest spans are written early");
    }
  }

  private void join(Event event, boolean survived) {
    if (time == null) {
      return;
    }
    // Only a hook can tell the groups of dropped events apart.
    Key key =
        survived || hook != null || plan.rule() instanceof SpanRule.Idle
            ? Key.of(plan.by(), event)
            : Key.NONE;
    Member member =
        new Member(
            key,
            time,
            survived,
            sequence++,
            survived && hook != null && hook.readsEvents ? event : null,
            event.tracked(),
            survived && rows != null ? rows.aggregator.sample(event) : null);
    Instant closedBy = windows.add(member);
    if (closedBy == null) {
      audit.onTime(survived);
    } else {
      audit.late(event, clock.streamTime() - closedBy.toEpochMilli());
    }
    holdsRows |= survived;
    if (survived && filler != null) {
      filler.saw(member);
    }
  }

  private void passTime(Tick tick) {
    if (!timed) {
      return;
    }
    clock.tick(tick);
    windows.closeThrough(clock.mark());
    if (plan.patient()
        && holdsRows
        && !tick.live()
        && tick.waited() >= HELD_NOTICE_MILLIS
        && !saidRowsWait) {
      saidRowsWait = true;
      reports.say(
          "the rows wait for the end of the input, whose events are not new; give --grace to have each written as its span ends");
    }
  }

  private void closeAll() {
    if (filler != null && !control.hasEnough()) {
      filler.checkRest();
    }
    windows.closeAll();
    audit.end(control.isStopped());
  }
}
