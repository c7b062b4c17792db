package dev.weir.json;

import dev.weir.text.Bytes;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The literal text between two values of a JSON line, such as {@code ,"level":}, or the text that
 * ends a line. Each knows which usually comes next, and comparing that text is much quicker than
 * scanning it.
 */
final class Joint {
  /** So many bytes are compared at once, and so must lie within the array. */
  private static final int QUICK_BYTES = 2 * Long.BYTES;

  /** The number of its name, which other joints may share. */
  final int nameNumber;

  final int length;

  /** The name that it gives the next value, or null if it ends the line. */
  final @Nullable String name;

  /** A hash of the name. The sum of a line's tags tells which names it has. */
  final long tag;

  /** What first followed it, and what last did when that guess was wrong. */
  @Nullable Joint usualNext;

  @Nullable Joint otherNext;

  private final byte[] text;
  private final long firstWord;
  private final long firstMask;
  private final long secondWord;
  private final long secondMask;

  Joint(byte[] text, @Nullable String name, int nameNumber, long tag) {
    this.nameNumber = nameNumber;
    this.text = text;
    this.name = name;
    this.tag = tag;
    this.length = text.length;
    byte[] padded = Arrays.copyOf(text, QUICK_BYTES);
    firstWord = Bytes.word(padded, 0);
    secondWord = Bytes.word(padded, Long.BYTES);
    firstMask = Bytes.mask(length);
    secondMask = Bytes.mask(length - Long.BYTES);
  }

  boolean standsAt(byte[] bytes, int at) {
    long difference =
        ((Bytes.word(bytes, at) ^ firstWord) & firstMask)
            | ((Bytes.word(bytes, at + Long.BYTES) ^ secondWord) & secondMask);
    return difference == 0 && (length <= QUICK_BYTES || restStandsAt(bytes, at));
  }

  private boolean restStandsAt(byte[] bytes, int at) {
    return at + length <= bytes.length
        && Arrays.equals(bytes, at + QUICK_BYTES, at + length, text, QUICK_BYTES, length);
  }
}
