package dev.weir.logformat.definition;

import dev.weir.text.Bytes;
import dev.weir.value.Fields;
import dev.weir.value.Text;
import java.util.Locale;

/**
 * Reads {@code name=value} or {@code Name: value} pairs whose values may hold spaces: each runs up
 * to the next name.
 */
final class Pairs {
  /** auditd puts this before the names that it has looked up. */
  private static final int GROUP_SEPARATOR = 0x1d;

  private final ValueSyntax syntax;
  private final boolean labels;
  private final byte[] text;
  private final Fields fields;

  private Pairs(FieldType type, ValueSyntax syntax, byte[] text, Fields fields) {
    this.syntax = syntax;
    this.labels = type == FieldType.LABELS;
    this.text = text;
    this.fields = fields;
  }

  /**
   * Adds the pairs to {@code fields}, and gives whether the text fits. Words before the first pair
   * go in the capture's own field, so they fit only if it has a name.
   */
  static boolean read(
      Capture capture, ValueSyntax syntax, byte[] text, int from, int to, Fields fields) {
    Pairs pairs = new Pairs(capture.type, syntax, text, fields);
    int first = pairs.nextName(from, to);
    String words = Bytes.decode(text, from, first).strip();
    if (!words.isEmpty() && !capture.isNamed()) {
      return false;
    }
    if (!words.isEmpty()) {
      fields.putAside(capture.name, new Text(words));
    }
    pairs.read(first, to);
    return true;
  }

  private void read(int first, int to) {
    for (int name = first; name < to; ) {
      int sign = endOfName(name, to);
      int close = closingQuote(sign + 1, to);
      int next = nextName(endOfWord(close < 0 ? sign : close, to), to);
      int end = next;
      while (isSpace(text[end - 1])) {
        end--;
      }
      String written = Bytes.decode(text, name, sign);
      if (close != end - 1) {
        int start = labels ? Math.min(Bytes.skipBlanks(text, sign + 1), end) : sign + 1;
        put(labels ? written.toLowerCase(Locale.ROOT) : written, FieldType.ANY, start, end);
      } else if (text[close] == '\'' && endOfName(sign + 2, close) >= 0) {
        // auditd wraps the pairs of a user's program in single quotes.
        read(sign + 2, close);
      } else {
        put(written, FieldType.TEXT, sign + 2, close);
      }
      name = next;
    }
  }

  private void put(String name, FieldType type, int from, int to) {
    if (!syntax.isAbsent(type, text, from, to)) {
      fields.putAside(name, syntax.decode(type, text, from, to));
    }
  }

  /** The quote that closes one at {@code open}, or -1. */
  private int closingQuote(int open, int to) {
    if (open >= to || (text[open] != '"' && text[open] != '\'')) {
      return -1;
    }
    int close =
        syntax.escapes().indexOf(text[open]) >= 0
            ? Bytes.closingQuote(text, open, to)
            : Bytes.find(text, open + 1, to, text[open]);
    return close < to ? close : -1;
  }

  /** The first word from {@code from} on that starts a pair, or {@code to}. */
  private int nextName(int from, int to) {
    int at = from;
    while (at < to && endOfName(at, to) < 0) {
      at = isSpace(text[at]) ? at + 1 : endOfWord(at, to);
    }
    return at;
  }

  /** The sign after the name at {@code from}, or -1. */
  private int endOfName(int from, int to) {
    int at = from;
    while (at < to
        && (Bytes.isLetter(text[at])
            || Bytes.isDigit(text[at])
            || "_.-[]".indexOf(text[at]) >= 0)) {
      at++;
    }
    if (at == from || at == to) {
      return -1;
    }
    boolean isSign =
        labels ? text[at] == ':' && (at + 1 == to || isSpace(text[at + 1])) : text[at] == '=';
    return isSign ? at : -1;
  }

  private int endOfWord(int from, int to) {
    int at = from;
    while (at < to && !isSpace(text[at])) {
      at++;
    }
    return at;
  }

  private static boolean isSpace(int c) {
    return Bytes.isBlank(c) || c == GROUP_SEPARATOR;
  }
}
