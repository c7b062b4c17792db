package dev.weir.parse;

import dev.weir.text.Bytes;

/** Parses any text: what its format does not fit is kept as a line. For one thread. */
public final class RecordParser {
  private final Parser parser;

  RecordParser(Parser parser) {
    this.parser = parser;
  }

  public Parsed parse(byte[] text) {
    if (Bytes.skipBlanks(text, 0) == text.length) {
      return Parsed.unparsed(Parsed.Kind.BLANK, text, 0);
    }
    Parsed parsed = parser.parse(text, 0);
    return parsed == null ? Parsed.unparsed(Parsed.Kind.LINE, text, 0) : parsed;
  }
}
