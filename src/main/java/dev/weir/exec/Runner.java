package dev.weir.exec;

import dev.weir.check.Checks;
import dev.weir.diagnostic.Failure;
import dev.weir.diagnostic.Reports;
import dev.weir.output.Output;
import dev.weir.plan.Plan;
import dev.weir.redact.Leftovers;
import dev.weir.redact.TextMasker;
import dev.weir.script.Interpreter;
import dev.weir.stage.StopRequest;
import dev.weir.system.Environment;
import dev.weir.system.Threads;
import dev.weir.terminal.Console;
import dev.weir.text.TextPattern;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One run of a plan, from {@code --begin} to the exit status. */
public final class Runner {
  private static final int CLOSED_PIPE = 141;

  /** Freed when memory runs out, to make room for saying so. */
  private static final int RESERVE_BYTES = 512 << 10;

  private final Plan plan;
  private final Environment environment;
  private final Console console;
  private final Reports reports;
  private final Checks checks;
  private final StopRequest stop = new StopRequest();

  /** Worded beforehand, because Java may fail to load classes once memory has run out. */
  private final String outOfMemory;

  @SuppressWarnings("UnusedVariable") // Held only to be let go.
  private byte @Nullable [] reserve = new byte[RESERVE_BYTES];

  private Runner(Plan plan, Environment environment) {
    this.plan = plan;
    this.environment = environment;
    this.outOfMemory = MemoryAdvice.outOfMemory(plan);
    this.console = new Console(environment);
    TextMasker masker = plan.output().masker();
    Leftovers leftovers = plan.output().selection().leftovers();
    UnaryOperator<String> masking = masker.forLines();
    console.filterPrinted(line -> masking.apply(leftovers.hideKnownIn(line)));
    this.reports =
        new Reports(
            console::error,
            plan.strict(),
            message -> masker.maskReport(leftovers.hideKnownIn(message)));
    this.checks =
        new Checks(plan.checks(), reports, line -> console.output().trustedLine(masker.mask(line)));
    if (plan.checks().any()) {
      stop.keepJudging();
    }
    if (plan.checks().hidesValues()) {
      reports.hideValues();
    }
    if (plan.checks().github()) {
      console.defuseGithubCommands();
    }
  }

  /** Gives the exit status. Throws a UsageError, with nothing read, if GraalJS refuses a script. */
  public static int execute(Plan plan, Environment environment) {
    return new Runner(plan, environment).execute();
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
      attempt(() -> checks.report(reports.hasFailed() || stop.wasSignalled()));
      attempt(console.output()::flush);
      reports.summarize();
    } catch (Output.Closed e) {
      return CLOSED_PIPE;
    }
    return stop.status() != 0 ? stop.status() : reports.hasFailed() || checks.anyFailed() ? 1 : 0;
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
      Threads.endOthers();
      failure = outOfMemory;
    } catch (StackOverflowError e) {
      failure = "a value nests too deep to work with; the limit is 1,000 levels";
    }
    attempt(console.output()::flush);
    reports.fail(failure);
  }

  private void work() {
    try (Interpreter interpreter = new Interpreter(plan.scripts(), this::abort)) {
      new Execution(plan, environment, console, reports, stop, checks, interpreter).run();
    }
  }

  private void signal(int status) {
    if (stop.wasSignalled()) {
      environment.halt(status);
    }
    stop.signal(status);
  }

  private void abort(String message) {
    try {
      // The script still has its thread, so nothing else is writing.
      console.error("weir: " + reports.masked(message));
    } finally {
      environment.halt(1);
    }
  }
}
