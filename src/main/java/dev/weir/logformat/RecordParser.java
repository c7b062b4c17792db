package dev.weir.logformat;

import dev.weir.text.Bytes;
import dev.weir.text.ColourCodes;
import java.util.Arrays;

/**
 * Parses any text, and keeps what does not fit the format as a plain line. It is not thread-safe.
 */
public final class RecordParser {

  private final Parser parser;
  private final boolean ignoresColour;

  RecordParser(Parser parser, boolean ignoresColour) {
    this.parser = parser;
    this.ignoresColour = ignoresColour;
  }

  public Parsed parse(byte[] text) {
    // Try JSON first. Valid JSON cannot contain colour codes, so the commonest lines skip the
    // search for them.
    Parsed parsed = Bytes.peek(text, 0) == '{' ? parser.parse(text, 0) : null;
    if (parsed != null && parsed.kind == Parsed.Kind.JSON_LINE) {
      return parsed.of(text, 0);
    }
    byte[] plain = ignoresColour ? ColourCodes.without(text) : text;
    // Progress bars and Compose return to the start of the line before they write.
    if (ignoresColour && Bytes.peek(plain, 0) == '\r') {
      plain = Arrays.copyOfRange(plain, 1, plain.length);
    }
    if (Bytes.skipBlanks(plain, 0) == plain.length) {
      return Parsed.unparsed(Parsed.Kind.BLANK, plain, 0);
    }
    if (parsed == null || plain != text) {
      parsed = parser.parse(plain, 0);
    }
    if (parsed == null) {
      return Parsed.unparsed(Parsed.Kind.LINE, plain, 0);
    }
    return (plain == text ? parsed : parsed.rewritten()).of(plain, 0);
  }
}
