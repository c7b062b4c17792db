package dev.weir.redact;

import dev.weir.text.Bytes;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A text without its colour codes or its escapes, which knows where each character came from. */
final class Reading {
  private static final char ESCAPE = 0x1b;
  private static final Pattern SENTENCE_IN_FORM = Pattern.compile("=[A-Za-z]{1,20}+\\+[A-Za-z]");

  final String text;
  private final String source;
  private final boolean unescapes;

  /** Where each character starts in the source; null if the text is the source. */
  private final int @Nullable [] starts;

  private Reading(String source, boolean unescapes, boolean differs) {
    this.source = source;
    this.unescapes = unescapes;
    this.starts = differs ? new int[source.length()] : null;
    this.text = starts == null ? source : read(starts);
  }

  /**
   * The ways to read a text. What looks like an escape may be none, so a text that has one is read
   * both ways, first with its escapes undone.
   */
  static List<Reading> of(String source) {
    List<Reading> usual = withAndWithoutEscapes(source);
    if (source.indexOf('+') < 0 || !SENTENCE_IN_FORM.matcher(source).find()) {
      return usual;
    }
    // A form writes a blank as +, and both take one place.
    List<Reading> all = new ArrayList<>(usual);
    all.add(new Reading(source.replace('+', ' '), true, true));
    return all;
  }

  private static List<Reading> withAndWithoutEscapes(String source) {
    Reading plain = new Reading(source, false, source.indexOf(ESCAPE) >= 0);
    if (!Escape.mayBeIn(source)) {
      return List.of(plain);
    }
    Reading unescaped = new Reading(source, true, true);
    return unescaped.text.length() == plain.text.length()
        ? List.of(plain)
        : List.of(unescaped, plain);
  }

  int startInSource(int from) {
    return starts == null ? from : starts[from];
  }

  int endInSource(int to) {
    return starts == null ? to : starts[to - 1] + widthOf(escapeAt(starts[to - 1]));
  }

  private String read(int[] origins) {
    StringBuilder read = new StringBuilder(source.length());
    for (int at = 0; at < source.length(); ) {
      Escape escape = escapeAt(at);
      int width = widthOf(escape);
      char c = escape == null ? source.charAt(at) : escape.meaning();
      int afterColour = c == ESCAPE ? endOfColourCode(at + width) : -1;
      if (afterColour < 0) {
        origins[read.length()] = at;
        read.append(c);
      }
      at = Math.max(afterColour, at + width);
    }
    return read.toString();
  }

  private int endOfColourCode(int afterEscape) {
    int end = Chars.skip(source, afterEscape + 1, c -> Bytes.isDigit(c) || c == ';');
    return Chars.at(source, afterEscape) == '[' && Chars.isOneOf(Chars.at(source, end), "mK")
        ? end + 1
        : -1;
  }

  private @Nullable Escape escapeAt(int at) {
    return unescapes ? Escape.at(source, at) : null;
  }

  private static int widthOf(@Nullable Escape escape) {
    return escape == null ? 1 : escape.width();
  }
}
