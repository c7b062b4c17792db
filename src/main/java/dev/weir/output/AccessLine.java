package dev.weir.output;

import dev.weir.event.Event;
import dev.weir.json.JsonWriter;
import dev.weir.output.Palette.Style;
import dev.weir.text.ControlCharacters;
import dev.weir.value.Fields;
import dev.weir.value.Value;
import java.util.Set;

/** The short form in which {@code pretty} shows a request: status, method, path, bytes, client. */
final class AccessLine {
  private static final Set<String> IN_SUMMARY =
      Set.of("status", "method", "path", "request", "bytes", "ip");

  /** What every access log has, and few readers need. */
  private static final Set<String> DETAILS = Set.of("protocol", "referer", "user_agent", "ident");

  /** Their many fields are the product's choice. In other formats, someone asked for each one. */
  private static final Set<String> PRODUCTS =
      Set.of(
          "alb",
          "elb",
          "s3",
          "cloudfront",
          "w3c",
          "haproxy",
          "istio",
          "envoy",
          "ingress-nginx",
          "squid");

  private final Palette palette;

  AccessLine(Palette palette) {
    this.palette = palette;
  }

  /** Whether the event is a request from a format that takes its level from the status. */
  boolean fits(Event event) {
    Fields fields = event.fields();
    return (fields.has("path") || fields.has("request")) && event.roles().takesLevelFrom("status");
  }

  void appendSummary(Fields fields, StringBuilder line) {
    Value status = fields.get("status");
    line.append(palette.paint(Style.NUMBER, status.isAbsent() ? "-" : shown(status))).append(' ');
    append(line, Style.STRONG, fields.get("method"), " ");
    append(line, Style.STRONG, fields.get("path"), "  ");
    append(line, Style.STRONG, fields.get("request"), "  ");
    append(line, Style.NONE, fields.get("bytes"), " B  ");
    append(line, Style.NONE, fields.get("ip"), "  ");
  }

  static boolean isInSummary(String name) {
    return IN_SUMMARY.contains(name);
  }

  /** Whether a field is left out for brevity. One that a stage has set never is. */
  static boolean isDetail(Event event, String name) {
    String format = event.format();
    boolean isProduct = format != null && PRODUCTS.contains(format);
    return (isProduct ? !name.equals("ms") : DETAILS.contains(name))
        && event.fields().has(name)
        && !event.fields().isAssigned(name);
  }

  private void append(StringBuilder line, Style style, Value value, String after) {
    if (!value.isAbsent()) {
      line.append(palette.paint(style, shown(value))).append(after);
    }
  }

  private static String shown(Value value) {
    return ControlCharacters.escape(JsonWriter.display(value));
  }
}
