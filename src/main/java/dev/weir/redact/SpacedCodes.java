package dev.weir.redact;

import dev.weir.text.Bytes;
import dev.weir.text.Words;
import java.util.HashMap;
import java.util.Map;

/**
 * Finds a code of capitals and digits with a blank or a dash anywhere in it, as people write an
 * IBAN, a postcode or a licence plate.
 */
final class SpacedCodes {
  private static final int SHORTEST = 5;
  private static final int LONGEST = 34;

  /** By their characters in capitals, without the gaps. */
  private final Map<String, Removed> byCharacters = new HashMap<>();

  private int longest;

  static boolean isOne(String text) {
    if (text.length() < SHORTEST
        || text.length() > LONGEST
        || Chars.skip(text, 0, c -> isCapital(c) || Bytes.isDigit(c) || isGap(c)) < text.length()) {
      return false;
    }
    return text.chars().anyMatch(SpacedCodes::isCapital) && text.chars().anyMatch(Bytes::isDigit);
  }

  static String withoutGaps(String code) {
    return code.replace(" ", "").replace("-", "");
  }

  void add(Removed code) {
    String characters = withoutGaps(code.text());
    byCharacters.merge(characters, code, Removed::joined);
    longest = Math.max(longest, characters.length());
  }

  boolean isEmpty() {
    return byCharacters.isEmpty();
  }

  /** Gives the longest code that starts here to {@code found}, and where it ends; or else -1. */
  int findAt(String text, int start, Repeats.Found found) {
    StringBuilder characters = new StringBuilder();
    Removed best = null;
    int bestEnd = -1;
    for (int at = start;
        Chars.isAlphanumeric(Chars.at(text, at)) && characters.length() < longest; ) {
      characters.append(Character.toUpperCase(text.charAt(at++)));
      Removed code =
          Words.isInWord(Chars.at(text, at)) ? null : byCharacters.get(characters.toString());
      if (code != null) {
        best = code;
        bestEnd = at;
      }
      // The bytes of a chip's id are written with colons.
      at += isGap(Chars.at(text, at)) || Chars.at(text, at) == ':' ? 1 : 0;
    }
    if (best != null) {
      found.add(start, bestEnd, best);
    }
    return bestEnd;
  }

  private static boolean isCapital(int c) {
    return c >= 'A' && c <= 'Z';
  }

  private static boolean isGap(int c) {
    return c == ' ' || c == '-';
  }
}
