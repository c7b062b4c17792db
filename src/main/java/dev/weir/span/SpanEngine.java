package dev.weir.span;

import dev.weir.aggregate.Accumulator;
import dev.weir.aggregate.expression.Aggregator;
import dev.weir.aggregate.expression.Keys;
import dev.weir.aggregate.expression.PatternKeys;
import dev.weir.diagnostic.Reports;
import dev.weir.event.BatchItem;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.Key;
import dev.weir.event.Placement;
import dev.weir.event.Tick;
import dev.weir.script.Scripting;
import dev.weir.stage.Fold;
import dev.weir.stage.Stage;
import dev.weir.stage.StageContext;
import dev.weir.stage.StopRequest;
import dev.weir.time.Durations;
import dev.weir.time.Grid;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Groups events for hooks and rows. It has two places in the pipeline. At its entry an event's time
 * moves the clock on, which may close spans. At its exit the event joins its span, as a survivor or
 * as one that a stage dropped.
 */
public final class SpanEngine {
  private static final Accumulator[] NO_ACCUMULATORS = {};
  private static final long HELD_NOTICE_MILLIS = 5 * Durations.SECOND;

  private final SpanPlan plan;
  private final Keys keys;
  private final Function<Event, Key> keyReader;
  private final @Nullable PatternSpans patterns;
  private final SpanSink closer;
  private final @Nullable Hook hook;
  private final @Nullable RowMaker rows;
  private final @Nullable GapFiller filler;
  private final Reports reports;
  private final StopRequest stop;
  private final Windows windows;
  private final StreamClock clock;
  private final SpanAudit audit;
  private final boolean timed;

  private long sequence;
  private long lateSince = Long.MAX_VALUE;
  private boolean holdsRows;
  private boolean saidRowsWait;
  private boolean saidClosedEarly;

  public SpanEngine(
      SpanPlan plan,
      Keys keys,
      @Nullable Hook hook,
      @Nullable RowMaker rows,
      StageContext context) {
    this.plan = plan;
    this.keys = keys;
    this.keyReader = keys.reader(context.scripting());
    this.hook = hook;
    this.rows = rows;
    this.reports = context.reports();
    this.stop = context.stop();
    this.timed = plan.rule().isTimed();
    this.clock = new StreamClock(plan);
    this.audit = new SpanAudit(plan, reports, rows != null, context.settings().spansSearchText());
    SpanGrid grid =
        plan.rule() instanceof SpanRule.Aligned aligned ? new SpanGrid(aligned, plan.zone()) : null;
    this.filler =
        plan.fills() && grid != null && rows != null ? new GapFiller(plan, grid, rows, stop) : null;
    this.closer = new Closer(hook, rows, filler);
    Function<Key, Group> newGroup =
        key -> new Group(key, rows == null ? NO_ACCUMULATORS : rows.aggregator.open());
    PatternKeys patternKeys = keys.newPatternKeys(reports);
    this.patterns = patternKeys == null ? null : new PatternSpans(patternKeys, newGroup);
    SpanSink sink = patterns == null ? closer : patterns;
    if (grid != null) {
      windows = new AlignedWindows(grid, newGroup, sink, rows != null);
    } else if (plan.rule() instanceof SpanRule.Idle idle) {
      // A key is read once more to place its event, and its errors must not count twice.
      Scripting unheard =
          new Scripting(
              context.scripting().interpreter(), context.scripting().effects(), Reports.silent());
      windows =
          new SessionWindows(plan, keys.reader(unheard), idle.gap(), newGroup, sink, rows != null);
    } else if (plan.rule() instanceof SpanRule.Counted counted) {
      windows = new CountWindows(counted.size(), !plan.by().isEmpty(), newGroup, sink);
    } else {
      windows = new WholeInput(plan, newGroup, sink, context.settings());
    }
    if (patterns != null) {
      expectPeeks();
    }
  }

