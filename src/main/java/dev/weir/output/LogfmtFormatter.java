package dev.weir.output;

import dev.weir.event.Event;
import dev.weir.json.JsonWriter;
import dev.weir.text.ByteBuilder;
import dev.weir.text.ControlCharacters;
import dev.weir.value.Flattening;
import dev.weir.value.Numbers;
import dev.weir.value.Text;

/** {@code key=value} pairs, quoted wherever bare text would read back as something else. */
final class LogfmtFormatter implements Formatter {
  private final Output output;

  LogfmtFormatter(FormatSettings settings) {
    this.output = settings.output();
  }

  @Override
  public void write(Event record) {
    ByteBuilder line = output.startLine();
    int start = line.length();
    Flattening.forEachLeaf(
        record.fields(),
        (name, value) -> {
          (line.length() > start ? line.add(' ') : line).add(key(name)).add('=');
          String text = value.isAbsent() ? "" : JsonWriter.display(value);
          if (needsQuotes(text) || (value instanceof Text && readsAsAnotherType(text))) {
            JsonWriter.writeString(text, line);
          } else {
            line.add(text);
          }
        });
    output.endLine();
  }

  static boolean needsQuotes(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (endsToken(text.charAt(i))) {
        return true;
      }
    }
    return text.startsWith("'");
  }

  private static boolean readsAsAnotherType(String text) {
    return text.isEmpty()
        || text.equals("<nil>")
        || ((text.charAt(0) <= '9' || text.length() <= 5)
            && !(Numbers.infer(text) instanceof Text));
  }

  /** logfmt has no way to quote a key. */
  private static String key(String name) {
    if (!needsQuotes(name)) {
      return name.isEmpty() ? "_" : name;
    }
    StringBuilder key = new StringBuilder();
    name.chars().forEach(c -> key.append(endsToken((char) c) ? '_' : (char) c));
    // A reader takes a quote at the start for that of a value.
    return key.toString().replaceFirst("^'", "_");
  }

  private static boolean endsToken(char c) {
    return c == ' ' || c == '=' || c == '"' || ControlCharacters.isControl(c);
  }
}
