package dev.weir.cli;

import dev.weir.diagnostic.UsageError;
import dev.weir.pipeline.Environment;
import dev.weir.pipeline.Plan;
import dev.weir.pipeline.Run;
import dev.weir.pipeline.Threads;
import dev.weir.script.Script;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** The whole of weir, given its arguments and its surroundings. */
public final class Command {
  private static final int WRONG_COMMAND = 2;

  private Command() {}

  /** Gives the exit status. */
  public static int run(List<String> arguments, Environment environment) {
    FutureTask<Integer> task = new FutureTask<>(() -> runHere(arguments, environment));
    try {
      Threads.start("weir", task);
      // Loading the script parser takes as long as reading the options, so the two overlap.
      Script.loadParser();
      return Threads.result(task);
    } catch (RuntimeException | Error e) {
      return complain(
          "internal error: " + e + "; please report it, with the command and the input",
          1,
          environment);
    }
  }

  private static int runHere(List<String> arguments, Environment environment) {
    try {
      Options options = Options.parse(arguments);
      String answer = answer(options);
      if (answer != null) {
        return Run.print(answer, environment);
      }
      Plan plan = Planner.plan(options, environment);
      if (options.files().isEmpty() && environment.terminal().input()) {
        throw new UsageError(
            "no input: name a file, or pipe a log in\n"
                + Help.USAGE
                + "\nTry weir -h for examples.");
      }
      return Run.execute(plan, environment);
    } catch (UsageError e) {
      return complain(Objects.toString(e.getMessage()), WRONG_COMMAND, environment);
    }
  }

  /** The text that an option asks for in place of a run, or null. */
  private static @Nullable String answer(Options options) {
    Option asked = options.last(Flag.SHORT_HELP, Flag.HELP, Flag.HELP_FUNCTIONS, Flag.VERSION);
    if (asked == null) {
      return null;
    }
    return switch (asked.flag()) {
      case SHORT_HELP -> Help.brief();
      case HELP -> Help.full();
      case HELP_FUNCTIONS -> Help.functions();
      default ->
          "weir "
              + Objects.requireNonNullElse(
                  Command.class.getPackage().getImplementationVersion(), "(not packaged)")
              + "\n";
    };
  }

  private static int complain(String message, int status, Environment environment) {
    Run.complain(message, environment);
    return status;
  }
}
