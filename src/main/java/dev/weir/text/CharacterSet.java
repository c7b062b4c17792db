package dev.weir.text;

import java.util.BitSet;

/** The members of a character class, spelled so that Java's engine and RE2 read them alike. */
final class CharacterSet {
  private static final String ANY = "\\x{0}-\\x{10ffff}";
  private static final String SPACES =
      "\\t-\\r \\x{a0}\\x{1680}\\x{2000}-\\x{200a}\\x{2028}\\x{2029}\\x{202f}\\x{205f}\\x{3000}\\x{feff}";
  private static final String NOT_SPACES =
      "\\x{21}-\\x{9f}\\x{0}-\\x{8}\\x{e}-\\x{1f}\\x{a1}-\\x{167f}\\x{1681}-\\x{1fff}"
          + "\\x{200b}-\\x{2027}\\x{202a}-\\x{202e}\\x{2030}-\\x{205e}\\x{2060}-\\x{2fff}"
          + "\\x{3001}-\\x{fefe}\\x{ff00}-\\x{10ffff}";

  private final BitSet characters = new BitSet();
  private final StringBuilder classes = new StringBuilder();

  void add(int first, int last) {
    characters.set(first, last + 1);
  }

  /** Adds a class such as {@code \d} or {@code \p{L}}. */
  void add(String escape) {
    classes.append(
        switch (escape) {
          case "\\s" -> SPACES;
          case "\\S" -> NOT_SPACES;
          default -> escape;
        });
  }

  String spell(boolean negated, boolean ignoresCase) {
    if (ignoresCase) {
      CaseFolding.addOtherCases(characters);
    }
    if (classes.isEmpty() && characters.isEmpty()) {
      // In JavaScript, [] matches nothing and [^] matches anything. Java has neither.
      return (negated ? "[" : "[^") + ANY + "]";
    }
    if (classes.isEmpty() && characters.cardinality() == 1 && !negated) {
      return spell(characters.nextSetBit(0));
    }
    StringBuilder out = new StringBuilder(negated ? "[^" : "[").append(classes);
    for (int first = characters.nextSetBit(0); first >= 0; ) {
      int end = characters.nextClearBit(first);
      out.append(spell(first)).append(end - first > 1 ? "-" + spell(end - 1) : "");
      first = characters.nextSetBit(end);
    }
    return out.append(']').toString();
  }

  private static String spell(int character) {
    return "\\x{" + Integer.toHexString(character) + "}";
  }
}
