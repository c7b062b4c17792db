package dev.weir.redact;

import dev.weir.text.Words;
import java.text.Normalizer;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds removed values in text, as whole words and in any letter case: {@code 10.0.0.1} does not
 * stand in {@code 10.0.0.12}, nor {@code ada} in {@code Canada}. The time does not grow with the
 * number of values, which may be every address of a long list.
 */
final class Repeats {
  /** Takes each place that holds a removed value. */
  interface Found {
    void add(int from, int to, Removed value);
  }

  /** A longer value is not searched for, which keeps the time linear. */
  private static final int LONGEST = 8192;

  /** A number with this many digits does not turn up by chance within a long word. */
  private static final int FEWEST_DIGITS_IN_RECORD = 9;

  private static final int FEWEST_DIGITS_OF_ID = 7;

  /** So many digits and then so many letters are two words, and no random id. */
  private static final int SHORTEST_RUN = 4;

  /** A code of this length is often shown in two halves. */
  private static final int ONE_TIME_CODE = 6;

  private static final int SHORTEST_RECORD = 20;
  private static final int LONGEST_NUMBER = 34;

  /** A value that is cut short is known by this many characters, which a trace of PHP keeps. */
  static final int SHORTEST_START = 15;

  private static final Pattern ELLIPSIS = Pattern.compile(" ?(?:\\.{3}|…)");

  /** Spreadsheets and web forms leave it in place of a blank. */
  static final char NO_BREAK_SPACE = '\u00a0';

  private static final Pattern ACCENTS = Pattern.compile("(?<=\\p{Alpha})\\p{M}+");

  /**
   * The characters that Unicode does not split into a letter and an accent, each with its plain
   * form.
   */
  private static final List<String> WITHOUT_ACCENT =
      Words.in("ßss øo ØO æae ÆAe œoe łl ŁL đd ĐD ðd þth ÞTh ıi ’'");

  private static final Pattern UMLAUT = Pattern.compile("[äöüÄÖÜ]");

  private final NavigableMap<String, Removed> byText = new TreeMap<>();
  private final BitSet initials = new BitSet();
  private final BitSet longNumberLengths = new BitSet();
  private final SpacedNumbers numbers = new SpacedNumbers();
  private final SpacedCodes codes = new SpacedCodes();
  private int longest;

  Repeats(List<Removed> values) {
    for (Removed value : values) {
      if (!value.text().isEmpty() && value.text().length() <= LONGEST) {
        withPlainLetters(value.text()).forEach(text -> addSpellings(value.spelled(text)));
      }
    }
  }

  /** The text, and its spellings in file and account names, which leave the accents out. */
  static List<String> withPlainLetters(String text) {
    return Chars.skip(text, 0, c -> c <= '~') == text.length()
        ? List.of(text)
        : List.of(
            text, withoutAccents(text), withoutAccents(UMLAUT.matcher(text).replaceAll("$0e")));
  }

  private static String withoutAccents(String text) {
    String plain = ACCENTS.matcher(Normalizer.normalize(text, Normalizer.Form.NFD)).replaceAll("");
    for (String pair : WITHOUT_ACCENT) {
      plain = plain.replace(pair.substring(0, 1), pair.substring(1));
    }
    return plain;
  }

  private void addSpellings(Removed value) {
    add(value);
    if (value.isSpacedNumber()) {
      numbers.add(value);
    }

    if (value.text().length() == ONE_TIME_CODE && SecretNames.isCode(value.name())) {
      for (String gap : List.of(" ", "-")) {
        add(
            value.spelled(
                new StringBuilder(value.text()).insert(ONE_TIME_CODE / 2, gap).toString()));
      }
    }
    // A form writes a blank as +, and SQL and other languages escape a quote.
    addSpelling(value, " ", "+");
    for (String quote : List.of("''", "\\'", "’", " ")) {
      addSpelling(value, "'", quote);
    }
    addSpelling(value, "\"", "\"\"");
    String unquoted = value.text().replace("'", "");
    if (!unquoted.equals(value.text()) && !unquoted.isEmpty()) {
      addSpellings(value.spelled(unquoted));
    }
    if (SpacedCodes.isOne(value.text())) {
      codes.add(value);
    }
    String escaped = escaped(value.text());
    addSpelling(value, value.text(), escaped);
    addSpelling(value, value.text(), escaped(escaped));
    // File and host names join the parts of a name or an address with other signs.
    for (String sign : List.of("_", "-", ".", "/", ",", "")) {
      addSpelling(value, " ", sign);
    }
    addSpelling(value, ".", "-");
    if (value.text().chars().noneMatch(Character::isDigit)) {
      // The mailbox ada.king is also a name.
      addSpelling(value.whole().contains("@") ? value.maskedAs("<name>") : value, ".", " ");
      addSpelling(value, ".", "_");
    }
    if (value.text().indexOf('@') > 0) {
      for (String sign : List.of("_", "-")) {
        addSpelling(value, value.text(), value.text().replace("@", sign).replace(".", sign));
      }
      addSpelling(value, "@", "_");
    }
    if (value.text().chars().anyMatch(Character::isDigit)) {
      // As in MRN-5519070, and in a UUID.
      addSpelling(value, "-", "");
      addSpelling(value, "-", "_");
    }
  }

