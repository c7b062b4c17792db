package dev.weir.parse;

import dev.weir.text.Bytes;
import dev.weir.time.Stamp;
import dev.weir.time.StampScanner;
import org.jspecify.annotations.Nullable;

/** Scans timestamps for the parsers of one thread, several of which ask about the same place. */
final class Stamps {
  private byte[] lastText = Bytes.NONE;
  private int lastFrom;
  private @Nullable Stamp last;

  /** The timestamp at {@code from} if it has seconds, else null. */
  @Nullable Stamp at(byte[] text, int from) {
    if (text != lastText || from != lastFrom) {
      lastText = text;
      lastFrom = from;
      last = StampScanner.scan(text, from);
      last = last != null && last.hasSeconds() ? last : null;
    }
    return last;
  }
}
