package dev.weir.compare;

import dev.weir.aggregate.expression.Expression;
import dev.weir.aggregate.expression.Keys;
import dev.weir.diagnostic.Reports;
import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.Key;
import dev.weir.event.Origin;
import dev.weir.event.Row;
import dev.weir.event.Tick;
import dev.weir.script.Scripting;
import dev.weir.script.syntax.Script;
import dev.weir.stage.Fold;
import dev.weir.stage.Selection;
import dev.weir.stage.Stage;
import dev.weir.text.Words;
import dev.weir.time.TimeRange;
import dev.weir.value.Fields;
import dev.weir.value.Num;
import dev.weir.value.Percent;
import dev.weir.value.Text;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** {@code --compare} and {@code --baseline}: replaces the events with a row for each change. */
public final class Comparison {
  public static final String CHANGE = "change";

  public static final List<String> KINDS_OF_CHANGE = List.of("new", "gone", "more", "less");

  /** The fields that end each row. */
  public static final List<String> RESULTS =
      List.of("count", "baseline", Percent.NAME, "baseline_percent");

  private static final int EVENTS_PER_PART = 500;

  /** With no row to show, a rate that is off by this factor is still worth a word. */
  private static final double NOTABLE_FACTOR = 2;

  /** By chance, a count is off by this many standard deviations once in a thousand runs. */
  private static final double LEAST_DEVIATIONS = 3.3;

  private final Set<String> kindsWritten = new HashSet<>();
  private final TimeRange ownTimes = new TimeRange();
  private final TimeRange baselineTimes = new TimeRange();
  private final boolean isOneLog;
  private final @Nullable Script condition;
  private final @Nullable TroubleKind errors;
  private final Tallies tallies;
  private final Counts events = new Counts(Key.NONE);
  private final Row row;
  private final Origin origin;

  /**
   * @param condition is true for the events of the own side; null if the baseline is another input
   * @param isOneLog whether the baseline is the rest of the input
   * @param keys what is counted; with no parts, it is every value of every field
   * @param redaction takes out of an event what must not be shown among those values
   */
  public Comparison(
      @Nullable Script condition,
      boolean isOneLog,
      Keys keys,
      UnaryOperator<Event> redaction,
      Selection selection,
      Origin origin,
      Reports reports) {
    this.condition = condition;
    this.isOneLog = isOneLog;
    this.errors =
        condition == null ? null : Scripting.errorsOf(condition, "event", ", taken as false");
    this.tallies =
        keys.names().isEmpty()
            ? new FieldTallies(condition, redaction, reports)
            : new KeyTallies(keys, reports);
    this.origin = origin;
    List<String> names = new ArrayList<>(List.of(CHANGE));
    names.addAll(tallies.names());
    this.row =
        new Row(
            names,
            List.of("count"),
            names.stream().filter(selection::removesFromRows).toList(),
            "",
            null);
  }

  /** The fields of a row. */
  public static List<String> columns(List<String> keys) {
    List<String> columns = new ArrayList<>(List.of(CHANGE));
    columns.addAll(keys.isEmpty() ? FieldTallies.NAMES : keys);
    columns.addAll(RESULTS);
    return columns;
  }

  /** Counts one block's events on a worker. There must be nothing to redact. */
  public Fold fold(Scripting scripting, boolean isBaseline) {
    Tallies.Part part = tallies.newPart(scripting);
    Expression test =
        condition == null || errors == null ? null : new Expression(condition, errors, scripting);
    Counts seen = new Counts(Key.NONE);
    TimeRange times = new TimeRange();
    return new Fold() {
      @Override
      public void accept(Event event) {
        boolean isOwn = test == null ? !isBaseline : test.of(event, event).isTruthy();
        seen.add(isOwn, 1);
        Instant time = test == null ? event.time() : null;
        if (time != null) {
          times.add(time);
        }
        part.add(event, isOwn);
      }

      @Override
      public void merge() {
        events.add(seen);
        (isBaseline ? baselineTimes : ownTimes).merge(times);
        part.merge();
      }
    };
  }

