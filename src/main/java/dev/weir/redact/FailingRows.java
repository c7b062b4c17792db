package dev.weir.redact;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.event.Event;
import dev.weir.text.Bytes;
import dev.weir.text.CluedPattern;
import java.util.List;

/**
 * Finds the row that PostgreSQL quotes when a constraint or a COPY fails. It names no columns, so
 * any of its values may be one that {@code -K} removes.
 */
final class FailingRows {
  static final String MASK = "<removed>";

  private static final String OPENING = "Failing row contains (";
  private static final byte[] OPENING_BYTES = OPENING.getBytes(UTF_8);

  private static final byte[] COPY_BYTES = "COPY ".getBytes(UTF_8);

  private static final List<CluedPattern> COPIED_ROW =
      List.of(new CluedPattern("COPY ", "COPY \\S{1,200}, line \\d++: \"(.+)\""));

  private FailingRows() {}

  static boolean mayBeIn(Event event) {
    byte[] text = event.text();
    return Bytes.indexOf(text, 0, text.length, OPENING_BYTES) >= 0
        || Bytes.indexOf(text, 0, text.length, COPY_BYTES) >= 0;
  }

  /** A value may have brackets in it, so the row runs to the last {@code ).} of its line. */
  static void find(String text, Finder.Ranges found) {
    SecretValues.findInGroups(COPIED_ROW, text, found);
    for (int at = text.indexOf(OPENING); at >= 0; ) {
      int start = at + OPENING.length();
      int lineEnd = Chars.skip(text, start, c -> c != '\n');
      int close = text.substring(start, lineEnd).lastIndexOf(").");
      found.add(start, close < 0 ? lineEnd : start + close);
      at = text.indexOf(OPENING, lineEnd);
    }
  }
}
