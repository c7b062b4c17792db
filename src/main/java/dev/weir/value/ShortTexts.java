package dev.weir.value;

import dev.weir.text.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * A cache of recently decoded short strings. Levels, methods and service names repeat, and finding
 * one here is quicker than decoding and hashing it again. Threads can share the cache, because
 * entries are immutable.
 */
public final class ShortTexts {
  private static final int BITS = 9;

  private record Entry(long bytes, Text text) {}

  private static final @Nullable Entry[] ENTRIES = new Entry[1 << BITS];

  private ShortTexts() {}

  /** The text of these bytes, or null if they are too many or hold a backslash. */
  public static @Nullable Text find(byte[] text, int from, int to) {
    int length = to - from;
    if (length >= Long.BYTES || from + Long.BYTES > text.length) {
      return null;
    }
    // The key holds up to seven bytes of text, and their count in its top byte.
    long mask = (1L << (Byte.SIZE * length)) - 1;
    long bytes = (Bytes.word(text, from) & mask) | ((long) length << 56);
    int place = (int) ((bytes * Bytes.GOLDEN) >>> (Long.SIZE - BITS));
    Entry entry = ENTRIES[place];
    if (entry == null || entry.bytes != bytes) {
      if (Bytes.matches(bytes, '\\') != 0) {
        return null;
      }
      entry = new Entry(bytes, new Text(Bytes.decode(text, from, to)));
      ENTRIES[place] = entry;
    }
    return entry.text;
  }
}
