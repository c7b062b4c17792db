package dev.weir.logformat;

import dev.weir.event.Level;
import dev.weir.json.JsonLines;
import dev.weir.json.JsonMender;
import dev.weir.json.JsonScanner;
import dev.weir.text.ByteBuilder;
import dev.weir.text.Bytes;
import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Num;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A JSON object, an array of them, or several in a row. Common faults are mended. */
final class JsonParser implements Parser {
  static final LogFormat FORMAT =
      new LogFormat(
              "json",
              (timestamps, guessing) -> new JsonParser(),
              first -> first == '{' || first == '[' || first <= ' ',
              Framing.JSON,
              JsonDialects.ROLES)
          .indexedBy(parser -> new JsonLines());

  private final JsonScanner scanner = new JsonScanner();

  @Override
  public @Nullable Parsed parse(byte[] text, int from) {
    int start = scanner.skipSpace(text, from);
    if (Bytes.peek(text, start) == '[') {
      return array(text, start);
    }
    if (Bytes.peek(text, start) != '{') {
      return null;
    }
    Fields fields = scanner.object(text, start);
    if (fields != null) {
      if (fields.hidesValues()) {
        keepLoggersLevel(fields, scanner.firstValue("level", text));
      }
      return record(from == 0 ? Parsed.Kind.JSON_LINE : Parsed.Kind.FIELDS, fields);
    }
    return nearJson(text, from, start);
  }

  /** Go's loggers write an attribute called "level" after their own field of that name. */
  private static void keepLoggersLevel(Fields fields, Value first) {
    Value last = fields.get("level");
    Level own = Level.spelledBy(first);
    Level other = Level.spelledBy(last);
    if (own != null && (other == null || other.compareTo(own) < 0)) {
      fields.put("level", first);
      fields.putAside("level", last);
      fields.asRead();
    }
  }

  private static Parsed record(Parsed.Kind kind, Fields fields) {
    decodeJournalMessage(fields);
    return new Parsed(
        kind,
        FORMAT,
        Cloudflare.marks(fields.shape()) ? Cloudflare.withCommonNames(fields) : fields);
  }

  private @Nullable Parsed array(byte[] text, int start) {
    int first = scanner.skipSpace(text, start + 1);
    if (Bytes.peek(text, first) == ']' && scanner.skipSpace(text, first + 1) == text.length) {
      return Parsed.unparsed(Parsed.Kind.SEVERAL, text, start);
    }
    if (Bytes.peek(text, first) != '{') {
      return null;
    }
    int last = text.length - 1;
    while (text[last] >= 0 && text[last] <= ' ') {
      last--;
    }
    List<Parsed> elements = text[last] == ']' ? elements(text, first, last) : List.of();
    if (!elements.isEmpty()) {
      return Parsed.several(elements, text, start);
    }
    // Scanning it tells whether it is nested too deep.
    scanner.endOfValue(text, first);
    return broken(text, start, first);
  }

  /** Reads text that starts with a brace and is not one valid object. */
  private @Nullable Parsed nearJson(byte[] text, int from, int start) {
    Parsed broken = broken(text, from, start);
    List<Parsed> elements = elements(text, start, text.length);
    if (elements.isEmpty()) {
      return broken;
    }
    return elements.size() == 1
        ? new Parsed(Parsed.Kind.FIELDS, FORMAT, elements.get(0).fields)
        : Parsed.several(elements, text, start);
  }

  /**
   * The objects in a part of the text, among which a broken one stays broken. There are none if the
   * first is broken, because its braces then cannot be trusted.
   */
  private List<Parsed> elements(byte[] text, int from, int to) {
    List<Parsed> elements = new ArrayList<>();
    for (byte[] object : JsonSequence.objects(text, from, to)) {
      Fields fields = scanner.object(object, 0);
      if (fields == null) {
        fields = scanner.object(JsonMender.mend(object), 0);
        if (fields != null) {
          JsonMender.restoreNumbers(fields);
        }
      }
      if (fields == null && elements.isEmpty()) {
        return List.of();
      }
      Parsed element =
          fields == null ? Parsed.unparsed(fault(), object, 0) : record(Parsed.Kind.FIELDS, fields);
      element.text = object;
      elements.add(element.of(object, 0));
    }
    return elements;
  }

  private Parsed.Kind fault() {
    return scanner.wasTooDeep() ? Parsed.Kind.TOO_DEEP : Parsed.Kind.BROKEN_JSON;
  }

  private @Nullable Parsed broken(byte[] text, int from, int brace) {
    // Without a quoted name after the brace, the text was probably never meant as JSON.
    if (Bytes.peek(text, scanner.skipSpace(text, brace + 1)) != '"') {
      return null;
    }
    return Parsed.unparsed(fault(), text, from);
  }

  /** journald gives a message that has control characters as an array of its bytes. */
  private static void decodeJournalMessage(Fields fields) {
    if (fields.has("__REALTIME_TIMESTAMP") && fields.get("MESSAGE") instanceof Items items) {
      ByteBuilder bytes = new ByteBuilder();
      for (Value item : items) {
        if (!(item instanceof Num number)) {
          return;
        }
        bytes.add((char) number.value());
      }
      fields.put("MESSAGE", new Text(bytes.toString()));
    }
  }
}
