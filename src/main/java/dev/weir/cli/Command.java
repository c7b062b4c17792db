package dev.weir.cli;

import dev.weir.diagnostic.Failure;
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
      return tell(
          "internal error: " + e + "; please report it, with the command and the input",
          1,
          environment);
    }
  }

  private static int runHere(List<String> arguments, Environment environment) {
    try {
      Options typed = Options.parse(arguments);
      Option saving = typed.last(Flag.SAVE_ALIAS);
      if (saving != null) {
        return tell(AliasSaver.save(arguments, typed, saving, environment), 0, environment);
      }
      Options options = typed.has(Flag.ALIAS) ? new Aliases(environment).expand(typed) : typed;
      String answer = answer(options, environment);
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
      return tell(Objects.toString(e.getMessage()), WRONG_COMMAND, environment);
    } catch (Failure e) {
      return tell(Objects.toString(e.getMessage()), 1, environment);
    }
  }

  /** The text that an option asks for in place of a run, or null. */
  private static @Nullable String answer(Options options, Environment environment) {
    Option asked =
        options.last(
            Flag.SHORT_HELP,
            Flag.HELP,
            Flag.HELP_FUNCTIONS,
            Flag.VERSION,
            Flag.LIST_ALIASES,
            Flag.COMPLETIONS);
    if (asked == null) {
      return null;
    }
    return switch (asked.flag()) {
      case SHORT_HELP -> Help.brief();
      case HELP -> Help.full();
      case HELP_FUNCTIONS -> Help.functions();
      case LIST_ALIASES -> new Aliases(environment).list();
      case COMPLETIONS -> asked.choice().equals("bash") ? Completions.bash() : Completions.zsh();
      default ->
          "weir "
              + Objects.requireNonNullElse(
                  Command.class.getPackage().getImplementationVersion(), "(not packaged)")
              + "\n";
    };
  }

  private static int tell(String message, int status, Environment environment) {
    Run.say(message, environment);
    return status;
  }
}
