package dev.weir.pipeline;

import dev.weir.check.Checks;
import dev.weir.diagnostic.Failure;
import dev.weir.diagnostic.Reports;
import dev.weir.format.Output;
import dev.weir.script.Interpreter;
import dev.weir.stage.Control;
import dev.weir.text.TextPattern;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One run of a plan, from {@code --begin} to the exit status. */
public final class Run {
  private static final int CLOSED_PIPE = 141;

  /** Freed when memory runs out, to make room for saying so. */
  private static final int RESERVE_BYTES = 512 << 10;

  private final Plan plan;
  private final Environment environment;
  private final Console console;
  private final Reports reports;
  private final Checks checks;
  private final Control control = new Control();

  @SuppressWarnings("UnusedVariable") // Held only to be let go.
  private byte @Nullable [] reserve = new byte[RESERVE_BYTES];

  private Run(Plan plan, Environment environment) {
    this.plan = plan;
    this.environment = environment;
    this.console = new Console(environment);
    this.reports = new Reports(console::error, plan.strict());
    this.checks = new Checks(plan.checks(), reports, console.output()::trustedLine);
    if (plan.checks().github()) {
      console.defuseGithubCommands();
    }
  }

  /** Gives the exit status. Throws a UsageError, with nothing read, if GraalJS refuses a script. */
  public static int execute(Plan plan, Environment environment) {
    return new Run(plan, environment).execute();
  }

  /** Writes a text in place of a run, and gives the exit status. */
  public static int print(String text, Environment environment) {
    Output output = new Output(environment.standardOutput(), false);
    try {
      text.lines().forEach(output::line);
      output.flush();
      return 0;
    } catch (Output.Closed e) {
      return CLOSED_PIPE;
    } catch (Failure e) {
      say(Objects.toString(e.getMessage()), environment);
      return 1;
    }
  }

  /** Says something on standard error in place of a run. */
  public static void say(String message, Environment environment) {
    new Reports(new Console(environment)::errorOnly, false).say(message);
  }

  private int execute() {
    environment.onSignal(this::signal);
    try {
      attempt(this::work);
      attempt(console::eraseOverlays);
      attempt(() -> checks.report(reports.hasFailed() || control.wasSignalled()));
      attempt(console.output()::flush);
      reports.summarize();
    } catch (Output.Closed e) {
      return CLOSED_PIPE;
    }
    return control.status() != 0
        ? control.status()
        : reports.hasFailed() || checks.anyFailed() ? 1 : 0;
  }

  private void attempt(Runnable step) {
    String failure;
    try {
      step.run();
      return;
    } catch (Failure | TextPattern.TooComplex e) {
      failure = Objects.toString(e.getMessage());
    } catch (OutOfMemoryError e) {
      reserve = null;
      failure = Holdings.outOfMemory(plan);
    } catch (StackOverflowError e) {
      failure = "a value nests too deep to work with; the limit is 1,000 levels";
    }
    attempt(console.output()::flush);
    reports.fail(failure);
  }

  private void work() {
    try (Interpreter interpreter = new Interpreter(plan.scripts(), this::abort)) {
      new Job(plan, environment, console, reports, control, checks, interpreter).run();
    }
  }

  private void signal(int status) {
    if (control.wasSignalled()) {
      environment.halt(status);
    }
    control.signal(status);
  }

  private void abort(String message) {
    try {
      // The script still has its thread, so nothing else is writing.
      console.error("weir: " + message);
    } finally {
      environment.halt(1);
    }
  }
}
