package dev.weir.text;

import java.util.BitSet;
import java.util.Locale;

/**
 * Which characters are equal when case is ignored, by JavaScript's rule: those with the same upper
 * case, except that nothing outside ASCII equals anything in it. Java's engine and RE2 each have
 * another rule.
 */
final class CaseFolding {
  /** The capitals that are newer than Java 17's Unicode, which only some JDKs would fold. */
  private static final String NEWER_CAPITALS =
      "\u1c89\u2c2f\ua7c0\ua7cb\ua7cc\ua7ce\ua7d0\ua7d2\ua7d4\ua7d6\ua7d8\ua7da\ua7dc";

  private static final int ASCII_END = 0x80;

  private CaseFolding() {}

  /** Adds the other cases of the characters in a set. */
  static void addOtherCases(BitSet set) {
    for (int lower = 'a'; lower <= 'z'; lower++) {
      int upper = lower - 'a' + 'A';
      if (set.get(lower) || set.get(upper)) {
        set.set(lower);
        set.set(upper);
      }
    }
    if (set.length() <= ASCII_END) {
      return;
    }
    String pairs = Pairs.LOWER_THEN_UPPER;
    for (int from = 0; from <= 1; from++) {
      // The capitals come first, because several small letters may share one.
      for (int at = 0; at < pairs.length(); at += 2) {
        if (set.get(pairs.charAt(at + from))) {
          set.set(pairs.charAt(at + 1 - from));
        }
      }
    }
  }

  /** Made on first use, which patterns in ASCII never reach. */
  private static final class Pairs {
    static final String LOWER_THEN_UPPER = find();

    private static String find() {
      StringBuilder pairs = new StringBuilder();
      for (int c = ASCII_END; c <= Character.MAX_VALUE; c++) {
        int upper = Character.toUpperCase(c);
        if (upper != c
            && upper >= ASCII_END
            && NEWER_CAPITALS.indexOf(upper) < 0
            && Character.toString(c).toUpperCase(Locale.ROOT).length() == 1) {
          pairs.append((char) c).append((char) upper);
        }
      }
      return pairs.toString();
    }
  }
}
