package dev.weir.logformat;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.logformat.definition.BuiltIns;
import dev.weir.logformat.definition.Definition;
import dev.weir.text.Bytes;
import dev.weir.time.Strftime;
import dev.weir.time.Timestamp;
import dev.weir.time.TimestampScanner;
import dev.weir.value.Fields;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lets a user's formats, and then the built-in definitions, overrule what {@code auto} made of a
 * line. That first reading is what finds a container's prefix or a syslog header to look behind.
 */
final class RefiningParser implements Parser {
  private static final int LONGEST_HEADER = 160;

  private final Parser general;
  private final @Nullable Parser added;
  private final @Nullable Strftime timeFormat;
  private final TimestampCache timestamps;
  private final Parser builtIn = this::parseBuiltIn;
  private final Parser syslog;

  RefiningParser(
      Parser general,
      List<LogFormat> added,
      @Nullable Strftime timeFormat,
      TimestampCache timestamps) {
    this.timestamps = timestamps;
    this.general = general;
    this.added = added.isEmpty() ? null : new FirstFit(added, timestamps);
    this.timeFormat = timeFormat;
    this.syslog = new SyslogParser(timestamps, false);
  }

  @Override
  public @Nullable Parsed parse(byte[] text, int from) {
    Parsed first = general.parse(text, from);
    if (first != null && first.kind == Parsed.Kind.JSON_LINE && added == null) {
      return first;
    }
    Parsed usual =
        first == null ? Parsed.unparsed(Parsed.Kind.LINE, text, from) : first.of(text, from);
    if (usual.kind == Parsed.Kind.PIECE || usual.kind == Parsed.Kind.BLANK) {
      return first;
    }
    Parsed better = added == null ? null : refine(added, usual, text, from);
    if (better == null && mayBeBuiltIn(usual)) {
      better = refine(builtIn, usual, text, from);
    }
    return better == null ? usual : better;
  }

  /** Of the lines that another format has read in full, only a few kinds can be anything else. */
  private static boolean mayBeBuiltIn(Parsed usual) {
    if (usual.format == LogFormats.LOGFMT) {
      return mayBeAudit(usual.own, usual.body);
    }
    if (usual.format == AccessParser.FORMAT) {
      return usual.fields.has("extra");
    }
    if (usual.kind == Parsed.Kind.LINE && PlainWords.opensWithProse(usual.own, usual.body)) {
      return BuiltIns.mayStartHeader(usual.own, usual.body);
    }
    return usual.format != LogFormats.JSON && Bytes.peek(usual.own, usual.body) != '{';
  }

  /** Whether pairs start as those of a Linux audit log do. */
  static boolean mayBeAudit(byte[] text, int from) {
    return Bytes.startsWith(text, from, "type=") || Bytes.startsWith(text, from, "node=");
  }

  /** A time in the user's own spelling must not be read in the way that a definition has it. */
  private @Nullable Parsed parseBuiltIn(byte[] text, int from) {
    boolean isUsers = timeFormat != null && timeFormat.scan(text, from) != null;
    return isUsers ? null : DefinedFormats.builtIn().parse(text, from, timestamps.scan(text, from));
  }

  private @Nullable Parsed refine(Parser parser, Parsed usual, byte[] text, int from) {
    Parsed better = parser.parse(usual.own, usual.body);
    if (better != null) {
      return replacing(usual, better);
    }
    better = behindSyslog(parser, usual);
    if (better != null) {
      return replacing(usual, better);
    }
    Timestamp time =
        usual.format == AppParser.FORMAT ? timestamps.scan(usual.own, usual.body) : null;
    better = time == null ? null : LambdaLines.behind(time, usual.own, usual.body, parser);
    if (better != null) {
      return better;
    }
    // What looked like a tool's prefix may be the format's own first field.
    boolean hasPrefix = usual.body > from && usual.wrapper.stream() == null;
    return hasPrefix ? parser.parse(text, from) : null;
  }

