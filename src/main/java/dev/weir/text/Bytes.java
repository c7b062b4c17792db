package dev.weir.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;

/** Searches in UTF-8 text without decoding it. */
public final class Bytes {
  public static final byte[] NONE = {};
  public static final long ONES = 0x0101010101010101L;
  public static final long HIGH_BITS = 0x8080808080808080L;

  /** 2^64 over the golden ratio. Multiplying by it spreads a number over the high bits. */
  public static final long GOLDEN = 0x9E3779B97F4A7C15L;

  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private Bytes() {}

  /** The eight bytes from {@code at}, as a little-endian number. */
  public static long word(byte[] bytes, int at) {
    return (long) WORDS.get(bytes, at);
  }

  /**
   * Searches eight bytes at once. The result has the high bit set in the first byte that equals
   * {@code wanted}, and is zero if none does. Marks in later bytes may be false.
   */
  public static long matches(long word, int wanted) {
    long difference = word ^ (ONES * wanted);
    return (difference - ONES) & ~difference & HIGH_BITS;
  }

  /** The index, from 0 to 7, of the first byte that {@link #matches} marked. */
  public static int firstMarked(long marks) {
    return Long.numberOfTrailingZeros(marks) >>> 3;
  }

  /** A word in which the first so many bytes are set. */
  public static long mask(int bytes) {
    // Two shifts, since Java takes a shift by 64 for one by 0.
    int halfBits = Math.max(0, Math.min(bytes, Long.BYTES)) * (Byte.SIZE / 2);
    return ~(-1L << halfBits << halfBits);
  }

  /** As {@link #matches}, for the bytes that are no digits. */
  public static long nonDigits(long word) {
    long values = word ^ (ONES * '0');
    return ((values + ONES * (0x80 - 10)) | values) & HIGH_BITS;
  }

  /** The number that a word of eight digits spells. A zero byte counts as the digit 0. */
  public static int eightDigits(long word) {
    // Neighbours are joined into numbers of two digits, then of four, then of eight.
    long digits = word & (ONES * 0x0f);
    digits = (digits * 10 + (digits >>> 8)) & 0x00ff00ff00ff00ffL;
    digits = (digits * 100 + (digits >>> 16)) & 0x0000ffff0000ffffL;
    return (int) (digits * 10_000 + (digits >>> 32));
  }

  /** A quick hash, whose high bits are the best. Eight bytes must follow {@code to}. */
  public static long hash(byte[] bytes, int from, int to) {
    long hash = (long) to - from;
    int at = from;
    for (; at + Long.BYTES < to; at += Long.BYTES) {
      hash = Long.rotateLeft((hash ^ word(bytes, at)) * GOLDEN, Integer.SIZE);
    }
    return (hash ^ (word(bytes, at) & mask(to - at))) * GOLDEN;
  }

  /** The first index at which {@code wanted} stands whole, or -1. */
  public static int indexOf(byte[] bytes, int from, int to, byte[] wanted) {
    int last = wanted.length - 1;
    int at = from;
    if (last >= 0) {
      // Eight places at a time are tested for the first, the middle and the last byte.
      int middle = last / 2;
      long firsts = ONES * (wanted[0] & 0xff);
      long middles = ONES * (wanted[middle] & 0xff);
      long lasts = ONES * (wanted[last] & 0xff);
      for (; at <= to - last - Long.BYTES; at += Long.BYTES) {
        long differences =
            (word(bytes, at) ^ firsts)
                | (word(bytes, at + middle) ^ middles)
                | (word(bytes, at + last) ^ lasts);
        for (long marks = matches(differences, 0); marks != 0; marks &= marks - 1) {
          int start = at + firstMarked(marks);
          if (Arrays.equals(bytes, start, start + wanted.length, wanted, 0, wanted.length)) {
            return start;
          }
        }
      }
    }
    for (; at + wanted.length <= to; at++) {
      if (last < 0
          || (bytes[at] == wanted[0]
              && Arrays.equals(bytes, at, at + wanted.length, wanted, 0, wanted.length))) {
        return at;
      }
    }
    return -1;
  }

  /** The first index of the ASCII character {@code wanted}, or {@code to} if it is absent. */
  public static int find(byte[] bytes, int from, int to, int wanted) {
    int at = from;
    for (; at + Long.BYTES <= to; at += Long.BYTES) {
      long marks = matches(word(bytes, at), wanted);
      if (marks != 0) {
        return at + firstMarked(marks);
      }
    }
    while (at < to && bytes[at] != wanted) {
      at++;
    }
    return at;
  }

  public static boolean contains(byte[] bytes, int wanted) {
    return find(bytes, 0, bytes.length, wanted) < bytes.length;
  }

