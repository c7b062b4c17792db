package dev.weir.parse;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value of {@code --input-format}. */
public final class InputFormat {
  public static final InputFormat AUTO = new InputFormat("auto", AutoParser::new);
  public static final InputFormat JSON = new InputFormat("json", JsonParser::new);

  private static final List<InputFormat> NAMED =
      List.of(
          AUTO,
          JSON,
          new InputFormat("logfmt", () -> new LogfmtParser(false)),
          new InputFormat(
              "line", () -> (text, from) -> Parsed.unparsed(Parsed.Kind.FIELDS, text, from)));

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

  public static List<String> names() {
    return NAMED.stream().map(InputFormat::toString).toList();
  }

  public RecordParser newParser() {
    return new RecordParser(parsers.get());
  }

  @Override
  public String toString() {
    return name;
  }
}
