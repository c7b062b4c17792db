package dev.weir.json;

import dev.weir.text.Bytes;
import dev.weir.value.FieldIndexer;
import dev.weir.value.Fields;
import dev.weir.value.Value;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/**
 * Validates JSON and finds an object's fields without decoding them. It accepts exactly what
 * Jackson does, but is faster for logs, most of whose values are never read. It is not thread-safe.
 */
public final class JsonScanner {
  private static final int BROKEN = -1;

  private final FieldIndexer index = new FieldIndexer(JsonDecoder.COMPACT);
  private boolean tooDeep;
  private int blanksSkipped;

  /** The object that runs from {@code from} to the end of the text, or null if none does. */
  public @Nullable Fields object(byte[] text, int from) {
    tooDeep = false;
    index.clear();
    int at = skipSpace(text, from);
    if (Bytes.peek(text, at) != '{') {
      return null;
    }
    boolean compact = true;
    at = skipSpace(text, at + 1);
    boolean more = Bytes.peek(text, at) != '}';
    while (more) {
      int nameEnd = index.skipExpectedName(text, at);
      if (nameEnd < 0 && Bytes.peek(text, at) == '"') {
        nameEnd = skipString(text, at);
      }
      int valueStart = nameEnd < 0 ? BROKEN : skipColon(text, nameEnd);
      int blanksBefore = blanksSkipped;
      int valueEnd = valueStart < 0 ? BROKEN : skipValue(text, valueStart, 1);
      if (valueEnd < 0) {
        return null;
      }
      compact &= blanksSkipped == blanksBefore;
      index.add(at, nameEnd, valueStart, valueEnd);
      at = skipSpace(text, valueEnd);
      more = Bytes.peek(text, at) == ',';
      if (more) {
        at = skipSpace(text, at + 1);
      }
    }
    if (Bytes.peek(text, at) != '}' || skipSpace(text, at + 1) != text.length) {
      return null;
    }
    return index.lastValueWins(text, compact ? JsonDecoder.COMPACT : JsonDecoder.SPACED);
  }

  /** The first value under a name, in the text that {@link #object} has just read. */
  public Value firstValue(String name, byte[] text) {
    return index.firstValue(name, text, JsonDecoder.SPACED);
  }

  /** The value that is the whole text, or null if the text is not JSON. */
  public @Nullable Value value(byte[] text) {
    int from = skipSpace(text, 0);
    int to = endOfValue(text, from);
    return to >= 0 && skipSpace(text, to) == text.length
        ? JsonDecoder.SPACED.decode(text, from, to)
        : null;
  }

  /** Where the value that starts at {@code from} ends, or -1 if none starts there. */
  public int endOfValue(byte[] text, int from) {
    tooDeep = false;
    return skipValue(text, from, 0);
  }

  /** Whether the last text was refused for nesting deeper than {@link Value#MOST_DEPTH}. */
  public boolean wasTooDeep() {
    return tooDeep;
  }

  public int skipSpace(byte[] text, int from) {
    // There is usually no space, and this test is cheaper than entering the loop.
    return from < text.length && text[from] <= ' ' ? skipSomeSpace(text, from) : from;
  }

  private int skipSomeSpace(byte[] text, int from) {
    int at = from;
    while (at < text.length && text[at] <= ' ' && (Bytes.isBlank(text[at]) || text[at] == '\n')) {
      at++;
      blanksSkipped++;
    }
    return at;
  }

  private int skipValue(byte[] text, int at, int depth) {
    int first = Bytes.peek(text, at);
    if (first == '"') {
      return skipString(text, at);
    }
    return first == '{' || first == '['
        ? skipNested(text, at, depth + 1)
        : skipLiteral(text, at, first);
  }

  private int skipNested(byte[] text, int from, int depth) {
    if (depth > Value.MOST_DEPTH) {
      tooDeep = true;
      return BROKEN;
    }
    boolean named = text[from] == '{';
    int close = named ? '}' : ']';
    int at = skipSpace(text, from + 1);
    boolean more = Bytes.peek(text, at) != close;
    while (more) {
      if (named) {
        at = Bytes.peek(text, at) == '"' ? skipString(text, at) : BROKEN;
        if (at >= 0) {
          at = skipColon(text, at);
        }
      }
      if (at >= 0) {
        at = skipValue(text, at, depth);
      }
      if (at < 0) {
        return BROKEN;
      }
      at = skipSpace(text, at);
      more = Bytes.peek(text, at) == ',';
      if (more) {
        at = skipSpace(text, at + 1);
      }
    }
    return Bytes.peek(text, at) == close ? at + 1 : BROKEN;
  }

  private int skipColon(byte[] text, int from) {
    int at = skipSpace(text, from);
    return Bytes.peek(text, at) == ':' ? skipSpace(text, at + 1) : BROKEN;
  }

  /** Where the string whose quote is at {@code from} ends, or -1. */
  static int skipString(byte[] text, int from) {
    int at = from + 1;
    for (int last = text.length - Long.BYTES; at <= last; at += Long.BYTES) {
      long word = Bytes.word(text, at);
      // Flipping bit 1 turns the quote (0x22) into 0x20 and keeps control characters below it, so
      // one test for bytes under 0x21 finds both.
      long flipped = word ^ (Bytes.ONES * 2);
      long marks =
          ((flipped - Bytes.ONES * 0x21) & ~flipped & Bytes.HIGH_BITS) | Bytes.matches(word, '\\');
      if (marks != 0) {
        at += Bytes.firstMarked(marks);
        break;
      }
    }
    return Bytes.peek(text, at) == '"' ? at + 1 : skipRestOfString(text, at);
  }

  private static int skipRestOfString(byte[] text, int from) {
    int at = from;
    while (at >= 0) {
      int c = Bytes.peek(text, at++);
      if (c == '"') {
        return at;
      }
      if (c == '\\') {
        at = skipEscape(text, at);
      } else if (c >= 0 && c < ' ') {
        return BROKEN;
      }
    }
    return BROKEN;
  }

  static int skipEscape(byte[] text, int at) {
    if (Bytes.peek(text, at) != 'u') {
      return "\"\\/bfnrt".indexOf(Bytes.peek(text, at)) >= 0 ? at + 1 : BROKEN;
    }
    for (int digit = 1; digit <= 4; digit++) {
      if (!HexFormat.isHexDigit(Bytes.peek(text, at + digit))) {
        return BROKEN;
      }
    }
    return at + 5;
  }

  /** Where the number or keyword that starts with {@code first} ends, or -1. */
  static int skipLiteral(byte[] text, int from, int first) {
    if (first > '9') {
      String keyword =
          switch (first) {
            case 't' -> "true";
            case 'f' -> "false";
            default -> "null";
          };
      return Bytes.startsWith(text, from, keyword) ? from + keyword.length() : BROKEN;
    }
    int whole = first == '-' ? from + 1 : from;
    int at = Bytes.skipDigits(text, whole);
    if (at == whole || (text[whole] == '0' && at > whole + 1)) {
      return BROKEN;
    }
    if (Bytes.peek(text, at) == '.') {
      at = skipSomeDigits(text, at + 1);
    }
    if (at >= 0 && (Bytes.peek(text, at) | 0x20) == 'e') {
      int sign = Bytes.peek(text, at + 1);
      at = skipSomeDigits(text, sign == '+' || sign == '-' ? at + 2 : at + 1);
    }
    return at;
  }

  private static int skipSomeDigits(byte[] text, int from) {
    int to = Bytes.skipDigits(text, from);
    return to == from ? BROKEN : to;
  }
}
