package dev.weir.exec;

import dev.weir.compare.Comparison;
import dev.weir.diagnostic.Failure;
import dev.weir.event.EventSink;
import dev.weir.plan.Plan;
import dev.weir.plan.PlannedStage;
import dev.weir.plan.StageLayout;
import dev.weir.script.Interpreter;
import dev.weir.stage.Fold;
import dev.weir.stage.StageContext;
import dev.weir.stage.Trait;
import dev.weir.system.Environment;
import dev.weir.terminal.Console;

/**
 * Reads the baseline of a comparison, before the input. What scripts print or track for it is
 * dropped.
 */
final class BaselinePass {
  private BaselinePass() {}

  /** Gives how many events the baseline has, and throws a Failure if it has none. */
  static long run(
      Plan plan,
      Comparison comparison,
      Environment environment,
      StageContext main,
      Console console) {
    StageContexts contexts = new StageContexts(plan, environment);
    StageLayout layout = StageLayout.of(plan);
    try (Interpreter interpreter = main.scripting().interpreter().sibling()) {
      contexts.declareShared(interpreter);
      StageContext context = contexts.forBaseline(interpreter, main);
      EventSink stages =
          StageContexts.open(
              layout.events().subList(layout.onWorkers(), layout.events().size()),
              context,
              comparison.sink(context.scripting(), true, event -> {}));
      Fold.Factory folds = (block, number) -> comparison.fold(block.scripting(), true);
      try (Workers workers =
              new Workers(
                  plan,
                  layout,
                  layout.folds() && !plan.output().redacts() ? folds : null,
                  contexts,
                  context);
          Sources sources = new Sources(plan, environment, workers, contexts, context)) {
        new EventLoop(
                plan,
                sources,
                new SequentialInput(sources),
                stages,
                context,
                environment.clock(),
                console.output()::flush,
                line -> {})
            .run();
        stages.end();
      }
      if (layout.eventsInRange(context.counts()) == 0 && !main.stop().wasSignalled()) {
        throw new Failure(
            PlannedStage.any(plan.stages(), Trait.SELECTS_BY_TIME)
                ? "no event lies outside the time range, so there is no baseline"
                : "the baseline has no events, so there is nothing to compare with");
      }
      return layout.eventsInRange(context.counts());
    }
  }
}
