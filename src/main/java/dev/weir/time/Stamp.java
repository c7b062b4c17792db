package dev.weir.time;

import org.jspecify.annotations.Nullable;

/** The parts of a timestamp as they were written, before zone, year and order are settled. */
public final class Stamp {
  static final int UNSTATED = Integer.MIN_VALUE;

  /** How far the text itself tells which number is which. */
  enum Order {
    KNOWN,
    /**
     * {@code month} and {@code day} hold the first and second number, and may be the wrong way
     * round.
     */
    DAY_OR_MONTH_FIRST,
    /** Even the year's place is open, as in {@code 17/06/09}. */
    UNKNOWABLE
  }

  int year = UNSTATED;
  int month = UNSTATED;
  int day = UNSTATED;
  int hour;
  int minute;
  int second;
  int nano;
  int offsetSeconds = UNSTATED;
  @Nullable String zoneName;
  Order order = Order.KNOWN;
  boolean hasSeconds;
  int end;

  /** Where the timestamp's text ends. */
  public int end() {
    return end;
  }

  public boolean hasSeconds() {
    return hasSeconds;
  }

  public boolean hasDate() {
    return day != UNSTATED;
  }

  public boolean hasOffset() {
    return offsetSeconds != UNSTATED;
  }
}