  /** As it stands in a string of JSON, which may itself be within one. */
  private static String escaped(String text) {
    return text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n");
  }

  private void addSpelling(Removed value, String character, String spelling) {
    String spelled = value.text().replace(character, spelling);
    // A value that is only blanks or dashes has nothing left when it is spelled without them.
    if (!spelled.equals(value.text()) && !spelled.isEmpty()) {
      // The masks of a first and a last name keep the sign between them.
      String mask =
          character.equals(" ") ? value.mask().replace("> <", ">" + spelling + "<") : value.mask();
      add(new Removed(spelled, value.whole(), value.name(), mask, value.reach()));
    }
  }

  private void add(Removed value) {
    String text = lowerCase(value.text());
    byText.merge(text, value, Removed::joined);
    if (isLongNumber(text)) {
      longNumberLengths.set(text.length());
    }
    initials.set(text.charAt(0));
    longest = Math.max(longest, text.length());
  }

  private static boolean isLongNumber(String text) {
    return text.length() >= FEWEST_DIGITS_IN_RECORD
        && text.length() <= LONGEST_NUMBER
        && Chars.skip(text, 0, Chars::isAlphanumeric) == text.length()
        && text.chars().filter(Character::isDigit).count() >= FEWEST_DIGITS_IN_RECORD;
  }

  static boolean isIn(String text, String value) {
    return of(value).areIn(text);
  }

  static Repeats of(String value) {
    return new Repeats(List.of(new Removed(value, "", Removed.Reach.TEXT)));
  }

  boolean areIn(String text) {
    boolean[] seen = {false};
    find(text, (from, to, it) -> seen[0] = true);
    return seen[0];
  }

  /** Goes from left to right, and takes the longest value at each place. */
  void find(String text, Found found) {
    if (longest > SHORTEST_START && (text.contains("...") || text.contains("…"))) {
      findCutShort(text, found);
    }
    for (int at = 0; at < text.length() && longest > 0; at++) {
      int numberEnd =
          numbers.isEmpty() || splitsWord(text, at) ? -1 : numbers.findAt(text, at, found);
      if (numberEnd >= 0) {
        at = numberEnd - 1;
      } else if (initials.get(Character.toLowerCase(text.charAt(at)))) {
        Removed value = splitsWord(text, at) ? null : longestAt(text, at);
        value = value == null ? longNumberAt(text, at) : value;
        if (value != null) {
          found.add(at, at + value.text().length(), value);
          at += value.text().length() - 1;
        } else if (!codes.isEmpty() && !splitsWord(text, at)) {
          at = Math.max(at, codes.findAt(text, at, found) - 1);
        }
      }
    }
  }

  /** Finds the start of a value before an ellipsis, as a preview has it. */
  private void findCutShort(String text, Found found) {
    Matcher ellipsis = ELLIPSIS.matcher(text);
    for (int from = 0; ellipsis.find(); from = ellipsis.end()) {
      int end = ellipsis.start();
      for (int at = Math.max(from, end - longest); at <= end - SHORTEST_START; at++) {
        Removed value =
            initials.get(Character.toLowerCase(text.charAt(at))) && !splitsWord(text, at)
                ? startingWith(lowerCase(text.substring(at, end)))
                : null;
        if (value != null) {
          found.add(at, ellipsis.end(), value);
          break;
        }
      }
    }
  }

