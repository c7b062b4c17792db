package dev.weir.redact;

import dev.weir.text.Bytes;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds where an unquoted value of several words ends, such as {@code Ada Lovelace} or {@code 555
 * 0100}. Each method takes the start of the value, and how far it is already known to go.
 */
final class PersonalValueEnds {
  /** The town and postcode of an address: capitalised words and numbers, after a comma. */
  private static final Pattern TOWN =
      Pattern.compile(
          "\\.?,(?: [\\p{Lu}\\d#][\\p{L}\\d'-]{0,30}+(?![=:]| = )(?:\\.?,(?= [\\p{Lu}\\d#]))?){1,10}");

  private static final Pattern REST_IN_LIST =
      Pattern.compile("[^=\\n(){}\\[\\]]{1,100}?(?=, \\w+ ?=| ?[)}\\]]| (?i:where) \\S+ =)");

  private static final Pattern REST_BEFORE_SEMICOLON =
      Pattern.compile("[^=\\n]{1,500}?(?=; \\w++=)");

  private static final Pattern REST_OF_LINE = Pattern.compile("[^=\\n]{1,500}+(?!=)");

  /** The start of an IBAN or of a British postcode. */
  private static final Pattern START_OF_CODE =
      Pattern.compile("[A-Z]{1,2}\\d[A-Z\\d]?(?: [A-Z\\d]{1,4})* ");

  /** What follows the surname in {@code <Owner: King, Ada>}. */
  private static final Pattern GIVEN_NAME =
      Pattern.compile(",(?: \\p{Lu}[\\p{L}'-]{1,30}+){1,2}(?=[>)\\]])");

  private static final Pattern GROUP_OF_CODE = Pattern.compile("[A-Z\\d]{1,4}");
  private static final int MOST_WORDS = 9;

  private PersonalValueEnds() {}

  /** Takes in the words that look as if they belong to it. */
  static int byLooks(String text, int start, int firstEnd) {
    int end = firstEnd;
    for (int words = 1; words < MOST_WORDS && goesOn(text, start, end); words++) {
      end = ValueEnds.ofBare(text, end + 1);
    }
    Matcher given = GIVEN_NAME.matcher(text).region(end, text.length());
    if (Character.isUpperCase(text.charAt(start)) && given.lookingAt()) {
      return given.end();
    }
    // The bracket closes an object that Python has printed.
    return end > start + 1
            && text.charAt(end - 1) == '>'
            && !text.substring(start, end).contains("<")
        ? end - 1
        : end;
  }

  /**
   * In an object that prints itself, as {@code P(dob=Mon Mar 12 1984, id=4)}, a value runs up to
   * the next pair or the closing bracket. An email or IP address is only one word.
   */
  static int inList(String text, int start, int firstEnd) {
    // A surname may come first, with a comma after it.
    boolean goesOn =
        Chars.at(text, firstEnd) == ' '
            || (text.startsWith(", ", firstEnd)
                && Character.isUpperCase(Chars.at(text, firstEnd + 2))
                && !startsNextPair(text, firstEnd + 2));
    // C# has blanks around the sign.
    int sign = start - (text.startsWith(" = ", start - " = ".length()) ? " = ".length() : 1);
    if (!goesOn
        || Chars.at(text, Chars.skip(text, sign, c -> c == ' ')) != '='
        || text.startsWith(" }", firstEnd)) {
      return firstEnd;
    }
    return SensitiveValues.isKnownKind(text.substring(start, firstEnd))
        ? firstEnd
        : endOfItem(text, Chars.skipBack(text, sign, 0, Chars::isWordPart), firstEnd);
  }

  /**
   * @param name where the name of the pair starts
   */
  private static int endOfItem(String text, int name, int firstEnd) {
    boolean isInList =
        Chars.isOneOf(Chars.at(text, name - 1), "({[")
            || text.startsWith(", ", name - 2)
            || text.startsWith("{ ", name - 2)
            || text.regionMatches(true, name - " set ".length(), " set ", 0, " set ".length());
    Matcher rest = REST_IN_LIST.matcher(text).region(firstEnd, text.length());
    if ((isInList && rest.lookingAt()) || rest.usePattern(REST_BEFORE_SEMICOLON).lookingAt()) {
      return rest.end();
    }
    return text.startsWith("; ", name - 2) && rest.usePattern(REST_OF_LINE).lookingAt()
        ? rest.end()
        : firstEnd;
  }

  private static boolean startsNextPair(String text, int start) {
    int nameEnd = Chars.skip(text, start, Chars::isWordPart);
    return Chars.at(text, nameEnd) == '=' || text.startsWith(" =", nameEnd);
  }

  /** An address of one word is a host's, and has no town. */
  static int withTown(String text, int start, int end) {
    Matcher town = TOWN.matcher(text).region(end, text.length());
    return text.substring(start, end).contains(" ") && town.lookingAt()
        ? Chars.skipBack(text, town.end(), end, c -> c == ',')
        : end;
  }

  private static boolean goesOn(String text, int start, int end) {
    if (Chars.at(text, end) != ' ') {
      return false;
    }
    char next = Chars.at(text, end + 1);
    boolean isPlainSoFar =
        Chars.skipBack(
                text, end, start, c -> Character.isLetterOrDigit(c) || Chars.isOneOf(c, " +-()'"))
            == start;
    String word = text.substring(end + 1, ValueEnds.ofBare(text, end + 1));
    if (GROUP_OF_CODE.matcher(word).matches()
        && START_OF_CODE.matcher(text).region(start, end + 1).matches()) {
      return true;
    }
    // A name or a street goes on in capitals, and a phone number in digits.
    int firstEnd = Chars.skip(text, start, Bytes::isDigit);
    boolean isHouseNumber =
        firstEnd > start
            && firstEnd - start <= 5
            && Chars.at(text, firstEnd + (Bytes.isLetter(Chars.at(text, firstEnd)) ? 1 : 0)) == ' ';
    boolean mayHaveWords =
        isHouseNumber
            || Character.isUpperCase(text.charAt(start))
            || SensitiveValues.isNameParticle(
                text.substring(start, Chars.skip(text, start, Character::isLetter)));
    return isPlainSoFar
        && !word.startsWith("HTTP/")
        && !word.contains("=")
        && !word.contains(":")
        && ((Character.isUpperCase(next) || SensitiveValues.isNameParticle(word))
            ? mayHaveWords
            : !Character.isLetter(text.charAt(start))
                && Bytes.isDigit(next == '(' ? Chars.at(text, end + 2) : next));
  }
}
