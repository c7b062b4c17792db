package dev.weir.logformat;

import dev.weir.event.Form;
import dev.weir.event.Level;
import dev.weir.event.LineRun;
import dev.weir.logformat.definition.Definition;
import dev.weir.text.Bytes;
import dev.weir.value.Decoder;
import dev.weir.value.Fields;
import dev.weir.value.Shape;
import dev.weir.value.Text;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a parser made of a line or a record, on its way through the framers to being an event. */
public final class Parsed {
  /** What the text turned out to be. */
  public enum Kind {
    BLANK(Form.LINE),
    /** One object and nothing else. */
    JSON_LINE(Form.JSON_LINE),
    /** Several records on one line, as in an array. */
    SEVERAL(Form.LINE),
    FIELDS(Form.PARSED),
    /** One logfmt pair, which could as well be part of a message. */
    LONE_PAIR(Form.PARSED),

    /**
     * Plain text after a container runtime's time. It is either an {@code app} record or a
     * continuation of one.
     */
    TIMED_LINE(Form.PARSED),

    /** Part of a line that a container runtime has split. */
    PIECE(Form.LINE),
    /** Part of a long line, which the next block goes on with. */
    PART(Form.LINE),
    LINE(Form.LINE),
    BROKEN_JSON(Form.BROKEN_JSON),
    /** The start of a record of a text format, and no more. */
    CUT(Form.LINE),
    TOO_DEEP(Form.LINE),
    TOO_LONG(Form.LINE);

    public final Form form;

    Kind(Form form) {
      this.form = form;
    }
  }

  /**
   * What a tool has put around a program's own line.
   *
   * @param source the container or pod
   * @param stream {@code stdout} or {@code stderr}, under a container runtime
   */
  public record Wrapper(@Nullable String source, @Nullable String stream, @Nullable String time) {
    static final Wrapper NONE = new Wrapper(null, null, null);

    public boolean isEmpty() {
      return source == null && stream == null && time == null;
    }

    /** Lines belong together only if this is the same. */
    public String channel() {
      return stream == null ? Objects.requireNonNullElse(source, "") : source + " " + stream;
    }
  }

  /**
   * Lines that have only been indexed.
   *
   * @param parsed parses them after all, for when the framers must see them
   */
  public record Followers(LineRun run, Supplier<List<Parsed>> parsed) {}

  private static final Shape LINE_SHAPE = Shape.of("line");
  static final Decoder AS_TEXT = (text, from, to) -> new Text(Bytes.decode(text, from, to));

  public Kind kind;
  public final LogFormat format;
  public final Fields fields;

  /** The records of a line that holds several, each with its own {@link #text}. */
  public List<Parsed> elements = List.of();

  /** The level that the text implies where it has no field for one. */
  public @Nullable Level level;

  public Wrapper wrapper = Wrapper.NONE;

  /** Whether it is the report of a crash, which says nothing of its own time. */
  public boolean isCrash;

  /** How many lines a rule has joined to its first. */
  public int joinedLines;

  /** What a format's definition made of the line, if one read it. */
  public Definition.@Nullable Match match;

  /** Another reading of the line, which the lines around it may prove right. */
  public @Nullable Parsed candidate;

  /**
   * The line as the program wrote it, without wrapper or colour codes. It starts at {@link #body}.
   */
  public byte[] own = Bytes.NONE;

  public int body;

  /** The input text, and where and when it was read. */
  public byte[] text = Bytes.NONE;

  public @Nullable Followers followers;
  public long number;
  public long arrival;
  public boolean mended;
  public boolean endedInCrLf;

  /** Whether it is a row with more cells than its table has columns. */
  public boolean overflows;

  /** Whether a quote that never closes has taken in what look like further pairs. */
  public boolean hidesPairs;

  public Parsed(Kind kind, LogFormat format, Fields fields) {
    this.kind = kind;
    this.format = format;
    this.fields = fields;
  }

  /** Keeps the text from {@code from} on as the field {@code line}. */
  public static Parsed unparsed(Kind kind, byte[] text, int from) {
    return new Parsed(
            kind,
            LogFormats.LINE,
            new Fields(LINE_SHAPE, text, new int[] {from, text.length}, AS_TEXT))
        .of(text, from);
  }

  static Parsed several(List<Parsed> elements, byte[] text, int from) {
    Parsed several = unparsed(Kind.SEVERAL, text, from);
    several.elements = elements;
    return several;
  }

  /** A line that a definition recognised. A header or comment has no fields, but only its text. */
  public static Parsed defined(LogFormat format, Definition.Match match, byte[] text, int from) {
    boolean isRecord = match.part() == Definition.Part.RECORD;
    Fields fields = isRecord ? match.fields() : unparsed(Kind.LINE, text, from).fields;
    Parsed parsed = new Parsed(isRecord ? Kind.FIELDS : Kind.LINE, format, fields).of(text, from);
    parsed.match = match;
    parsed.level = isRecord ? match.definition().usualLevel(fields) : null;
    int message =
        isRecord && parsed.level == null && !fields.has("level") ? fields.startOf("message") : -1;
    if (message >= 0) {
      parsed.level = LevelWords.impliedBy(text, message);
    }
    return parsed;
  }

  /** The reading that a definition gave it, even if that is still unconfirmed. */
  public Parsed candidateOrSelf() {
    return candidate == null ? this : candidate;
  }

  /** The fields that were found, or null if the text is no single record of any format. */
  public @Nullable Fields found() {
    return kind.form.isUnparsed() ? null : fields;
  }

  /** The level that the record has by its format's own rules, or null. */
  public @Nullable Level impliedLevel() {
    Level byFields = format.roles().levelOf(fields);
    return byFields == null ? level : byFields;
  }

  /** Sets {@link #own} and {@link #body}, unless an inner parser has already set them. */
  Parsed of(byte[] ownLine, int from) {
    if (own.length == 0) {
      own = ownLine;
      body = from;
    }
    return this;
  }

  /**
   * Notes that the input text is not exactly this JSON object on one line, so it must not be copied
   * to JSON output.
   */
  public Parsed rewritten() {
    if (kind == Kind.JSON_LINE) {
      kind = Kind.FIELDS;
    }
    return this;
  }

  /** Sets the input text, and takes the line number and arrival time from {@code first}. */
  public Parsed placedAt(Parsed first, byte[] inputText) {
    text = inputText;
    number = first.number;
    arrival = first.arrival;
    return this;
  }

  /** Whether the program's own line is indented. */
  public boolean isIndented() {
    return Bytes.isBlank(Bytes.peek(own, body)) && !AppParser.isPaddedLevel(own, body);
  }

  /** Whether it is text with no fields of its own, besides what an opening gives. */
  public boolean isText() {
    return kind == Kind.LINE || format == AppParser.FORMAT;
  }

  /** The event for a crash that starts with this line. */
  public Parsed asCrash(Level crashLevel) {
    Fields crashFields = new Fields();
    crashFields.put("level", new Text(crashLevel.toString()));
    crashFields.put("message", new Text(Bytes.decode(own, body, own.length)));
    Parsed crash =
        new Parsed(Kind.FIELDS, AppParser.FORMAT, crashFields).of(own, body).placedAt(this, text);
    crash.wrapper = wrapper;
    crash.isCrash = true;
    return crash;
  }
}
