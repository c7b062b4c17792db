package dev.weir.redact;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.event.Event;
import dev.weir.event.Form;
import dev.weir.value.Fields;
import dev.weir.value.Text;

/** Keeps a text log text, for {@code -F raw}, where values were only hidden within its fields. */
public final class EditedLines {
  private EditedLines() {}

  /** The event with these fields, and with the same changes in its text if they can be made. */
  public static Event with(Event event, Fields edited) {
    Fields fields = event.fields();
    // Other formats decode their values or leave out a part of the line, which nothing has
    // searched.
    boolean isWhole =
        event.isPlainText()
            || "line".equals(event.format())
            || (event.hasTextMessage() && !event.line().startsWith("{"));
    if (!isWhole
        || event.form() == Form.JSON_LINE
        || !event.isAsRead()
        || fields.hidesValues()
        || !fields.names().equals(edited.names())) {
      return event.with(edited);
    }
    String line = event.line();
    for (String name : fields.names()) {
      if (!fields.get(name).equals(edited.get(name))) {
        int at = fields.get(name) instanceof Text old ? line.indexOf(old.value()) : -1;
        String before = fields.get(name).toString();
        if (at < 0 || line.indexOf(before, at + 1) >= 0) {
          return event.with(edited);
        }
        line = line.substring(0, at) + edited.get(name) + line.substring(at + before.length());
      }
    }
    return event.with(line.getBytes(UTF_8), event.form(), edited.asRead());
  }
}
