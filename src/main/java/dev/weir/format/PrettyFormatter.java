package dev.weir.format;

import dev.weir.event.BigInt;
import dev.weir.event.Bool;
import dev.weir.event.Event;
import dev.weir.event.FieldPath;
import dev.weir.event.Flattening;
import dev.weir.event.Level;
import dev.weir.event.Num;
import dev.weir.event.Role;
import dev.weir.event.Text;
import dev.weir.event.Value;
import dev.weir.format.Palette.Style;
import dev.weir.json.JsonWriter;
import dev.weir.text.Controls;
import dev.weir.time.Iso;
import java.time.Instant;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** For people: time, level and message, then the other fields, then any further lines, indented. */
final class PrettyFormatter implements Formatter {
  private static final String INDENT = "    ";

  private final Output output;
  private final Palette palette;
  private final Map<Level, String> labels = new EnumMap<>(Level.class);
  private final StringBuilder line = new StringBuilder();
  private final StringBuilder below = new StringBuilder();

  PrettyFormatter(FormatSettings settings) {
    this.output = settings.output();
    this.palette = settings.palette();
    for (Level level : Level.values()) {
      labels.put(
          level,
          palette.paint(Style.of(level), level.name()) + " ".repeat(6 - level.name().length()));
    }
  }

  @Override
  public void write(Event record) {
    line.setLength(0);
    below.setLength(0);
    FieldPath timeField = record.row() == null ? record.timeField() : null;
    FieldPath levelField = record.row() == null ? record.levelField() : null;
    FieldPath messageField = record.row() == null ? Role.messageIn(record.fields()) : null;
    Instant time = record.time();
    if (time != null && timeField != null) {
      line.append(palette.paint(Style.QUIET, Iso.formatMillis(time, record.origin().printZone())))
          .append(' ');
    }
    Level level = record.level();
    if (level != null && (levelField != null || record.isAsRead())) {
      line.append(labels.get(level));
    }
    if (messageField != null) {
      message(messageField.in(record.fields()).toString(), record.form().isUnparsed());
    }
    Flattening.forEachLeaf(
        record.fields(),
        (name, value) -> {
          if (!(isShown(name, timeField)
              || isShown(name, levelField)
              || isShown(name, messageField))) {
            field(name, value);
          }
        });
    while (!line.isEmpty() && line.charAt(line.length() - 1) == ' ') {
      line.setLength(line.length() - 1);
    }
    output.styledLine(line.append(below));
  }

  @Override
  public void markGap() {
    output.styledLine(palette.quiet("--"));
  }

  private static boolean isShown(String name, @Nullable FieldPath path) {
    return path != null && name.equals(path.text());
  }

  private void message(String message, boolean plain) {
    int lineEnd = message.indexOf('\n');
    String first = lineEnd < 0 ? message : message.substring(0, lineEnd).stripTrailing();
    line.append(palette.paint(plain ? Style.NONE : Style.STRONG, shown(first)))
        .append(first.isEmpty() ? "" : "  ");
    if (lineEnd >= 0) {
      block(message.substring(lineEnd + 1), INDENT);
    }
  }

  private void field(String name, Value value) {
    String label = palette.paint(Style.NAME, Controls.escape(name));
    String text = JsonWriter.display(value);
    if (value instanceof Text && text.indexOf('\n') >= 0 && text.strip().indexOf('\n') >= 0) {
      below.append('\n').append(INDENT).append(label).append(palette.paint(Style.QUIET, ":"));
      block(text, INDENT + "  ");
      return;
    }
    if (value instanceof Text && (text.isEmpty() || LogfmtFormatter.needsQuotes(text))) {
      text = JsonWriter.toJson(value);
    }
    Style style =
        value instanceof Num || value instanceof BigInt || value instanceof Bool
            ? Style.NUMBER
            : value.isAbsent() ? Style.QUIET : Style.NONE;
    line.append(label)
        .append(palette.paint(Style.QUIET, "="))
        .append(palette.paint(style, Controls.escape(text)))
        .append(' ');
  }

  /** The indent keeps a line of log text from passing for a record of its own. */
  private void block(String text, String indent) {
    text.stripTrailing()
        .lines()
        .forEach(
            part -> below.append('\n').append(part.isEmpty() ? "" : indent).append(shown(part)));
  }

  private static String shown(String text) {
    return Controls.escape(text.replace("\t", INDENT));
  }
}
