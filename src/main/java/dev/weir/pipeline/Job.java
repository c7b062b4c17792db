package dev.weir.pipeline;

import dev.weir.check.Checks;
import dev.weir.diagnostic.Failure;
import dev.weir.diagnostic.Reports;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.FieldPath;
import dev.weir.event.Fields;
import dev.weir.format.FormatSettings;
import dev.weir.format.Formatter;
import dev.weir.function.Call;
import dev.weir.input.Source;
import dev.weir.script.Interpreter;
import dev.weir.script.Program;
import dev.weir.script.Script;
import dev.weir.script.ScriptError;
import dev.weir.stage.Control;
import dev.weir.stage.OutputStage;
import dev.weir.stage.Scripting;
import dev.weir.text.TextPattern;
import java.util.ArrayList;
import java.util.List;

/** The steps of a run, in order. All that it holds is let go if one of them fails. */
final class Job {
  private final Plan plan;
  private final Environment environment;
  private final Console console;
  private final Reports reports;
  private final Control control;
  private final RunEffects effects;
  private final Scripting scripting;
  private final Origins origins;
  private final Checks checks;
  private final FormatSettings formatSettings;
  private final Formatter formatter;
  private final OutputStage output;
  private long emitted;

  Job(
      Plan plan,
      Environment environment,
      Console console,
      Reports reports,
      Control control,
      Checks checks,
      Interpreter interpreter) {
    this.plan = plan;
    this.environment = environment;
    this.console = console;
    this.reports = reports;
    this.control = control;
    this.checks = checks;
    this.origins = new Origins(plan, environment.clock(), reports);
    this.effects =
        new RunEffects(
            console, control, reports, checks, origins.made(), plan.hookReaches("metrics"));
    this.scripting = new Scripting(interpreter, effects, reports, control, Runnable::run);
    OutputPlan written = plan.output();
    this.formatSettings =
        new FormatSettings(
            console.output(),
            reports,
            environment.clock(),
            environment.temporaryFolder(),
            written.palette(),
            environment.terminal().output() ? environment.terminal().columns() : 0,
            written.selection().kept().stream().map(FieldPath::text).toList(),
            written.verbatim(),
            written.metricPrefix(),
            plan.spanStarts());
    this.formatter = written.format().open(formatSettings);
    this.output =
        new OutputStage(written.selection(), written.take(), formatter, written.quiet(), control);
  }

  void run() {
    long started = environment.clock().millis();
    List<Runnable> setup = load(plan.scripts().globals().setup(), true);
    List<Runnable> ending = load(plan.endScripts(), false);
    Misspellings misspellings = new Misspellings(plan);
    StageFactory factory = new StageFactory(plan, checks, environment.temporaryFolder());
    try (Wiring wiring = new Wiring(plan, scripting, factory, misspellings, origins.made());
        Feeds feeds = new Feeds(plan, environment, origins, reports)) {
      EventSink pipeline =
          withDisplay(wiring.connect(output, this::emit, this::markGap), wiring, feeds);
      Intake intake = wiring.intake();
      try {
        setup.forEach(Runnable::run);
        new Pump(feeds, pipeline, intake::hasLiveTimes, environment, console, reports, control)
            .run();
        pipeline.end();
        checks.end(intake.count());
        ending.forEach(Runnable::run);
      } catch (Failure | TextPattern.TooComplex e) {
        // The records that were waiting for their header are good ones.
        formatter.end();
        throw e;
      }
      writeMetricsAndEnd();
      misspellings.report(reports);
      effects.reportEstimates();
      if (plan.output().stats()) {
        stats(wiring, feeds, environment.clock().millis() - started).lines().forEach(reports::say);
      }
    }
  }

  private Stats stats(Wiring wiring, Feeds feeds, long millis) {
    return new Stats(
        wiring.intake().count(),
        feeds.sources().stream().mapToLong(Source::bytesRead).sum(),
        emitted + (plan.output().quiet() ? 0 : output.count()),
        console.output().bytesWritten(),
        wiring.spanSummary(),
        wiring.intake().timeRange(plan.scripts().printZone()),
        millis);
  }

  private void markGap() {
    if (environment.terminal().output() && !plan.output().quiet() && !control.hasEnough()) {
      formatter.markGap();
    }
  }

  /** Adds what a terminal shows while the run goes on. */
  private EventSink withDisplay(EventSink stages, Wiring wiring, Feeds feeds) {
    Environment.Terminal terminal = environment.terminal();
    if ("dumb".equals(environment.variables().get("TERM"))) {
      return stages;
    }
    if (terminal.error() && !feeds.hasStream()) {
      return new Progress(feeds, console, environment.clock().millis(), stages);
    }
    if (terminal.output() && feeds.hasStream() && plan.canPreviewRows()) {
      return new Preview(
          plan.output(),
          wiring::sendPreview,
          plan.spanStarts() != null,
          scripting,
          formatSettings,
          console,
          terminal.rows(),
          stages);
    }
    return stages;
  }

  /**
   * @param vital whether the run cannot go on if one throws
   */
  private List<Runnable> load(List<Script> scripts, boolean vital) {
    List<Runnable> steps = new ArrayList<>();
    for (Script script : scripts) {
      Program program = scripting.interpreter().load(script);
      steps.add(() -> runOnce(script, program, vital));
    }
    return steps;
  }

  private void runOnce(Script script, Program program, boolean vital) {
    try {
      program.run(new Call(effects, this::emit, null, null));
    } catch (ScriptError e) {
      String message = script.label() + " threw: " + e.explain();
      if (vital) {
        throw new Failure(message);
      }
      reports.fail(message);
    }
  }

  private void emit(Fields fields) {
    emitted++;
    formatter.writeAside(plan.output().selection().exclude(Event.made(origins.made(), fields)));
  }

  private void writeMetricsAndEnd() {
    if (plan.output().metrics()) {
      formatter.startSection();
      emit(effects.totals().toFields());
    }
    formatter.end();
  }
}
