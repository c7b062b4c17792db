package dev.weir.cli;

import dev.weir.cli.alias.AliasSaver;
import dev.weir.cli.alias.Aliases;
import dev.weir.cli.help.Completions;
import dev.weir.cli.help.FormatList;
import dev.weir.cli.help.Help;
import dev.weir.diagnostic.Failure;
import dev.weir.diagnostic.UsageError;
import dev.weir.exec.Runner;
import dev.weir.option.Flag;
import dev.weir.option.Option;
import dev.weir.option.Options;
import dev.weir.plan.Flags;
import dev.weir.plan.FormatPlanner;
import dev.weir.plan.Plan;
import dev.weir.plan.Planner;
import dev.weir.system.Environment;
import dev.weir.system.Threads;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs one weir command, given its arguments and its environment. */
public final class Command {
  private static final int WRONG_COMMAND = 2;

  private Command() {}

  /** Gives the exit status. */
  public static int run(List<String> arguments, Environment environment) {
    try {
      return Threads.run(() -> runHere(arguments, environment));
    } catch (RuntimeException | Error e) {
      return tell(
          "internal error: " + e + "; please report it, with the command and the input",
          1,
          environment);
    }
  }

  private static int runHere(List<String> arguments, Environment environment) {
    try {
      Options typed = Flags.parse(arguments);
      Option saving = typed.last(Flags.SAVE_ALIAS);
      if (saving != null) {
        return tell(AliasSaver.save(arguments, typed, saving, environment), 0, environment);
      }
      Options options = typed.has(Flags.ALIAS) ? new Aliases(environment).expand(typed) : typed;
      String answer = answer(options, environment);
      if (answer != null) {
        return Runner.print(answer, environment);
      }
      Plan plan = Planner.plan(options, environment);
      if (options.files().isEmpty() && environment.terminal().input()) {
        throw new UsageError(
            "no input: name a file, or pipe a log in\n"
                + Help.USAGE
                + "\nTry weir -h for examples.");
      }
      return Runner.execute(plan, environment);
    } catch (UsageError e) {
      return tell(Objects.toString(e.getMessage()), WRONG_COMMAND, environment);
    } catch (Failure e) {
      return tell(Objects.toString(e.getMessage()), 1, environment);
    }
  }

  /**
   * The text to print instead of processing input, as for {@code --help}; or null if none is asked
   * for.
   */
  private static @Nullable String answer(Options options, Environment environment) {
    Option asked =
        options.last(
            Flags.SHORT_HELP,
            Flags.HELP,
            Flags.HELP_FUNCTIONS,
            Flags.VERSION,
            Flags.LIST_ALIASES,
            Flags.LIST_FORMATS,
            Flags.COMPLETIONS);
    if (asked == null) {
      return null;
    }
    Flag flag = asked.flag();
    if (flag == Flags.SHORT_HELP) {
      return Help.brief();
    }
    if (flag == Flags.HELP) {
      return Help.full();
    }
    if (flag == Flags.HELP_FUNCTIONS) {
      return Help.functions();
    }
    if (flag == Flags.LIST_ALIASES) {
      return new Aliases(environment).list();
    }
    if (flag == Flags.LIST_FORMATS) {
      return FormatList.text(FormatPlanner.added(options, environment.workingFolder()));
    }
    if (flag == Flags.COMPLETIONS) {
      return asked.choice().equals("bash") ? Completions.bash() : Completions.zsh();
    }
    String version = Command.class.getPackage().getImplementationVersion();
    return "weir " + Objects.requireNonNullElse(version, "(not packaged)") + "\n";
  }

  private static int tell(String message, int status, Environment environment) {
    Runner.say(message, environment);
    return status;
  }
}
