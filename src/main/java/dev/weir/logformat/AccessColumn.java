package dev.weir.logformat;

import dev.weir.text.Bytes;
import java.util.HexFormat;

/**
 * A column before an access log's time: a word or a list with commas, in quotes or not.
 *
 * @param from where its content starts, after any quote
 * @param end where it ends, after any quote
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record AccessColumn(byte[] text, int from, int to, int end) {
  static AccessColumn at(byte[] text, int start, int limit) {
    int from = Math.min(start, limit);
    int close = text[from] == '"' ? Bytes.find(text, from + 1, limit, '"') : limit;
    if (close < limit && text[close + 1] == ' ') {
      return new AccessColumn(text, from + 1, close, close + 1);
    }
    int end = Bytes.find(text, from, limit, ' ');
    while (end > from && end < limit && text[end - 1] == ',') {
      end = Bytes.find(text, end + 1, limit, ' ');
    }
    return new AccessColumn(text, from, end, end);
  }

  AccessColumn next(int limit) {
    return at(text, end + 1, limit);
  }

  /** Where the first member of the list ends. */
  int firstEnd() {
    return Bytes.find(text, from, to, ',');
  }

  /** Whether it is written as a forwarded-for header is, and a lone client is not. */
  boolean isForwarded() {
    return end > to || firstEnd() < to;
  }

  boolean isEmpty() {
    return to == from || (to == from + 1 && text[from] == '-');
  }

  boolean isAddress() {
    int separators = 0;
    int at = from;
    for (; at < to; at++) {
      if (text[at] == '.' || text[at] == ':') {
        separators++;
      } else if (!HexFormat.isHexDigit(text[at])) {
        break;
      }
    }
    return separators >= 2 && (at == to || text[at] == ',' || text[at] == '%');
  }

  /** Whether it is a name with dots, perhaps with a port. */
  boolean isHostName() {
    for (int at = from; at < to; at++) {
      if (!Bytes.isLetter(text[at]) && !Bytes.isDigit(text[at]) && ".-_:".indexOf(text[at]) < 0) {
        return false;
      }
    }
    return Bytes.find(text, from, to, '.') < to - 1;
  }
}
