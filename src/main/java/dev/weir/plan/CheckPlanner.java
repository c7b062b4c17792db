package dev.weir.plan;

import dev.weir.check.Checks;
import dev.weir.diagnostic.UsageError;
import dev.weir.option.Option;
import dev.weir.option.Options;
import dev.weir.script.syntax.Globals;
import dev.weir.script.syntax.Node;
import dev.weir.script.syntax.Purpose;
import dev.weir.script.syntax.Script;
import dev.weir.stage.Trait;
import dev.weir.system.Environment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Plans how checks are judged and reported. */
final class CheckPlanner {
  private static final String JUNIT = "junit:";

  private CheckPlanner() {}

  static Checks.Settings plan(
      Options options,
      Path folder,
      Globals globals,
      List<PlannedStage> stages,
      List<PlannedStage> rowStages) {
    boolean github = false;
    List<Path> junit = new ArrayList<>();
    for (Option option : options.all(Flags.REPORT)) {
      if (option.value().equals("github")) {
        github = true;
      } else if (option.value().startsWith(JUNIT) && option.value().length() > JUNIT.length()) {
        junit.add(reportFile(option, folder));
      } else {
        throw option.bad("give github, or junit:FILE");
      }
    }
    boolean any =
        globals.callsAssert()
            || PlannedStage.any(stages, Trait.CHECKS)
            || PlannedStage.any(rowStages, Trait.CHECKS);
    if (any && options.all(Flags.BY).stream().map(Option::value).distinct().count() > 1) {
      throw new UsageError(
          "a later --by replaces an earlier one, which a check would not notice; give all the keys to one, as in --by a,b");
    }
    if (any) {
      refuseEarlyTake(options, Stream.concat(stages.stream(), rowStages.stream()).toList());
    }
    boolean callsOnEvents =
        stages.stream()
            .flatMap(stage -> stage.traits().scripts().stream())
            .anyMatch(script -> script.footprint().calls("assert"));
    // What --end asserts about totals is as much about the events.
    callsOnEvents |=
        globals.callsAssert() && PlannedStage.any(stages, Trait.TRACKS, Trait.KEEPS_STATE);
    return new Checks.Settings(
        any,
        callsOnEvents,
        options.has(Flags.SHOW_VALUES),
        options.has(Flags.ALLOW_EMPTY),
        options.has(Flags.ALLOW_SKIPPED),
        github,
        junit);
  }

  /** {@code -n} acts last wherever it stands, so it cannot pick the records that a check sees. */
  private static void refuseEarlyTake(Options options, List<PlannedStage> stages) {
    Option take = options.last(Flags.TAKE);
    boolean picks = options.has(Flags.PER) || PlannedStage.any(stages, Trait.WAITS_FOR_END);
    if (take == null || !picks) {
      return;
    }
    boolean standsBefore =
        stages.stream()
            .filter(stage -> stage.traits().hasAny(Trait.CHECKS, Trait.TRACKS))
            .flatMap(stage -> Stream.ofNullable(stage.flag()).map(options::last))
            .anyMatch(
                check -> check != null && options.positionOf(check) > options.positionOf(take));
    if (standsBefore && (options.has(Flags.PER) || options.has(Flags.QUIET))) {
      throw new UsageError(
          "-n acts last, so the check after it would still see every record; to judge only those that it picks, pipe them into a second weir, and otherwise write -n after the check");
    }
  }

  /**
   * Throws a UsageError if a filter follows the last check of a run that writes nothing. It would
   * have no effect, so it was meant to act before.
   */
  static void refuseIdleFilter(List<PlannedStage> stages) {
    List<PlannedStage> rest =
        stages.subList(PlannedStage.afterLast(stages, Trait.CHECKS), stages.size());
    if (rest.size() < stages.size()
        && !rest.isEmpty()
        && rest.stream()
            .allMatch(
                stage ->
                    stage.has(Trait.FILTERS)
                        && !stage.traits().hasAny(Trait.PRINTS, Trait.TRACKS, Trait.KEEPS_STATE))) {
      throw new UsageError(
          rest.get(0).flag()
              + " follows the last check, and so under -q does nothing; write it earlier, and before --agg if it is for events");
    }
  }

  /**
   * Throws a UsageError if a condition seems to have lost its end to the shell, which reads an
   * unquoted {@code n>100} as {@code n} and an output file called 100.
   */
  static void refuseRedirectedLimit(List<PlannedStage> stages, Environment environment) {
    for (PlannedStage stage : stages) {
      for (Script script : stage.traits().scripts()) {
        Node test = script.purpose() == Purpose.FILTER ? script.result() : null;
        String limit =
            test != null && script.fieldOf(test) != null ? nameOfOutput(environment) : "";
        if (limit.matches("=?-?[\\d.]++")) {
          throw new UsageError(
              "%s %s: the shell has taken >%s for an output file; put the condition in quotes"
                  .formatted(stage.flag(), script.text(), limit));
        }
      }
    }
  }

  private static String nameOfOutput(Environment environment) {
    Path device = environment.standardOutputDevice();
    try {
      Path file = device == null ? null : device.toRealPath();
      // A terminal has a number for its name too.
      return file != null && Files.isRegularFile(file) ? String.valueOf(file.getFileName()) : "";
    } catch (IOException pipeOrClosed) {
      return "";
    }
  }

  private static Path reportFile(Option option, Path folder) {
    Path file = folder.resolve(option.value().substring(JUNIT.length()));
    if (Files.isDirectory(file)) {
      throw option.bad("this is a folder; name a file");
    }
    return file;
  }
}
