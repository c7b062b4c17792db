package dev.weir.exec;

import dev.weir.aggregate.Metrics;
import dev.weir.check.Checks;
import dev.weir.compare.Comparison;
import dev.weir.diagnostic.Failure;
import dev.weir.diagnostic.Reports;
import dev.weir.event.Event;
import dev.weir.event.EventSettings;
import dev.weir.event.EventSink;
import dev.weir.event.Origin;
import dev.weir.function.Call;
import dev.weir.output.FormatSettings;
import dev.weir.output.Formatter;
import dev.weir.plan.ComparisonPlan;
import dev.weir.plan.MetricNames;
import dev.weir.plan.OutputPlan;
import dev.weir.plan.Plan;
import dev.weir.plan.PlannedStage;
import dev.weir.plan.StageLayout;
import dev.weir.redact.KeyWatch;
import dev.weir.redact.Leftovers;
import dev.weir.redact.Redactor;
import dev.weir.script.Interpreter;
import dev.weir.script.runtime.Program;
import dev.weir.script.runtime.ScriptError;
import dev.weir.script.syntax.Script;
import dev.weir.stage.Fold;
import dev.weir.stage.InputCounts;
import dev.weir.stage.OutputStage;
import dev.weir.stage.StageContext;
import dev.weir.stage.StopRequest;
import dev.weir.stage.Trait;
import dev.weir.system.Environment;
import dev.weir.terminal.Console;
import dev.weir.terminal.Preview;
import dev.weir.terminal.ProgressBar;
import dev.weir.text.TextPattern;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The steps of a run, in order. If one of them fails, all that it holds can be collected. */
final class Execution {
  private final Plan plan;
  private final Environment environment;
  private final Console console;
  private final Reports reports;
  private final MissingFields eventFields;
  private final MissingFields rowFields;
  private final StageContexts contexts;
  private final StageContext context;
  private final Origin made;
  private final FormatSettings formatSettings;
  private final Formatter formatter;
  private final Redactor redactor;
  private final OutputStage output;
  private long emitted;

  Execution(
      Plan plan,
      Environment environment,
      Console console,
      Reports reports,
      StopRequest stop,
      Checks checks,
      Interpreter interpreter) {
    this.plan = plan;
    this.environment = environment;
    this.console = console;
    this.reports = reports;
    this.eventFields = MissingFields.ofEvents(plan);
    this.rowFields = MissingFields.ofRows(plan);
    this.contexts = new StageContexts(plan, environment);
    this.context = contexts.main(interpreter, console, stop, reports, checks, eventFields.watch);
    // --ts-field and --level-field speak of the input, not of rows or of what hooks emit.
    EventSettings input = plan.input().events();
    this.made =
        Origin.of(
            null,
            EventSettings.of(input.times().parser().settings(), input.printZone()),
            environment.clock()::instant);
    OutputPlan written = plan.output();
    this.formatSettings =
        new FormatSettings(
            console.output(),
            reports,
            environment.clock(),
            environment.temporaryFolder(),
            written.palette(),
            written.display(),
            written.width(),
            written.selection().kept().stream().map(FieldPath::text).toList(),
            written.verbatim(),
            written.metricPrefix(),
            plan.spanStarts());
    this.formatter = written.format().open(formatSettings);
    this.redactor = new Redactor(written.newKeyWatch(), plan.newEventMasker());
    this.output =
        new OutputStage(
            written.selection(),
            written.describe() ? Redactor.none() : redactor,
            written.take(),
            formatter,
            // Masking goes by earlier records.
            written.format().writesEachRecordAlone() && !written.masker().isActive()
                ? new OutputStage.Apart(written.format(), formatSettings)
                : null,
            written.quiet(),
            stop);
  }

