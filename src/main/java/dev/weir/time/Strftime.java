package dev.weir.time;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.text.Bytes;
import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.SignStyle;
import java.time.format.TextStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A strftime pattern, for writing times and for reading them. */
public final class Strftime {
  private static final Map<Character, String> SHORTHANDS =
      Map.of(
          'F',
          "%Y-%m-%d",
          'T',
          "%H:%M:%S",
          'R',
          "%H:%M",
          'D',
          "%m/%d/%y",
          'c',
          "%a %b %e %H:%M:%S %Y",
          'r',
          "%I:%M:%S %p");
  private static final Pattern DIRECTIVE =
      Pattern.compile("%(-|:|\\.?[369]|\\.)?(.?)|[^%]+", Pattern.DOTALL);

  private static final int LONGEST_TIME = 200;

  private final DateTimeFormatter formatter;

  /** The letter of each directive, in order, with shorthands such as {@code %F} written out. */
  private final String letters;

  private Strftime(String pattern, boolean reading) {
    DateTimeFormatterBuilder builder = new DateTimeFormatterBuilder().parseCaseInsensitive();
    append(builder, pattern, reading);
    formatter = builder.toFormatter(Locale.ENGLISH);
    letters = lettersOf(pattern);
  }

  /** Throws IllegalArgumentException if the pattern has an unknown directive. */
  public static Strftime forWriting(String pattern) {
    return new Strftime(pattern, false);
  }

  /** Throws IllegalArgumentException if a directive is unknown, or lacks one that it needs. */
  public static Strftime forReading(String pattern) {
    Strftime format = new Strftime(pattern, true);
    format.require("de", "mbhBs", "a day needs a month, such as %m");
    format.require("j", "Yy", "%j needs a year, such as %Y");
    format.require("V", "G", "%V needs %G, the year that ISO weeks are counted in");
    format.require("G", "V", "%G needs %V; for the year of a date, use %Y");
    format.require("aAu", "dejVs", "a weekday needs a day or a week, such as %d");
    format.require("Il", "p", "an hour from 1 to 12 needs %p; for 0 to 23, use %H");
    if (format.firstOf("YyGmbhBHkIlMSs") < 0) {
      throw new IllegalArgumentException("the pattern has no part of a date or a time");
    }
    return format;
  }

  public String format(ZonedDateTime time) {
    return formatter.format(
        time.getZone().equals(ZoneOffset.UTC) ? time.withZoneSameInstant(ZoneId.of("UTC")) : time);
  }

  /** The timestamp that starts at {@code from}, or null if none in this spelling does. */
  public @Nullable Timestamp scan(byte[] text, int from) {
    String start = Bytes.decode(text, from, Math.min(text.length, from + LONGEST_TIME));
    ParsePosition position = new ParsePosition(0);
    try {
      TemporalAccessor parts = formatter.parseUnresolved(start, position);
      if (parts == null) {
        return null;
      }
      Timestamp timestamp = timestampOf(parts);
      timestamp.end = from + start.substring(0, position.getIndex()).getBytes(UTF_8).length;
      return timestamp;
    } catch (DateTimeException outOfRange) {
      return null;
    }
  }

  /**
   * Reads a date such as {@code 03/04/2024}, which this pattern did not match, in the pattern's
   * order of day and month. Gives null if the date cannot be in that order.
   */
  @Nullable Timestamp orderDayAndMonth(Timestamp parts) {
    int day = firstOf("de");
    int month = firstOf("m");
    int year = firstOf("Yy");
    boolean yearFirst = year >= 0 && year < Math.min(day, month);
    if (parts.order != Timestamp.Order.DAY_OR_MONTH_FIRST || day < 0 || month < 0 || yearFirst) {
      return parts;
    }
    Timestamp ordered =
        parts.inOrder(day < month ? Timestamp.Order.DAY_FIRST : Timestamp.Order.MONTH_FIRST);
    return ordered != null && ordered.month <= 12 ? ordered : null;
  }

  private void require(String directives, String needed, String problem) {
    if (firstOf(directives) >= 0 && firstOf(needed) < 0) {
      throw new IllegalArgumentException(problem);
    }
  }

  /** The index of the first directive that has one of these letters, or -1. */
  private int firstOf(String wanted) {
    for (int i = 0; i < letters.length(); i++) {
      if (wanted.indexOf(letters.charAt(i)) >= 0) {
        return i;
      }
    }
    return -1;
  }

  private static String lettersOf(String pattern) {
    StringBuilder letters = new StringBuilder();
    Matcher directive = DIRECTIVE.matcher(pattern);
    while (directive.find()) {
      String letter = directive.group(2);
      if (letter != null) {
        String longhand = SHORTHANDS.get(letter.charAt(0));
        letters.append(longhand == null ? letter : lettersOf(longhand));
      }
    }
    return letters.toString();
  }

