package dev.weir.logformat;

import dev.weir.event.Roles;
import dev.weir.logformat.definition.BuiltIns;
import dev.weir.text.TextPattern;
import dev.weir.value.Shape;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The registry of input formats. */
public final class LogFormats {
  public static final String REGEX = "regex:";
  public static final String PATTERN = "pattern:";
  public static final String NGINX = "nginx:";

  public static final LogFormat AUTO =
      new LogFormat(
          "auto",
          (timestamps, guessing) -> new AutoParser(timestamps),
          Framing.MIXED,
          Roles.COMMON);

  /** What a program wrote inside a container runtime's line, which has no further wrapper. */
  public static final LogFormat UNWRAPPED =
      new LogFormat(
          "auto",
          (timestamps, guessing) -> new AutoParser(timestamps)::parseOwnLine,
          Framing.MIXED,
          Roles.COMMON);

  /** What {@code auto} means for the text of one field. */
  public static final LogFormat IN_FIELD =
      new LogFormat(
          "auto",
          (timestamps, guessing) -> new FieldParser(timestamps),
          Framing.MIXED,
          Roles.COMMON);

  public static final LogFormat JSON = JsonParser.FORMAT;
  public static final LogFormat LOGFMT = LogfmtParser.FORMAT;

  public static final LogFormat APP = AppParser.FORMAT;

  static final LogFormat LINE =
      new LogFormat(
          "line", (timestamps, guessing) -> LogFormats::wholeLine, Framing.VERBATIM, Roles.COMMON);

  /** The formats that name their own fields, in the order that {@code auto} tries them. */
  static final List<LogFormat> STRUCTURED = List.of(JSON, LOGFMT);

  /** The formats of plain text, in the order that {@code auto} tries them. */
  static final List<LogFormat> TEXT =
      List.of(AccessParser.FORMAT, SyslogParser.FORMAT, AppParser.FORMAT);

  private static final List<LogFormat> ALL = new ArrayList<>();

  static {
    ALL.add(AUTO);
    ALL.addAll(STRUCTURED);
    ALL.addAll(List.of(CriParser.FORMAT, DockerParser.FORMAT));
    ALL.addAll(TEXT);
    ALL.addAll(List.of(LINE, table("csv", Framing.COMMA_TABLE), table("tsv", Framing.TAB_TABLE)));
  }

  private LogFormats() {}

  /** The format of that name, in any letter case, or null. */
  public static @Nullable LogFormat named(String name) {
    for (LogFormat format : ALL) {
      if (format.name().equalsIgnoreCase(name)) {
        return format;
      }
    }
    int index = BuiltIns.NAMES.indexOf(name.toLowerCase(Locale.ROOT));
    return index < 0 ? null : DefinedFormats.builtIn().formats().get(index);
  }

  /** Whether the text is a format itself, rather than the name of a format or a file. */
  public static boolean isWrittenOut(String text) {
    return text.startsWith(REGEX) || text.startsWith(PATTERN) || text.startsWith(NGINX);
  }

  /** Whether a line of JSON with these names is an event of just those fields. */
  public static boolean isPlainJson(Shape shape) {
    return !shape.has("__REALTIME_TIMESTAMP") && !Cloudflare.marks(shape);
  }

  public static List<String> names() {
    List<String> names = generalNames();
    names.addAll(BuiltIns.NAMES);
    return names;
  }

  /** The names of the formats that belong to no one product. */
  public static List<String> generalNames() {
    List<String> names = new ArrayList<>();
    ALL.forEach(format -> names.add(format.name()));
    return names;
  }

  /** A format whose fields are the named groups of a pattern. */
  public static LogFormat regex(String name, TextPattern pattern) {
    return RegexParser.format(name, pattern);
  }

  /**
   * The given format, except that under {@code auto} a file name such as a.csv.gz selects CSV or
   * TSV.
   */
  public static LogFormat forFile(LogFormat given, @Nullable String filename) {
    if (given != AUTO || filename == null) {
      return given;
    }
    String lower = filename.toLowerCase(Locale.ROOT);
    for (LogFormat format : ALL) {
      int ending = format.framing().isTable() ? lower.lastIndexOf("." + format.name()) : -1;
      if (ending >= 0
          && lower
              .substring(ending + 1 + format.name().length())
              .matches("([.-][\\d-]+)?(\\.(gz|zstd?|bz2|xz))?")) {
        return format;
      }
    }
    return given;
  }

  /** The names that {@code role} gives for any of the formats, a user's among them. */
  public static Set<String> namesOf(Function<Roles, Set<String>> role, List<LogFormat> own) {
    Set<String> names = new LinkedHashSet<>(role.apply(BuiltIns.NAMED_ROLES));
    own.forEach(format -> names.addAll(role.apply(format.roles())));
    ALL.forEach(format -> names.addAll(role.apply(format.roles())));
    return names;
  }

  /** Every name that a built-in format may give the message. It loads all their definitions. */
  public static Set<String> messageNames() {
    return namesOf(Roles::messageNames, DefinedFormats.builtIn().formats());
  }

  /** A row can be read only after its header, so a table's framer does the parsing. */
  private static LogFormat table(String name, Framing framing) {
    return new LogFormat(
        name, (timestamps, guessing) -> (text, from) -> null, framing, Roles.COMMON);
  }

  private static Parsed wholeLine(byte[] text, int from) {
    return Parsed.unparsed(Parsed.Kind.FIELDS, text, from);
  }
}
