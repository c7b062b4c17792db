package dev.weir.redact;

import dev.weir.text.Bytes;
import dev.weir.text.Words;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Finds a secret that only brackets, quotes, tags or a table's rules part from its name, whatever
 * the language: {@code {password,"x"}}, {@code <key>password</key><string>x</string>}. A list of
 * names looks the same, so the value must also look like a password.
 */
final class MarkedUpSecrets {
  private static final int SHORTEST_VALUE = 8;

  /** The name is sought this far before the value, which keeps the time linear. */
  private static final int LONGEST_GAP = 120;

  private static final String SIGNS = " \t\n\"'\\<>{}[](),:=|│";

  /** How the words end that markup puts between a name and its value. */
  private static final List<String> MARKUP = Words.in("value string str key td data");

  private static final List<String> LINKING_WORDS = List.of("is", "was", "IN");

  /** What may stand between a name and its value in a sentence. */
  private static final Pattern LINK_IN_SENTENCE =
      Pattern.compile("(?: (?:" + String.join("|", LINKING_WORDS) + "))? (?:\\(?['\"]|[(\\[])?");

  private MarkedUpSecrets() {}

  static void find(String text, Finder.Ranges found) {
    find(text, SecretNames::isSecret, found);
  }

  /** Finds the values of other names than the usual ones. */
  static void find(String text, Predicate<String> isWanted, Finder.Ranges found) {
    int end = 0;
    while (end < text.length()) {
      int digit = Chars.skip(text, end, c -> !Bytes.isDigit(c));
      int start = Chars.skipBack(text, digit, end, MarkedUpSecrets::isValuePart);
      end = Chars.skip(text, digit, MarkedUpSecrets::isValuePart);
      if (end > digit
          && end - start >= SHORTEST_VALUE
          && looksLikePassword(text.substring(start, end))
          && followsName(text, start, end, isWanted)) {
        found.add(start, end);
      }
    }
  }

  private static boolean isValuePart(int c) {
    return c > ' ' && !Chars.isOneOf(c, "\"'\\<>|,{}[]()");
  }

  /** In a sentence, a word has one blank before it. */
  private static boolean isSetOff(String text, int start) {
    char before = Chars.at(text, start - 1);
    return Chars.isOneOf(before, "\"'>|\t")
        || (before == ' ' && Chars.isOneOf(Chars.at(text, start - 2), " .|│"));
  }

  private static boolean looksLikePassword(String value) {
    boolean endsInItsNumber =
        Chars.skip(value, Chars.skip(value, 0, c -> !Bytes.isDigit(c)), Bytes::isDigit)
            == value.length();
    // A name such as addressLine2 has both cases too.
    boolean mayBeName = endsInItsNumber && Character.isLowerCase(value.charAt(0));
    boolean isTime = Chars.at(value, 4) == '-' && Bytes.isDigit(value.charAt(0));
    return !isTime
        && !ValueEnds.startsPair(value, 0)
        && !value.contains("://")
        && ((LikelySecrets.hasBothCases(value) && !mayBeName) || LikelySecrets.looksRandom(value));
  }

  private static boolean followsName(
      String text, int value, int valueEnd, Predicate<String> isWanted) {
    int first = value - LONGEST_GAP;
    for (int start = value; ; ) {
      int end = Chars.skipBack(text, start, first, c -> c == '.' || Chars.isOneOf(c, SIGNS));
      start = Chars.skipBack(text, end, first, c -> Chars.isWordPart(c) || c == '.');
      if (start == end) {
        return false;
      }
      String word = text.substring(start, end);
      if (isWanted.test(word)) {
        String secret = text.substring(value, valueEnd);
        boolean isInMarkup = isSetOff(text, value) && standsApart(text, start, end);
        return (isInMarkup || isGivenInSentence(word, secret, text.substring(end, value)))
            && !SecretNames.isInnocent(word, secret);
      }
      if (!LINKING_WORDS.contains(word)
          && MARKUP.stream().noneMatch(ending -> SecretNames.endsIn(word, ending))) {
        return false;
      }
      // A tag may have a namespace, and a slash if it closes.
      start = Chars.at(text, start - 1) == ':' ? startOfTag(text, start, first) : start;
      start -= Chars.at(text, start - 1) == '/' ? 1 : 0;
    }
  }

  /**
   * As in {@code the password is Tr0ub4dor}. In a sentence, what follows "secret" is mostly its
   * name, and a random text of one letter case its id.
   */
  private static boolean isGivenInSentence(String name, String value, String link) {
    // A class such as OAuth2Token, or a word such as Attempt2, has only one number.
    boolean isMixed = value.split("\\d++", -1).length > 2;
    boolean isToken = SecretNames.endsIn(name, "token") || SecretNames.endsIn(name, "key");
    return LINK_IN_SENTENCE.matcher(link).matches()
        && (SecretNames.isPassword(name) ? isMixed || !link.isBlank() : isToken && isMixed)
        && Chars.isAlphanumeric(value.charAt(0))
        && LikelySecrets.hasBothCases(value)
        && Chars.skip(value, 0, c -> !Chars.isOneOf(c, "./:")) >= value.length() - 1;
  }

  private static int startOfTag(String text, int name, int first) {
    int space = Chars.skipBack(text, name - 1, first, Bytes::isLetter);
    return Chars.isOneOf(Chars.at(text, space - 1), "</") ? space : name;
  }

  /**
   * Whether the name stands in markup or in a column, and is not a word of a sentence such as
   * {@code secret "shop-Tls2x" not found}.
   */
  private static boolean standsApart(String text, int start, int end) {
    boolean opensColumn = text.startsWith("  ", end) || text.startsWith(" |", end);
    return opensColumn
        || text.startsWith("..", Chars.skip(text, end, c -> c == ' '))
        || Chars.isOneOf(Chars.at(text, end), "\t|")
        || Chars.isOneOf(Chars.at(text, start - 1), "\"'>{[(");
  }
}
