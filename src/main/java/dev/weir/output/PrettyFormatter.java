package dev.weir.output;

import dev.weir.event.Event;
import dev.weir.event.Level;
import dev.weir.json.JsonWriter;
import dev.weir.output.Palette.Style;
import dev.weir.text.ControlCharacters;
import dev.weir.time.Iso;
import dev.weir.value.Bool;
import dev.weir.value.FieldPath;
import dev.weir.value.Flattening;
import dev.weir.value.Items;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.time.Instant;
import java.time.ZoneId;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** For people: time, level and message, then the other fields, then any further lines, indented. */
final class PrettyFormatter implements Formatter {
  private static final String INDENT = "    ";

  private final Output output;
  private final Palette palette;
  private final Highlighter highlighter;
  private final FileLabels files;
  private final AccessLine access;

  /** Whether {@code -k} says what to show, so that nothing is added and nothing left out. */
  private final boolean hasChosenFields;

  private final Map<Level, String> labels = new EnumMap<>(Level.class);
  private final StringBuilder line = new StringBuilder();
  private final StringBuilder below = new StringBuilder();
  private long lastSecond = Long.MIN_VALUE;
  private String lastSecondText = "";

  PrettyFormatter(FormatSettings settings) {
    this.output = settings.output();
    this.palette = settings.palette();
    this.highlighter = new Highlighter(settings.display().sought(), palette);
    this.files = new FileLabels(settings.display(), palette);
    this.access = new AccessLine(palette);
    this.hasChosenFields = !settings.columns().isEmpty();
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
    FieldPath messageField = record.row() == null ? record.messageField() : null;
    Instant time = record.time();
    if (time != null && timeField != null) {
      time(time, record.origin().settings().printZone());
    }
    Level level = record.level();
    if (level != null && (levelField != null || (!hasChosenFields && record.isLevelImplied()))) {
      line.append(labels.get(level));
    }
    if (messageField != null) {
      message(messageField.in(record.fields()).toString(), record.form().isUnparsed());
    }
    boolean isRequest = !hasChosenFields && messageField == null && access.fits(record);
    if (isRequest) {
      access.appendSummary(record.fields(), line);
    }
    Flattening.forEachLeaf(
        record.fields(),
        (name, value) -> {
          if (!(isShown(name, value, timeField, record)
              || isShown(name, value, levelField, record)
              || isShown(name, value, messageField, record)
              || (isRequest && isLeftOutOfRequest(record, name, value)))) {
            field(name, value);
          }
        });
    while (!line.isEmpty() && line.charAt(line.length() - 1) == ' ') {
      line.setLength(line.length() - 1);
    }
    CharSequence text = highlighter.highlight(line.append(below));
    String file = hasChosenFields ? "" : files.of(record);
    output.styledLine(file.isEmpty() ? text : file + text);
  }

  /** A detail is shown if {@code -g} matches it, since it may be why the event is here. */
  private boolean isLeftOutOfRequest(Event record, String name, Value value) {
    return AccessLine.isInSummary(name)
        || (AccessLine.isDetail(record, name) && !highlighter.findsAnyIn(value.toString()));
  }

  @Override
  public void markGap() {
    output.styledLine(palette.quiet("--"));
  }

  /** A dotted key and a nested field may have the same name, and only one of them is shown. */
  private static boolean isShown(String name, Value value, @Nullable FieldPath path, Event record) {
    return path != null
        && name.equals(path.text())
        && !value.isContainer()
        && value.equals(path.in(record.fields()));
  }

  /** Always prints milliseconds, so that times line up. */
  private void time(Instant time, ZoneId zone) {
    if (time.getEpochSecond() != lastSecond) {
      lastSecond = time.getEpochSecond();
      lastSecondText = Iso.format(Instant.ofEpochSecond(lastSecond), zone);
    }
    int secondsEnd = lastSecondText.indexOf('T') + "T00:00:00".length();
    int millis = time.getNano() / 1_000_000;
    line.append(palette.start(Style.QUIET)).append(lastSecondText, 0, secondsEnd).append('.');
    if (millis < 100) {
      line.append(millis < 10 ? "00" : "0");
    }
    line.append(millis);
    line.append(lastSecondText, secondsEnd, lastSecondText.length())
        .append(palette.end(Style.QUIET))
        .append(' ');
  }

  private void append(Style style, String text) {
    line.append(palette.start(style)).append(text).append(palette.end(style));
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
    String text = JsonWriter.display(value);
    boolean quoted = value instanceof Text && (text.isEmpty() || LogfmtFormatter.needsQuotes(text));
    if (quoted && text.strip().indexOf('\n') >= 0) {
      below
          .append('\n')
          .append(INDENT)
          .append(palette.paint(Style.NAME, ControlCharacters.escape(name)))
          .append(palette.quiet(":"));
      block(text, INDENT + "  ");
      return;
    }
    append(Style.NAME, ControlCharacters.escape(name));
    append(Style.QUIET, "=");
    if (quoted || value instanceof Items) {
      line.append(ControlCharacters.escape(quoted ? JsonWriter.toJson(value) : text));
    } else {
      append(styleOf(value), text);
    }
    line.append(' ');
  }

  private static Style styleOf(Value value) {
    if (value.isNumber() || value instanceof Bool) {
      return Style.NUMBER;
    }
    return value.isAbsent() ? Style.QUIET : Style.NONE;
  }

  /** The indent keeps a line of log text from passing for a record of its own. */
  private void block(String text, String indent) {
    text.stripTrailing()
        .lines()
        .forEach(
            part -> below.append('\n').append(part.isEmpty() ? "" : indent).append(shown(part)));
  }

  private static String shown(String text) {
    return ControlCharacters.escape(text.replace("\t", INDENT));
  }
}
