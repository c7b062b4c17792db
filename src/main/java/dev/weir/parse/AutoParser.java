package dev.weir.parse;

import org.jspecify.annotations.Nullable;

/** Tries each format in turn. */
final class AutoParser implements Parser {
  private final Parser[] formats = {new JsonParser(), new LogfmtParser(true)};

  @Override
  public @Nullable Parsed parse(byte[] text, int from) {
    Parsed parsed = null;
    for (int i = 0; i < formats.length && parsed == null; i++) {
      parsed = formats[i].parse(text, from);
    }
    return parsed;
  }
}
