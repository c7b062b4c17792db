package dev.weir.pipeline;

import dev.weir.check.Check;
import dev.weir.check.Checks;
import dev.weir.diagnostic.Reports;
import dev.weir.event.EventSink;
import dev.weir.script.Script;
import dev.weir.stage.AssertStage;
import dev.weir.stage.ExecStage;
import dev.weir.stage.FieldWatch;
import dev.weir.stage.FilterStage;
import dev.weir.stage.GrepStage;
import dev.weir.stage.LevelStage;
import dev.weir.stage.MergeStage;
import dev.weir.stage.ParseStage;
import dev.weir.stage.SortStage;
import dev.weir.stage.StageMaker;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Makes the stages that plans call for. */
final class StageFactory {
  private final Plan plan;
  private final Checks checks;
  private final Path temporaryFolder;
  private final Map<Script, Check> declared = new HashMap<>();

  StageFactory(Plan plan, Checks checks, Path temporaryFolder) {
    this.plan = plan;
    this.checks = checks;
    this.temporaryFolder = temporaryFolder;
    declareChecks(plan.stages(), false);
    declareChecks(plan.rowStages(), true);
  }

  /**
   * The stages one after another.
   *
   * @param watch is shown the fields that they add
   * @param wanted how many records the stage after them will take at most
   */
  StageMaker chain(List<StagePlan> stages, FieldWatch watch, long wanted, Reports reports) {
    List<StageMaker> makers = new ArrayList<>();
    for (StagePlan stage : stages) {
      makers.add(
          maker(
              stage, watch, makers.size() == stages.size() - 1 ? wanted : Long.MAX_VALUE, reports));
    }
    return (scripting, last) -> {
      EventSink next = last;
      for (int i = makers.size() - 1; i >= 0; i--) {
        next = makers.get(i).make(scripting, next);
      }
      return next;
    };
  }

  private StageMaker maker(StagePlan stage, FieldWatch watch, long wanted, Reports reports) {
    if (stage instanceof StagePlan.Filter filter) {
      return FilterStage.maker(filter.script(), reports);
    }
    if (stage instanceof StagePlan.Assert check) {
      return AssertStage.maker(
          check.script(), checks, Objects.requireNonNull(declared.get(check.script())));
    }
    if (stage instanceof StagePlan.Exec exec) {
      StageMaker maker = ExecStage.maker(exec.script(), reports);
      return (scripting, next) -> maker.make(scripting, watch.before(next));
    }
    if (stage instanceof StagePlan.Parse parse) {
      return (scripting, next) -> new ParseStage(parse.field(), parse.format(), watch.before(next));
    }
    if (stage instanceof StagePlan.Merge merge) {
      return (scripting, next) ->
          new MergeStage(merge.merge(), plan.redacts(), scripting, watch.before(next));
    }
    if (stage instanceof StagePlan.Levels levels) {
      return (scripting, next) -> new LevelStage(levels.levels(), reports, next);
    }
    if (stage instanceof StagePlan.Sort sort) {
      SortStage.Limit limit =
          new SortStage.Limit(wanted, event -> plan.output().selection().apply(event) != null);
      return (scripting, next) ->
          new SortStage(sort.keys(), limit, temporaryFolder, scripting.control(), next);
    }
    return (scripting, next) -> new GrepStage(((StagePlan.Grep) stage).pattern(), next);
  }

  private void declareChecks(List<StagePlan> stages, boolean onRows) {
    for (StagePlan stage : stages) {
      if (stage instanceof StagePlan.Assert check) {
        declared.put(check.script(), checks.declare(check.script().text(), onRows));
      }
    }
  }
}