  private @Nullable Removed startingWith(String start) {
    Map.Entry<String, Removed> next = byText.higherEntry(start);
    return next != null && next.getKey().startsWith(start) ? next.getValue() : null;
  }

  /**
   * The longest value that stands here. It tries the nearest one in sorted order, and then shorter
   * ones.
   */
  private @Nullable Removed longestAt(String text, int start) {
    String rest = lowerCase(text.substring(start, Math.min(text.length(), start + longest)));
    for (Map.Entry<String, Removed> entry = byText.floorEntry(rest);
        entry != null;
        entry = byText.floorEntry(rest)) {
      String value = entry.getKey();
      int shared = 0;
      while (shared < Math.min(value.length(), rest.length())
          && value.charAt(shared) == rest.charAt(shared)) {
        shared++;
      }
      if (shared == value.length()
          && (!splitsWord(text, start + shared) || startsYear(text, start + shared))) {
        return entry.getValue();
      }
      rest = rest.substring(0, Math.min(shared, value.length() - 1));
    }
    return null;
  }

  /** Finds a long number within a word, since a fixed-width record runs its values together. */
  private @Nullable Removed longNumberAt(String text, int start) {
    for (int length = longNumberLengths.previousSetBit(text.length() - start);
        length > 0;
        length = longNumberLengths.previousSetBit(length - 1)) {
      String number = lowerCase(text.substring(start, start + length));
      if (byText.containsKey(number) && isLongNumber(number) && isInRecord(text, start, length)) {
        return byText.get(number);
      }
    }
    return null;
  }

  /** Whether the word around a number is too long to be another number, such as a time. */
  private static boolean isInRecord(String text, int start, int length) {
    int from = Chars.skipBack(text, start, start - SHORTEST_RECORD, Chars::isAlphanumeric);
    int to = start + length;
    while (to - from < SHORTEST_RECORD && Chars.isAlphanumeric(Chars.at(text, to))) {
      to++;
    }
    return to - from >= SHORTEST_RECORD;
  }

  /** As in the file hbrandt2025.csv, which is named after a user. */
  private static boolean startsYear(String text, int at) {
    return Character.isLetter(text.charAt(at - 1))
        && text.startsWith("20", at)
        && Chars.at(text, Chars.skip(text, at, Character::isDigit)) == '.';
  }

  private static boolean splitsWord(String text, int at) {
    // In 1990-01-02T00:00, the date ends at the T.
    boolean startsTime = Chars.at(text, at) == 'T' && Chars.at(text, at + "T00".length()) == ':';
    return Words.isInWord(Chars.at(text, at - 1))
        && Words.isInWord(Chars.at(text, at))
        && !startsTime
        && !startsWordOfFile(text, at)
        && !startsId(text, at)
        && !startsNameAfterId(text, at);
  }

  /** As in the payment reference PF1048827THACKERAY. */
  private static boolean startsNameAfterId(String text, int at) {
    return Character.isDigit(text.charAt(at - 1))
        && Character.isUpperCase(text.charAt(at))
        && at - Chars.skipBack(text, at, at - SHORTEST_RUN, Character::isDigit) == SHORTEST_RUN
        && Chars.skip(text, at, Character::isLetter) - at >= SHORTEST_RUN;
  }

  /** As in user55120934, and in 0008830417 for the number 8830417. */
  private static boolean startsId(String text, int at) {
    int zeros = Chars.skipBack(text, at, at - LONGEST_NUMBER, c -> c == '0');
    return (Character.isLetter(text.charAt(at - 1))
            || (zeros < at && !Chars.isOneOf(Chars.at(text, zeros - 1), ".123456789")))
        && Chars.skip(text, at, Character::isDigit) - at >= FEWEST_DIGITS_OF_ID;
  }

  /** As in passportKwame.jpg. */
  private static boolean startsWordOfFile(String text, int at) {
    return Character.isUpperCase(text.charAt(at))
        && Character.isLowerCase(text.charAt(at - 1))
        && Removed.isInFileName(text, at, at);
  }

  /** Unlike {@link String#toLowerCase}, it keeps each character in its place. */
  private static String lowerCase(String text) {
    char[] characters = text.toCharArray();
    for (int at = 0; at < characters.length; at++) {
      characters[at] =
          characters[at] == NO_BREAK_SPACE ? ' ' : Character.toLowerCase(characters[at]);
    }
    return new String(characters);
  }
}