  /** The day that {@code %j} or {@code %G} and {@code %V} give, or null if there are none. */
  private static @Nullable LocalDate countedDay(TemporalAccessor parts) {
    if (parts.isSupported(ChronoField.DAY_OF_YEAR)) {
      return LocalDate.ofYearDay(
          part(parts, ChronoField.YEAR, 0), part(parts, ChronoField.DAY_OF_YEAR, 1));
    }
    if (!parts.isSupported(IsoFields.WEEK_BASED_YEAR) || parts.isSupported(ChronoField.YEAR)) {
      return null;
    }
    // 4 January is always in the first week.
    LocalDate inFirstWeek = LocalDate.of((int) parts.getLong(IsoFields.WEEK_BASED_YEAR), 1, 4);
    TemporalField week = IsoFields.WEEK_OF_WEEK_BASED_YEAR;
    return inFirstWeek
        .with(week, inFirstWeek.range(week).checkValidValue(parts.getLong(week), week))
        .with(ChronoField.DAY_OF_WEEK, part(parts, ChronoField.DAY_OF_WEEK, 1));
  }

  private static Timestamp timestampOf(TemporalAccessor parsed) {
    TemporalAccessor parts = parsed;
    if (parsed.isSupported(ChronoField.INSTANT_SECONDS)) {
      parts =
          Instant.ofEpochSecond(parsed.getLong(ChronoField.INSTANT_SECONDS))
              .atOffset(ZoneOffset.UTC);
    }
    Timestamp timestamp = new Timestamp();
    timestamp.year = part(parts, ChronoField.YEAR, Timestamp.UNSTATED);
    boolean dated =
        timestamp.year != Timestamp.UNSTATED || parts.isSupported(ChronoField.MONTH_OF_YEAR);
    timestamp.month = part(parts, ChronoField.MONTH_OF_YEAR, dated ? 1 : Timestamp.UNSTATED);
    timestamp.day = part(parts, ChronoField.DAY_OF_MONTH, dated ? 1 : Timestamp.UNSTATED);
    LocalDate day = countedDay(parts);
    if (day != null) {
      timestamp.year = day.getYear();
      timestamp.month = day.getMonthValue();
      timestamp.day = day.getDayOfMonth();
    }
    int twelveHour =
        part(parts, ChronoField.CLOCK_HOUR_OF_AMPM, 0) % 12
            + 12 * part(parts, ChronoField.AMPM_OF_DAY, 0);
    timestamp.hour = part(parts, ChronoField.HOUR_OF_DAY, twelveHour);
    timestamp.minute = part(parts, ChronoField.MINUTE_OF_HOUR, 0);
    timestamp.second = part(parts, ChronoField.SECOND_OF_MINUTE, 0);
    timestamp.nano = part(parsed, ChronoField.NANO_OF_SECOND, 0);
    timestamp.offsetSeconds = part(parts, ChronoField.OFFSET_SECONDS, Timestamp.UNSTATED);
    if (parsed.isSupported(ChronoField.ERA)) {
      timestamp.zoneName = ZoneNames.abbreviations().get((int) parsed.getLong(ChronoField.ERA));
    }
    return timestamp;
  }

  private static int part(TemporalAccessor parts, ChronoField field, int absent) {
    return parts.isSupported(field) ? field.checkValidIntValue(parts.getLong(field)) : absent;
  }

  private static void append(DateTimeFormatterBuilder to, String pattern, boolean reading) {
    Matcher directive = DIRECTIVE.matcher(pattern);
    while (directive.find()) {
      String letter = directive.group(2);
      if (letter == null) {
        to.appendLiteral(directive.group());
      } else if (letter.isEmpty()) {
        throw new IllegalArgumentException("the pattern ends in %; write %% for a percent sign");
      } else {
        // A number may lack its leading zero, unless it directly adjoins another directive.
        boolean loose =
            reading
                && !pattern.startsWith("%", directive.end())
                && !followsDirective(pattern, directive.start());
        append(
            to,
            letter.charAt(0),
            Objects.requireNonNullElse(directive.group(1), ""),
            reading,
            loose);
      }
    }
  }

  private static boolean followsDirective(String pattern, int at) {
    return at >= 2 && pattern.charAt(at - 2) == '%';
  }