  void run() {
    long started = environment.clock().millis();
    List<Runnable> setup = load(plan.scripts().globals().setup(), true);
    List<Runnable> ending = load(plan.endScripts(), false);
    StageLayout layout = StageLayout.of(plan);
    Pipeline pipeline =
        new Pipeline(
            plan,
            layout,
            context,
            rowFields.watch,
            made,
            redactor,
            output,
            this::emit,
            this::markGap);
    long baselineEvents = readBaseline(pipeline.comparison());
    try (Workers workers = new Workers(plan, layout, folds(layout, pipeline), contexts, context);
        Sources sources = new Sources(plan, environment, workers, contexts, context)) {
      EventSink stages = withDisplay(pipeline, sources);
      Input input =
          plan.input().merges()
              ? new InterleavedInput(sources, plan.input().follow())
              : new SequentialInput(sources);
      try {
        setup.forEach(Runnable::run);
        EventLoop loop =
            new EventLoop(
                plan,
                sources,
                input,
                stages,
                context,
                environment.clock(),
                console.output()::flush,
                console::print);
        context
            .scripting()
            .interpreter()
            .beforeAbort(() -> workers.takeUnfinished().forEach(loop::pass));
        loop.run();
        if (plan.comparison() != null && layout.eventsInRange(context.counts()) == 0) {
          endChecks(layout);
          throw new Failure("the input has no events, so there is nothing to compare");
        }
        stages.end();
        endChecks(layout);
        Comparison comparison = pipeline.comparison();
        if (comparison != null) {
          judgeSides(comparison, layout.eventsInRange(context.counts()), baselineEvents);
        }
        if (plan.checks().any()) {
          new MetricNames(plan.allScripts()).declareZeros(totals(), context.checks());
        }
        ending.forEach(Runnable::run);
      } catch (Failure | TextPattern.TooComplex e) {
        // The records that were waiting for their header are good ones.
        formatter.end();
        throw e;
      }
      writeMetricsAndEnd();
      eventFields.report(reports, context.checks());
      rowFields.report(reports, context.checks());
      long toldForRows = reports.of(Leftovers.HIDDEN_FOR_ROWS).count();
      long told = reports.of(Leftovers.HIDDEN).count() + toldForRows;
      if (toldForRows > 0) {
        reports.withdraw(Leftovers.HIDDEN::equals);
      }
      redactor
          .keys()
          .findings(told > 0, plan.output().selection().leftovers())
          .forEach(reports::say);
      redactor.masker().findings().forEach(reports::say);
      if (plan.hidesAllResults()) {
        reports.say("-q hides the rows too, and no check reads them; leave it out to see them");
      }
      totals().report(reports);
      if (plan.output().stats()) {
        stats(pipeline, sources, environment.clock().millis() - started)
            .lines()
            .forEach(reports::say);
      }
    }
  }

  /** Gives how many events the baseline has, or 0 if there is none to read. */
  private long readBaseline(@Nullable Comparison comparison) {
    ComparisonPlan sides = plan.comparison();
    return comparison != null && sides != null && sides.condition() == null
        ? BaselinePass.run(plan.forBaseline(sides), comparison, environment, context, console)
        : 0;
  }

  /** Fails the checks on a comparison's rows where those could not show what was sought. */
  private void judgeSides(Comparison comparison, long events, long baselineEvents) {
    if (comparison.isOneSided(events)) {
      context.checks().failForNothingToJudge("--compare had events on one side only");
      return;
    }
    long own = baselineEvents > 0 ? events : context.counts().eventsOnOwnSide();
    String change = comparison.changeOfAll(own, baselineEvents > 0 ? baselineEvents : events - own);
    if (change != null && plan.changesChecked().contains(change)) {
      context
          .checks()
          .failUnsound(
              "all that the filters keep is \"%s\" as a share of the events, and so no one count has a row; compare all events, and test the rows' keys instead"
                  .formatted(change));
    }
  }

  private Fold.@Nullable Factory folds(StageLayout layout, Pipeline pipeline) {
    if (!layout.folds()) {
      boolean mayFoldStage =
          plan.input().fastPaths() && !plan.needsDropped() && !plan.input().merges();
      return mayFoldStage && pipeline.first() instanceof Fold.Factory stage ? stage : null;
    }
    if (plan.grouping() != null || plan.writesRows() || plan.output().describe()) {
      return pipeline.folds();
    }
    // Printed lines have their places among the records.
    return PlannedStage.any(plan.stages(), Trait.PRINTS) ? null : output.folds();
  }

