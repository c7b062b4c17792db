package dev.weir.json;

import dev.weir.text.Bytes;

/**
 * Finds the ends of JSON values within a line, and checks their syntax and their UTF-8. A line feed
 * must follow, and at least eight more bytes. Each method gives -1 for anything wrong or unusual,
 * which is left to {@link JsonScanner}.
 */
final class LineValues {
  private static final int MOST_DEPTH = 64;

  /** Whether blanks have been met inside an object or array since this was last cleared. */
  boolean sawBlanks;

  static int endOfString(byte[] bytes, int quote) {
    int at = nextSpecial(bytes, quote + 1);
    return bytes[at] == '"' ? at + 1 : endOfUnusualString(bytes, at);
  }

  /** The end of a value that is no string. */
  int endOfOther(byte[] bytes, int from, int depth) {
    int first = bytes[from];
    if (first > '0' && first <= '9') {
      int end = from + Bytes.firstMarked(Bytes.nonDigits(Bytes.word(bytes, from)));
      if (bytes[end] == ',' || bytes[end] == '}') {
        return end;
      }
    }
    return first == '{' || first == '['
        ? endOfNested(bytes, from, depth + 1)
        : JsonScanner.skipLiteral(bytes, from, first);
  }

  /** The next quote, backslash, control character or byte that is not ASCII. */
  static int nextSpecial(byte[] bytes, int from) {
    for (int at = from; ; at += 2 * Long.BYTES) {
      long first = specials(Bytes.word(bytes, at));
      long second = specials(Bytes.word(bytes, at + Long.BYTES));
      if ((first | second) != 0) {
        // Choosing the word by arithmetic spares a branch that no processor could predict.
        int inFirst = Bytes.firstMarked(first);
        return at + inFirst + (Bytes.firstMarked(second) & -(inFirst >> 3));
      }
    }
  }

  /**
   * Flipping bit 1 turns the quote (0x22) into 0x20 and keeps control characters below it, so one
   * subtraction finds both. Another finds the backslash, and the word itself marks what is not
   * ASCII.
   */
  private static long specials(long word) {
    return (((word ^ (Bytes.ONES * 2)) - Bytes.ONES * 0x21)
            | ((word ^ (Bytes.ONES * '\\')) - Bytes.ONES)
            | word)
        & Bytes.HIGH_BITS;
  }

  static int endOfUnusualString(byte[] bytes, int special) {
    int at = special;
    while (bytes[at] != '"') {
      at =
          bytes[at] == '\\'
              ? JsonScanner.skipEscape(bytes, at + 1)
              : Bytes.endOfCharacter(bytes, at);
      if (at < 0) {
        return -1;
      }
      if (bytes[at] >= 0) {
        at = nextSpecial(bytes, at);
      }
    }
    return at + 1;
  }

  private int endOfNested(byte[] bytes, int from, int depth) {
    boolean named = bytes[from] == '{';
    int close = named ? '}' : ']';
    int at = skipBlanks(bytes, from + 1);
    if (depth > MOST_DEPTH) {
      return -1;
    }
    if (bytes[at] == close) {
      return at + 1;
    }
    while (true) {
      if (named) {
        at = bytes[at] == '"' ? endOfString(bytes, at) : -1;
        if (at < 0 || bytes[at] != ':') {
          return -1;
        }
        at = skipBlanks(bytes, at + 1);
      }
      at = bytes[at] == '"' ? endOfString(bytes, at) : endOfOther(bytes, at, depth);
      if (at < 0) {
        return -1;
      }
      at = skipBlanks(bytes, at);
      if (bytes[at] != ',') {
        return bytes[at] == close ? at + 1 : -1;
      }
      at = skipBlanks(bytes, at + 1);
    }
  }

  private int skipBlanks(byte[] bytes, int from) {
    if (bytes[from] != ' ') {
      return from;
    }
    sawBlanks = true;
    return Bytes.skipBlanks(bytes, from);
  }
}
