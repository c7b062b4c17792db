package dev.weir.time;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Times as people say them: {@code an hour ago}, {@code yesterday 14:00}. */
public final class RelativeTime {
  private static final Pattern PART =
      Pattern.compile(
          "(?:(\\d{1,20}(?:\\.\\d{1,20})?) ?|(?:an?|one|last) )([a-zµμ]+),? ?(?:and (?=.))?");
  private static final String DAY = "(?<day>today|yesterday|tomorrow)";
  private static final Pattern DAY_FIRST =
      Pattern.compile("(?i)" + DAY + "(?:,? +(?:at +)?(?<time>.+))?");
  private static final Pattern DAY_LAST = Pattern.compile("(?i)(?<time>.+?) +" + DAY);
  private static final int MOST_MONTHS = 12_000;

  private final Supplier<ZoneId> zone;

  /**
   * @param zone says when a day or a month begins
   */
  public RelativeTime(Supplier<ZoneId> zone) {
    this.zone = zone;
  }

  /** The time that {@code now}, {@code 15m} or {@code 2 hours ago} means; null for other text. */
  public @Nullable Instant before(Instant now, String text) {
    String words = normalized(text);
    return words.equals("now") ? now : moved(now, words.replaceAll("^-| ago$", ""), -1);
  }

  /** The time that is {@code 15m} or {@code 2 hours} later; null if the text is no duration. */
  public @Nullable Instant after(Instant start, String text) {
    return moved(start, normalized(text), 1);
  }

  /** Spells {@code yesterday 2pm} and its like as a timestamp. Other text stays as it is. */
  public String withDate(Instant now, String text) {
    Matcher found = DAY_FIRST.matcher(text);
    if (!found.matches() && !found.usePattern(DAY_LAST).matches()) {
      return text;
    }
    LocalDate today = LocalDate.ofInstant(now, zone.get());
    LocalDate date =
        switch (normalized(found.group("day"))) {
          case "yesterday" -> today.minusDays(1);
          case "tomorrow" -> today.plusDays(1);
          default -> today;
        };
    String time = found.group("time");
    return time == null ? date.toString() : date + " " + timeOfDay(time);
  }

  private static String timeOfDay(String text) {
    return switch (normalized(text)) {
      case "midnight" -> "00:00";
      case "noon" -> "12:00";
      default ->
          text.toUpperCase(Locale.ROOT)
              .replaceFirst("^(\\d\\d?)(?= ?[AP]M)", "$1:00")
              .replaceFirst("^(?=\\d:)", "0")
              .replaceFirst("(?<=\\d)(?=[AP]M)", " ");
    };
  }

  private static String normalized(String text) {
    return text.strip().toLowerCase(Locale.ROOT).replaceAll("\\s+", " ");
  }

  private @Nullable Instant moved(Instant start, String words, int direction) {
    if (words.equals("0")) {
      return start;
    }
    StringBuilder duration = new StringBuilder();
    double months = 0;
    Matcher part = PART.matcher(words);
    int at = 0;
    do {
      if (!part.region(at, words.length()).lookingAt()) {
        return null;
      }
      String count = part.group(1) == null ? "1" : part.group(1);
      switch (part.group(2)) {
        case "mo", "month", "months" -> months += Double.parseDouble(count);
        case "y", "year", "years" -> months += 12 * Double.parseDouble(count);
        default -> duration.append(count).append(part.group(2));
      }
      at = part.end();
    } while (at < words.length());
    long millis = duration.isEmpty() ? 0 : Durations.wholeMillis(duration.toString());
    if (millis < 0 || months % 1 != 0 || months > MOST_MONTHS) {
      return null;
    }
    Instant moved =
        months == 0
            ? start
            : start.atZone(zone.get()).plusMonths(direction * (long) months).toInstant();
    return moved.plusMillis(direction * millis);
  }
}
