package dev.weir.check;

import dev.weir.text.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One condition that a run must meet, with its counts of tries and failures. */
public final class Check {
  /** What a check asks of the events or rows that reach it. */
  public enum Kind {
    /** Its expression is true of each. */
    ASSERT,
    /** Its expression is true of none. */
    FORBID,
    /** Its expression is true of at least one. */
    EXPECT
  }

  static final int MOST_SHOWN = 10;

  final String name;
  final Kind kind;
  final boolean onRows;
  final List<String> shown = new ArrayList<>();
  long tried;
  long failed;
  long passed;
  private @Nullable String firstNearMiss;

  Check(String name, Kind kind, boolean onRows) {
    this.name = name;
    this.kind = kind;
    this.onRows = onRows;
  }

  public void pass() {
    tried++;
    passed++;
  }

  /** Counts an event or row that is not the one expected. */
  public void miss() {
    tried++;
  }

  /** Counts one for which the expression is true, but that is not what it means. */
  public void missNarrowly(String reason) {
    miss();
    firstNearMiss = firstNearMiss == null ? reason : firstNearMiss;
  }

  /** What to add to the failure of an expectation. */
  String nearMiss() {
    return firstNearMiss == null ? "" : "; " + firstNearMiss;
  }

  public static String describeNegation(String place) {
    return "its text came only where it means something else, as in \"not ready\" or \"10 failed\" ("
        + place
        + ")";
  }

  String noun() {
    return onRows ? "row" : "event";
  }

  String tally() {
    return Words.number(failed) + " of " + Words.count(tried, noun()) + " failed the check " + name;
  }
}
