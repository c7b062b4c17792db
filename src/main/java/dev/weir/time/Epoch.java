package dev.weir.time;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.text.Bytes;
import java.math.BigDecimal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Times given as a count since 1970, in a unit that their size tells. */
public final class Epoch {
  /** As seconds this is in 1973; a thousand times it is in 5138, or in 1973 as milliseconds. */
  private static final long SMALLEST = 100_000_000;

  private static final int FEWEST_DIGITS = 9;
  private static final int MOST_DIGITS = 20;

  private Epoch() {}

  /** The time, or null if the text is not a number of a plausible size. */
  static @Nullable Instant parse(byte[] text) {
    int digits = Bytes.skipDigits(text, 0);
    int end = Bytes.peek(text, digits) == '.' ? Bytes.skipDigits(text, digits + 1) : digits;
    if (end < text.length && digits == 1 && text.length < 30 && (text[end] | 0x20) == 'e') {
      String number = Bytes.decode(text, 0, text.length);
      return number.matches("[\\d.]+[eE]\\+?\\d\\d?")
          ? parse(new BigDecimal(number).toPlainString().getBytes(UTF_8))
          : null;
    }
    if (end < text.length || digits < FEWEST_DIGITS || digits > MOST_DIGITS) {
      return null;
    }
    int secondDigits = FEWEST_DIGITS + (digits - FEWEST_DIGITS) % 3;
    long seconds = 0;
    int at = 0;
    while (at < secondDigits) {
      seconds = seconds * 10 + (text[at++] - '0');
    }
    int nanos = 0;
    for (int place = 0; place < 9; place++, at++) {
      at += at == digits ? 1 : 0;
      nanos = nanos * 10 + (at < end ? text[at] - '0' : 0);
    }
    return seconds < SMALLEST ? null : Instant.ofEpochSecond(seconds, nanos);
  }
}