  public static int count(byte[] bytes, int from, int to, int wanted) {
    int count = 0;
    for (int at = find(bytes, from, to, wanted); at < to; at = find(bytes, at + 1, to, wanted)) {
      count++;
    }
    return count;
  }

  /** The byte at {@code at}, or zero past the end. */
  public static int peek(byte[] bytes, int at) {
    return at < bytes.length ? bytes[at] : 0;
  }

  /**
   * The text's UTF-8 with a char for each byte, which is how {@link #startsWith} takes any text.
   */
  public static String asChars(String text) {
    return new String(text.getBytes(UTF_8), java.nio.charset.StandardCharsets.ISO_8859_1);
  }

  /** Takes ASCII, or what {@link #asChars} gives. */
  public static boolean startsWith(byte[] bytes, int at, String wanted) {
    for (int i = 0; i < wanted.length(); i++) {
      if (peek(bytes, at + i) != (byte) wanted.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  public static int skipBlanks(byte[] bytes, int from) {
    int at = from;
    while (at < bytes.length && isBlank(bytes[at])) {
      at++;
    }
    return at;
  }

  /** Skips blanks and line feeds. */
  public static int skipSpace(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && (isBlank(bytes[at]) || bytes[at] == '\n')) {
      at++;
    }
    return at;
  }

  public static int findBlank(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && !isBlank(bytes[at])) {
      at++;
    }
    return at;
  }

  /** Whether so many hex digits stand at {@code from}, all before {@code limit}. */
  public static boolean areHexDigits(byte[] bytes, int from, int count, int limit) {
    int at = from;
    while (at < Math.min(from + count, limit) && HexFormat.isHexDigit(bytes[at])) {
      at++;
    }
    return at == from + count;
  }

  /** Whether an odd number of backslashes, none before {@code from}, precedes {@code at}. */
  public static boolean isEscaped(byte[] bytes, int from, int at) {
    int first = at;
    while (first > from && bytes[first - 1] == '\\') {
      first--;
    }
    return (at - first) % 2 == 1;
  }

  /** The unescaped quote that matches the one at {@code open}, or {@code limit}. */
  public static int closingQuote(byte[] bytes, int open, int limit) {
    int at = find(bytes, open + 1, limit, bytes[open]);
    while (at < limit && isEscaped(bytes, open, at)) {
      at = find(bytes, at + 1, limit, bytes[open]);
    }
    return at;
  }

  public static int skipNuls(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && bytes[at] == 0) {
      at++;
    }
    return at;
  }

  public static int skipDigits(byte[] bytes, int from) {
    int at = from;
    while (at < bytes.length && isDigit(bytes[at])) {
      at++;
    }
    return at;
  }

  public static int skipLetters(byte[] bytes, int from) {
    int at = from;
    while (at < bytes.length && isLetter(bytes[at])) {
      at++;
    }
    return at;
  }

  /** The end of a UTF-8 character of two to four bytes, by the table in RFC 3629; or -1. */
  public static int endOfCharacter(byte[] bytes, int at) {
    int first = bytes[at] & 0xff;
    int second = bytes[at + 1] & 0xff;
    if (first < 0xc2 || first > 0xf4 || (second & 0xc0) != 0x80) {
      return -1;
    }
    if (first < 0xe0) {
      return at + 2;
    }
    boolean isOverlong = (first == 0xe0 && second < 0xa0) || (first == 0xf0 && second < 0x90);
    boolean isOutOfRange = (first == 0xed && second > 0x9f) || (first == 0xf4 && second > 0x8f);
    if (isOverlong || isOutOfRange || (bytes[at + 2] & 0xc0) != 0x80) {
      return -1;
    }
    if (first < 0xf0) {
      return at + 3;
    }
    return (bytes[at + 3] & 0xc0) == 0x80 ? at + 4 : -1;
  }

  /**
   * The next {@code wanted} or control character, or -1 if bytes before it are not UTF-8. A line
   * feed must follow, and at least eight more bytes.
   */
  public static int findInLine(byte[] bytes, int from, int wanted) {
    int at = from;
    while (at >= 0) {
      long word = word(bytes, at);
      long marks = (((word ^ (ONES * wanted)) - ONES) | (word - ONES * ' ') | word) & HIGH_BITS;
      if (marks == 0) {
        at += Long.BYTES;
      } else if (bytes[at + firstMarked(marks)] >= 0) {
        return at + firstMarked(marks);
      } else {
        at = endOfCharacter(bytes, at + firstMarked(marks));
      }
    }
    return -1;
  }

  public static boolean isBlank(int c) {
    return c == ' ' || c == '\t' || c == '\r';
  }

  public static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  public static boolean isLetter(int c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  }

  public static String decode(byte[] bytes, int from, int to) {
    return new String(bytes, from, to - from, UTF_8);
  }
}