  public SpanAudit audit() {
    return audit;
  }

  /** Must be called before any event, if {@link #peek} is to be. */
  public void expectPeeks() {
    if (windows instanceof WholeInput whole) {
      whole.keepAllInGroups();
    }
  }

  /** Has {@code preview} make the rows that the open spans would give now. */
  public void peek(RowMaker preview) {
    SpanSink viewer = new Closer(null, preview, null);
    if (patterns == null) {
      windows.peek(viewer);
    } else {
      patterns.peek(windows, viewer);
    }
    preview.rows.end();
  }

  /**
   * What lets workers aggregate, or null if a span could close within a block. It must not be used
   * where events go on to the output.
   */
  public Fold.@Nullable Factory folds() {
    Grid panes =
        plan.rule() instanceof SpanRule.Aligned aligned
            ? new SpanGrid(aligned, plan.zone()).panes()
            : null;
    boolean waits = plan.rule() instanceof SpanRule.Whole || (panes != null && plan.patient());
    if (rows == null || hook != null || !waits) {
      return null;
    }
    Aggregator aggregator = rows.aggregator;
    return (block, number) ->
        new SpanFold(
            this,
            plan,
            keys,
            aggregator,
            block.scripting(),
            number,
            panes,
            windows instanceof WholeInput whole ? whole.rareKeys() : null);
  }

  /** Adds what a worker has gathered of one block. */
  void merge(List<SpanFold.Part> parts, List<BatchItem> untimed) {
    for (SpanFold.Part part : parts) {
      if (part.first != null) {
        advance(part.first, part.latest);
      }
      audit.placed(part.group.size + part.group.filtered);
      add(
          new Member(
              part.group.key,
              Instant.ofEpochMilli(part.latest),
              part.survived,
              sequence++,
              null,
              null,
              null,
              null,
              part.group),
          part.first);
    }
    for (BatchItem item : untimed) {
      if (item instanceof BatchItem.Kept kept) {
        join(kept.event(), true);
      } else if (item instanceof BatchItem.Dropped dropped) {
        join(dropped.event(), false);
      }
    }
  }

  /** Shows an event's span to a stage that stands ahead of the entry, where it may still change. */
  public EventSink lookAhead(EventSink stage) {
    return new Stage(stage) {
      @Override
      public void accept(Event event) {
        if (timed) {
          place(event, timeOf(event));
        }
        next.accept(event);
      }
    };
  }

  /** What goes after the last stage that can change an event's time or order. */
  public EventSink entry(EventSink stages) {
    return new Stage(stages) {
      @Override
      public void accept(Event event) {
        if (enter(event)) {
          next.accept(event);
        }
      }

      @Override
      public void dropped(Event event) {
        if (enter(event)) {
          next.dropped(event);
        }
      }
    };
  }

