package dev.weir.event;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.value.DateTime;
import dev.weir.value.FieldPath;
import dev.weir.value.Num;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is known about an event beyond its fields, by the names that scripts use. */
public final class Meta {
  public static final List<String> NAMES =
      List.of(
          "line",
          "line_num",
          "filename",
          "format",
          "ts",
          "level",
          "message",
          "span_id",
          "span_status",
          "span_start",
          "span_end");

  /** The name that {@code -k} and {@code --by} give a message, which stays one under it. */
  public static final String MESSAGE = "meta.message";

  private Meta() {}

  public static Value get(Event event, String name) {
    Placement placement = event.placement();
    return switch (name) {
      case "line" -> event.row() == null ? new Text(event.line()) : MISSING;
      case "line_num" -> event.lineNumber() > 0 ? new Num((double) event.lineNumber()) : MISSING;
      case "filename" -> textOf(event.origin().filename());
      case "format" -> textOf(event.format());
      case "ts" -> timeOf(event);
      case "level" -> textOf(event.level());
      case "message" -> messageOf(event);
      case "span_id" -> placement == null ? MISSING : placement.id();
      case "span_status" -> placement == null ? MISSING : textOf(placement.status());
      case "span_start" -> placement == null ? MISSING : placement.start();
      case "span_end" -> placement == null ? MISSING : placement.end();
      default -> MISSING;
    };
  }

  private static Value messageOf(Event event) {
    FieldPath field = event.messageField();
    return field == null ? MISSING : field.in(event.fields());
  }

  private static Value timeOf(Event event) {
    Instant time = event.time();
    return time == null ? MISSING : new DateTime(time, event.origin().settings().printZone());
  }

  private static Value textOf(@Nullable Object value) {
    return value == null ? MISSING : new Text(value.toString());
  }
}
