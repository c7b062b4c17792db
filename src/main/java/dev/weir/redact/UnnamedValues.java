package dev.weir.redact;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.event.Event;
import dev.weir.text.Bytes;
import dev.weir.text.CluedPattern;
import java.util.List;
import java.util.stream.Stream;

/**
 * Finds a database's values where the log names no columns: the row that PostgreSQL quotes when a
 * constraint or a COPY fails, and what Hibernate and MyBatis bind and read. Any of them may be one
 * that {@code -K} removes.
 */
final class UnnamedValues {
  static final String MASK = "<removed>";

  /** Hibernate's other values are counts, flags and times, which a reader needs. */
  private static final String TEXT_OR_DATE = "(?:\\w{0,9}CHAR|N?CLOB|JSON|DATE)";

  /** It matches also where the bracket never closes, which keeps the time linear. */
  private static final String UP_TO_LAST_BRACKET = "([^]\\n]*+(?:](?!(?m)$)[^]\\n]*+)*+)";

  private static final String OPENING = "Failing row contains (";

  /** The first group of each has the values. */
  private static final List<CluedPattern> FORMS =
      List.of(
          new CluedPattern("COPY ", "COPY \\S{1,200}, line \\d++: \"(.+)\""),
          new CluedPattern(
              "binding parameter ",
              "binding parameter (?:\\(\\d++:%1$s\\) <-|\\[\\d++] as \\[%1$s] -) \\[%2$s"
                  .formatted(TEXT_OR_DATE, UP_TO_LAST_BRACKET)),
          new CluedPattern(
              "extracted value ",
              "extracted value \\((?:\\d++:%1$s\\) ->|\\[\\w++] : \\[%1$s]\\) -) \\[%2$s"
                  .formatted(TEXT_OR_DATE, UP_TO_LAST_BRACKET)),
          new CluedPattern("==> Parameters: ", "==> Parameters: (.++)"),
          new CluedPattern("<==        Row: ", "<==        Row: (.++)"));

  private static final List<byte[]> CLUES =
      Stream.concat(Stream.of(OPENING), FORMS.stream().map(CluedPattern::clue))
          .map(clue -> clue.getBytes(UTF_8))
          .toList();

  private UnnamedValues() {}

  static boolean mayBeIn(Event event) {
    byte[] text = event.text();
    for (byte[] clue : CLUES) {
      if (Bytes.indexOf(text, 0, text.length, clue) >= 0) {
        return true;
      }
    }
    return false;
  }

  /** A value may have brackets in it, so the row runs to the last {@code ).} of its line. */
  static void find(String text, Finder.Ranges found) {
    SecretValues.findInGroups(FORMS, text, found);
    for (int at = text.indexOf(OPENING); at >= 0; ) {
      int start = at + OPENING.length();
      int lineEnd = Chars.skip(text, start, c -> c != '\n');
      int close = text.substring(start, lineEnd).lastIndexOf(").");
      found.add(start, close < 0 ? lineEnd : start + close);
      at = text.indexOf(OPENING, lineEnd);
    }
  }
}
