package dev.weir.parse;

import dev.weir.text.Bytes;
import dev.weir.time.Stamp;
import dev.weir.time.StampScanner;
import dev.weir.time.Strftime;
import org.jspecify.annotations.Nullable;

/** Scans timestamps for the parsers of one thread, several of which ask about the same place. */
final class Stamps {
  private final @Nullable Strftime spelling;
  private byte[] lastText = Bytes.NONE;
  private int lastFrom;
  private @Nullable Stamp last;

  /**
   * @param spelling the user's own, which is tried first
   */
  Stamps(@Nullable Strftime spelling) {
    this.spelling = spelling;
  }

  /** The timestamp at {@code from} if it has seconds, else null. */
  @Nullable Stamp at(byte[] text, int from) {
    if (text != lastText || from != lastFrom) {
      lastText = text;
      lastFrom = from;
      Stamp own = spelling == null ? null : spelling.scan(text, from);
      Stamp usual = own == null ? StampScanner.scan(text, from) : null;
      last = usual != null && usual.hasSeconds() ? usual : own;
    }
    return last;
  }
}
