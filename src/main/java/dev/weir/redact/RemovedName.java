package dev.weir.redact;

import dev.weir.text.Bytes;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the values that text holds under a sensitive name which {@code -K} removes, as in {@code
 * password=x} or in JSON within a string.
 */
final class RemovedName {
  /** As in {@code cpu user=12.5}. */
  private static final Pattern MEASUREMENT =
      Pattern.compile("\\d{1,4}(?:\\.\\d{1,3}[a-z%]{0,2}|ms|%)");

  private static final Pattern QUOTED_AFTER_WORD =
      Pattern.compile(
          "(?<![\\w\"'=])(\\w++)(?:[\"`)]? (?i:(?:not )?i?like|eq|<>|!=) |[\"`)]? (?i:in) \\(| )([\"'])%?+([\\p{L}\\d+][^\"'\\n=:]{0,99}+)\\2");

  /** The town and postcode of an address: capitalised words and numbers, after a comma. */
  private static final Pattern TOWN =
      Pattern.compile(
          "\\.?,(?: [\\p{Lu}\\d#][\\p{L}\\d'-]{0,30}+(?![=:])(?:\\.?,(?= [\\p{Lu}\\d#]))?){1,10}");

  /** Text may well have the shorter name where the field has the longer, or the other way round. */
  private static final Map<String, String> STEMS =
      Map.of(
          "username",
          "user",
          "userid",
          "user",
          "phonenumber",
          "phone",
          "emailaddress",
          "email",
          "ipaddress",
          "ip");

  private static final Pattern REST_IN_LIST =
      Pattern.compile("[^=\\n(){}\\[\\]]{1,100}?(?=, \\w+=|[)}\\]])");

  /** The start of an IBAN or of a British postcode, and a group that may follow it. */
  private static final Pattern START_OF_CODE =
      Pattern.compile("[A-Z]{1,2}\\d[A-Z\\d]?(?: [A-Z\\d]{1,4})* ");

  private static final Pattern GROUP_OF_CODE = Pattern.compile("[A-Z\\d]{1,4}");

  private static final int MOST_WORDS = 9;

  final String mask;
  private final KeyPattern name;

  /** A part of the name that each of its spellings has. */
  private final String clue;

  private final boolean isUser;

  private final boolean isPersonal;

  /** Much else is called "name", so only a value such as "Ada Lovelace" counts under it. */
  private final boolean isPlainName;

  private RemovedName(String pattern, String clue) {
    this.isPlainName = pattern.equalsIgnoreCase("name");
    this.name = new KeyPattern(inOneStyle(pattern));
    String stem = STEMS.getOrDefault(inLowerCase(clue), clue);
    this.clue = stem.lastIndexOf('_') > 0 ? stem.substring(0, stem.indexOf('_', 1)) : stem;
    this.isUser = stem.equalsIgnoreCase("user");
    this.mask = SensitiveNames.maskFor(clue);
    this.isPersonal = SensitiveNames.kindOf(clue) == SensitiveNames.Kind.PERSONAL;
  }

  /**
   * Gives null if the name is not sensitive.
   *
   * @param last the last segment of a pattern
   */
  static @Nullable RemovedName of(String last) {
    String clue = "";
    for (String piece : last.split("\\*", -1)) {
      clue = piece.length() > clue.length() ? piece : clue;
    }
    return SensitiveNames.includes(clue) || last.equalsIgnoreCase("name")
        ? new RemovedName(last, clue)
        : null;
  }

  boolean mayBeIn(Mentions line) {
    return line.mayMention(clue) || (isUser && line.mayBeFromSystem());
  }

  private static String inOneStyle(String name) {
    String plain = inLowerCase(name);
    return STEMS.getOrDefault(plain, plain);
  }

  private static String inLowerCase(String name) {
    return name.toLowerCase(Locale.ROOT).replace("_", "");
  }

