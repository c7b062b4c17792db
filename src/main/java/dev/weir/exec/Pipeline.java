package dev.weir.exec;

import dev.weir.aggregate.expression.AggregateList;
import dev.weir.aggregate.expression.Aggregator;
import dev.weir.aggregate.expression.Expression;
import dev.weir.aggregate.expression.Keys;
import dev.weir.compare.Comparison;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.Origin;
import dev.weir.output.OutputFormat;
import dev.weir.plan.ComparisonPlan;
import dev.weir.plan.GroupPlan;
import dev.weir.plan.MetricNames;
import dev.weir.plan.OutputPlan;
import dev.weir.plan.Plan;
import dev.weir.plan.StageLayout;
import dev.weir.redact.Redactor;
import dev.weir.script.Scripting;
import dev.weir.script.syntax.LeastCounts;
import dev.weir.script.syntax.Script;
import dev.weir.span.Hook;
import dev.weir.span.Pivot;
import dev.weir.span.RowMaker;
import dev.weir.span.SpanEngine;
import dev.weir.stage.ContextLines;
import dev.weir.stage.DescribeStage;
import dev.weir.stage.FieldWatch;
import dev.weir.stage.Fold;
import dev.weir.stage.PatternTable;
import dev.weir.stage.Selection;
import dev.weir.stage.StageContext;
import dev.weir.stage.Trait;
import dev.weir.value.Fields;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The ordered part of a run: the stages that workers do not run, then spans, rows and output. */
final class Pipeline {
  private final Plan plan;
  private final StageLayout layout;
  private final StageContext context;
  private final Origin made;
  private final Keys keys;
  private final @Nullable SpanEngine spans;
  private final @Nullable DescribeStage description;
  private final @Nullable Comparison comparison;
  private final EventSink first;

  /**
   * Builds the chain from the output backwards.
   *
   * @param made the origin of rows
   * @param emitted takes what hooks emit
   * @param onGap is called between groups of context lines
   */
  Pipeline(
      Plan plan,
      StageLayout layout,
      StageContext context,
      FieldWatch rowFields,
      Origin made,
      Redactor redactor,
      EventSink output,
      Consumer<Fields> emitted,
      Runnable onGap) {
    this.plan = plan;
    this.layout = layout;
    this.context = context;
    this.made = made;
    this.keys =
        new Keys(
            plan.keys(),
            new Messages(
                plan.output().selection(), plan.output().masker(), plan.comparison() != null));
    StageContext rowContext = context.watching(rowFields);
    description = plan.output().describe() ? describing(redactor, output) : null;
    comparison = plan.comparison() == null ? null : comparing(plan.comparison(), redactor);
    EventSink events = output;
    if (description != null) {
      events = description;
    } else if (comparison != null) {
      events = comparison.sink(context.scripting(), false, rowStages(rowContext, output));
    } else if (plan.output().context() != null) {
      events = new ContextLines(plan.output().context(), onGap, output);
    }
    GroupPlan grouping = plan.grouping();
    if (grouping == null) {
      spans = null;
      first = open(layout.onWorkers(), layout.events().size(), events);
    } else {
      spans = engine(grouping, rowContext, output, emitted);
      boolean passesAll = grouping.aggregates() == null || grouping.passthrough();
      first = around(spans, spans.exit(summed(grouping.where()), passesAll, events));
    }
  }

  EventSink first() {
    return first;
  }

  @Nullable Comparison comparison() {
    return comparison;
  }

  /** What lets workers aggregate, describe or compare, or null. */
  Fold.@Nullable Factory folds() {
    if (spans != null) {
      return description != null || plan.passesEvents() ? null : spans.folds();
    }
    if (plan.output().redacts()) {
      return null;
    }
    if (comparison != null) {
      return (block, number) -> comparison.fold(block.scripting(), false);
    }
    return description == null ? null : (block, number) -> description.fold();
  }

  void expectPreviews() {
    if (spans != null) {
      spans.expectPeeks();
    }
  }

