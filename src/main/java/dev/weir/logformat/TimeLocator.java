package dev.weir.logformat;

import dev.weir.text.ByteSet;
import dev.weir.text.Bytes;
import dev.weir.time.Timestamp;
import org.jspecify.annotations.Nullable;

/** Finds the time in a line's opening, which is all that comes before its prose. */
final class TimeLocator {
  /**
   * Where the time stands.
   *
   * @param isCertain false for what might be something else, such as a duration, and so counts only
   *     beside a level
   */
  record Found(int from, int to, boolean isCertain) {}

  private static final int LONGEST_PREFIX = 240;
  private static final ByteSet MESSAGE_STARTS = ByteSet.of("\n\"'{");
  private static final ByteSet INITIALS = ByteSet.of("IWEF");
  private static final int MOST_PARTS = 12;

  private TimeLocator() {}

  static @Nullable Found find(byte[] text, int from, TimestampCache timestamps) {
    int limit = Math.min(text.length, from + LONGEST_PREFIX);
    Found fallback = null;
    int plainWords = 0;
    boolean sawWord = false;
    int at = from;
    for (int part = 0; part < MOST_PARTS && plainWords < 2; part++) {
      while (at < limit && isSeparator(text[at])) {
        at++;
      }
      if (at >= limit || MESSAGE_STARTS.has(text[at])) {
        break;
      }
      Found time = timeAt(text, at, part == 0, timestamps);
      if (time != null && time.isCertain) {
        return time;
      }
      int end = time == null ? endOfPart(text, at, limit) : time.to;
      // A number after a word, or within an element of XML, is more likely a value than a time.
      boolean isEpoch = !sawWord && isEpoch(text, at, end) && !Bytes.startsWith(text, end, "</");
      if (fallback == null) {
        fallback = isEpoch ? new Found(at, end, true) : time;
      }
      if (PlainWords.isLinkingWord(text, at, end)) {
        break;
      }
      boolean isPlain =
          PlainWords.isPlainWord(text, from, at, end) && LevelWords.strong(text, at, end) == null;
      plainWords = isPlain ? plainWords + 1 : 0;
      sawWord |= isPlain;
      at = end;
    }
    return fallback;
  }

  private static @Nullable Found timeAt(
      byte[] text, int at, boolean isFirst, TimestampCache timestamps) {
    // glog writes the level's initial right before the date.
    boolean afterInitial = INITIALS.has(text[at]) && Bytes.skipDigits(text, at + 1) >= at + 5;
    int start = afterInitial ? at + 1 : at;
    Timestamp time = timestamps.scan(text, start);
    if (time == null || !time.hasClock()) {
      return null;
    }
    int next = Bytes.peek(text, time.end());
    // A colon after a bare time of day may as well go on to the rest of an address.
    boolean goesOn = next == ':' && !time.hasDate() && Bytes.peek(text, time.end() + 1) != ' ';
    boolean endsAddress = !time.hasDate() && !isFirst && text[at - 1] == ':';
    if (goesOn || endsAddress || (next != 0 && next != '\n' && !isSeparator(next))) {
      return null;
    }
    return new Found(
        start,
        time.end(),
        time.hasSeconds() && !time.isBareDigits() && (isFirst || time.hasDate()));
  }

  /** Seconds, milliseconds, microseconds or nanoseconds, from 2001 to 2039. */
  private static boolean isEpoch(byte[] text, int from, int to) {
    int digits = Bytes.skipDigits(text, from) - from;
    boolean hasFraction =
        Bytes.peek(text, from + digits) == '.' && Bytes.skipDigits(text, from + digits + 1) == to;
    boolean fits =
        from + digits == to
            ? digits >= 10 && digits <= 19 && digits % 3 == 1
            : digits == 10 && hasFraction;
    return fits && (text[from] == '1' || (text[from] == '2' && text[from + 1] < '2'));
  }

  private static int endOfPart(byte[] text, int from, int limit) {
    int end = from + 1;
    while (end < limit && text[end] != '\n' && !isSeparator(text[end])) {
      end++;
    }
    // A colon between digits is part of an address, whose end could pass for a time of day.
    boolean inAddress =
        Bytes.peek(text, end) == ':'
            && Bytes.isDigit(text[end - 1])
            && Bytes.skipDigits(text, end + 1) <= end + 3
            && Bytes.isDigit(Bytes.peek(text, end + 1));
    return inAddress && end + 1 < limit ? endOfPart(text, end + 1, limit) : end;
  }

  private static boolean isSeparator(int c) {
    return switch (c) {
      case ' ', '\t', '[', ']', '(', ')', '<', '>', '|', ',', ';', ':' -> true;
      default -> false;
    };
  }
}