  void find(String text, Finder.Ranges found) {
    if (isUser) {
      Logins.find(text, found);
    }
    if (mentionsClue(text)) {
      if (isPersonal) {
        findQuoted(text, found);
      }
      if (!isPlainName) {
        PairedSecrets.find(text, this::fits, found);
      }

      NamedSecrets.find(
          text,
          this::fits,
          (from, to) -> {
            if (isPlainName) {
              int end = extend(text, from, to);
              if (SensitiveValues.isPersonName(clue, text.substring(from, end))) {
                found.add(from, end);
              }
            } else if (!isPersonal) {
              found.add(from, to);
            } else if (!MEASUREMENT.matcher(text).region(from, to).matches()) {
              found.add(
                  from,
                  Math.max(
                      endInList(text, from, to), withTown(text, from, extend(text, from, to))));
            }
          });
    }
  }

  /**
   * As in {@code authentication failed for user "ada"}, and in a query's {@code phone LIKE '555%'}.
   */
  private void findQuoted(String text, Finder.Ranges found) {
    Matcher quoted = QUOTED_AFTER_WORD.matcher(text);
    while (quoted.find()) {
      if (fits(quoted.group(1)) && SecretValues.isSecret(quoted.group(3))) {
        found.add(quoted.start(3), quoted.end(3));
      }
    }
  }

  private boolean mentionsClue(String text) {
    char initial = Character.toLowerCase(clue.charAt(0));
    for (int at = 0; at + clue.length() < text.length(); at++) {
      if (Character.toLowerCase(text.charAt(at)) == initial
          && text.regionMatches(true, at, clue, 0, clue.length())) {
        return true;
      }
    }
    return false;
  }

  /** Whether a field's value is this name, as the {@code Name} beside a {@code Value} may be. */
  boolean isSpelledBy(Value label) {
    return !isPlainName && label instanceof Text text && fits(text.value());
  }

  /** The name in the text may be an option, or the end of a path. */
  private boolean fits(String written) {
    int start = Chars.skip(written, written.lastIndexOf('.') + 1, c -> c == '-');
    return name.fitsName(inOneStyle(written.substring(start)))
        && (isPlainName || SensitiveNames.includes(written));
  }

  /** With no quotes, a value such as {@code Ada Lovelace} or {@code 555 0100} has several words. */
  private static int extend(String text, int start, int firstEnd) {
    int end = firstEnd;
    for (int words = 1; words < MOST_WORDS && goesOn(text, start, end); words++) {
      end = ValueEnds.ofBare(text, end + 1);
    }
    return end;
  }

  /**
   * In an object that prints itself, as {@code P(dob=Mon Mar 12 1984, id=4)}, a value runs up to
   * the next pair or the closing bracket. An account or an address on the network is only one word.
   */
  private int endInList(String text, int start, int firstEnd) {
    if (isUser || Chars.at(text, firstEnd) != ' ' || Chars.at(text, start - 1) != '=') {
      return firstEnd;
    }
    int name = Chars.skipBack(text, start - 1, 0, Chars::isWordPart);
    boolean isInList =
        Chars.isOneOf(Chars.at(text, name - 1), "({[") || text.startsWith(", ", name - 2);
    Matcher rest = REST_IN_LIST.matcher(text).region(firstEnd, text.length());
    return isInList
            && rest.lookingAt()
            && !SensitiveValues.isKnownKind(text.substring(start, firstEnd))
        ? rest.end()
        : firstEnd;
  }

  private int withTown(String text, int start, int end) {
    boolean isStreet =
        SecretNames.endsIn(clue, "address") && text.substring(start, end).contains(" ");
    Matcher town = TOWN.matcher(text).region(end, text.length());
    return isStreet && town.lookingAt()
        ? Chars.skipBack(text, town.end(), end, c -> c == ',')
        : end;
  }

  private static boolean goesOn(String text, int start, int end) {
    if (Chars.at(text, end) != ' ') {
      return false;
    }
    char next = Chars.at(text, end + 1);
    boolean isPlainSoFar =
        Chars.skip(text, start, c -> Character.isLetterOrDigit(c) || Chars.isOneOf(c, " +-()'"))
            >= end;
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
        && !word.contains("=")
        && !word.contains(":")
        && ((Character.isUpperCase(next) || SensitiveValues.isNameParticle(word))
            ? mayHaveWords
            : !Character.isLetter(text.charAt(start)) && (Bytes.isDigit(next) || next == '('));
  }
}
