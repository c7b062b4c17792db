package dev.weir.aggregate;

import static dev.weir.event.Nothing.MISSING;

import dev.weir.event.Bool;
import dev.weir.event.DateTime;
import dev.weir.event.Event;
import dev.weir.event.Numbers;
import dev.weir.event.Text;
import dev.weir.event.Value;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Which values an accumulator takes. */
public enum Diet {
  /** Any but {@code false}. */
  FACTS,
  ANY,
  NUMBERS,
  NUMBERS_AND_TIMES;

  /**
   * The value to add; {@code MISSING} if it is to be skipped in silence, and null if it is unfit.
   */
  public @Nullable Value admit(Value value, @Nullable Event from) {
    if (value.isAbsent() || (this == FACTS && value == Bool.FALSE)) {
      return MISSING;
    }
    if (this == FACTS || this == ANY) {
      return this == FACTS ? value : value.copy();
    }
    Value number = Numbers.numeric(value);
    if (number != null) {
      return Double.isFinite(Numbers.toDouble(number)) ? number : null;
    }
    if (value instanceof Text text && text.value().isBlank()) {
      return MISSING;
    }
    if (this == NUMBERS) {
      return null;
    }
    Instant time =
        value instanceof DateTime known
            ? known.instant()
            : from != null && value instanceof Text ? from.origin().timeOf(value) : null;
    return time == null ? null : Extreme.timeSpelledAs(time, value);
  }
}
