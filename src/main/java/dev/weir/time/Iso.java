package dev.weir.time;

import dev.weir.text.Bytes;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;

/** Times in ISO 8601. */
public final class Iso {
  /** What {@link #parse} gives for a text that it does not read. */
  public static final long UNREAD = Long.MIN_VALUE;

  static final long NANOS = 1_000_000_000;
  private static final int SECONDS_END = "2024-01-15T10:00:00".length();

  /** Nanoseconds since 1970 fit a long until 2262. */
  private static final int LAST_YEAR = 2200;

  private static final int[] DAYS_BEFORE_MONTH = {
    0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365
  };

  /**
   * Marks a part that is not digits. It is so far below zero that a sum with valid parts stays
   * negative.
   */
  private static final int BAD = -1_000_000;

  private Iso() {}

  /** With seconds always, and a fraction of 3, 6 or 9 digits if the time has one. */
  public static String format(Instant time, ZoneId zone) {
    ZoneOffset offset = zone.getRules().getOffset(time);
    LocalDateTime local =
        LocalDateTime.ofEpochSecond(time.getEpochSecond(), time.getNano(), offset);
    // LocalDateTime already groups the fraction in threes, but leaves out zero seconds.
    return local + (local.getSecond() == 0 && local.getNano() == 0 ? ":00" : "") + offset.getId();
  }

  public static Instant instant(long nanos) {
    return Instant.ofEpochSecond(0, nanos);
  }

  /**
   * A fast path for the commonest form, such as {@code 2024-01-15T10:00:00.123Z}. It gives
   * nanoseconds since 1970. Any other text gives {@link #UNREAD}, and is left to {@link
   * TimestampScanner}.
   */
  static long parse(byte[] text, int from, int to, ZoneOffsets zone) {
    if (to - from < SECONDS_END
        || text[from + 4] != '-'
        || text[from + 7] != '-'
        || (text[from + 10] != 'T' && text[from + 10] != ' ')
        || text[from + 13] != ':'
        || text[from + 16] != ':') {
      return UNREAD;
    }
    int days =
        epochDay(
            100 * twoDigits(text, from) + twoDigits(text, from + 2),
            twoDigits(text, from + 5),
            twoDigits(text, from + 8));
    int hour = twoDigits(text, from + 11);
    int minute = twoDigits(text, from + 14);
    int second = twoDigits(text, from + 17);
    int at = from + SECONDS_END;
    int nanos = 0;
    if (at + 1 < to && (text[at] == '.' || text[at] == ',') && Bytes.isDigit(text[at + 1])) {
      int unit = 100_000_000;
      for (at++; at < to && Bytes.isDigit(text[at]); at++) {
        nanos += unit * (text[at] - '0');
        unit /= 10;
      }
    }
    if (days == BAD || !isBelow(hour, 24) || !isBelow(minute, 60) || !isBelow(second, 60)) {
      return UNREAD;
    }
    long local = days * 86_400L + hour * 3600L + minute * 60L + second;
    int offset = at == to ? zone.at(local) : offsetSeconds(text, at, to);
    return offset == ZoneOffsets.UNSURE ? UNREAD : (local - offset) * NANOS + nanos;
  }

  private static int epochDay(int year, int month, int day) {
    if (year < 1970 || year > LAST_YEAR || month < 1 || month > 12 || day < 1) {
      return BAD;
    }
    int leapDay = year % 4 == 0 && (year % 100 != 0 || year == 2000) ? 1 : 0;
    int length =
        DAYS_BEFORE_MONTH[month] - DAYS_BEFORE_MONTH[month - 1] + (month == 2 ? leapDay : 0);
    int leapDaysBefore = (year - 1969) / 4 - (year > 2100 ? 1 : 0);
    return day > length
        ? BAD
        : (year - 1970) * 365
            + leapDaysBefore
            + DAYS_BEFORE_MONTH[month - 1]
            + (month > 2 ? leapDay : 0)
            + day
            - 1;
  }

  private static int offsetSeconds(byte[] text, int from, int to) {
    if (to - from == 1 && text[from] == 'Z') {
      return 0;
    }
    int sign = text[from];
    boolean hasColon = to - from == "+01:00".length() && text[from + 3] == ':';
    if ((sign != '+' && sign != '-') || !(hasColon || to - from == "+0100".length())) {
      return ZoneOffsets.UNSURE;
    }
    int hours = twoDigits(text, from + 1);
    int minutes = twoDigits(text, to - 2);
    if (!isBelow(hours, 15) || !isBelow(minutes, 60)) {
      return ZoneOffsets.UNSURE;
    }
    return (sign == '+' ? 1 : -1) * (hours * 3600 + minutes * 60);
  }

  /** False for {@link #BAD}. */
  private static boolean isBelow(int part, int limit) {
    return part >= 0 && part < limit;
  }

  private static int twoDigits(byte[] text, int at) {
    int tens = text[at] - '0';
    int ones = text[at + 1] - '0';
    return (tens | ones | (9 - tens) | (9 - ones)) < 0 ? BAD : 10 * tens + ones;
  }
}
