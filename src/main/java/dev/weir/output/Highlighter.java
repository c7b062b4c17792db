package dev.weir.output;

import dev.weir.output.Palette.Style;
import dev.weir.text.TextPattern;
import java.util.BitSet;
import java.util.List;

/**
 * Marks what {@code -g} looks for. It searches the text as it is shown, after masking and escaping,
 * so a mark can neither bring a hidden value back nor tell where one was.
 */
final class Highlighter {
  private static final char ESCAPE = '\033';

  private final List<TextPattern> patterns;
  private final Palette palette;

  Highlighter(List<TextPattern> patterns, Palette palette) {
    this.patterns = patterns;
    this.palette = palette;
  }

  boolean findsAnyIn(String text) {
    return !patterns.isEmpty() && !matchesIn(text).isEmpty();
  }

  /** Every escape character in {@code styled} must start one of the palette's codes. */
  CharSequence highlight(CharSequence styled) {
    if (patterns.isEmpty() || palette == Palette.PLAIN) {
      return styled;
    }
    String text = styled.toString();
    BitSet matched = matchesIn(withoutCodes(text));
    StringBuilder out = new StringBuilder();
    String code = "";
    int shown = 0;
    for (int at = 0; at < text.length(); ) {
      int end = endOfPiece(text, at);
      String piece = text.substring(at, end);
      if (text.charAt(at) == ESCAPE) {
        code = piece.equals(palette.end(Style.MATCH)) ? "" : piece;
        out.append(piece);
      } else {
        mark(piece, matched.get(shown, shown + piece.length()), code, out);
        shown += piece.length();
      }
      at = end;
    }
    return out;
  }

  /** A mark ends every style, so the code of the text's own style is repeated after it. */
  private void mark(String text, BitSet matched, String code, StringBuilder out) {
    int copied = 0;
    for (int start = matched.nextSetBit(0); start >= 0; start = matched.nextSetBit(copied)) {
      int end = matched.nextClearBit(start);
      out.append(text, copied, start);
      out.append(palette.paint(Style.MATCH, text.substring(start, end))).append(code);
      copied = end;
    }
    out.append(text, copied, text.length());
  }

  private BitSet matchesIn(String text) {
    BitSet matched = new BitSet();
    for (TextPattern pattern : patterns) {
      try {
        pattern.forEachMatch(text, matched::set);
      } catch (TextPattern.TooComplex e) {
        // The event has passed its filter, so it is shown with the marks found so far.
      }
    }
    return matched;
  }

  private static String withoutCodes(String text) {
    StringBuilder plain = new StringBuilder();
    for (int at = 0; at < text.length(); ) {
      int end = endOfPiece(text, at);
      if (text.charAt(at) != ESCAPE) {
        plain.append(text, at, end);
      }
      at = end;
    }
    return plain.toString();
  }

  /** A piece is a code, or the text up to the next code. */
  private static int endOfPiece(String text, int at) {
    if (text.charAt(at) == ESCAPE) {
      return text.indexOf('m', at) + 1;
    }
    int code = text.indexOf(ESCAPE, at);
    return code < 0 ? text.length() : code;
  }
}
