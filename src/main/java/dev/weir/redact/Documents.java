package dev.weir.redact;

import static dev.weir.value.Nothing.MISSING;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.json.JsonDecoder;
import dev.weir.json.JsonScanner;
import dev.weir.text.Bytes;
import dev.weir.value.Fields;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.regex.Pattern;

/** Reads the fields of a document that a log holds as text, such as a request's body. */
final class Documents {
  /** Each is one more search of the event's text. */
  private static final int MOST_VALUES = 20;

  /** Its first group is the class, and its second the bracket. */
  static final Pattern PRINTED_OBJECT =
      Pattern.compile(
          "\\b(\\p{Lu}\\w{1,64}+)(?: (?=\\{ ))?([({\\[])(?=\\w{1,64}+=| \\w{1,64}+ = )");

  private Documents() {}

  /** Whether it starts as an object of Java, C# or Python prints itself. */
  static boolean isPrintedObject(String text) {
    return Character.isUpperCase(Chars.at(text, 0)) && PRINTED_OBJECT.matcher(text).lookingAt();
  }

  /** The JSON object or array that the text starts with, or MISSING. */
  static Value jsonIn(Text json) {
    byte[] text = json.value().getBytes(UTF_8);
    int end = Chars.isOneOf(Bytes.peek(text, 0), "{[") ? new JsonScanner().endOfValue(text, 0) : -1;
    return end > 0 ? JsonDecoder.SPACED.decode(text, 0, end) : MISSING;
  }

  /**
   * As {@link #jsonIn}, but of XML, a list, a printed object or JSON that is cut short it gives the
   * values that have sensitive names.
   */
  static Value fieldsIn(Text document) {
    String text = document.value();
    if (!Chars.isOneOf(Chars.at(text, 0), "{[<") && !isPrintedObject(text)) {
      return MISSING;
    }
    if (jsonIn(document) instanceof Fields whole) {
      return whole;
    }
    Fields values = new Fields();
    String[] latestName = {""};
    NamedSecrets.find(
        text,
        name -> {
          latestName[0] = name;
          return values.slots() < MOST_VALUES
              && (SensitiveNames.includes(name)
                  || name.equalsIgnoreCase("name")
                  || name.equalsIgnoreCase("id"));
        },
        (from, to) ->
            values.putAside(
                latestName[0],
                new Text(text.substring(from, PersonalValueEnds.byLooks(text, from, to)))));
    return values;
  }
}