  private static Parsed replacing(Parsed usual, Parsed better) {
    better.own = usual.own;
    better.body = usual.body;
    better.wrapper = usual.wrapper;
    if (usual.kind == Parsed.Kind.TIMED_LINE) {
      String time = usual.fields.get("timestamp").toString();
      better.wrapper = new Parsed.Wrapper(usual.wrapper.source(), usual.wrapper.stream(), time);
    }
    if (usual.wrapper.stream() != null && usual.fields.has("attrs")) {
      better.fields.putAside("attrs", usual.fields.get("attrs"));
    }
    boolean isUnsure =
        better.match != null
            && (better.match.part() != Definition.Part.RECORD
                || better.match.definition().needsConfirming());
    if (isUnsure) {
      usual.candidate = better;
      return usual;
    }
    return better;
  }

  private @Nullable Parsed behindSyslog(Parser parser, Parsed usual) {
    if (usual.kind == Parsed.Kind.LINE) {
      return null;
    }
    byte[] text = usual.own;
    int cef = startOfCef(text, usual.body);
    Parsed header = cef < 0 ? usual : headerBefore(text, usual.body, cef);
    if (header == null || header.format != SyslogParser.FORMAT || header.fields.has("repeated")) {
      return null;
    }
    int message = cef < 0 ? header.fields.startOf("message") : cef;
    Parsed inner = message < 0 ? null : parser.parse(text, message);
    // Syslog makes a record of each line, so a format that needs its other lines cannot be read.
    if (inner == null || (inner.match != null && !inner.match.standsAlone())) {
      return null;
    }
    addHeader(header, inner);
    return inner;
  }

  /**
   * Where CEF starts after a header, or -1. Devices put it where a program's name belongs, after
   * times in any spelling, so the line need not have passed for syslog.
   */
  private static int startOfCef(byte[] text, int from) {
    int limit = Math.min(text.length, from + LONGEST_HEADER);
    int bar = Bytes.find(text, from, limit, '|');
    for (int start = bar - "CEF:0".length();
        bar < limit && start >= bar - "CEF: 0".length();
        start--) {
      if (start > from && Bytes.startsWith(text, start, "CEF:")) {
        return start;
      }
    }
    return -1;
  }

  private @Nullable Parsed headerBefore(byte[] text, int from, int end) {
    Parsed header = syslog.parse(Arrays.copyOfRange(text, from, end), 0);
    if (header == null || !header.fields.get("message").toString().isBlank()) {
      return null;
    }
    byte[] host = header.fields.get("host").toString().getBytes(UTF_8);
    return LevelWords.strong(host, 0, host.length) == null ? header : null;
  }

  /**
   * The record's own time and level come first. But a time with no zone gives way to a header's
   * that has one, and the header's level counts only if the record has none.
   */
  private static void addHeader(Parsed header, Parsed inner) {
    Fields fields = inner.fields;
    Value own = fields.get("timestamp");
    Value outer = header.fields.get("timestamp");
    if (lacksZone(own) && outer instanceof Text && !lacksZone(outer)) {
      fields.put("timestamp", outer);
      header.fields.put("timestamp", own);
    }
    header.fields.remove("message");
    if (header.fields.has("level")) {
      inner.level = header.impliedLevel();
      if (!header.fields.has("syslog_level")) {
        header.fields.put("syslog_level", header.fields.get("level"));
      }
      header.fields.remove("level");
    }
    for (String name : header.fields.names()) {
      if (!fields.get(name).equals(header.fields.get(name))) {
        fields.putAside(name, header.fields.get(name));
      }
    }
  }

  private static boolean lacksZone(Value value) {
    Timestamp time =
        value instanceof Text text ? TimestampScanner.scan(text.value().getBytes(UTF_8), 0) : null;
    return time != null && !time.hasOffset();
  }
}
