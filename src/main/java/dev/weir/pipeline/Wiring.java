package dev.weir.pipeline;

import dev.weir.event.EventSink;
import dev.weir.event.Fields;
import dev.weir.event.Origin;
import dev.weir.script.AggregateList;
import dev.weir.script.Script;
import dev.weir.span.Hook;
import dev.weir.span.RowMaker;
import dev.weir.span.SpanEngine;
import dev.weir.stage.Aggregator;
import dev.weir.stage.ExecStage;
import dev.weir.stage.FieldWatch;
import dev.weir.stage.FilterStage;
import dev.weir.stage.GrepStage;
import dev.weir.stage.LevelStage;
import dev.weir.stage.MergeStage;
import dev.weir.stage.ParseStage;
import dev.weir.stage.Scripting;
import dev.weir.stage.SortStage;
import dev.weir.stage.TimeRangeStage;
import dev.weir.stage.WithholdStage;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Builds the chain of stages that a plan calls for, from the output backwards. */
final class Wiring {

  private final Plan plan;
  private final Scripting scripting;
  private final Environment environment;
  private final Origin made;
  private final FieldWatch eventFields = new FieldWatch();
  private final FieldWatch rowFields = new FieldWatch();
  private @Nullable SpanEngine spans;
  private @Nullable Intake intake;

  Wiring(Plan plan, Scripting scripting, Environment environment, Origin made) {
    this.plan = plan;
    this.scripting = scripting;
    this.environment = environment;
    this.made = made;
    plan.eventScripts().forEach(script -> script.fieldsRead().forEach(eventFields::watch));
    plan.eventPaths().forEach(eventFields::watch);
    for (StagePlan stage : plan.rowStages()) {
      stage.scripts().forEach(script -> script.fieldsRead().forEach(rowFields::watch));
      stage.paths().forEach(rowFields::watch);
    }
    if (plan.writesRows() && !plan.writesEvents()) {
      plan.output().selection().kept().forEach(rowFields::watch);
    }
  }

  /**
   * The first stage of the chain that ends in {@code output}.
   *
   * @param emitted takes what hooks emit
   */
  EventSink connect(EventSink output, Consumer<Fields> emitted) {
    intake = new Intake(plan, stages(output, emitted));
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

  private EventSink stages(EventSink output, Consumer<Fields> emitted) {
    GroupPlan grouping = plan.grouping();
    List<StagePlan> stages = plan.stages();
    if (grouping == null) {
      return chain(stages, eventFields, output, plan.output().take());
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
                ? output
                : EventSink.of(event -> {}));
    EventSink entry =
        engine.entry(
            chain(stages.subList(placedAfter, stages.size()), eventFields, exit, Long.MAX_VALUE));
    return chain(stages.subList(0, placedAfter), eventFields, entry, Long.MAX_VALUE);
  }

  /** The counts by span status, or nothing. */
  String spanSummary() {
    return spans == null ? "" : spans.audit().summary();
  }

  void reportMisspeltFields() {
    eventFields.findings().forEach(scripting.reports()::say);
    rowFields
        .findings()
        .forEach(finding -> scripting.reports().say(finding.replaceFirst("event", "row")));
  }

  private SpanEngine engine(GroupPlan grouping, EventSink output, Consumer<Fields> emitted) {
    Script hook = grouping.hook();
    AggregateList aggregates = grouping.aggregates();
    RowMaker rows = null;
    if (aggregates != null) {
      EventSink rowStages =
          rowFields.before(chain(grouping.rowStages(), rowFields, output, plan.output().take()));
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

  /**
   * @param wanted how many records {@code last} will take at most
   */
  private EventSink chain(List<StagePlan> stages, FieldWatch watch, EventSink last, long wanted) {
    EventSink next = last;
    for (int i = stages.size() - 1; i >= 0; i--) {
      next = stage(stages.get(i), watch, next, i == stages.size() - 1 ? wanted : Long.MAX_VALUE);
    }
    return next;
  }

  private EventSink stage(StagePlan stage, FieldWatch watch, EventSink next, long wanted) {
    if (stage instanceof StagePlan.Filter filter) {
      return new FilterStage(filter.script(), scripting, next);
    }
    if (stage instanceof StagePlan.Exec exec) {
      return new ExecStage(exec.script(), scripting, watch.before(next));
    }
    if (stage instanceof StagePlan.Parse parse) {
      return new ParseStage(parse.field(), parse.format(), watch.before(next));
    }
    if (stage instanceof StagePlan.Merge merge) {
      return new MergeStage(merge.merge(), scripting, watch.before(next));
    }
    if (stage instanceof StagePlan.Levels levels) {
      return new LevelStage(levels.levels(), scripting.reports(), next);
    }
    if (stage instanceof StagePlan.Sort sort) {
      SortStage.Limit limit =
          new SortStage.Limit(wanted, event -> plan.output().selection().apply(event) != null);
      return new SortStage(
          sort.keys(), limit, environment.temporaryFolder(), scripting.control(), next);
    }
    return new GrepStage(((StagePlan.Grep) stage).pattern(), next);
  }
}
