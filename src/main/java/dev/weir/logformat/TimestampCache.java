package dev.weir.logformat;

import dev.weir.text.Bytes;
import dev.weir.time.Strftime;
import dev.weir.time.Timestamp;
import dev.weir.time.TimestampScanner;
import org.jspecify.annotations.Nullable;

/**
 * Remembers the last timestamp scanned, because several parsers try the same position of a line. It
 * is not thread-safe.
 */
final class TimestampCache {
  private final @Nullable Strftime spelling;
  private byte[] lastText = Bytes.NONE;
  private int lastFrom;
  private @Nullable Timestamp last;

  /**
   * @param spelling the user's time format, which is tried first
   */
  TimestampCache(@Nullable Strftime spelling) {
    this.spelling = spelling;
  }

  /** The timestamp at {@code from} if it has seconds, else null. */
  @Nullable Timestamp at(byte[] text, int from) {
    Timestamp found = scan(text, from);
    return found != null && found.hasSeconds() && !found.isBareDigits() ? found : null;
  }

  /** Any timestamp at {@code from}. One in the user's format counts as exact to the second. */
  @Nullable Timestamp scan(byte[] text, int from) {
    if (text != lastText || from != lastFrom) {
      lastText = text;
      lastFrom = from;
      Timestamp own = spelling == null ? null : spelling.scan(text, from);
      last = own == null ? TimestampScanner.scan(text, from) : own.markComplete();
    }
    return last;
  }
}
