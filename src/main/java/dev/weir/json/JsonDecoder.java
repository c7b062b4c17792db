package dev.weir.json;

import static dev.weir.value.Nothing.NULL;

import dev.weir.text.Bytes;
import dev.weir.value.Bool;
import dev.weir.value.Decoder;
import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Numbers;
import dev.weir.value.ShortTexts;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** Decodes text that {@link JsonScanner} has accepted. */
public enum JsonDecoder implements Decoder {
  /** For values with no space between their tokens, which can be copied into compact output. */
  COMPACT,
  SPACED;

  @Override
  public Value decode(byte[] text, int from, int to) {
    return switch (text[from]) {
      case '"' -> string(text, from + 1, to - 1);
      case '{', '[' -> new Nested(text, from).value();
      case 't' -> Bool.TRUE;
      case 'f' -> Bool.FALSE;
      case 'n' -> NULL;
      default -> Numbers.parse(text, from, to);
    };
  }

  @Override
  public boolean readsNumbers(int slot) {
    return true;
  }

  private static Text string(byte[] text, int from, int to) {
    Text known = ShortTexts.find(text, from, to);
    return known == null ? new Text(unescape(text, from, to)) : known;
  }

  /** The text between a string's quotes. An escape that JSON does not have is left as it stands. */
  public static String unescape(byte[] text, int from, int to) {
    int slash = Bytes.find(text, from, to, '\\');
    if (slash == to) {
      return Bytes.decode(text, from, to);
    }
    StringBuilder out = new StringBuilder(to - from);
    int at = from;
    for (; slash < to - 1; slash = Bytes.find(text, at, to, '\\')) {
      out.append(Bytes.decode(text, at, slash));
      int known = "\"\\/bfnrt".indexOf(text[slash + 1]);
      if (known >= 0) {
        out.append("\"\\/\b\f\n\r\t".charAt(known));
        at = slash + 2;
      } else if (text[slash + 1] == 'u' && Bytes.areHexDigits(text, slash + 2, 4, to)) {
        at = slash + 6;
        out.append((char) HexFormat.fromHexDigits(Bytes.decode(text, slash + 2, at)));
      } else {
        out.append('\\');
        at = slash + 1;
      }
    }
    return out.append(Bytes.decode(text, at, to)).toString();
  }

  /** Decodes an object or array in one pass, so that depth does not multiply the work. */
  private static final class Nested {
    private final byte[] text;
    private int at;

    Nested(byte[] text, int from) {
      this.text = text;
      this.at = from;
    }

    Value value() {
      int from = at;
      int first = text[at];
      if (first == '{') {
        Fields fields = new Fields();
        int pairs = 0;
        for (at++; nextToken() != '}'; pairs++) {
          String name = value().toString();
          nextToken();
          fields.put(name, value());
        }
        at++;
        // If a name repeats, the text has values that the object lacks. Leave the object marked as
        // changed, so that the text is not copied to the output.
        return pairs == fields.slots() ? fields.asRead() : fields;
      }
      if (first == '[') {
        List<Value> items = new ArrayList<>();
        for (at++; nextToken() != ']'; ) {
          items.add(value());
        }
        at++;
        return new Items(items);
      }
      at =
          first == '"'
              ? JsonScanner.skipString(text, from)
              : JsonScanner.skipLiteral(text, from, first);
      return SPACED.decode(text, from, at);
    }

    private int nextToken() {
      while (text[at] <= ' ' || text[at] == ',' || text[at] == ':') {
        at++;
      }
      return text[at];
    }
  }
}
