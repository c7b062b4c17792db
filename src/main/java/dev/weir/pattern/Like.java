package dev.weir.pattern;

/** Matches a text against a pattern, in time that is linear in their lengths. */
public final class Like {
  private Like() {}

  /**
   * Tells whether the pattern matches the whole first line of the text. {@code <*>} stands for any
   * text or none, a run of blanks counts as one, and blanks at either end are ignored.
   */
  public static boolean matches(String text, String pattern) {
    String line = paddedLine(text);
    String glob = paddedLine(pattern);
    int wildcard = glob.indexOf(MaskedText.WILDCARD);
    if (wildcard < 0) {
      return line.equals(glob);
    }
    if (!line.regionMatches(0, glob, 0, wildcard)) {
      return false;
    }
    int matched = wildcard;
    while (true) {
      // Where a wildcard between blanks stands for nothing, one blank matches both of them.
      int from = line.charAt(matched - 1) == ' ' ? matched - 1 : matched;
      int start = wildcard + MaskedText.WILDCARD.length();
      wildcard = glob.indexOf(MaskedText.WILDCARD, start);
      if (wildcard < 0) {
        String last = glob.substring(start);
        return line.length() - last.length() >= from && line.endsWith(last);
      }
      if (wildcard > start) {
        matched = endOfFirst(glob.substring(start, wildcard), line, from);
        if (matched < 0) {
          return false;
        }
      }
    }
  }

  /** Returns the first line with a single blank for each run of them, and one at each end. */
  private static String paddedLine(String text) {
    StringBuilder line = new StringBuilder(" ");
    for (int i = 0; i < text.length() && !Characters.is(text.charAt(i), Characters.LINE_END); i++) {
      if (Characters.is(text.charAt(i), Characters.BLANK)) {
        endWithBlank(line);
      } else {
        line.append(text.charAt(i));
      }
    }
    endWithBlank(line);
    return line.toString();
  }

  private static void endWithBlank(StringBuilder line) {
    if (line.charAt(line.length() - 1) != ' ') {
      line.append(' ');
    }
  }

  /**
   * Returns the end of the part's first occurrence, or -1. This is the Knuth-Morris-Pratt search,
   * because {@link String#indexOf} takes quadratic time on repetitive text.
   */
  private static int endOfFirst(String part, String line, int from) {
    int[] borders = new int[part.length()];
    for (int i = 1; i < part.length(); i++) {
      borders[i] = advance(part, borders, borders[i - 1], part.charAt(i));
    }
    int length = 0;
    for (int i = from; i < line.length(); i++) {
      length = advance(part, borders, length, line.charAt(i));
      if (length == part.length()) {
        return i + 1;
      }
    }
    return -1;
  }

  /** Returns how much of the part is matched after one more character. */
  private static int advance(String part, int[] borders, int length, char next) {
    while (length > 0 && part.charAt(length) != next) {
      length = borders[length - 1];
    }
    return part.charAt(length) == next ? length + 1 : 0;
  }
}
