package dev.weir.check;

import dev.weir.diagnostic.Failure;
import dev.weir.diagnostic.Located;
import dev.weir.diagnostic.Reports;
import dev.weir.event.Event;
import dev.weir.text.ControlCharacters;
import dev.weir.text.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The checks of a run: {@code --assert}, {@code --forbid}, {@code --expect}, and {@code assert()}
 * in scripts.
 */
public final class Checks {
  /**
   * How checks are judged and reported.
   *
   * @param any whether the command has a check at all
   * @param callsOnEvents whether a stage that sees events calls {@code assert()}
   * @param junit the files to write JUnit reports to
   */
  public record Settings(
      boolean any,
      boolean callsOnEvents,
      boolean showsValues,
      boolean allowsEmpty,
      boolean allowsSkipped,
      boolean github,
      List<Path> junit) {
    /** A check may be looking for a secret, which must not end up in a CI log. */
    public boolean hidesValues() {
      return any && !showsValues;
    }
  }

  private final Settings settings;
  private final Reports reports;
  private final Consumer<String> standardOutput;
  private final Map<Integer, Check> declared = new TreeMap<>();
  private final Map<String, Check> called = new LinkedHashMap<>();

  /** Fails if the other checks could not do their job. */
  private final Check soundness =
      new Check("the checks judged everything", Check.Kind.ASSERT, false);

  private boolean anyFailed;
  private boolean hasTimedOut;

  public Checks(Settings settings, Reports reports, Consumer<String> standardOutput) {
    this.settings = settings;
    this.reports = reports;
    this.standardOutput = standardOutput;
  }

  /** Checks whose results are not reported. */
  public static Checks silent() {
    return new Checks(
        new Settings(false, false, false, true, true, false, List.of()),
        Reports.silent(),
        line -> {});
  }

  public boolean showsValues() {
    return settings.showsValues;
  }

  public boolean anyFailed() {
    return anyFailed;
  }

  /**
   * A check from an option.
   *
   * @param position where its option stands on the command line
   */
  public Check declare(int position, String name, Check.Kind kind, boolean onRows) {
    Check check = new Check(oneLine(name), kind, onRows);
    declared.put(position, check);
    return check;
  }

  /** The check that one call of {@code assert()} in a script stands for. */
  public Check called(String source) {
    return called.computeIfAbsent(
        source, text -> new Check(oneLine(text), Check.Kind.ASSERT, false));
  }

  /** Whether there is an {@code --expect}, and every one has been met. */
  public boolean areExpectationsMet() {
    List<Check> expectations =
        declared.values().stream().filter(check -> check.kind == Check.Kind.EXPECT).toList();
    return !expectations.isEmpty() && expectations.stream().allMatch(check -> check.passed > 0);
  }

  /** Notes that {@code --timeout} has run out. */
  public void noteTimeout() {
    hasTimedOut = true;
  }

  /** Whether some check has to see every event, as all but {@code --expect} do. */
  public boolean needEveryEvent() {
    return settings.callsOnEvents
        || !called.isEmpty()
        || declared.values().stream().anyMatch(check -> check.kind != Check.Kind.EXPECT);
  }

  /** Fails a run with checks that had nothing to judge, unless that is allowed. */
  public void failForNothingToJudge(String reason) {
    if (settings.any && !settings.allowsEmpty) {
      failUnsound(reason + "; if that is fine, give --allow-empty");
    }
  }

  /** Fails the run because a pass would prove nothing, for the reason given. */
  public void failUnsound(String reason) {
    soundness.failed++;
    show(soundness, "check failed: " + reason, null);
  }

  /**
   * Records a failure.
   *
   * @param detail asked for only if the failure is shown
   */
  public void fail(Check check, Located where, Supplier<String> detail) {
    check.tried++;
    if (++check.failed <= Check.MOST_SHOWN) {
      String details = detail.get();
      show(
          check,
          "check failed: "
              + check.name
              + " ("
              + where.place()
              + ")"
              + (details.isEmpty() ? "" : ": " + details),
          where instanceof Event event ? event : null);
    }
  }

  /**
   * Called when the input ends. Fails each check that had nothing to look at, so that empty input
   * cannot pass a CI gate.
   */
  public void end(long events) {
    for (Check check : declared.values()) {
      String problem = problemAtEnd(check, events);
      if (problem != null && check.failed == 0) {
        check.failed++;
        show(check, "check failed: " + check.name + problem, null);
      }
    }
    if (events == 0 && settings.callsOnEvents && !anyFailed) {
      failForNothingToJudge("assert() had no events to check");
    }
  }

  private @Nullable String problemAtEnd(Check check, long events) {
    if (check.kind == Check.Kind.EXPECT) {
      if (check.tried == 0 && check.name.equals("true")) {
        return " was expected of some "
            + check.noun()
            + ", but none got past the filters before it";
      }
      String outcome =
          check.tried == 0
              ? "no " + check.noun() + " reached it"
              : "true for none of " + Words.count(check.tried, check.noun());
      return check.passed > 0
          ? null
          : " was expected, but "
              + outcome
              + (hasTimedOut ? " before --timeout ran out" : "")
              + check.nearMiss();
    }
    boolean lacksRows = check.kind == Check.Kind.ASSERT && check.onRows && check.tried == 0;
    if (settings.allowsEmpty || (events > 0 && !lacksRows)) {
      return null;
    }
    return events == 0
        ? " had no events to check; if that is fine, give --allow-empty"
        : " had no rows to check, so make sure that the filters keep what they should; if that is fine, write it as a --forbid, which fails only if nothing was read";
  }

  /**
   * Gives the final counts and writes the report files.
   *
   * @param wentWrong whether something other than a check went wrong, so that a pass proves nothing
   */
  public void report(boolean wentWrong) {
    if (anyFailed) {
      reports.withdrawMoot();
    }
    if (settings.any && !settings.allowsSkipped && reports.hasSkipped()) {
      reports.summarize();
      failUnsound(
          reports.hasSkippedOnlyMoot()
              ? "a check may have missed what is named above"
              : "some of the input was not judged, and may hold what a check looks for; look at the cause above, and give --allow-skipped only if it is harmless");
      // Standard error has these already, but a report is read without it.
      reports.descriptions().stream().sorted().forEach(cause -> record(soundness, cause, null));
    }
    boolean incomplete = wentWrong || soundness.failed > 0;
    List<Check> all = new ArrayList<>(declared.values());
    all.addAll(called.values());
    for (Check check : all) {
      if (check.failed > Check.MOST_SHOWN) {
        show(check, check.tally() + "; only the first ten are shown", null);
      }
    }
    if (soundness.failed > 0 || (incomplete && all.isEmpty())) {
      all.add(soundness);
    }
    for (Path file : settings.junit) {
      try {
        JunitReport.write(all, incomplete, file);
      } catch (IOException e) {
        reports.fail("cannot write the report " + file + ": " + Failure.reason(e));
      }
    }
  }

  private void show(Check check, String text, @Nullable Event event) {
    anyFailed = true;
    reports.say(record(check, text, event));
  }

  /** Puts a line into the reports for CI, and gives it as it is shown. */
  private String record(Check check, String text, @Nullable Event event) {
    String message = GithubCommands.defuse(ControlCharacters.escape(reports.masked(text)));
    check.shown.add(message);
    if (settings.github) {
      standardOutput.accept(GithubCommands.error(message, event));
    }
    return message;
  }

  private String oneLine(String source) {
    return Words.abridge(reports.masked(source).strip().replaceAll("\\s*\\n\\s*", " "), 200);
  }
}
