package dev.weir.json;

import dev.weir.text.ByteBuilder;
import dev.weir.text.Bytes;
import dev.weir.text.ControlCharacters;
import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Num;
import dev.weir.value.Value;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Rewrites what programs write in place of JSON as valid JSON, and leaves any other fault as it is.
 * Jackson's lenient mode would not do, because it drops the backslash from {@code C:\Windows}.
 */
public final class JsonMender {
  private static final List<String> NOT_FINITE =
      List.of("NaN", "Infinity", "-Infinity", "+Infinity", "Inf", "-Inf", "+Inf");

  /** JSON has no word for these, so they are mended into numbers that no program would write. */
  private static final String INFINITY = "1e999";

  private static final String NAN = "0e999";

  private JsonMender() {}

  public static byte[] mend(byte[] text) {
    ByteBuilder out = new ByteBuilder();
    for (int at = 0; at < text.length; ) {
      at = text[at] == '"' ? copyString(text, at, out) : copyToken(text, at, out);
    }
    return out.toBytes();
  }

  /** Gives mended text its NaNs and infinities back. JSON output shows them as null. */
  public static void restoreNumbers(Value container) {
    if (container instanceof Fields fields) {
      fields.names().forEach(name -> restore(fields.get(name), value -> fields.put(name, value)));
    } else if (container instanceof Items items) {
      IntStream.range(0, items.size())
          .forEach(index -> restore(items.get(index), value -> items.set(index, value)));
    }
  }

  private static void restore(Value value, Consumer<Value> replace) {
    if (value instanceof Num number && NAN.equals(number.spelling())) {
      replace.accept(new Num(Double.NaN));
    } else if (value instanceof Num number && Double.isInfinite(number.value())) {
      replace.accept(new Num(number.value()));
    } else {
      restoreNumbers(value);
    }
  }

  private static int copyToken(byte[] text, int from, ByteBuilder out) {
    if (text[from] == ',' && isClosingNext(text, from + 1)) {
      return from + 1;
    }
    int end = Bytes.skipLetters(text, from + 1);
    boolean notFinite = end > from + 2 && NOT_FINITE.contains(Bytes.decode(text, from, end));
    if (notFinite) {
      out.add(text[from] == '-' ? "-" : "").add(text[from] == 'N' ? NAN : INFINITY);
      return end;
    }
    // A word is copied whole, so that its letters are looked at only once.
    end = Bytes.isLetter(text[from]) ? end : from + 1;
    out.add(text, from, end);
    return end;
  }

  private static boolean isClosingNext(byte[] text, int from) {
    int at = Bytes.skipSpace(text, from, text.length);
    return Bytes.peek(text, at) == '}' || Bytes.peek(text, at) == ']';
  }

  private static int copyString(byte[] text, int quote, ByteBuilder out) {
    out.add('"');
    for (int at = quote + 1; at < text.length; at++) {
      int c = text[at];
      if (c == '\\' && isEscape(text, at + 1)) {
        out.add(text, at, at + 2);
        at++;
      } else if (c == '\\') {
        // JavaScript and PHP escape an apostrophe. Any other backslash is part of the text.
        out.add(Bytes.peek(text, at + 1) == '\'' ? "" : "\\\\");
      } else if (c >= 0 && c < ' ') {
        out.add(ControlCharacters.spell((char) c));
      } else {
        out.add((char) c);
        if (c == '"') {
          return at + 1;
        }
      }
    }
    return text.length;
  }

  private static boolean isEscape(byte[] text, int at) {
    return JsonScanner.skipEscape(text, at) >= 0;
  }
}
