package dev.weir.logformat;

import dev.weir.text.ByteSet;
import dev.weir.text.Bytes;
import dev.weir.value.LineIndex;

/**
 * Indexes the lines of an access log that have just the usual columns, from an address to the user
 * agent, and no escapes. What it declines is left to {@link AccessParser}.
 */
final class AccessLines extends LineIndex {
  private static final int TIME_BYTES = "10/Jan/2024:00:00:00 +0000".length();
  private static final ByteSet ADDRESS = ByteSet.of("0123456789abcdef.:");

  private final int kind = kinds.add(AccessParser.FIELDS.shape(), AccessParser.FIELDS);

  @Override
  public int add(int from, int limit) {
    byte[] text = bytes;
    int at = from;
    int separators = 0;
    for (; ADDRESS.has(text[at]); at++) {
      separators += text[at] == '.' || text[at] == ':' ? 1 : 0;
    }
    if (separators < 2 || !Bytes.startsWith(text, at, " - ")) {
      return -1;
    }
    set(AccessParser.IP, from, at);
    int user = at + " - ".length();
    for (at = user; text[at] > ',' && text[at] != '[' && text[at] != '\\'; ) {
      at++;
    }
    int time = at + " [".length();
    int request = time + TIME_BYTES + "] \"".length();
    if (at == user
        || request >= limit
        || !Bytes.startsWith(text, at, " [")
        || !Bytes.isDigit(text[time])
        || !Bytes.startsWith(text, time + TIME_BYTES, "] \"")) {
      return -1;
    }
    setUnlessDash(AccessParser.USER, user, at);
    set(AccessParser.TIMESTAMP, time, time + TIME_BYTES);
    set(AccessParser.REQUEST, -1, -1);
    set(AccessParser.IDENT, -1, -1);
    set(AccessParser.VHOST, -1, -1);
    at = numberColumn(AccessParser.BYTES, numberColumn(AccessParser.STATUS, request(request)));
    at = quoted(AccessParser.USER_AGENT, quoted(AccessParser.REFERER, at));
    int next = at < 0 ? -1 : afterLineEnd(at);
    return next < 0 ? -1 : finish(from, next, kind, AccessParser.FIELDS.shape().size());
  }

  @Override
  public int timeSlot() {
    return AccessParser.TIMESTAMP;
  }

  // Each of these reads one column, and gives where it ends. They pass -1 on.

  private int request(int from) {
    byte[] text = bytes;
    int methodEnd = from;
    while (text[methodEnd] >= 'A' && text[methodEnd] <= 'Z') {
      methodEnd++;
    }
    int close = closingQuote(methodEnd);
    int protocol = close - "HTTP/1.1".length();
    if (methodEnd == from
        || protocol <= methodEnd + 1
        || text[methodEnd] != ' '
        || !Bytes.startsWith(text, protocol - 1, " HTTP/")
        || text[close - 1] == ' '
        || text[close - 2] != '.'
        || text[close - 3] == ' ') {
      return -1;
    }
    set(AccessParser.METHOD, from, methodEnd);
    set(AccessParser.PATH, methodEnd + 1, protocol - 1);
    set(AccessParser.PROTOCOL, protocol, close);
    return close + 1;
  }

  private int numberColumn(int slot, int space) {
    if (space < 0 || bytes[space] != ' ') {
      return -1;
    }
    int end = bytes[space + 1] == '-' ? space + 2 : Bytes.skipDigits(bytes, space + 1);
    setUnlessDash(slot, space + 1, end);
    return end == space + 1 ? -1 : end;
  }

  /** The common format ends before these columns. */
  private int quoted(int slot, int space) {
    if (space < 0 || bytes[space] != ' ' || bytes[space + 1] != '"') {
      set(slot, -1, -1);
      return space;
    }
    int close = closingQuote(space + 2);
    if (close < 0) {
      return -1;
    }
    setUnlessDash(slot, space + 2, close);
    return close + 1;
  }

  private int closingQuote(int from) {
    int at = Bytes.findInLine(bytes, from, '"');
    return at < 0 || bytes[at] != '"' || bytes[at - 1] == '\\' ? -1 : at;
  }

  private void setUnlessDash(int slot, int from, int to) {
    set(slot, to == from + 1 && bytes[from] == '-' ? -1 : from, to);
  }
}
