package dev.weir.framing;

import dev.weir.logformat.LogFormat;
import dev.weir.logformat.Parsed;
import dev.weir.logformat.definition.Definition;
import dev.weir.logformat.definition.Definition.Match;
import dev.weir.logformat.definition.Definition.Part;
import dev.weir.logformat.definition.HeaderColumns;
import dev.weir.text.Bytes;
import dev.weir.value.Fields;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads the lines whose meaning depends on earlier ones: rows under a header such as {@code
 * #Fields:}, and the comments and loose lines of a format that the file has shown itself to have.
 */
final class HeaderFramer extends Framer {
  private static final int MOST_HELD = 100;

  private record Table(LogFormat format, HeaderColumns columns) {}

  private final Framer next;

  /** For each container, its last header, and the defined format that it last had. */
  private final Map<String, Table> tables = new HashMap<>();

  private final Map<String, LogFormat> formats = new HashMap<>();

  /** Lines that are comments if their format follows, and otherwise ordinary text. */
  private final List<Parsed> held = new ArrayList<>();

  HeaderFramer(Framer next) {
    this.next = next;
  }

  @Override
  void accept(Parsed line) {
    Parsed defined = line.candidateOrSelf();
    Match match = defined.match;
    if (match != null && match.part() != Part.RECORD) {
      acceptComment(line, defined.format, match);
      return;
    }
    Parsed record = formats.isEmpty() ? line : reread(line);
    if (record.match != null) {
      begin(record, record.format);
    }
    pass(record);
  }

  @Override
  void pause() {
    next.pause();
  }

  @Override
  void end() {
    release();
    next.end();
  }

  /** Whether earlier lines may change how a line of text is read. */
  boolean rereadsText() {
    return !formats.isEmpty();
  }

  private void acceptComment(Parsed line, LogFormat format, Match match) {
    String channel = line.wrapper.channel();
    Table table = tables.get(channel);
    String text = Bytes.decode(line.own, line.body, line.own.length);
    HeaderColumns columns = null;
    if (match.part() == Part.HEADER) {
      columns = HeaderColumns.of(match.definition(), text);
    } else if (match.part() == Part.TYPES && table != null) {
      columns = table.columns.withTypes(text);
    }
    if (columns != null) {
      tables.put(channel, new Table(format, columns));
      begin(line, format);
    } else if (match.part() != Part.COMMENT) {
      pass(reread(line));
    } else if (!isComment(formats.get(channel), line)) {
      if (held.size() == MOST_HELD) {
        release();
      }
      held.add(line);
    }
  }

  private void begin(Parsed line, LogFormat format) {
    if (!held.isEmpty()) {
      held.removeIf(comment -> isComment(format, comment));
    }
    formats.put(line.wrapper.channel(), format);
  }

  private static boolean isComment(@Nullable LogFormat format, Parsed line) {
    Definition definition = format == null ? null : format.definition();
    Match match =
        definition == null
            ? null
            : Definition.firstMatch(definition.candidates(), line.own, line.body);
    return match != null && match.part() == Part.COMMENT;
  }

  /** The line as a row or a loose line, or as it is if it is neither. */
  private Parsed reread(Parsed line) {
    if (line.kind == Parsed.Kind.JSON_LINE || line.kind == Parsed.Kind.BLANK) {
      return line;
    }
    // What looked like a time that a tool had put in front may be the line's own first field.
    boolean mayBeWhole = line.body > 0 && line.wrapper.channel().isEmpty();
    Parsed reread = mayBeWhole ? read(line, 0) : null;
    if (reread == null) {
      reread = read(line, line.body);
      if (reread != null) {
        reread.wrapper = line.wrapper;
      }
    }
    return reread == null ? line : reread.placedAt(line, line.text);
  }

  private @Nullable Parsed read(Parsed line, int from) {
    Table table = tables.get(line.wrapper.channel());
    Fields row = table == null ? null : table.columns.read(line.own, from);
    if (table != null && row != null) {
      Match match = new Match(table.columns.definition(), Part.RECORD, row, null);
      return Parsed.defined(table.format, match, line.own, from);
    }
    LogFormat format = formats.get(line.wrapper.channel());
    Definition definition = format == null ? null : format.definition();
    if (format == null || definition == null || line.match != null) {
      return null;
    }
    Match loose = Definition.firstMatch(definition.looseCandidates(), line.own, from);
    return loose == null ? null : Parsed.defined(format, loose, line.own, from);
  }

  private void pass(Parsed line) {
    release();
    next.accept(line);
  }

  private void release() {
    if (!held.isEmpty()) {
      held.forEach(next::accept);
      held.clear();
    }
  }
}
