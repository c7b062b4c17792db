package dev.weir.span;

import dev.weir.aggregate.Accumulator;
import dev.weir.aggregate.CounterHistory;
import dev.weir.aggregate.expression.Aggregator;
import dev.weir.diagnostic.Reports;
import dev.weir.diagnostic.Trouble;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.Origin;
import dev.weir.event.Placement;
import dev.weir.event.Row;
import dev.weir.stage.Selection;
import dev.weir.stage.StopRequest;
import dev.weir.text.Words;
import dev.weir.value.Bool;
import dev.weir.value.DateTime;
import dev.weir.value.Fields;
import dev.weir.value.Percent;
import dev.weir.value.Shape;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns groups into rows of aggregates. */
public final class RowMaker {
  public static final String WINDOW = "window";
  public static final String WINDOW_START = "window_start";
  public static final String WINDOW_END = "window_end";
  public static final String LATE = "late";

  final Aggregator aggregator;
  final EventSink rows;

  /** How many events survived in the span whose rows are being written. */
  long eventsInSpan;

  private final SpanPlan plan;
  private final Origin origin;
  private final StopRequest stop;
  private final List<String> keys;
  private final List<String> results;
  private final List<String> removed;
  private final Shape keyShape;
  private final RunningTotals runningTotals;
  private final CounterHistory counters;
  private final Trouble tooLate;

  /** Where the running totals start; null without {@code --cumulative}. */
  private @Nullable Instant firstStart;

  /**
   * @param rows the stages that see the rows
   */
  public RowMaker(
      SpanPlan plan,
      Aggregator aggregator,
      Selection selection,
      Origin origin,
      StopRequest stop,
      Reports reports,
      EventSink rows) {
    this.plan = plan;
    this.aggregator = aggregator;
    this.origin = origin;
    this.stop = stop;
    this.rows = rows;
    this.keys = plan.keyNames();
    this.keyShape = Shape.of(keys.toArray(new String[0]));
    this.results = aggregator.names();
    this.removed = new ArrayList<>(keys);
    removed.addAll(results);
    removed.removeIf(name -> !selection.removesFromRows(name));
    this.runningTotals = new RunningTotals(plan.rule(), aggregator);
    this.counters = new CounterHistory(plan.rule().overlaps());
    this.tooLate =
        reports.trouble(
            t ->
                Words.countWas(t.count(), "late row")
                    + " too far back for --cumulative and left out "
                    + t.where()
                    + "; later rows count those events, and a longer --grace would hold them");
  }

  /** The fields that say which span a row is of. */
  public static List<String> spanFields(SpanRule rule) {
    if (rule instanceof SpanRule.Idle) {
      return List.of(WINDOW_START, WINDOW_END);
    }
    if (rule.isTimed()) {
      return List.of(WINDOW_START);
    }
    return rule instanceof SpanRule.Counted ? List.of(WINDOW) : List.of();
  }

  /** Whether a group gives a row without {@code --fill}. */
  boolean hasRow(Group group) {
    return group.size > 0 || (plan.rule() instanceof SpanRule.Whole && plan.by().isEmpty());
  }

  void write(Span span, Group group) {
    if (stop.hasEnough()) {
      return;
    }
    if (!plan.cumulative()) {
      Accumulator[] accumulators =
          plan.rule() instanceof SpanRule.Whole
              ? group.accumulators
              : counters.continued(group.key, group.accumulators, span.late());
      rows.accept(row(span, group, accumulators));
      return;
    }
    if (span.start() != null
        && (firstStart == null || span.start().instant().isBefore(firstStart))) {
      firstStart = span.start().instant();
    }
    runningTotals
        .add(span, group)
        .ifPresentOrElse(
            totals -> rows.accept(row(span, group, totals)), () -> tooLate.add(span::id));
  }

  private Event row(Span span, Group group, Accumulator[] accumulators) {
    Value[] values = new Value[keys.size() + results.size() + 2];
    for (int i = 0; i < keys.size(); i++) {
      values[i] = group.key.get(i).copy();
    }
    Fields fields = new Fields(keyShape, values);
    DateTime start = span.start();
    DateTime end = span.end();
    if (start != null) {
      fields.put(WINDOW_START, start);
    }
    if (plan.rule() instanceof SpanRule.Idle && end != null) {
      fields.put(WINDOW_END, end);
    }
    if (plan.rule() instanceof SpanRule.Counted) {
      fields.put(WINDOW, new Text(span.id()));
    }
    Event row =
        Event.row(
            origin,
            fields,
            new Row(keys, results, removed, span.label(), start == null ? null : start.instant()));
    if (!span.id().isEmpty()) {
      row.setPlacement(
          span.placement(span.late() ? Placement.Status.LATE : Placement.Status.INCLUDED));
    }
    aggregator.putResults(accumulators, seconds(span), row);
    if (plan.summary() != SpanPlan.Summary.NONE) {
      fields.put(Percent.NAME, Percent.of(group.size, eventsInSpan));
    }
    if (plan.summary().hasOverview()) {
      group
          .overview()
          .putInto(fields, plan.zone(), plan.summary() == SpanPlan.Summary.OVERVIEW_WITH_TREND);
    }
    if (span.late()) {
      fields.putAside(LATE, Bool.TRUE);
    }
    return row;
  }

  private double seconds(Span span) {
    if (span.start() == null || span.end() == null) {
      return 0;
    }
    Instant from = Objects.requireNonNullElse(firstStart, span.start().instant());
    Instant to = span.end().instant();
    return (double) (to.getEpochSecond() - from.getEpochSecond())
        + (to.getNano() - from.getNano()) / 1e9;
  }
}
