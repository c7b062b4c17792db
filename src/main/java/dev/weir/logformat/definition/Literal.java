package dev.weir.logformat.definition;

import dev.weir.text.Bytes;

/** Text that a pattern requires between its fields. */
final class Literal implements PatternStep {
  /** Stands for a run of spaces and tabs. This byte never occurs in UTF-8. */
  static final byte BLANKS = -1;

  private final byte[] bytes;

  Literal(byte[] bytes) {
    this.bytes = bytes;
  }

  boolean startsWith(int first) {
    return bytes[0] == BLANKS ? Bytes.isBlank(first) : bytes[0] == (byte) first;
  }

  /** How many bytes come before its first run of blanks. */
  int fixedLength() {
    int length = 0;
    while (length < bytes.length && bytes[length] != BLANKS) {
      length++;
    }
    return length;
  }

  boolean isFixed() {
    return fixedLength() == bytes.length;
  }

  boolean hasAt(int place, byte value) {
    return bytes[place] == value;
  }

  boolean endsWith(char last) {
    return bytes[bytes.length - 1] == last;
  }

  /** Where it ends if it stands at {@code from}, else -1. Blanks may be cut off the line's end. */
  int end(byte[] text, int from) {
    int at = from;
    for (byte wanted : bytes) {
      if (wanted == BLANKS) {
        int end = Bytes.skipBlanks(text, at);
        if (end == at && at < text.length) {
          return -1;
        }
        at = end;
      } else if (at < text.length && text[at] == wanted) {
        at++;
      } else {
        return -1;
      }
    }
    return at;
  }

  /** Like {@link #end}, but running out of text counts as a match. */
  int endOrLimit(byte[] start, int from) {
    int at = from;
    for (int i = 0; i < bytes.length && at < start.length; i++) {
      if (bytes[i] == BLANKS ? !Bytes.isBlank(start[at]) : start[at] != bytes[i]) {
        return -1;
      }
      at = bytes[i] == BLANKS ? Bytes.skipBlanks(start, at) : at + 1;
    }
    return at;
  }

  /** The first place before {@code limit} at which it starts, or {@code limit}. */
  int find(byte[] text, int from, int limit) {
    int at = findFirstByte(text, from, limit);
    while (at < limit && end(text, at) < 0) {
      at = findFirstByte(text, after(text, at), limit);
    }
    return Math.min(at, limit);
  }

  /** Where to search on from. Passing a whole run of blanks keeps the search linear. */
  int after(byte[] text, int at) {
    return bytes[0] == BLANKS ? Bytes.skipBlanks(text, at) : at + 1;
  }

  private int findFirstByte(byte[] text, int from, int limit) {
    return bytes[0] == BLANKS
        ? Bytes.findBlank(text, from, limit)
        : find(text, from, limit, bytes[0]);
  }

  private static int find(byte[] text, int from, int limit, byte wanted) {
    if (wanted >= 0) {
      return Bytes.find(text, from, limit, wanted);
    }
    int at = from;
    while (at < limit && text[at] != wanted) {
      at++;
    }
    return at;
  }
}
