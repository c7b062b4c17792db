package dev.weir.time;

import org.jspecify.annotations.Nullable;

/**
 * The length of a clock-aligned span: a number of months, or else of milliseconds.
 *
 * @param text the length as it was typed
 */
public record Period(String text, int months, long millis) {
  /** The period, or null if the text is no positive duration or number of months. */
  public static @Nullable Period parse(String text) {
    if (text.endsWith("mo")) {
      String count = text.substring(0, text.length() - 2);
      return count.matches("[1-9]\\d{0,3}") ? new Period(text, Integer.parseInt(count), 0) : null;
    }
    long millis = Durations.wholeMillis(text);
    return millis > 0 ? new Period(text, 0, millis) : null;
  }

  /** Whether it is counted on the calendar, where a day may have 23 or 25 hours. */
  public boolean isCalendar() {
    return months > 0 || millis % Durations.DAY == 0;
  }
}
