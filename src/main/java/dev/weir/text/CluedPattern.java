package dev.weir.text;

import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A regex with a piece of text that each match has. It is run only on a text that has that clue.
 */
public final class CluedPattern {
  private final String clue;
  private final long characters;
  private final Pattern pattern;

  /**
   * @param clue text that each match has
   */
  public CluedPattern(String clue, String regex) {
    this.clue = clue;
    this.characters = charactersIn(clue);
    this.pattern = Pattern.compile(regex);
  }

  public String clue() {
    return clue;
  }

  public static void forEachMatch(
      List<CluedPattern> patterns, String text, Consumer<Matcher> action) {
    long present = charactersIn(text);
    for (CluedPattern each : patterns) {
      if (each.hasClue(text, present)) {
        for (Matcher match = each.pattern.matcher(text); match.find(); ) {
          action.accept(match);
        }
      }
    }
  }

  public static boolean anyMatches(List<CluedPattern> patterns, String text) {
    long present = charactersIn(text);
    for (CluedPattern each : patterns) {
      if (each.hasClue(text, present) && each.pattern.matcher(text).find()) {
        return true;
      }
    }
    return false;
  }

  private boolean hasClue(String text, long present) {
    return (characters & ~present) == 0 && text.contains(clue);
  }

  /**
   * The characters of a text as a set of 64 bits, where several characters share a bit. A text that
   * lacks one of a clue's bits cannot hold that clue.
   */
  private static long charactersIn(String text) {
    long bits = 0;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      bits |= 1L << (c < 'A' ? c - ' ' : c | ' ');
    }
    return bits;
  }
}
