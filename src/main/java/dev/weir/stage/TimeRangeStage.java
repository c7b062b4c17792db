package dev.weir.stage;

import dev.weir.diagnostic.Failure;
import dev.weir.diagnostic.Trouble;
import dev.weir.diagnostic.TroubleKind;
import dev.weir.diagnostic.UsageError;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.TimeTroubles;
import dev.weir.option.Flag;
import dev.weir.option.Option;
import dev.weir.script.runtime.LineTest;
import dev.weir.time.Iso;
import dev.weir.time.ParsedTime;
import dev.weir.time.RelativeTime;
import dev.weir.time.TimeHistory;
import dev.weir.time.TimeParser;
import dev.weir.time.TimeProblem;
import java.time.Instant;
import java.util.List;

/**
 * {@code --since} and {@code --until}. An event outside the range reaches no span and no context.
 */
public final class TimeRangeStage implements StageSpec {
  private static final Flag SINCE =
      new Flag(
          Flag.Section.TIME,
          "--since",
          "TIME",
          "Read only events from this time on: a timestamp, a date, yesterday, or a duration back from now such as 15m or '2 hours ago'.");
  private static final Flag UNTIL =
      new Flag(
          Flag.Section.TIME,
          "--until",
          "TIME",
          "Read only events before this time, which may also be counted from --since, as in +15m.");

  static final StageType TYPE =
      new StageType(List.of(SINCE, UNTIL), List.of(), TimeRangeStage::new);

  private final Instant bound;
  private final boolean isLowerBound;
  private final TroubleKind untimed;

  private TimeRangeStage(Option option, PlanContext plan) {
    bound = bound(option, plan);
    isLowerBound = option.flag() == SINCE;
    untimed =
        new TroubleKind(
            t ->
                t.eventsLacking("timestamp", option.flag().toString())
                    + "; "
                    + t.detail()
                    + ", or give its spelling with --ts-format",
            TroubleKind.Consequence.FAILS_IF_ALWAYS);
    Instant since = since(plan);
    Instant until = until(plan);
    if (!since.isBefore(until)) {
      throw new UsageError(
          "--since (" + since + ") is not before --until (" + until + "), so no event could pass");
    }
  }

  /** The first time in the range, or {@link Instant#MIN}. */
  public static Instant since(PlanContext plan) {
    return plan.options().read(SINCE, last -> bound(last, plan), Instant.MIN);
  }

  /** The first time after the range, or {@link Instant#MAX}. */
  public static Instant until(PlanContext plan) {
    return plan.options().read(UNTIL, last -> bound(last, plan), Instant.MAX);
  }

  @Override
  public Traits traits() {
    return Traits.of(Trait.SELECTS_BY_TIME, Trait.READS_TIME);
  }

  @Override
  public Shortcut shortcut(StageContext context) {
    // A line outside the range is not dropped as others are, so it takes the plain path.
    return new Shortcut(
        (run, line) ->
            run.hasTimes() && admits(Iso.instant(run.nanos(line)))
                ? LineTest.Answer.YES
                : LineTest.Answer.UNKNOWN,
        (lines, times) -> context.reports().of(untimed).addTried(lines));
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    Trouble noTime = context.reports().of(untimed);
    return new Stage(next) {
      @Override
      public void accept(Event event) {
        Instant time = event.timeInLog();
        noTime.tryOne();
        if (time == null && context.reports().isStrict()) {
          throw new Failure(
              event.place()
                  + ": event missing required timestamp for --since and --until; "
                  + TimeTroubles.adviceFor(event));
        }
        if (time == null) {
          noTime.add(event, noTime.count() == 0 ? TimeTroubles.adviceFor(event) : "");
          if (!event.mayBeBanner()) {
            context.reports().noteSkipped();
          }
        } else if (admits(time)) {
          next.accept(event);
        } else {
          context.counts().outsideRange().add(time);
        }
      }

      @Override
      public void dropped(Event event) {
        Instant time = event.timeInLog();
        if (time != null && admits(time)) {
          next.dropped(event);
        }
      }
    };
  }

  private boolean admits(Instant time) {
    return time.isBefore(bound) != isLowerBound;
  }

  private static Instant bound(Option option, PlanContext plan) {
    String text = option.value().strip();
    if (text.startsWith("+")) {
      return afterSince(option, text.substring(1), plan);
    }
    RelativeTime relative = new RelativeTime(plan.typedTimes().zones());
    Instant past = relative.before(plan.now(), text);
    if (past != null) {
      return past;
    }
    TimeParser parser = new TimeParser(plan.typedTimes());
    ParsedTime parsed =
        new TimeHistory(parser, plan::now)
            .settle(parser.parse(relative.withDate(plan.now(), text)), null);
    Instant time = parsed.instant();
    if (time == null) {
      boolean ambiguous =
          parsed.problem() != null && parsed.problem() != TimeProblem.UNFIT_FOR_PATTERN;
      throw option.bad(
          (ambiguous ? "this is ambiguous; " : "")
              + "give a time such as 2024-01-15T10:00:00Z or 'yesterday 14:00', a date such as 2024-01-15 or today, or a duration back from now such as 15m or '2 hours ago'");
    }
    return time;
  }

  private static Instant afterSince(Option option, String length, PlanContext plan) {
    if (option.flag() == SINCE) {
      throw option.bad("only --until counts forward; leave out the + to count back from now");
    }
    boolean hasStart = plan.options().has(SINCE);
    if (!hasStart && !plan.options().partial()) {
      throw option.bad(
          "this counts from --since; add --since, or leave out the + to count back from now");
    }
    Instant end =
        new RelativeTime(plan.typedTimes().zones())
            .after(hasStart ? since(plan) : plan.now(), length);
    if (end == null) {
      throw option.bad("give a duration after the +, as in +15m or '+2 hours'");
    }
    return end;
  }
}
