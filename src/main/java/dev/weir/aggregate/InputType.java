package dev.weir.aggregate;

import dev.weir.diagnostic.Located;
import dev.weir.diagnostic.Reports;
import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.event.NoNumber;
import dev.weir.event.TimeFinder;
import dev.weir.event.TimeTroubles;
import dev.weir.text.Words;
import dev.weir.time.ParsedTime;
import dev.weir.time.TimeProblem;
import dev.weir.value.Bool;
import dev.weir.value.DateTime;
import dev.weir.value.Numbers;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Which values an accumulator takes. */
public enum InputType {
  PRESENT,
  ANY,
  NUMBER,
  NUMBER_OR_TIME;

  /** What becomes of a value. */
  public sealed interface Admission {}

  /** The value is added to the accumulator, in this converted form. */
  public record Accepted(Value value) implements Admission {}

  /** The value counts as missing, and is left out without a warning. */
  public record Skipped() implements Admission {}

  /**
   * The value has the wrong type, and the caller must report it.
   *
   * @param problem why it could not be read as a time, or null if it does not look like one
   */
  public record Rejected(@Nullable TimeProblem problem) implements Admission {
    /**
     * Counts the rejected value towards a warning.
     *
     * @param notANumber the kind from {@link #newNotANumber}
     * @param use the aggregate or function that it was given to
     */
    public void report(
        Value value, Located where, TroubleKind notANumber, String use, Reports reports) {
      if (problem == null) {
        reports.of(notANumber).add(where, use, () -> adviceOn(value));
      } else {
        TimeTroubles.notice(problem, value, where).addTo(reports);
        reports.noteSkipped();
      }
    }
  }

  private static final Admission SKIPPED = new Skipped();
  private static final Admission NOT_A_NUMBER = new Rejected(null);

  /** A kind of trouble to count rejected values under. */
  public static TroubleKind newNotANumber() {
    return new TroubleKind(
        t ->
            Words.countWas(t.count(), "value")
                + " not a number and skipped by "
                + t.detail()
                + " "
                + t.where()
                + "; "
                + t.advice(),
        TroubleKind.Consequence.SKIPS);
  }

  private static String adviceOn(Value value) {
    if (value instanceof Bool) {
      return "that value is true or false, so count it with count(x), or count(x) / count() for its share";
    }
    NoNumber kind = NoNumber.kindOf(value);
    return kind == null
        ? "look at that value, since an error's text may be what matters"
        : kind.advice("that value", "x");
  }

  /**
   * Decides whether an accumulator takes a value, and in what form.
   *
   * @param from the event that it came from, or null
   */
  public Admission admit(Value value, TimeFinder times, @Nullable Event from) {
    if (value.isAbsent() || (this == PRESENT && isFalseOrEmpty(value))) {
      return SKIPPED;
    }
    if (this == PRESENT || this == ANY) {
      return new Accepted(this == ANY ? value.copy() : value);
    }
    Value number = Numbers.numeric(value);
    if (number != null) {
      return Double.isFinite(Numbers.toDouble(number)) ? new Accepted(number) : NOT_A_NUMBER;
    }
    if (value instanceof Text text && text.value().isBlank()) {
      return SKIPPED;
    }
    if (this == NUMBER || !(value instanceof Text || value instanceof DateTime)) {
      return NOT_A_NUMBER;
    }
    ParsedTime parsed = times.orderOf(value, from);
    Instant time = parsed.instant();
    return time == null
        ? new Rejected(parsed.problem())
        : new Accepted(Extreme.timeSpelledAs(time, value));
  }

  private static boolean isFalseOrEmpty(Value value) {
    return value == Bool.FALSE || (value instanceof Text text && text.value().isEmpty());
  }

  /** Accepts the value of an event's own time field as that time, though it may be a number. */
  public static Accepted ownTime(Instant time, Value spelling) {
    return new Accepted(Extreme.timeSpelledAs(time, spelling));
  }
}
