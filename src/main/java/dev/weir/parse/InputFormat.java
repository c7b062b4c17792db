package dev.weir.parse;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.text.TextPattern;
import dev.weir.time.Strftime;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A value of {@code --input-format}, with what else decides how a line is parsed. */
public final class InputFormat {
  public static final String REGEX = "regex:";

  /** The table of formats. */
  enum Kind {
    AUTO,
    JSON,
    LOGFMT,
    CRI,
    DOCKER,
    COMBINED,
    SYSLOG,
    APP,
    LINE,
    CSV,
    TSV,
    REGEX,
    /** What a program wrote inside a container runtime's line. */
    OWN_LINE
  }

  public static final InputFormat AUTO = new InputFormat(Kind.AUTO, null, null);
  public static final InputFormat JSON = new InputFormat(Kind.JSON, null, null);

  private final Kind kind;
  private final @Nullable TextPattern pattern;
  private final @Nullable Strftime timeSpelling;

  private InputFormat(Kind kind, @Nullable TextPattern pattern, @Nullable Strftime timeSpelling) {
    this.kind = kind;
    this.pattern = pattern;
    this.timeSpelling = timeSpelling;
  }

  /** The format of that name, or null. */
  public static @Nullable InputFormat named(String name) {
    return names().contains(name.toLowerCase(Locale.ROOT))
        ? AUTO.as(Kind.valueOf(name.toUpperCase(Locale.ROOT)))
        : null;
  }

  public static InputFormat regex(TextPattern pattern) {
    return new InputFormat(Kind.REGEX, pattern, null);
  }

  public static List<String> names() {
    List<String> names = new ArrayList<>();
    for (Kind kind : EnumSet.range(Kind.AUTO, Kind.TSV)) {
      names.add(kind.name().toLowerCase(Locale.ROOT));
    }
    return names;
  }

  /** This format, in which a line of text may also start with a time in the given spelling. */
  public InputFormat withTimes(@Nullable Strftime spelling) {
    return new InputFormat(kind, pattern, spelling);
  }

  /** This format or, under {@code auto}, the one that a name such as {@code a.csv.gz} calls for. */
  public InputFormat forFile(@Nullable String filename) {
    String lower = is(Kind.AUTO) && filename != null ? filename.toLowerCase(Locale.ROOT) : "";
    int ending = Math.max(lower.lastIndexOf(".csv"), lower.lastIndexOf(".tsv"));
    boolean table =
        ending >= 0 && lower.substring(ending + 4).matches("([.-][\\d-]+)?(\\.(gz|zstd?|bz2|xz))?");
    return table ? as(lower.startsWith(".csv", ending) ? Kind.CSV : Kind.TSV) : this;
  }

  /** Whether its first lines are needed to read the others. */
  public boolean hasHeader() {
    return is(Kind.CSV) || is(Kind.TSV);
  }

  /** Whether a file that starts so can be read from any later line on. */
  public boolean canStartAnywhere(byte[] firstBytes) {
    String start = new String(firstBytes, UTF_8).replace("\ufeff", "").strip();
    return !hasHeader()
        && !DocumentFramer.opensDocument(start.lines().findFirst().orElse("").getBytes(UTF_8));
  }

  /** Whether a record can be parsed with no other line at hand. */
  public boolean standsAlone() {
    return !hasHeader() && !isOfARuntime();
  }

  public RecordParser newParser() {
    Stamps stamps = new Stamps(timeSpelling);
    Parser parser =
        switch (kind) {
          case AUTO -> new AutoParser(stamps);
          case JSON -> new JsonParser();
          case LOGFMT -> new LogfmtParser(false);
          case CRI -> new CriParser(stamps, new AutoParser(stamps)::parseOwnLine);
          case DOCKER -> new DockerParser(as(Kind.OWN_LINE).newParser());
          case COMBINED -> new AccessParser();
          case SYSLOG -> new SyslogParser(stamps, false);
          case APP -> new AppParser(stamps);
          case LINE -> (text, from) -> Parsed.unparsed(Parsed.Kind.FIELDS, text, from);
          // A row can be read only after its header, so their framer parses these.
          case CSV, TSV -> (text, from) -> null;
          case REGEX -> new RegexParser(Objects.requireNonNull(pattern));
          case OWN_LINE -> new AutoParser(stamps)::parseOwnLine;
        };
    return new RecordParser(parser, !is(Kind.LINE) && !hasHeader());
  }

  boolean is(Kind other) {
    return kind == other;
  }

  boolean isOfARuntime() {
    return is(Kind.CRI) || is(Kind.DOCKER);
  }

  InputFormat as(Kind other) {
    return new InputFormat(other, pattern, timeSpelling);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof InputFormat that
        && kind == that.kind
        && pattern == that.pattern
        && timeSpelling == that.timeSpelling;
  }

  @Override
  public int hashCode() {
    return kind.hashCode();
  }

  @Override
  public String toString() {
    return is(Kind.REGEX) ? "the pattern" : kind.name().toLowerCase(Locale.ROOT);
  }
}
