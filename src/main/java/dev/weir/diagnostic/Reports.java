package dev.weir.diagnostic;

import dev.weir.diagnostic.TroubleKind.Consequence;
import dev.weir.text.ControlCharacters;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Everything a run has to say on standard error, and whether it has failed. For one thread. */
public final class Reports {
  private final Consumer<String> standardError;
  private final boolean strict;
  private final UnaryOperator<String> mask;
  private final Map<TroubleKind, Trouble> byKind = new LinkedHashMap<>();
  private final List<Trouble> occurred = new ArrayList<>();
  private int announced;
  private boolean failed;
  private boolean skipped;
  private boolean hidesValues;

  public Reports(Consumer<String> standardError, boolean strict) {
    this(standardError, strict, message -> message);
  }

  /**
   * @param mask takes out of a message what must not be shown
   */
  public Reports(Consumer<String> standardError, boolean strict, UnaryOperator<String> mask) {
    this.mask = mask;
    this.standardError = standardError;
    this.strict = strict;
  }

  /** Reports that only count, to be merged into the run's own or thrown away. */
  public static Reports silent() {
    return new Reports(message -> {}, false);
  }

  /** The counter for a kind of trouble. */
  public Trouble of(TroubleKind kind) {
    return byKind.computeIfAbsent(kind, unused -> new Trouble(kind, hidesValues, this::noteFirst));
  }

  /** The counter for a kind of trouble that no other thread counts. */
  public Trouble trouble(Function<Trouble, String> wording, Consequence... consequences) {
    return of(new TroubleKind(wording, consequences));
  }

  /** Adds the counts from a later part of the input. */
  public void merge(Reports later) {
    skipped |= later.skipped;
    later.byKind.forEach((kind, trouble) -> of(kind).merge(trouble));
  }

  /** Takes back the troubles that no longer matter, now that a check has failed. */
  public void withdrawMoot() {
    withdraw(kind -> kind.has(Consequence.MOOT_IF_FAILED));
  }

  public void withdraw(Predicate<TroubleKind> kinds) {
    Predicate<Trouble> isWithdrawn = trouble -> kinds.test(trouble.kind);
    announced -= (int) occurred.subList(0, announced).stream().filter(isWithdrawn).count();
    occurred.removeIf(isWithdrawn);
  }

  /** Keeps text from the log out of the reports. Call it before anything is counted. */
  public void hideValues() {
    hidesValues = true;
  }

  /** Whether something was left out that a check should have judged. */
  public boolean hasSkipped() {
    return skipped || occurred.stream().anyMatch(trouble -> trouble.kind.has(Consequence.SKIPS));
  }

  /** Whether all that was left out is of the kinds that a failed check makes moot. */
  public boolean hasSkippedOnlyMoot() {
    return !skipped
        && occurred.stream()
            .allMatch(
                trouble ->
                    trouble.kind.has(Consequence.MOOT_IF_FAILED)
                        || !trouble.kind.has(Consequence.SKIPS));
  }

  /** Says that something was left out, where its report is not of a kind that always means so. */
  public void noteSkipped() {
    skipped = true;
  }

  /** What is said of each kind of trouble that has come up. */
  public List<String> descriptions() {
    return occurred.stream().map(trouble -> trouble.kind.describe(trouble)).toList();
  }

  public boolean isStrict() {
    return strict;
  }

  /** The text as it may be shown, for a report that is written elsewhere. */
  public String masked(String text) {
    return mask.apply(text);
  }

  public void say(String message) {
    standardError.accept("weir: " + ControlCharacters.escapeKeepingLayout(masked(message)));
  }

  public void fail(String message) {
    failed = true;
    say(message);
  }

  public void fail() {
    failed = true;
  }

  public boolean hasFailed() {
    for (Trouble trouble : occurred) {
      if (trouble.kind.has(Consequence.FAILS)
          || (trouble.kind.has(Consequence.FAILS_IF_ALWAYS) && trouble.isAlways())) {
        return true;
      }
    }
    return failed;
  }

  /** Reports each kind of trouble that has not been mentioned yet. */
  public void announceNew() {
    report(occurred.subList(announced, occurred.size()));
    announced = occurred.size();
  }

  /** Reports the final count of each kind of trouble. */
  public void summarize() {
    report(occurred);
  }

  /**
   * Lists them in input order, which does not depend on the thread or evaluator that found them.
   */
  private void report(List<Trouble> troubles) {
    if (troubles.isEmpty()) {
      return;
    }
    List<Trouble> sorted = new ArrayList<>(troubles);
    sorted.sort(
        Comparator.comparingLong(Trouble::firstPosition)
            .thenComparing(trouble -> trouble.kind.describe(trouble)));
    sorted.forEach(trouble -> trouble.report(this::say));
  }

  private void noteFirst(Trouble trouble) {
    if (strict && trouble.kind.has(Consequence.STOPS_IF_STRICT)) {
      throw new Failure(trouble.kind.describe(trouble) + "\nweir: stopped there by --strict");
    }
    occurred.add(trouble);
  }
}
