package dev.weir.pipeline;

import dev.weir.event.EventSink;
import dev.weir.event.Fields;
import dev.weir.event.Origin;
import dev.weir.format.OutputFormat;
import dev.weir.script.AggregateList;
import dev.weir.script.Script;
import dev.weir.span.Hook;
import dev.weir.span.RowMaker;
import dev.weir.span.SpanEngine;
import dev.weir.span.SpanRule;
import dev.weir.stage.Aggregator;
import dev.weir.stage.ContextLines;
import dev.weir.stage.DescribeStage;
import dev.weir.stage.FieldWatch;
import dev.weir.stage.Scripting;
import dev.weir.stage.Selection;
import dev.weir.stage.StageMaker;
import dev.weir.stage.TimeRangeStage;
import dev.weir.stage.WithholdStage;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Builds the chain of stages that a plan calls for, from the output backwards. */
final class Wiring implements AutoCloseable {
  private final Plan plan;
  private final Scripting scripting;
  private final Origin made;
  private final StageFactory factory;
  private final FieldWatch eventFields;
  private final FieldWatch rowFields;
  private @Nullable SpanEngine spans;
  private @Nullable Intake intake;
  private @Nullable ParallelStage parallel;

  Wiring(
      Plan plan,
      Scripting scripting,
      StageFactory factory,
      Misspellings misspellings,
      Origin made) {
    this.plan = plan;
    this.scripting = scripting;
    this.factory = factory;
    this.made = made;
    this.eventFields = misspellings.events;
    this.rowFields = misspellings.rows;
  }

  /**
   * The first stage of the chain that ends in {@code output}.
   *
   * @param emitted takes what hooks emit
   * @param onGap is called between groups of context lines
   */
  EventSink connect(EventSink output, Consumer<Fields> emitted, Runnable onGap) {
    intake = new Intake(plan, stages(output, emitted, onGap));
    TimeRangeStage.Range range = plan.input().range();
    EventSink first =
        eventFields.before(
            range == null ? intake : new TimeRangeStage(range, scripting.reports(), intake));
    return plan.redacts()
        ? new WithholdStage(scripting.reports(), plan.writesEvents(), first)
        : first;
  }

  Intake intake() {
    return Objects.requireNonNull(intake);
  }

  private EventSink stages(EventSink output, Consumer<Fields> emitted, Runnable onGap) {
    GroupPlan grouping = plan.grouping();
    List<StagePlan> stages = plan.stages();
    ContextLines.Reach reach = plan.output().context();
    if (reach != null) {
      return withContext(stages, new ContextLines(reach, onGap, output));
    }
    EventSink events = plan.output().describe() ? describing(output) : output;
    if (grouping == null) {
      return leadingChain(
          stages, events, plan.output().describe() ? Long.MAX_VALUE : plan.output().take());
    }
    SpanEngine engine = engine(grouping, output, emitted);
    spans = engine;
    int placedAfter = 0;
    for (int i = 0; i < stages.size(); i++) {
      placedAfter = stages.get(i).holdsEvents() ? i + 1 : placedAfter;
    }
    EventSink exit =
        engine.exit(
            grouping.aggregates() == null || grouping.passthrough()
                ? events
                : EventSink.of(event -> {}));
    if (grouping.spans().rule() instanceof SpanRule.Whole) {
      // With no spans, an event needs no placing and a dropped one counts for nothing.
      return leadingChain(stages, engine.entry(exit), Long.MAX_VALUE);
    }
    EventSink entry =
        engine.entry(
            chain(stages.subList(placedAfter, stages.size()), eventFields, Long.MAX_VALUE)
                .make(scripting, exit));
    return leadingChain(stages.subList(0, placedAfter), entry, Long.MAX_VALUE);
  }

  private EventSink describing(EventSink output) {
    Selection selection = plan.output().selection();
    boolean brief = plan.output().format() == OutputFormat.TABLE && selection.kept().isEmpty();
    return new DescribeStage(selection, brief, made, scripting.reports(), output);
  }

  private EventSink withContext(List<StagePlan> stages, ContextLines context) {
    int first = (int) stages.stream().takeWhile(stage -> !stage.isFilter()).count();
    EventSink filters =
        chain(stages.subList(first, stages.size()), eventFields, Long.MAX_VALUE)
            .make(scripting, context.exit());
    return chain(stages.subList(0, first), eventFields, Long.MAX_VALUE)
        .make(scripting, context.entry(filters));
  }

  /** Sends the rows so far through copies of their stages, which report to {@code muted}. */
  void sendPreview(Scripting muted, EventSink output) {
    GroupPlan grouping = Objects.requireNonNull(plan.grouping());
    List<StagePlan> stages =
        grouping.rowStages().stream()
            .filter(stage -> !(stage instanceof StagePlan.Assert))
            .toList();
    EventSink rowStages =
        factory
            .chain(stages, new FieldWatch(), plan.output().take(), muted.reports())
            .make(muted, output);
    Objects.requireNonNull(spans)
        .peek(
            new RowMaker(
                grouping.spans(),
                new Aggregator(Objects.requireNonNull(grouping.aggregates()), muted),
                made,
                muted.control(),
                rowStages));
  }

  /** The counts by span status, or nothing. */
  String spanSummary() {
    return spans == null ? "" : spans.audit().summary();
  }

  private SpanEngine engine(GroupPlan grouping, EventSink output, Consumer<Fields> emitted) {
    Script hook = grouping.hook();
    AggregateList aggregates = grouping.aggregates();
    RowMaker rows = null;
    if (aggregates != null) {
      EventSink rowStages =
          rowFields.before(
              chain(grouping.rowStages(), rowFields, plan.output().take()).make(scripting, output));
      rows =
          new RowMaker(
              grouping.spans(),
              new Aggregator(aggregates, scripting),
              made,
              scripting.control(),
              rowStages);
    }
    return new SpanEngine(
        grouping.spans(),
        hook == null
            ? null
            : new Hook(hook, plan.hookReaches("events"), grouping.spans(), scripting, emitted),
        rows,
        scripting.reports(),
        scripting.control());
  }

  private StageMaker chain(List<StagePlan> stages, FieldWatch watch, long wanted) {
    return factory.chain(stages, watch, wanted, scripting.reports());
  }

  /**
   * A chain whose stages, from the first script up to any sort, run on workers if that was asked
   * for.
   */
  private EventSink leadingChain(List<StagePlan> stages, EventSink last, long wanted) {
    int from = 0;
    while (from < stages.size()
        && stages.get(from).scripts().isEmpty()
        && !stages.get(from).holdsEvents()) {
      from++;
    }
    int to = from;
    while (to < stages.size() && !stages.get(to).holdsEvents()) {
      to++;
    }
    if (!plan.parallel() || plan.input().threads() == 1 || from == to) {
      return chain(stages, eventFields, wanted).make(scripting, last);
    }
    EventSink after =
        chain(stages.subList(to, stages.size()), eventFields, wanted).make(scripting, last);
    parallel =
        new ParallelStage(
            chain(stages.subList(from, to), eventFields, Long.MAX_VALUE), plan, scripting, after);
    return chain(stages.subList(0, from), eventFields, Long.MAX_VALUE).make(scripting, parallel);
  }

  @Override
  public void close() {
    if (parallel != null) {
      parallel.close();
    }
  }
}
