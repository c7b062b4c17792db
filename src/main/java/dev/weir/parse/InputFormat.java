package dev.weir.parse;

import dev.weir.text.TextPattern;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value of {@code --input-format}, and the table of them all. */
public final class InputFormat {
  public static final String REGEX = "regex:";
  public static final InputFormat AUTO = new InputFormat("auto", AutoParser::new);
  public static final InputFormat JSON = new InputFormat("json", JsonParser::new);

  /** What a program wrote inside a container runtime's line. */
  static final InputFormat OWN_LINE = new InputFormat("auto", () -> new AutoParser()::parseOwnLine);

  static final InputFormat CRI =
      new InputFormat("cri", () -> new CriParser(new Stamps(), new AutoParser()::parseOwnLine));
  static final InputFormat DOCKER = new InputFormat("docker", DockerParser::new);
  static final InputFormat LINE =
      new InputFormat(
          "line", () -> (text, from) -> Parsed.unparsed(Parsed.Kind.FIELDS, text, from));

  // A row can be read only after its header, so these are parsed by their framer.
  static final InputFormat CSV = new InputFormat("csv", () -> (text, from) -> null);
  static final InputFormat TSV = new InputFormat("tsv", () -> (text, from) -> null);

  private static final List<InputFormat> NAMED =
      List.of(
          AUTO,
          JSON,
          new InputFormat("logfmt", () -> new LogfmtParser(false)),
          CRI,
          DOCKER,
          new InputFormat("combined", AccessParser::new),
          new InputFormat("syslog", () -> new SyslogParser(new Stamps(), false)),
          new InputFormat("app", () -> new AppParser(new Stamps())),
          LINE,
          CSV,
          TSV);

  private final String name;
  private final Supplier<Parser> parsers;

  private InputFormat(String name, Supplier<Parser> parsers) {
    this.name = name;
    this.parsers = parsers;
  }

  /** The format of that name, or null. */
  public static @Nullable InputFormat named(String name) {
    return NAMED.stream()
        .filter(format -> format.name.equalsIgnoreCase(name))
        .findAny()
        .orElse(null);
  }

  public static InputFormat regex(TextPattern pattern) {
    return new InputFormat("the pattern", () -> new RegexParser(pattern));
  }

  public static List<String> names() {
    List<String> names = new ArrayList<>();
    for (InputFormat format : NAMED) {
      names.add(format.name);
    }
    return names;
  }

  /** This format or, under {@code auto}, the one that a name such as {@code a.csv.gz} calls for. */
  public InputFormat forFile(@Nullable String filename) {
    String lower = this == AUTO && filename != null ? filename.toLowerCase(Locale.ROOT) : "";
    for (InputFormat table : List.of(CSV, TSV)) {
      int ending = lower.lastIndexOf("." + table.name);
      if (ending >= 0
          && lower.substring(ending + 4).matches("([.-][\\d-]+)?(\\.(gz|zstd?|bz2|xz))?")) {
        return table;
      }
    }
    return this;
  }

  /** Whether its first lines are needed to read the others. */
  public boolean hasHeader() {
    return this == CSV || this == TSV;
  }

  /** Whether a record can be parsed with no other line at hand. */
  public boolean standsAlone() {
    return !hasHeader() && this != CRI && this != DOCKER;
  }

  public RecordParser newParser() {
    return new RecordParser(parsers.get(), this != LINE && !hasHeader());
  }

  @Override
  public String toString() {
    return name;
  }
}
