package dev.weir.framing;

import dev.weir.text.Bytes;
import dev.weir.value.LineIndex;
import org.jspecify.annotations.Nullable;

/**
 * Indexes the rows of a table that are one line each, with a cell for each column and an unquoted
 * one first. What it declines is left to {@link TableFramer}.
 */
final class TableLines extends LineIndex {
  private final Header header;
  private final int separator;
  private final int kind;

  TableLines(Header header) {
    this.header = header;
    this.kind = kinds.add(header.shape, header.syntax);
    this.separator = header.syntax.separator;
  }

  /** Whether rows under this header can be indexed at all. */
  static boolean suits(Header header) {
    return header.isPlain() && header.shape.size() <= MOST_FIELDS;
  }

  boolean isUnder(@Nullable Header current) {
    return header.equals(current);
  }

  @Override
  public int add(int from, int limit) {
    byte[] text = bytes;
    // A row that starts so may be empty, have every cell quoted, or have a byte-order mark.
    if (text[from] <= '"' || text[from] == separator) {
      return -1;
    }
    int range = rangeCount;
    int at = from - 1;
    for (int column = header.shape.size(); column > 0; column--) {
      if (at >= from && text[at] != separator) {
        return -1;
      }
      ranges[range++] = ++at;
      at = text[at] == '"' ? endOfQuoted(text, at) : Bytes.findInLine(text, at, separator);
      if (at < 0) {
        return -1;
      }
      ranges[range++] = at;
    }
    int next = afterLineEnd(at);
    return next < 0 || header.mayBeReplacedBy(text, ranges, rangeCount)
        ? -1
        : finish(from, next, kind, header.shape.size());
  }

  private static int endOfQuoted(byte[] text, int open) {
    int at = open;
    while (text[at] == '"') {
      at = Bytes.findInLine(text, at + 1, '"');
      if (at < 0 || text[at] != '"') {
        return -1;
      }
      at++;
    }
    return at;
  }
}
