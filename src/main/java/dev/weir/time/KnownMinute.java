package dev.weir.time;

import dev.weir.text.Bytes;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The minute of the last ISO timestamp. The next one nearly always differs only in its seconds. */
final class KnownMinute {
  private static final int SECONDS_AT = "2024-01-15T10:00:".length();
  private static final int SECONDS_END = SECONDS_AT + 2;
  private static final int[] NANOS_PER_UNIT = {
    0, 100_000_000, 10_000_000, 1_000_000, 100_000, 10_000, 1000, 100, 10, 1
  };

  private final String start;
  private final String zone;
  private final long epochSecond;

  private KnownMinute(String start, String zone, long epochSecond) {
    this.start = start;
    this.zone = zone;
    this.epochSecond = epochSecond;
  }

  /** Null unless the text is ISO 8601 with seconds. */
  static @Nullable KnownMinute of(String text, Stamp stamp, Instant time) {
    boolean iso =
        stamp.hasSeconds
            && stamp.second < 60
            && stamp.hour < 24
            && text.length() >= SECONDS_END
            && text.charAt(4) == '-'
            && text.charAt(13) == ':'
            && text.charAt(SECONDS_AT - 1) == ':';
    return iso
        ? new KnownMinute(
            text.substring(0, SECONDS_AT),
            text.substring(endOfFraction(text)),
            time.getEpochSecond() - stamp.second)
        : null;
  }

  /** The time, or null if the text is not of this minute. */
  @Nullable Instant read(String text) {
    if (text.length() < SECONDS_END || !text.startsWith(start)) {
      return null;
    }
    int end = endOfFraction(text);
    int digits = Math.max(0, end - SECONDS_END - 1);
    int tens = text.charAt(SECONDS_AT) - '0';
    int ones = text.charAt(SECONDS_AT + 1) - '0';
    if (tens < 0
        || tens > 5
        || ones < 0
        || ones > 9
        || digits > 9
        || text.length() != end + zone.length()
        || !text.startsWith(zone, end)
        || zone.startsWith(":")) {
      return null;
    }
    int fraction = 0;
    for (int at = end - digits; at < end; at++) {
      fraction = fraction * 10 + text.charAt(at) - '0';
    }
    return Instant.ofEpochSecond(
        epochSecond + tens * 10L + ones, (long) fraction * NANOS_PER_UNIT[digits]);
  }

  private static int endOfFraction(String text) {
    int end = SECONDS_END + 1;
    while (end < text.length() && Bytes.isDigit(text.charAt(end))) {
      end++;
    }
    return end > SECONDS_END + 1
            && (text.charAt(SECONDS_END) == '.' || text.charAt(SECONDS_END) == ',')
        ? end
        : SECONDS_END;
  }
}
