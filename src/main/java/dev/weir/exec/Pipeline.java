package dev.weir.exec;

import dev.weir.aggregate.expression.AggregateList;
import dev.weir.aggregate.expression.Aggregator;
import dev.weir.event.EventSink;
import dev.weir.event.Origin;
import dev.weir.output.OutputFormat;
import dev.weir.plan.GroupPlan;
import dev.weir.plan.Plan;
import dev.weir.plan.StageLayout;
import dev.weir.redact.Redactor;
import dev.weir.script.syntax.Script;
import dev.weir.span.Hook;
import dev.weir.span.RowMaker;
import dev.weir.span.SpanEngine;
import dev.weir.stage.ContextLines;
import dev.weir.stage.DescribeStage;
import dev.weir.stage.FieldWatch;
import dev.weir.stage.Fold;
import dev.weir.stage.Selection;
import dev.weir.stage.StageContext;
import dev.weir.stage.Trait;
import dev.weir.value.Fields;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The ordered part of a run: the stages that workers do not run, then spans, rows and output. */
final class Pipeline {
  private final Plan plan;
  private final StageLayout layout;
  private final StageContext context;
  private final Origin made;
  private final @Nullable SpanEngine spans;
  private final @Nullable DescribeStage description;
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
    EventSink events = output;
    description = plan.output().describe() ? describing(redactor, output) : null;
    if (description != null) {
      events = description;
    } else if (plan.output().context() != null) {
      events = new ContextLines(plan.output().context(), onGap, output);
    }
    GroupPlan grouping = plan.grouping();
    if (grouping == null) {
      spans = null;
      first = open(layout.onWorkers(), layout.events().size(), events);
    } else {
      spans = engine(grouping, context.watching(rowFields), output, emitted);
      boolean passesEvents = grouping.aggregates() == null || grouping.passthrough();
      first = around(spans, spans.exit(passesEvents ? events : event -> {}));
    }
  }

  EventSink first() {
    return first;
  }

  /** What lets workers aggregate or describe, or null. */
  Fold.@Nullable Factory folds() {
    if (spans != null) {
      return description != null || Objects.requireNonNull(plan.grouping()).passthrough()
          ? null
          : spans.folds();
    }
    return description == null || plan.output().redacts()
        ? null
        : (block, number) -> description.fold();
  }

  void expectPreviews() {
    Objects.requireNonNull(spans).expectPeeks();
  }

  /** Sends the rows so far through copies of their stages, which run in {@code muted}. */
  void sendPreview(StageContext muted, EventSink output) {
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

  private DescribeStage describing(Redactor redactor, EventSink output) {
    Selection selection = plan.output().selection();
    boolean brief = plan.output().format() == OutputFormat.TABLE && selection.kept().isEmpty();
    return new DescribeStage(selection, redactor, brief, made, context.reports(), output);
  }

  private SpanEngine engine(
      GroupPlan grouping, StageContext rowContext, EventSink output, Consumer<Fields> emitted) {
    Script hook = grouping.hook();
    AggregateList aggregates = grouping.aggregates();
    return new SpanEngine(
        grouping.spans(),
        hook == null
            ? null
            : new Hook(
                hook,
                grouping.hookReaches("events"),
                grouping.spans(),
                context.scripting(),
                emitted),
        aggregates == null ? null : rowMaker(grouping, aggregates, rowContext, output),
        context);
  }

  private RowMaker rowMaker(
      GroupPlan grouping, AggregateList aggregates, StageContext rowContext, EventSink output) {
    return new RowMaker(
        grouping.spans(),
        new Aggregator(aggregates, rowContext.scripting()),
        plan.output().selection(),
        made,
        rowContext.stop(),
        rowContext.reports(),
        StageContexts.open(layout.rows(), rowContext, output));
  }
}
