package dev.weir.diagnostic;

import dev.weir.text.Controls;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;

/** Everything a run has to say on standard error, and whether it has failed. */
public final class Reports {
  private final Consumer<String> standardError;
  private final boolean strict;
  private final List<Trouble> troubles = new ArrayList<>();
  private BooleanSupplier gate = () -> true;
  private int announced;
  private boolean failed;

  public Reports(Consumer<String> standardError, boolean strict) {
    this.standardError = standardError;
    this.strict = strict;
  }

  /** Trouble that is reported and leaves the exit status alone. */
  public Trouble warning(Function<Trouble, String> wording) {
    return trouble(wording, false, false);
  }

  /** Trouble that fails the run once the rest of the job is done. */
  public Trouble error(Function<Trouble, String> wording) {
    return trouble(wording, true, false);
  }

  /** A warning that {@code --strict} stops at. */
  public Trouble strictWarning(Function<Trouble, String> wording) {
    return trouble(wording, false, strict);
  }

  /** An error that {@code --strict} stops at. */
  public Trouble strictError(Function<Trouble, String> wording) {
    return trouble(wording, true, strict);
  }

  /**
   * Has each trouble counted only if {@code stillCounts} says so, for runs that read ahead of their
   * stages.
   */
  public void beforeEachTrouble(BooleanSupplier stillCounts) {
    gate = stillCounts;
  }

  public boolean isStrict() {
    return strict;
  }

  public void say(String message) {
    standardError.accept("weir: " + Controls.escapeKeepingLayout(message));
  }

  public void fail(String message) {
    failed = true;
    say(message);
  }

  public void fail() {
    failed = true;
  }

  public boolean hasFailed() {
    return failed;
  }

  /** Reports each kind of trouble that has not been mentioned yet. */
  public void announceNew() {
    for (; announced < troubles.size(); announced++) {
      troubles.get(announced).report(this::say);
    }
  }

  /** Reports the final count of each kind of trouble. */
  public void summarize() {
    troubles.forEach(trouble -> trouble.report(this::say));
  }

  private Trouble trouble(Function<Trouble, String> wording, boolean fails, boolean stops) {
    return new Trouble(
        wording,
        () -> gate.getAsBoolean(),
        trouble -> {
          failed |= fails;
          if (stops) {
            throw new Failure(trouble.message() + "\nweir: stopped there by --strict");
          }
          troubles.add(trouble);
        });
  }
}
