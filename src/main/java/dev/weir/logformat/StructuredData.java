package dev.weir.logformat;

import dev.weir.text.Bytes;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** RFC 5424's {@code [id name="value" …]} elements. */
final class StructuredData {
  private StructuredData() {}

  /**
   * Adds the parameters of the elements at {@code from}, and gives where the well-formed ones end.
   */
  static int read(byte[] text, int from, Map<String, List<Value>> parameters) {
    int done = from;
    while (Bytes.peek(text, done) == '[') {
      List<Map.Entry<String, Value>> element = new ArrayList<>();
      int at = endOfName(text, done + 1);
      while (Bytes.peek(text, at) == ' ') {
        int equals = endOfName(text, at + 1);
        int close =
            Bytes.startsWith(text, equals, "=\"")
                ? Bytes.closingQuote(text, equals + 1, text.length)
                : text.length;
        if (close == text.length) {
          return done;
        }
        String value = unescape(Bytes.decode(text, equals + 2, close));
        element.add(Map.entry(Bytes.decode(text, at + 1, equals), new Text(value)));
        at = close + 1;
      }
      if (Bytes.peek(text, at) != ']') {
        return done;
      }
      element.forEach(
          parameter ->
              parameters
                  .computeIfAbsent(parameter.getKey(), name -> new ArrayList<>())
                  .add(parameter.getValue()));
      done = at + 1;
    }
    return done;
  }

  /** Only a backslash, a quote and a closing bracket can be escaped. */
  private static String unescape(String value) {
    return value.indexOf('\\') < 0 ? value : value.replaceAll("\\\\([\\\\\"\\]])", "$1");
  }

  private static int endOfName(byte[] text, int from) {
    int at = from;
    while ("\0 =]\"".indexOf(Bytes.peek(text, at)) < 0) {
      at++;
    }
    return at;
  }
}