  private static void append(
      DateTimeFormatterBuilder to, char letter, String flag, boolean reading, boolean loose) {
    boolean unpadded = loose || flag.equals("-");
    switch (letter) {
      case 'Y' -> to.appendValue(ChronoField.YEAR, 4);
      case 'y' -> to.appendValueReduced(ChronoField.YEAR, 2, 2, 1969);
      case 'm' -> number(to, ChronoField.MONTH_OF_YEAR, 2, unpadded);
      case 'd' -> number(to, ChronoField.DAY_OF_MONTH, 2, unpadded);
      case 'j' -> number(to, ChronoField.DAY_OF_YEAR, 3, unpadded);
      case 'H' -> number(to, ChronoField.HOUR_OF_DAY, 2, unpadded);
      case 'I' -> number(to, ChronoField.CLOCK_HOUR_OF_AMPM, 2, unpadded);
      case 'M' -> number(to, ChronoField.MINUTE_OF_HOUR, 2, unpadded);
      case 'S' -> number(to, ChronoField.SECOND_OF_MINUTE, 2, unpadded);
      case 'e' -> spacePadded(to, ChronoField.DAY_OF_MONTH, flag, reading);
      case 'k' -> spacePadded(to, ChronoField.HOUR_OF_DAY, flag, reading);
      case 'l' -> spacePadded(to, ChronoField.CLOCK_HOUR_OF_AMPM, flag, reading);
      case 'V' -> number(to, IsoFields.WEEK_OF_WEEK_BASED_YEAR, 2, unpadded);
      case 'G' -> to.appendValue(IsoFields.WEEK_BASED_YEAR, 4);
      case 'u' -> to.appendValue(ChronoField.DAY_OF_WEEK);
      case 's' -> to.appendValue(ChronoField.INSTANT_SECONDS);
      case 'b', 'h' -> to.appendText(ChronoField.MONTH_OF_YEAR, TextStyle.SHORT);
      case 'B' -> to.appendText(ChronoField.MONTH_OF_YEAR, TextStyle.FULL);
      case 'a' -> to.appendText(ChronoField.DAY_OF_WEEK, TextStyle.SHORT);
      case 'A' -> to.appendText(ChronoField.DAY_OF_WEEK, TextStyle.FULL);
      case 'p' -> to.appendText(ChronoField.AMPM_OF_DAY, TextStyle.SHORT);
      case 'f', 'L', 'N' -> fraction(to, letter, flag, reading);
      case 'z' -> offset(to, flag, reading);
      case 'Z' -> zoneName(to, reading);
      case 'n' -> to.appendLiteral('\n');
      case 't' -> to.appendLiteral('\t');
      case '%' -> to.appendLiteral('%');
      default -> {
        String longhand = SHORTHANDS.get(letter);
        if (longhand == null) {
          throw new IllegalArgumentException("%" + flag + letter + " is not a strftime directive");
        }
        append(to, longhand, reading);
      }
    }
  }

  private static void number(
      DateTimeFormatterBuilder to, TemporalField field, int width, boolean unpadded) {
    to.appendValue(field, unpadded ? 1 : width, width, SignStyle.NOT_NEGATIVE);
  }

  private static void spacePadded(
      DateTimeFormatterBuilder to, ChronoField field, String flag, boolean reading) {
    if (reading) {
      to.optionalStart().appendLiteral(' ').optionalEnd();
    } else if (!flag.equals("-")) {
      to.padNext(2);
    }
    number(to, field, 2, true);
  }

  private static void fraction(
      DateTimeFormatterBuilder to, char letter, String flag, boolean reading) {
    boolean point = flag.startsWith(".");
    if (reading) {
      to.appendFraction(ChronoField.NANO_OF_SECOND, point ? 0 : 1, 9, point);
      return;
    }
    int usualDigits =
        switch (letter) {
          case 'L' -> 3;
          case 'f' -> 6;
          default -> 9;
        };
    String width = flag.replaceAll("\\D", "");
    int digits = width.isEmpty() ? usualDigits : Integer.parseInt(width);
    to.appendFraction(ChronoField.NANO_OF_SECOND, digits, digits, point);
  }

  private static void offset(DateTimeFormatterBuilder to, String flag, boolean reading) {
    if (reading) {
      to.appendPattern("[XXX][XX][X]");
    } else {
      to.appendPattern(flag.equals(":") ? "xxx" : "xx");
    }
  }

  private static void zoneName(DateTimeFormatterBuilder to, boolean reading) {
    if (!reading) {
      to.appendZoneText(TextStyle.SHORT);
      return;
    }
    // The JDK would guess what an ambiguous abbreviation means. To get the name itself, parse it as
    // the text of the otherwise unused ERA field.
    Map<Long, String> names = new HashMap<>();
    ZoneNames.abbreviations().forEach(name -> names.put((long) names.size(), name));
    to.appendText(ChronoField.ERA, names);
  }
}
