package dev.weir.time;

import java.time.Month;
import java.time.ZoneOffset;
import java.time.format.TextStyle;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The parts of a timestamp as they were written, before zone, year and order are settled. */
public final class Timestamp {
  static final int UNSTATED = Integer.MIN_VALUE;

  /** What is known about the order of the date's numbers. */
  enum Order {
    KNOWN,
    /**
     * {@code month} and {@code day} hold the first and second number, and may be the wrong way
     * round.
     */
    DAY_OR_MONTH_FIRST,
    /** The day is first, as the numbers, the file or a pattern have shown. */
    DAY_FIRST,
    /** The month is first, as the numbers, the file or a pattern have shown. */
    MONTH_FIRST,
    /** Not even the year's position is known, as in {@code 17/06/09}. */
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
  boolean hasClock;
  boolean hasSeconds;
  boolean isBareDigits;
  int end;

  /** Where the timestamp's text ends. */
  public int end() {
    return end;
  }

  public boolean hasClock() {
    return hasClock;
  }

  /** Whether it is spelled like {@code 250302 100001}, which could be any two numbers. */
  public boolean isBareDigits() {
    return isBareDigits;
  }

  /** Marks it as all that a log's time says, whichever parts it has. */
  public Timestamp markComplete() {
    hasClock = true;
    hasSeconds = true;
    return this;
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

  public boolean hasYear() {
    return year != UNSTATED;
  }

  /** These parts in a spelling that leaves no doubt about their order. */
  public String spelled() {
    StringBuilder text = new StringBuilder();
    if (hasDate() && hasYear()) {
      text.append(year).append('-').append(twoDigits(month)).append('-').append(twoDigits(day));
      text.append('T');
    } else if (hasDate()) {
      text.append(Month.of(month).getDisplayName(TextStyle.SHORT, Locale.ENGLISH));
      text.append(' ').append(twoDigits(day)).append(' ');
    }
    text.append(twoDigits(hour)).append(':').append(twoDigits(minute));
    text.append(':').append(twoDigits(second));
    if (nano > 0) {
      // The leading 1 keeps the fraction's zeros, and is left out again.
      String fraction = Integer.toString(1_000_000_000 + nano);
      text.append('.').append(fraction, 1, nano % 1_000_000 == 0 ? 4 : 10);
    }
    if (hasOffset()) {
      return text.append(ZoneOffset.ofTotalSeconds(offsetSeconds)).toString();
    }
    return zoneName == null ? text.toString() : text + " " + zoneName;
  }

  private static String twoDigits(int number) {
    return number < 10 ? "0" + number : Integer.toString(number);
  }

  /** The order that the numbers prove by themselves, since no month is above 12. */
  Order provenOrder() {
    if (order != Order.DAY_OR_MONTH_FIRST || (month <= 12 && day <= 12)) {
      return order;
    }
    return month > 12 ? Order.DAY_FIRST : Order.MONTH_FIRST;
  }

  /** These parts with day and month in their right places, or null if that is still open. */
  @Nullable Timestamp inOrder(Order answer) {
    if (order == Order.KNOWN) {
      return this;
    }
    if (answer == Order.DAY_OR_MONTH_FIRST && month != day) {
      return null;
    }
    Timestamp known = new Timestamp();
    known.year = year;
    known.month = answer == Order.DAY_FIRST ? day : month;
    known.day = answer == Order.DAY_FIRST ? month : day;
    known.hour = hour;
    known.minute = minute;
    known.second = second;
    known.nano = nano;
    known.offsetSeconds = offsetSeconds;
    known.zoneName = zoneName;
    return known;
  }
}
