package dev.weir.pattern;

/** Sorts characters into classes. Each class is a bit, so that one number sums up a word. */
final class Characters {
  static final int HEX_LETTER = 1;
  static final int OTHER_LETTER = 1 << 1;
  static final int DIGIT = 1 << 2;
  static final int DOT = 1 << 3;
  static final int SLASH = 1 << 4;
  static final int AT_SIGN = 1 << 5;
  static final int OTHER_IN_WORD = 1 << 6;
  static final int BLANK = 1 << 7;
  static final int DELIMITER = 1 << 8;
  static final int LINE_END = 1 << 9;

  static final int LETTER = HEX_LETTER | OTHER_LETTER;
  static final int ALPHANUMERIC = LETTER | DIGIT;
  static final int ENDS_WORD = BLANK | DELIMITER | LINE_END;

  /** From here on come symbols and the scripts that put no blank between a word and a number. */
  static final char FIRST_SYMBOL = 0x2000;

  private static final int[] ASCII = new int[128];

  static {
    for (char c = 0; c < ASCII.length; c++) {
      ASCII[c] = Character.isLetter(c) ? OTHER_LETTER : DELIMITER;
    }
    define("abcdefABCDEF", HEX_LETTER);
    define("0123456789", DIGIT);
    define(".", DOT);
    define("/\\", SLASH);
    define("@", AT_SIGN);
    define("_-+%$~", OTHER_IN_WORD);
    define(" \t", BLANK);
    define("\r\n", LINE_END);
  }

  private Characters() {}

  private static void define(String characters, int kind) {
    for (int i = 0; i < characters.length(); i++) {
      ASCII[characters.charAt(i)] = kind;
    }
  }

  static int classOf(char c) {
    if (c < ASCII.length) {
      return ASCII[c];
    }
    return c < FIRST_SYMBOL ? OTHER_LETTER : DELIMITER;
  }

  static boolean is(char c, int classes) {
    return (classOf(c) & classes) != 0;
  }
}