  /**
   * What goes after all the stages.
   *
   * @param isSummed whether an event belongs in its span. One that does not counts as dropped
   *     there.
   * @param passesSummed whether those that do belong go on too
   * @param events where the events go on to
   */
  public EventSink exit(Predicate<Event> isSummed, boolean passesSummed, EventSink events) {
    return new Stage(events) {
      @Override
      public void accept(Event event) {
        if (plan.rule() instanceof SpanRule.Counted) {
          // Events that were emitted ahead of this one may have filled the span that it entered.
          place(event, Instant.EPOCH);
        }
        boolean sums = isSummed.test(event);
        if (sums) {
          join(event, true);
        } else {
          dropped(event);
        }
        if (passesSummed || !sums) {
          next.accept(event);
        }
        windows.afterWriting();
      }

      @Override
      public void dropped(Event event) {
        if (!(plan.rule() instanceof SpanRule.Whole)) {
          join(event, false);
        }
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

  /** Gives whether the event goes on. One that closed a span does not, if that ended the run. */
  private boolean enter(Event event) {
    Instant time = timeOf(event);
    if (time != null && timed && !isOver()) {
      advance(event, time.toEpochMilli());
    }
    if (isOver()) {
      return false;
    }
    place(event, time);
    return true;
  }

  private void place(Event event, @Nullable Instant time) {
    Placement placement = time == null ? Placement.UNASSIGNED : windows.place(event, time);
    if (placement == null) {
      return;
    }
    Placement seen = event.placement();
    if (timed && seen != null && !seen.id().equals(placement.id())) {
      audit.moved(event);
    }
    event.setPlacement(placement);
  }

  private boolean isOver() {
    return stop.hasEnough() || (hook != null && hook.exited);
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
    clock.observe(millis, event.arrival());
    if (millis > event.arrival() + Durations.DAY && clock.isAhead(millis, event.arrival())) {
      audit.future(event);
    }
    closeDue();
    if (rows != null && windows.relieve(clock.streamTime()) && !saidClosedEarly) {
      saidClosedEarly = true;
      reports.say(
          "1,000,000 groups are open ("
              + event.place()
              + "), so the oldest spans are written early");
    }
  }

  private void join(Event event, boolean survived) {
    Instant time = timeOf(event);
    audit.placed(1);
    if (time == null) {
      audit.untimed(event, survived);
      return;
    }
    // Only a hook can tell the groups of dropped events apart.
    Key key =
        survived || hook != null || plan.rule() instanceof SpanRule.Idle
            ? keyReader.apply(event)
            : Key.NONE;
    Overview overview = survived && plan.summary().hasOverview() ? new Overview() : null;
    if (overview != null) {
      overview.add(event, keys);
    }
    Member member =
        new Member(
            key,
            time,
            survived,
            sequence++,
            survived && hook != null && hook.readsEvents ? event : null,
            event.tracked(),
            survived && rows != null ? rows.aggregator.sample(event) : null,
            overview,
            null);
    add(member, event);
  }

  /**
   * @param event the member's first event, or null if there are no time spans
   */
  private void add(Member given, @Nullable Event event) {
    Member member = patterns == null ? given : patterns.admit(given);
    Instant closedBy = windows.add(member);
    if (closedBy == null || event == null) {
      audit.onTime(member);
    } else {
      audit.late(event, member, clock.streamTime() - closedBy.toEpochMilli());
      lateSince = Math.min(lateSince, event.arrival());
    }
    holdsRows |= member.survived();
    if (filler != null && event != null) {
      filler.saw(member, event, clock.isAhead(member.time().toEpochMilli(), event.arrival()));
    }
  }

  private void closeDue() {
    windows.closeThrough(clock.mark());
    if (filler != null && patterns == null) {
      filler.fillThrough(clock.mark());
    }
  }

  private void passTime(Tick tick) {
    if (!timed) {
      return;
    }
    clock.tick(tick);
    closeDue();
    // Late events are gathered for a moment, so that a burst of them makes one row.
    if (tick.isLiveOrPaused()
        && lateSince != Long.MAX_VALUE
        && Tick.isPause(tick.now() - lateSince)) {
      lateSince = Long.MAX_VALUE;
      windows.closeLate();
    }
    if (plan.patient()
        && holdsRows
        && !tick.live()
        && tick.waited() >= HELD_NOTICE_MILLIS
        && patterns == null
        && !saidRowsWait) {
      saidRowsWait = true;
      reports.say(
          "the rows wait for the end of the input, whose events are not new; give --grace to have each written as its span ends");
    }
  }

  private void closeAll() {
    UnaryOperator<Key> toPattern = patterns == null ? key -> key : patterns.cluster();
    if (filler != null) {
      filler.replaceKeys(toPattern);
      filler.endInput(clock);
    }
    windows.closeAll();
    if (patterns != null) {
      patterns.passOn(toPattern, closer);
    }
    if (filler != null) {
      filler.fillRest();
    }
    audit.end(stop.isStopped());
  }
}
