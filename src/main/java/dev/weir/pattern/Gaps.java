package dev.weir.pattern;

/** A gap is the blanks, punctuation and wildcards between two words. */
final class Gaps {
  /** Stands for a wildcard while clustering. It is one character, and no masked message has it. */
  static final char WILDCARD = '\n';

  private Gaps() {}

  static boolean hasWildcard(String gap) {
    return gap.indexOf(WILDCARD) >= 0;
  }

  /** Returns a gap that matches whatever either does, with the punctuation that they share. */
  static String covering(String a, String b) {
    if (a.equals(b)) {
      return a;
    }
    int shorter = Math.min(a.length(), b.length());
    int prefix = 0;
    while (prefix < shorter && a.charAt(prefix) == b.charAt(prefix)) {
      prefix++;
    }
    // One blank can match both sides of a wildcard, so the prefix and the suffix may share it.
    boolean sharesBlank = prefix > 0 && a.charAt(prefix - 1) == ' ';
    int room = shorter - prefix + (sharesBlank ? 1 : 0);
    int suffix = 0;
    while (suffix < room
        && a.charAt(a.length() - 1 - suffix) == b.charAt(b.length() - 1 - suffix)) {
      suffix++;
    }
    return aroundWildcard(a.substring(0, prefix), a.substring(a.length() - suffix));
  }

  /** Joins two gaps with a wildcard, which takes in any other that only separators keep from it. */
  static String aroundWildcard(String before, String after) {
    int last = before.lastIndexOf(WILDCARD);
    int first = after.indexOf(WILDCARD);
    boolean joinsBefore =
        last >= 0 && MaskedText.separatesItems(before.toCharArray(), last + 1, before.length());
    boolean joinsAfter = first >= 0 && MaskedText.separatesItems(after.toCharArray(), 0, first);
    return (joinsBefore ? before.substring(0, last) : before)
        + WILDCARD
        + (joinsAfter ? after.substring(first + 1) : after);
  }
}
