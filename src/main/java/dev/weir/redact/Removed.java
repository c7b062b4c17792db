package dev.weir.redact;

import dev.weir.text.Bytes;

/**
 * A sensitive value that an edit took out of an event.
 *
 * @param mask what is written in its place
 */
record Removed(String text, String mask, Reach reach) {
  /** Where it is hidden. The likelier the same text is to mean something else, the fewer places. */
  enum Reach {
    /** A short number, such as 200: only after a word such as "user". */
    ANNOUNCED,
    /** A plain word, such as "admin": also in a sentence, but not in a path or a longer name. */
    PROSE,
    /**
     * Anywhere within text. A field that holds just this value may do so by right, as a shipping
     * address equals the billing address, and has a name by which it can be removed.
     */
    TEXT,
    /** A secret, or a value that was hashed: also where it is all of another field. */
    EVERYWHERE
  }

  /** A number with fewer digits turns up by chance, as a size, a port or a duration. */
  private static final int FEWEST_DIGITS = 7;

  /**
   * How much of signs, quotes and blanks may stand between a word and the value that it announces.
   */
  private static final int LONGEST_GAP = 5;

  private static final int LONGEST_WORD = 40;

  /** The reach of a value that goes by its spelling, or else the one given. */
  static Reach reachOf(String text, Reach ifDistinctive) {
    if (text.chars().allMatch(Character::isLetter)) {
      return text.length() > 1 ? Reach.PROSE : Reach.ANNOUNCED;
    }
    boolean isNumber = text.chars().noneMatch(c -> Character.isLetter(c) || c == '.');
    return isNumber && text.chars().filter(Bytes::isDigit).count() < FEWEST_DIGITS
        ? Reach.ANNOUNCED
        : ifDistinctive;
  }

  /**
   * Whether the value is meant at this place in a text.
   *
   * @param isField whether the text is the whole value of a field, and not an item of an array
   */
  boolean isMeant(String in, int from, int to, boolean isField) {
    boolean isWholeField = isField && to - from == in.length();
    return switch (reach) {
      case ANNOUNCED -> isAnnounced(in, from) && !isJoined(in, to, 1);
      case PROSE -> !isWholeField && (isFree(in, from, to) || isAnnounced(in, from));
      case TEXT -> !isWholeField;
      case EVERYWHERE -> true;
    };
  }

  private static boolean isFree(String in, int from, int to) {
    if (in.startsWith("//", from - 2) && Chars.isOneOf(Chars.at(in, to), ":@")) {
      // It is the user in a URL.
      return true;
    }
    return Chars.at(in, from - 1) != '/'
        && Chars.at(in, to) != '/'
        && !isJoined(in, from - 1, -1)
        && !isJoined(in, to, 1);
  }

  /** Whether the sign at this place links the value to a further word or number. */
  private static boolean isJoined(String in, int sign, int direction) {
    return Chars.isOneOf(Chars.at(in, sign), ".-_")
        && Chars.isAlphanumeric(Chars.at(in, sign + direction));
  }

  private static boolean isAnnounced(String in, int from) {
    int end = Chars.skipBack(in, from, from - LONGEST_GAP, c -> Chars.isOneOf(c, " =:#/\\\"'([-_"));
    int start = Chars.skipBack(in, end, end - LONGEST_WORD, Chars::isWordPart);
    if (in.regionMatches(true, start - 1, " id", 0, 3) && end - start == 2) {
      start = Chars.skipBack(in, start - 1, end - LONGEST_WORD, Chars::isWordPart);
    }
    return start < end && SensitiveNames.announcesValue(in.substring(start, end));
  }
}
