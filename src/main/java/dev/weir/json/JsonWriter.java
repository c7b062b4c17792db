package dev.weir.json;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.text.ByteBuilder;
import dev.weir.text.ControlCharacters;
import dev.weir.value.DateTime;
import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Num;
import dev.weir.value.Shape;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.function.Function;

/** Writes values as compact JSON. */
public final class JsonWriter {
  private static final Function<Shape, byte[][]> QUOTED_NAMES = JsonWriter::quoteNames;

  private JsonWriter() {}

  public static String toJson(Value value) {
    ByteBuilder out = new ByteBuilder();
    write(value, out);
    return out.toString();
  }

  /** A value as people read it: objects and arrays as JSON, anything else bare. */
  public static String display(Value value) {
    return value.isContainer() ? toJson(value) : value.toString();
  }

  public static void write(Value value, ByteBuilder out) {
    if (value instanceof Text || value instanceof DateTime) {
      writeString(value.toString(), out);
    } else if (value instanceof Fields fields) {
      writeObject(fields, out);
    } else if (value instanceof Items items) {
      writeArray(items, out);
    } else if (value == MISSING || isNanOrInfinity(value)) {
      out.add("null");
    } else {
      out.add(value.toString());
    }
  }

  /** A number such as {@code 1e999} that was read from the input keeps its spelling instead. */
  private static boolean isNanOrInfinity(Value value) {
    return value instanceof Num number
        && number.spelling() == null
        && !Double.isFinite(number.value());
  }

  /**
   * Quotes and escapes text as JavaScript does. Jackson's JsonStringEncoder differs: it writes hex
   * digits in capitals, and throws on half a surrogate pair.
   */
  public static void writeString(String text, ByteBuilder out) {
    int plain = out.add('"').addPlainStart(text);
    if (plain < text.length()) {
      writeEscaped(text, plain, out);
    }
    out.add('"');
  }

  private static void writeEscaped(String text, int from, ByteBuilder out) {
    int copied = from;
    for (int i = from; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '"' || c == '\\') {
        out.add(text.substring(copied, i)).add('\\');
        copied = i;
      } else if (Character.isSurrogate(c) && text.codePointAt(i) != c) {
        i++; // A whole surrogate pair needs no escape.
      } else if (c < ' ' || Character.isSurrogate(c)) {
        out.add(text.substring(copied, i)).add(ControlCharacters.spell(c));
        copied = i + 1;
      }
    }
    out.add(text.substring(copied));
  }

  private static void writeObject(Fields fields, ByteBuilder out) {
    char separator = '{';
    // Events and rows share their shapes, so that quoting the names once pays.
    byte[][] names =
        fields.hasText() || fields.shape().isReused()
            ? fields.shape().memoized(QUOTED_NAMES)
            : null;
    for (int slot = 0; slot < fields.slots(); ) {
      int next = slot + 1;
      if (fields.isPresent(slot)) {
        if (names == null) {
          writeString(fields.name(slot), out.add(separator));
          out.add(':');
        } else {
          out.add(separator).add(names[slot]);
        }
        int copied = fields.copyText(slot, JsonDecoder.COMPACT, names, out);
        if (copied == slot) {
          write(fields.value(slot), out);
        }
        next = Math.max(next, copied);
        separator = ',';
      }
      slot = next;
    }
    (separator == '{' ? out.add('{') : out).add('}');
  }

  private static byte[][] quoteNames(Shape shape) {
    byte[][] names = new byte[shape.size()][];
    for (int slot = 0; slot < names.length; slot++) {
      ByteBuilder name = new ByteBuilder(shape.name(slot).length() + 3);
      writeString(shape.name(slot), name);
      names[slot] = name.add(':').toBytes();
    }
    return names;
  }

  private static void writeArray(Items items, ByteBuilder out) {
    out.add('[');
    for (int i = 0; i < items.size(); i++) {
      if (i > 0) {
        out.add(',');
      }
      write(items.get(i), out);
    }
    out.add(']');
  }
}