  /** Counts events on the ordered thread. At the end of the input, it writes the rows. */
  public EventSink sink(Scripting scripting, boolean isBaseline, EventSink rows) {
    return new Stage(rows) {
      private Fold part = fold(scripting, isBaseline);
      private int gathered;

      @Override
      public void accept(Event event) {
        part.accept(event);
        gathered++;
        if (gathered == EVENTS_PER_PART) {
          flush();
        }
      }

      @Override
      public void dropped(Event event) {}

      @Override
      public void tick(Tick tick) {
        flush();
        next.tick(tick);
      }

      @Override
      public void end() {
        flush();
        if (!isBaseline) {
          writeRows(next, scripting.reports());
        }
      }

      private void flush() {
        part.merge();
        part = fold(scripting, isBaseline);
        gathered = 0;
      }
    };
  }

  /** Writes the rows as they stand, and ends {@code rows}. */
  public void writeRows(EventSink rows, Reports reports) {
    List<Change> changes = new ArrayList<>();
    if (condition == null) {
      Expectation expected = Expectation.byDuration(ownTimes, baselineTimes, isOneLog);
      changes.addAll(tallies.changes(events, expected, reports));
      if (changes.isEmpty() && expected.isKnown()) {
        noteRate((double) events.own / (double) events.baseline / expected.ratio(), reports);
      }
    } else if (events.own > 0 && events.baseline > 0) {
      changes.addAll(
          tallies.changes(
              events,
              new Expectation((double) events.own / (double) events.baseline, true),
              reports));
    } else if (events.own + events.baseline > 0) {
      reports.say(
          "--compare was true for "
              + (events.own == 0 ? "none of " : "all of ")
              + Words.count(events.own + events.baseline, "event")
              + ", so there is nothing to compare");
    }
    changes.sort(Change.MOST_TELLING_FIRST);
    kindsWritten.clear();
    changes.forEach(change -> kindsWritten.add(change.kind()));
    changes.forEach(change -> rows.accept(rowOf(change)));
    rows.end();
  }

  /**
   * Whether {@code --compare} had events on one side only, and so could show no change.
   *
   * @param read how many events came before the filters. If those have left only the other side's,
   *     as when a canary logs no errors, all is well.
   */
  public boolean isOneSided(long read) {
    return condition != null && (events.own > 0 ? events.baseline == 0 : events.baseline == read);
  }

  /**
   * Gives {@code more} or {@code less} if what the filters kept has so changed its share of all
   * events, and no row shows that, since all its counts moved together. Otherwise it gives null.
   *
   * @param ownRead how many events the own side had before the filters
   */
  public @Nullable String changeOfAll(long ownRead, long baselineRead) {
    if (ownRead == 0 || baselineRead == 0) {
      return null;
    }
    double ratio = (double) ownRead / (double) baselineRead;
    double own = (double) events.own;
    double expected = ratio * (double) events.baseline;
    double deviation = Math.sqrt(ratio * (own + (double) events.baseline));
    List<String> kinds = own > expected ? List.of("more", "new") : List.of("less", "gone");
    return Math.max(own, expected) >= Judge.LEAST_FACTOR * Math.min(own, expected)
            && Math.abs(own - expected) > LEAST_DEVIATIONS * deviation
            && Collections.disjoint(kinds, kindsWritten)
        ? kinds.get(0)
        : null;
  }

  private static void noteRate(double factor, Reports reports) {
    if (factor >= NOTABLE_FACTOR || factor <= 1 / NOTABLE_FACTOR) {
      reports.say(
          "all counts moved together, so none has a row: events came about "
              + Words.number(Math.round(Math.max(factor, 1 / factor)))
              + (factor > 1 ? " times as fast as" : " times as slowly as")
              + " in the baseline");
    }
  }

  private Event rowOf(Change change) {
    Counts counts = change.counts();
    Fields fields = new Fields();
    fields.put(CHANGE, new Text(change.kind()));
    counts.key.toFields(tallies.names()).forEach(fields::put);
    fields.put(RESULTS.get(0), new Num((double) counts.own));
    fields.put(RESULTS.get(1), new Num((double) counts.baseline));
    fields.put(RESULTS.get(2), Percent.of(counts.own, events.own));
    fields.put(RESULTS.get(3), Percent.of(counts.baseline, events.baseline));
    return Event.row(origin, fields, row);
  }
}
