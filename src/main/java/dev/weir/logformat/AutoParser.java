package dev.weir.logformat;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.text.Bytes;
import dev.weir.time.Timestamp;
import dev.weir.value.Fields;
import dev.weir.value.Text;
import org.jspecify.annotations.Nullable;

/** Takes off what tools put in front of a line, and tries each format in turn. */
final class AutoParser implements Parser {

  /** Where the decimal point stands in a container runtime's time. */
  private static final int RUNTIME_TIME_POINT = "2024-01-15T10:00:00".length();

  private static final int LONGEST_TIME = 32;
  private static final byte[] NO_BREAK_SPACE = "\u00a0".getBytes(UTF_8);

  private final TimestampCache stamps;
  private final Parser structured;
  private final Parser cri;
  private final Parser plainText;
  private final Parser jsonAfterPrefix;

  AutoParser(TimestampCache stamps) {
    this.stamps = stamps;
    this.structured = new FirstFit(LogFormats.STRUCTURED, stamps);
    this.cri = new CriParser(stamps, this::parseOwnLine);
    this.jsonAfterPrefix = new JsonAfterPrefix(stamps);
    this.plainText = new FirstFit(LogFormats.TEXT, stamps);
  }

  @Override
  public @Nullable Parsed parse(byte[] text, int from) {
    boolean isObject = Bytes.peek(text, from) == '{';
    if (!isObject && PlainWords.opensWithProse(text, from)) {
      return orLine(jsonAfterPrefix.parse(text, from), text, from);
    }
    int body = isObject ? from : ContainerPrefix.end(text, from);
    Parsed parsed = structured.parse(text, body);
    if (parsed == null) {
      parsed = cri.parse(text, body);
    }
    if (parsed == null) {
      parsed = afterTime(text, body);
    }
    if (parsed == null) {
      parsed = parseText(text, body);
    }
    if (body > from) {
      parsed.of(text, body);
      parsed.wrapper =
          new Parsed.Wrapper(
              ContainerPrefix.source(text, from, body),
              parsed.wrapper.stream(),
              parsed.wrapper.time());
    } else if (parsed.kind == Parsed.Kind.LINE && ContainerPrefix.tellsOfDeath(text, from)) {
      parsed.wrapper =
          new Parsed.Wrapper(ContainerPrefix.source(text, from, text.length), null, null);
    }
    return parsed;
  }

  private Parsed parseText(byte[] text, int from) {
    Parsed parsed = plainText.parse(text, from);
    if (parsed == null
        && Bytes.indexOf(text, from, Math.min(text.length, from + LONGEST_TIME), NO_BREAK_SPACE)
            >= 0) {
      // Text that was copied from a web page has these in the place of spaces, or beside them.
      byte[] spaced =
          Bytes.decode(text, from, text.length)
              .replace("\u00a0 ", " ")
              .replace('\u00a0', ' ')
              .getBytes(UTF_8);
      parsed = plainText.parse(spaced, 0);
    }
    boolean mayBePrefix =
        parsed == null || (parsed.format == AppParser.FORMAT && !parsed.fields.has("level"));
    Parsed json = mayBePrefix ? jsonAfterPrefix.parse(text, from) : null;
    return json == null ? orLine(parsed, text, from) : json;
  }

  /** Parses what a program wrote, with no wrapper to look for. */
  Parsed parseOwnLine(byte[] text, int from) {
    Parsed parsed = structured.parse(text, from);
    return orLine(parsed == null ? plainText.parse(text, from) : parsed, text, from);
  }

  private @Nullable Parsed afterTime(byte[] text, int from) {
    Timestamp stamp = stamps.at(text, from);
    if (stamp == null || !Bytes.isBlank(Bytes.peek(text, stamp.end()))) {
      return null;
    }
    int body = stamp.end() + 1;
    Parsed parsed = structured.parse(text, body);
    if (parsed == null && isRuntimeTime(text, from)) {
      parsed = wrappedText(text, from, body);
    }
    if (parsed == null || (parsed.kind == Parsed.Kind.SEVERAL && parsed.elements.isEmpty())) {
      return null;
    }
    if (parsed.kind == Parsed.Kind.LONE_PAIR) {
      parsed.kind = Parsed.Kind.FIELDS;
    }
    if (parsed.kind != Parsed.Kind.TIMED_LINE) {
      parsed.wrapper = new Parsed.Wrapper(null, null, Bytes.decode(text, from, stamp.end()));
    }
    return parsed.of(text, body);
  }

  /**
   * After a runtime's time: a record with a time of its own, or a further line of a stack trace.
   */
  private @Nullable Parsed wrappedText(byte[] text, int from, int body) {
    Parsed parsed = plainText.parse(text, body);
    if (parsed != null) {
      return parsed.fields.has("timestamp") || parsed.fields.has("level") ? parsed : null;
    }
    boolean indented = Bytes.peek(text, body) == '\t' || Bytes.startsWith(text, body, "  ");
    if (indented || Crashes.startedBy(text, body) != null) {
      return orLine(null, text, body);
    }
    Parsed timed = plainText.parse(text, from);
    if (timed == null || timed.format != AppParser.FORMAT || timed.fields.has("level")) {
      return null;
    }
    Fields fields = new Fields();
    fields.put("timestamp", timed.fields.get("timestamp"));
    fields.put("message", new Text(Bytes.decode(text, body, text.length)));
    parsed = new Parsed(Parsed.Kind.TIMED_LINE, AppParser.FORMAT, fields);
    parsed.level = timed.level;
    return parsed;
  }

  /** {@code kubectl --timestamps} and {@code docker logs -t} write nine digits after the point. */
  private static boolean isRuntimeTime(byte[] text, int from) {
    int point = from + RUNTIME_TIME_POINT;
    return Bytes.peek(text, point) == '.'
        && text[from + 10] == 'T'
        && Bytes.skipDigits(text, point + 1) == point + 10;
  }

  private static Parsed orLine(@Nullable Parsed parsed, byte[] text, int from) {
    if (parsed != null) {
      return parsed.of(text, from);
    }
    if (Bytes.skipBlanks(text, from) == text.length) {
      return Parsed.unparsed(Parsed.Kind.BLANK, text, from);
    }
    Parsed line = Parsed.unparsed(Parsed.Kind.LINE, text, from);
    line.level = LevelWords.ofPlainLine(text, from);
    return line;
  }
}
