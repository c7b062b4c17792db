package dev.weir.time;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Durations as people type them: {@code 500ms}, {@code 30s}, {@code 1h30m}, {@code 5 min}. The
 * parser in threeten-extra is not used, because it accepts no days, weeks or spaces.
 */
public final class Durations {
  public static final long SECOND = 1000;
  public static final long MINUTE = 60 * SECOND;
  public static final long HOUR = 60 * MINUTE;
  public static final long DAY = 24 * HOUR;
  public static final long WEEK = 7 * DAY;

  /** Keeps sums of times and durations far from overflow. */
  private static final long LONGEST = 1000 * 366 * DAY;

  private Durations() {}

  /** The duration in whole milliseconds, or -1 if the text is no such duration. */
  public static long wholeMillis(String text) {
    BigDecimal millis = millis(text);
    if (millis == null) {
      return -1;
    }
    boolean isWhole = millis.stripTrailingZeros().scale() <= 0;
    return isWhole && millis.compareTo(BigDecimal.valueOf(LONGEST)) <= 0 ? millis.longValue() : -1;
  }

  /** The duration in milliseconds, or null if the text is not a duration. */
  public static @Nullable BigDecimal millis(String text) {
    if (text.isEmpty()) {
      return null;
    }
    if (text.equals("0")) {
      return BigDecimal.ZERO;
    }
    Matcher part = Parts.PATTERN.matcher(text);
    BigDecimal total = BigDecimal.ZERO;
    for (int at = 0; at < text.length(); at = part.end()) {
      if (!part.region(at, text.length()).lookingAt()) {
        return null;
      }
      BigDecimal unit = unit(part.group(2));
      if (unit == null) {
        return null;
      }
      total = total.add(new BigDecimal(part.group(1)).multiply(unit));
    }
    return total;
  }

  /** Spells a duration in units from days down to milliseconds, as in {@code 1h30m}. */
  public static String format(long millis) {
    long[] sizes = {DAY, HOUR, MINUTE, SECOND, 1};
    String[] units = {"d", "h", "m", "s", "ms"};
    StringBuilder text = new StringBuilder();
    long rest = millis;
    for (int i = 0; i < sizes.length; i++) {
      if (rest >= sizes[i]) {
        text.append(rest / sizes[i]).append(units[i]);
        rest %= sizes[i];
      }
    }
    return text.isEmpty() ? "0s" : text.toString();
  }

  private static @Nullable BigDecimal unit(String name) {
    return switch (name) {
      case "ns" -> BigDecimal.valueOf(1, 6);
      case "us", "µs", "μs" -> BigDecimal.valueOf(1, 3);
      case "ms", "msec", "millis", "millisecond", "milliseconds" -> BigDecimal.ONE;
      case "s", "sec", "secs", "second", "seconds" -> BigDecimal.valueOf(SECOND);
      case "m", "min", "mins", "minute", "minutes" -> BigDecimal.valueOf(MINUTE);
      case "h", "hr", "hrs", "hour", "hours" -> BigDecimal.valueOf(HOUR);
      case "d", "day", "days" -> BigDecimal.valueOf(DAY);
      case "w", "week", "weeks" -> BigDecimal.valueOf(WEEK);
      default -> null;
    };
  }

  /** Compiled on first use, which most runs never reach. */
  private static final class Parts {
    static final Pattern PATTERN =
        Pattern.compile("(\\d{1,20}(?:\\.\\d{1,20})?) ?([a-zµμ]+)(?:, | )?");
  }
}
