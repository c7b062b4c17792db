package dev.weir.function;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.time.ParsedTime;
import dev.weir.value.DateTime;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What the operators do with a DateTime, on both evaluators. */
public final class TimeOperators {
  /** How far JavaScript's dates reach from 1970, in milliseconds. */
  private static final double FURTHEST = 8.64e15;

  private TimeOperators() {}

  /** Whether {@link #order} applies: one is a DateTime, and the other is one too, or is text. */
  public static boolean areComparable(Value a, Value b) {
    return (a instanceof DateTime && (b instanceof DateTime || b instanceof Text))
        || (b instanceof DateTime && a instanceof Text);
  }

  /** Below, at or above zero; or NaN if one of them is no time. */
  public static double order(Value a, Value b, Call call) {
    Instant first = instantOf(a, call);
    Instant second = instantOf(b, call);
    return first == null || second == null ? Double.NaN : first.compareTo(second);
  }

  /** The time so many milliseconds later, or {@code MISSING} if there is no such time. */
  public static Value plus(DateTime time, double millis) {
    if (Double.isNaN(millis)
        || Math.abs((double) time.instant().toEpochMilli() + millis) > FURTHEST) {
      return MISSING;
    }
    long whole = (long) millis;
    long nanos = Math.round((millis - (double) whole) * 1e6);
    return new DateTime(time.instant().plusMillis(whole).plusNanos(nanos), time.zone());
  }

  private static @Nullable Instant instantOf(Value value, Call call) {
    ParsedTime parsed = call.effects().times().timeOf(value, call.event());
    call.reportUnreadTime(parsed.problem(), value);
    return parsed.instant();
  }
}
