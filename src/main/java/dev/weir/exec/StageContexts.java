package dev.weir.exec;

import dev.weir.aggregate.Metrics;
import dev.weir.check.Checks;
import dev.weir.diagnostic.Reports;
import dev.weir.event.BatchItem;
import dev.weir.event.EventSink;
import dev.weir.function.Effects;
import dev.weir.plan.GroupPlan;
import dev.weir.plan.Plan;
import dev.weir.plan.PlannedStage;
import dev.weir.script.Interpreter;
import dev.weir.script.Scripting;
import dev.weir.stage.FieldWatch;
import dev.weir.stage.InputCounts;
import dev.weir.stage.StageContext;
import dev.weir.stage.StopRequest;
import dev.weir.system.Environment;
import dev.weir.terminal.Console;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes the contexts that stages run in. */
final class StageContexts {
  private final Plan plan;
  private final StageContext.Settings settings;

  /** The stages are opened before there are workers. */
  private Executor helpers = task -> {};

  StageContexts(Plan plan, Environment environment) {
    this.plan = plan;
    this.settings =
        new StageContext.Settings(
            plan.mayRemoveFields(),
            plan.remembersValues(),
            plan.withheld(),
            plan.droppedAtOnce(),
            plan.needsDropped(),
            plan.checks().any(),
            plan.spansSearchText(),
            spanKind(plan.grouping()),
            plan::newEventMasker,
            plan.output().selection(),
            environment.temporaryFolder(),
            environment.sortBytes(),
            environment::took,
            task -> helpers.execute(task));
  }

  void setHelpers(Executor workers) {
    helpers = workers;
  }

  /** The context of the run's own thread. */
  StageContext main(
      Interpreter interpreter,
      Console console,
      StopRequest stop,
      Reports reports,
      Checks checks,
      FieldWatch fields) {
    return context(
        interpreter,
        console::print,
        stop,
        reports,
        checks,
        Metrics.totals(),
        fields,
        Runnable::run);
  }

  /** A context with counts of its own, which affects the run only if they are merged into it. */
  StageContext apart(
      Interpreter interpreter, Consumer<BatchItem> deferred, Metrics metrics, FieldWatch fields) {
    return context(
        interpreter,
        deferred::accept,
        new StopRequest(),
        Reports.silent(),
        Checks.silent(),
        metrics,
        fields,
        task -> deferred.accept(new BatchItem.Folded(task)));
  }

  /** A context of which nothing is heard but the tasks that it has for the run's own thread. */
  StageContext forPreview(Interpreter interpreter, Executor inOrder) {
    return context(
        interpreter,
        line -> {},
        new StopRequest(),
        Reports.silent(),
        Checks.silent(),
        Metrics.totals(),
        new FieldWatch(List.of()),
        inOrder);
  }

  private StageContext context(
      Interpreter interpreter,
      Consumer<BatchItem.Printed> printer,
      StopRequest stop,
      Reports reports,
      Checks checks,
      Metrics metrics,
      FieldWatch fields,
      Executor inOrder) {
    Effects effects = new ScriptEffects(plan, printer, stop, reports, checks, metrics);
    return new StageContext(
        new Scripting(interpreter, effects, reports),
        stop,
        checks,
        new InputCounts(),
        fields,
        inOrder,
        settings);
  }

  /** A context that shares only the reports with the run's own, and hears of its signals. */
  StageContext forBaseline(Interpreter interpreter, StageContext main) {
    return context(
        interpreter,
        line -> {},
        main.stop().forSignalsOnly(),
        main.reports(),
        Checks.silent(),
        Metrics.totals(),
        new FieldWatch(List.of()),
        Runnable::run);
  }

  void declareShared(Interpreter interpreter) {
    interpreter.declareShared(muted(interpreter).scripting().effects());
  }

  /** A context in which nothing that happens is heard of. */
  StageContext muted(Interpreter interpreter) {
    return forPreview(interpreter, task -> {});
  }

  /** Opens stages one after another, and gives the first. */
  static EventSink open(List<PlannedStage> stages, StageContext context, EventSink last) {
    EventSink next = last;
    for (int i = stages.size() - 1; i >= 0; i--) {
      next = stages.get(i).spec().open(context, next);
    }
    return next;
  }

  private static StageContext.SpanKind spanKind(@Nullable GroupPlan grouping) {
    if (grouping != null && !grouping.spans().by().isEmpty()) {
      return StageContext.SpanKind.BY_KEY;
    }
    return grouping != null && grouping.spans().rule().isTimed()
        ? StageContext.SpanKind.BY_TIME
        : StageContext.SpanKind.BY_COUNT;
  }
}