  private void endChecks(StageLayout layout) {
    InputCounts counts = context.counts();
    long events = layout.eventsInRange(counts);
    if (events == 0 && !counts.outsideRange().isEmpty()) {
      reports.say(
          "no event is in the time range; the log covers "
              + counts.outsideRange().describe(plan.scripts().printZone()));
    }
    context.checks().end(events);
  }

  private Stats stats(Pipeline pipeline, Sources sources, long millis) {
    return new Stats(
        context.counts().events(),
        sources.bytesTaken(),
        context.counts().joinedLines(),
        emitted + (plan.output().quiet() ? 0 : output.count()),
        console.output().bytesWritten(),
        pipeline.spanSummary(),
        context.counts().times().describe(plan.scripts().printZone()),
        millis);
  }

  private void markGap() {
    if (environment.terminal().output() && !plan.output().quiet() && !context.stop().hasEnough()) {
      formatter.markGap();
    }
  }

  /** Adds what a terminal shows while the run goes on. */
  private EventSink withDisplay(Pipeline pipeline, Sources sources) {
    Environment.Terminal terminal = environment.terminal();
    if ("dumb".equals(environment.variables().get("TERM"))) {
      return pipeline.first();
    }
    if (terminal.error() && !sources.hasStream()) {
      return new ProgressBar(
          sources::bytesTaken,
          sources.totalBytes(),
          console,
          environment.clock().millis(),
          pipeline.first());
    }
    if (terminal.output() && sources.hasStream() && plan.canPreviewRows()) {
      pipeline.expectPreviews();
      return new Preview(
          plan.output().format(),
          formatSettings,
          preview -> sendPreview(pipeline, preview),
          sources::batchesTaken,
          console,
          terminal.rows(),
          pipeline.first());
    }
    return pipeline.first();
  }

  private void sendPreview(Pipeline pipeline, Formatter preview) {
    StageContext muted = contexts.muted(context.scripting().interpreter());
    pipeline.sendPreview(
        muted,
        new OutputStage(
            plan.output().selection(),
            new Redactor(KeyWatch.none(), plan.newEventMasker()),
            plan.output().take(),
            preview,
            null,
            false,
            muted.stop()));
  }

  /**
   * @param vital whether the run cannot go on if one throws
   */
  private List<Runnable> load(List<Script> scripts, boolean vital) {
    List<Runnable> steps = new ArrayList<>();
    for (Script script : scripts) {
      Program program = context.scripting().interpreter().load(script);
      steps.add(() -> runOnce(script, program, vital));
    }
    return steps;
  }

  private void runOnce(Script script, Program program, boolean vital) {
    try {
      program.runToEnd(
          new Call(context.scripting().effects(), this::emit, null, null, script.label()));
    } catch (ScriptError e) {
      String message = script.label() + " threw: " + e.explain();
      if (vital) {
        throw new Failure(message);
      }
      reports.fail(message);
    }
  }

  private void emit(Fields fields) {
    Fields uncut = redactor.masker().maskBeforeCutting(Event.made(made, fields)).fields();
    Event rest = selected(uncut);
    writeAside(redactor.masker().mask(rest, false, null, secretsKnownIn(rest)));
  }

  private List<String> secretsKnownIn(Event record) {
    return plan.output().selection().leftovers().secretsKnownIn(record, null);
  }

  private Event selected(Fields fields) {
    Event record = Event.made(made, fields);
    Event rest = plan.output().selection().excludeWithKnown(record);
    redactor.keys().observe(record, rest);
    return rest;
  }

  private void writeAside(Event record) {
    emitted++;
    formatter.writeAside(record);
  }

  private Metrics totals() {
    return context.scripting().effects().totals();
  }

  private void writeMetricsAndEnd() {
    if (plan.output().counts()) {
      console.output().trustedLine(Long.toString(output.count()));
    }
    if (plan.output().metrics()) {
      formatter.startSection();
      Event metrics = selected(totals().toFields());
      writeAside(
          Event.made(
              made,
              redactor
                  .masker()
                  .maskMetrics(metrics.fields(), totals()::isComputed, secretsKnownIn(metrics))));
    }
    formatter.end();
  }
}