  /** Sends the rows so far through copies of their stages, which run in {@code muted}. */
  void sendPreview(StageContext muted, EventSink output) {
    if (comparison != null) {
      comparison.writeRows(rowStages(muted, output), muted.reports());
      return;
    }
    GroupPlan grouping = Objects.requireNonNull(plan.grouping());
    Objects.requireNonNull(spans)
        .peek(rowMaker(grouping, Objects.requireNonNull(grouping.aggregates()), muted, output));
  }

  /** The counts by span status, or nothing. */
  String spanSummary() {
    return spans == null ? "" : spans.audit().summary();
  }

  private EventSink around(SpanEngine engine, EventSink exit) {
    EventSink next = engine.entry(open(layout.spanEntry(), layout.events().size(), exit));
    for (int i = layout.spanEntry() - 1; i >= layout.onWorkers(); i--) {
      next = open(i, i + 1, next);
      if (layout.events().get(i).has(Trait.READS_SPAN)) {
        next = engine.lookAhead(next);
      }
    }
    return next;
  }

  private EventSink open(int from, int to, EventSink last) {
    return StageContexts.open(layout.events().subList(from, to), context, last);
  }

  private Predicate<Event> summed(@Nullable Script where) {
    if (where == null) {
      return event -> true;
    }
    Expression test =
        new Expression(
            where, Scripting.errorsOf(where, "event", ", taken as false"), context.scripting());
    return event -> test.of(event, event).isTruthy();
  }

  private DescribeStage describing(Redactor redactor, EventSink output) {
    Selection selection = plan.output().selection();
    boolean brief = plan.output().format() == OutputFormat.TABLE && selection.kept().isEmpty();
    return new DescribeStage(selection, redactor, brief, made, context.reports(), output);
  }

  private Comparison comparing(ComparisonPlan sides, Redactor redactor) {
    Selection selection = plan.output().selection();
    return new Comparison(
        sides.condition(),
        sides.ownBaseline() != null,
        keys,
        plan.output().redacts() ? event -> selection.redact(event, redactor) : event -> event,
        selection,
        made,
        context.reports());
  }

  private SpanEngine engine(
      GroupPlan grouping, StageContext rowContext, EventSink output, Consumer<Fields> emitted) {
    Script hook = grouping.hook();
    AggregateList aggregates = grouping.aggregates();
    return new SpanEngine(
        grouping.spans(),
        keys,
        hook == null
            ? null
            : new Hook(
                hook,
                grouping.hookReaches("events"),
                LeastCounts.firstIn(hook, new MetricNames(plan.allScripts())::isCounter),
                grouping.spans(),
                context.scripting(),
                emitted),
        aggregates == null ? null : rowMaker(grouping, aggregates, rowContext, output),
        context);
  }

  private RowMaker rowMaker(
      GroupPlan grouping, AggregateList aggregates, StageContext rowContext, EventSink output) {
    Aggregator aggregator = new Aggregator(aggregates, rowContext.scripting());
    EventSink rows = rowStages(rowContext, output);
    if (grouping.pivots()) {
      rows =
          new Pivot(
              keys.names().get(keys.names().size() - 1),
              aggregator.emptyResults(),
              grouping.spans().cumulative(),
              plan.newEventMasker(),
              rows);
    }
    return new RowMaker(
        grouping.spans(),
        aggregator,
        plan.output().selection(),
        made,
        rowContext.stop(),
        rowContext.reports(),
        rows);
  }

  private EventSink rowStages(StageContext rowContext, EventSink output) {
    OutputPlan written = plan.output();
    boolean isPatternTable =
        plan.grouping() != null
            && plan.grouping().spans().summary().hasOverview()
            && written.format() == OutputFormat.TABLE
            && written.width() > 0
            && written.selection().kept().isEmpty();
    return StageContexts.open(
        layout.rows(),
        rowContext,
        isPatternTable ? new PatternTable(written.width(), output) : output);
  }
}
