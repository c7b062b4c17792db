package dev.weir.time;

import dev.weir.text.Bytes;
import java.time.Instant;

/**
 * Reads the exact times of a log's lines. Most fall in the same minute as one just before, and then
 * only their seconds need reading, in whatever spelling. For one thread.
 */
public final class RecentMinute {
  private static final int LONGEST_HEAD = 3 * Long.BYTES;

  /** Nanoseconds since 1970 fit a long until 2262. */
  private static final long LAST_SECOND = 7_000_000_000L;

  /** Up to eight bytes of text, which are compared at once. */
  private static final class MaskedWord {
    private long word;
    private long mask;

    void set(byte[] text, int from, int length) {
      word = Bytes.word(text, from);
      mask = Bytes.mask(length);
    }

    long differenceAt(byte[] text, int at) {
      return (Bytes.word(text, at) ^ word) & mask;
    }
  }

  private final TimeParser parser;

  /** The length of the remembered text, or -1 if there is none. */
  private int length = -1;

  /** The text before the seconds, and the text after their fraction. */
  private final MaskedWord first = new MaskedWord();

  private final MaskedWord second = new MaskedWord();
  private final MaskedWord third = new MaskedWord();
  private final MaskedWord last = new MaskedWord();
  private int secondsAt;
  private int tailAt;
  private byte point;
  private long fractionMask;
  private boolean hasNinthDigit;
  private long minuteNanos;

  public RecentMinute(TimeParser parser) {
    this.parser = parser;
  }

  /**
   * The nanoseconds since 1970 of an exact time, or else {@link Iso#UNREAD}. The array must have 32
   * bytes after the text.
   */
  public long parse(byte[] text, int from, int to) {
    long difference =
        first.differenceAt(text, from)
            | second.differenceAt(text, from + Long.BYTES)
            | third.differenceAt(text, from + 2 * Long.BYTES);
    if (to - from == length && (difference | last.differenceAt(text, from + tailAt)) == 0) {
      long within = withinMinute(text, from);
      if (within >= 0) {
        return minuteNanos + within;
      }
    }
    return parseAnew(text, from, to);
  }

  /** The nanoseconds that the seconds and their fraction stand for, or -1. */
  private long withinMinute(byte[] text, int from) {
    int tens = text[from + secondsAt] - '0';
    int ones = text[from + secondsAt + 1] - '0';
    long fraction = Bytes.word(text, from + secondsAt + 3);
    int ninth = hasNinthDigit ? text[from + tailAt - 1] - '0' : 0;
    int wrong = tens | ones | (5 - tens) | (9 - ones) | ninth | (9 - ninth);
    if (wrong < 0
        || text[from + secondsAt + 2] != point
        || (Bytes.nonDigits(fraction) & fractionMask) != 0) {
      return -1;
    }
    return (10L * tens + ones) * Iso.NANOS
        + 10L * Bytes.eightDigits(fraction & fractionMask)
        + ninth;
  }

  private long parseAnew(byte[] text, int from, int to) {
    long nanos = parser.parseCommon(text, from, to);
    if (nanos == Iso.UNREAD
        && Bytes.find(text, from, to, '\\') == to
        && parser.parse(Bytes.decode(text, from, to)) instanceof ParsedTime.Exact exact) {
      Instant time = exact.instant();
      if (time.getEpochSecond() >= 0 && time.getEpochSecond() < LAST_SECOND) {
        nanos = time.getEpochSecond() * Iso.NANOS + time.getNano();
      }
    }
    if (nanos != Iso.UNREAD && parser.settings().format() == null) {
      remember(text, from, to, nanos);
    }
    return nanos;
  }

  private void remember(byte[] text, int from, int to, long nanos) {
    length = -1;
    int seconds = Math.min(to - 2, from + LONGEST_HEAD);
    while (seconds >= from + 4 && (text[seconds - 1] != ':' || text[seconds - 4] != ':')) {
      seconds--;
    }
    if (seconds < from + 4) {
      return;
    }
    int end = seconds + 2;
    point = text[end];
    int fraction =
        point == '.' || point == ',' ? Math.min(Bytes.skipDigits(text, end + 1), to) - end - 1 : 0;
    int tail = fraction > 0 ? end + 1 + fraction : end;
    if (fraction > 9 || to - tail > Long.BYTES) {
      return;
    }
    secondsAt = seconds - from;
    tailAt = tail - from;
    fractionMask = Bytes.mask(fraction);
    hasNinthDigit = fraction == 9;
    long within = withinMinute(text, from);
    // Zeros would not prove that these digits are the seconds.
    if (within > 0 && within == nanos % (60 * Iso.NANOS)) {
      length = to - from;
      minuteNanos = nanos - within;
      first.set(text, from, secondsAt);
      second.set(text, from + Long.BYTES, secondsAt - Long.BYTES);
      third.set(text, from + 2 * Long.BYTES, secondsAt - 2 * Long.BYTES);
      last.set(text, tail, to - tail);
    }
  }
}
