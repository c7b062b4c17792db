package dev.weir.redact;

import dev.weir.event.Level;
import dev.weir.text.Bytes;
import dev.weir.text.Words;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A sensitive value that an edit took out of an event.
 *
 * @param whole the field's value, of which the text may be only a part
 * @param name that of the field which had it, or its path if a whole object around it is gone
 * @param mask what is written in its place
 */
record Removed(String text, String whole, String name, String mask, Reach reach) {
  /** A value that is sought by itself, whatever field had it. */
  Removed(String text, String mask, Reach reach) {
    this(text, text, "", mask, reach);
  }

  Removed spelled(String spelling) {
    return new Removed(spelling, whole, name, mask, reach);
  }

  Removed maskedAs(String other) {
    return new Removed(text, whole, name, other, reach);
  }

  Removed withPlainMask() {
    return hasOwnText() ? maskedAs(SensitiveNames.maskFor(lastName())) : this;
  }

  /** The field's own name, without the path to it. */
  String lastName() {
    return name.substring(name.lastIndexOf('.') + 1);
  }

  Removed reaching(Reach other) {
    return new Removed(text, whole, name, mask, other);
  }

  /**
   * Merges two values that have the same text. The result has the wider reach, and the mask of the
   * field that had just this text, so that a name is not labelled as the email address which also
   * spells it. A field's pseudonym wins over its plain mask.
   */
  Removed joined(Removed other) {
    Removed wider = other.reach.compareTo(reach) > 0 ? other : this;
    Removed narrower = other.reach.compareTo(reach) > 0 ? this : other;
    return (narrower.text.equals(narrower.whole) && !wider.text.equals(wider.whole))
            || (narrower.hasOwnText() && !wider.hasOwnText() && narrower.name.equals(wider.name))
        ? new Removed(wider.text, wider.whole, wider.name, narrower.mask, wider.reach)
        : wider;
  }

  /** Whether a script has given it a new text, such as a pseudonym, in place of a plain mask. */
  boolean hasOwnText() {
    return !isPlainMask(mask);
  }

  static boolean isPlainMask(String mask) {
    return mask.startsWith("<");
  }

  /** Whether it is a first or a last name. */
  boolean isWordOfName() {
    return reach == Reach.GREETED
        || reach == Reach.CAPITALIZED
        || (text.indexOf(' ') < 0 && SensitiveNames.holdsWordOfName(name));
  }

  /** Whether a field that has this value and stays may have been overlooked. */
  boolean isLeftUnder(String field) {
    return reach.compareTo(Reach.TEXT) >= 0 && SensitiveNames.includes(field);
  }

  /** Whether it is a number such as a phone's, whose grouping may differ. */
  boolean isSpacedNumber() {
    return isSpacedNumber(name, text);
  }

  static boolean isSpacedNumber(String name, String text) {
    // People copy any long number in groups, but a program's ids are only ever pasted.
    boolean isLong =
        Bytes.isDigit(Chars.at(text, 0))
            && text.length() >= FEWEST_DIGITS_IN_GROUPS
            && text.indexOf('.') < 0
            && !name.isEmpty()
            && !SecretNames.endsIn(name, "id")
            && !SensitiveNames.holdsBirthDate(name);
    return (text.startsWith("+") || isLong || SensitiveNames.holdsSpacedNumber(name))
        && SpacedNumbers.isOne(text);
  }

  /** Where it is hidden. The likelier the same text is to mean something else, the fewer places. */
  enum Reach {
    /** A short number or a common word: only after a word such as "user". */
    ANNOUNCED,
    /**
     * A first or last name that may well be a word: only where the words around it show a person.
     */
    GREETED,
    /** One word of a person's name: within text, with its capital or in a file's name. */
    CAPITALIZED,
    /** Within text, but not where it is all of another field. */
    TEXT,
    /** Also as all of another field, unless that field's name makes an equal value likely. */
    FIELDS,
    /** Also as all of a field with another sensitive name. */
    SENSITIVE_FIELDS,
    /** A secret. */
    EVERYWHERE;

    /** This reach, or a lesser one if the text may well mean something else. */
    Reach narrowedFor(String text) {
      if (isCommon(text)) {
        return ANNOUNCED;
      }
      boolean isShortNumber =
          text.length() < FEWEST_DIGITS_ALONE
              && Chars.skip(text, 0, Bytes::isDigit) == text.length();
      if (!isShortNumber || this == EVERYWHERE || compareTo(TEXT) < 0) {
        return this;
      }
      // A round number is as likely a timeout or a limit.
      return text.endsWith("000") ? ANNOUNCED : TEXT;
    }
  }

  /**
   * The usual names of shared accounts, and outcomes, which are also words of messages and paths.
   */
  private static final Set<String> COMMON_WORDS =
      Set.copyOf(
          Words.in(
              """
          admin administrator anonymous api app backup bot client cron daemon default demo deploy dev
          git guest invalid jenkins mail missing mysql nginx nobody operator postgres redis root
          server service staff support sync system test ubuntu unassigned unknown unset user web worker www
          www-data
          accepted changed denied disabled enabled expired failed failure include incorrect ok password rejected required reset valid
          """));

  /** A number with fewer digits turns up by chance, as a size, a port or a duration. */
  private static final int FEWEST_DIGITS = 5;

  /** One with fewer is left where it is all of a field, which a sum may need. */
  private static final int FEWEST_DIGITS_ALONE = 7;

  /**
   * How much of signs, quotes and blanks may stand between a word and the value that it announces.
   */
  private static final int LONGEST_GAP = 5;

  private static final int FEWEST_DIGITS_IN_GROUPS = 11;

  private static final int SHORTEST_IN_FILE_NAME = 6;

  private static final int LONGEST_WORD = 40;

  /** An event's type such as {@code system.agent.start} has more dots than a file's name. */
  private static final Pattern EXTENSION =
      Pattern.compile("\\.\\p{L}\\w{0,6}+(?:\\.(?:gz|zip|bak|tmp|enc|pdf))?+(?!\\w|\\.\\p{L})");

  /** After these words, a "code" is no PIN. */
  private static final Pattern OTHER_CODE = Pattern.compile("(?i)(?:error|status|exit|response) $");

  private static final Pattern ID_ENDING = Pattern.compile("(?i)_?id$");

  private static final Pattern MONTH_AND_NUMBER =
      Pattern.compile("(?:Jan|Mar|March|April|May|Jun|June|August)[ /-]{1,2}\\d");

  /** Whether the same text may well stand in a log for something else. */
  static boolean isCommon(String text) {
    boolean isNumber =
        text.indexOf('.') == text.lastIndexOf('.')
            && Chars.skip(text, 0, c -> !Character.isLetter(c)) == text.length();
    return text.length() == 1
        || COMMON_WORDS.contains(text.toLowerCase(Locale.ROOT))
        || Level.named(text) != null
        || (isNumber && text.chars().filter(Bytes::isDigit).count() < FEWEST_DIGITS);
  }

  /**
   * Whether the value is meant at this place in a text.
   *
   * @param field the name of the field whose value the text is, or null for an item of an array
   */
  boolean isMeant(String in, int from, int to, @Nullable String field) {
    if (reach == Reach.ANNOUNCED) {
      boolean goesOn =
          Chars.isOneOf(Chars.at(in, to), ".-_") && Chars.isAlphanumeric(Chars.at(in, to + 1));
      boolean endsFileName =
          Chars.at(in, to) == '.' && Bytes.isDigit(in.charAt(from)) && isInFileName(in, from, to);
      return isAnnounced(in, from) && (!goesOn || endsFileName);
    }
    if (reach == Reach.GREETED) {
      return showsPerson(in, from, to, field);
    }
    // A visitor may have come from the very page that they ask for.
    if (field != null && SensitiveValues.hasQuery(text) && field.matches("(?i).*referr?er")) {
      return SensitiveValues.holdsKnownKind(text) || SensitiveValues.hasSensitiveParameter(text);
    }
    if (reach == Reach.CAPITALIZED
        && !Character.isUpperCase(in.charAt(from))
        && !isInFileName(in, from, to)) {
      return false;
    }
    if (reach == Reach.CAPITALIZED
        && (isInDate(in, from, to) || NameContexts.startsOtherName(in, from, to))) {
      return false;
    }
    if (field == null || reach == Reach.EVERYWHERE) {
      return true;
    }
    if (to - from < in.length()) {
      // An address that was left in on purpose stays whole, though it has the user's name in it.
      return !(SensitiveNames.includes(field) && Chars.at(in, to) == '@' && in.indexOf(' ') < 0);
    }
    if (reach == Reach.SENSITIVE_FIELDS && SensitiveNames.includes(field)) {
      // The same name at another depth was left on purpose, or is pointed out.
      return !field.equalsIgnoreCase(name);
    }
    return reach.compareTo(Reach.FIELDS) >= 0
        && (!SensitiveNames.mayCoincide(field) || isNamedAfterIt(field));
  }

  private boolean showsPerson(String in, int from, int to, @Nullable String field) {
    if (to - from == in.length()) {
      return field != null && SensitiveNames.holdsWordOfName(field);
    }
    return (Character.isUpperCase(in.charAt(from)) && NameContexts.showPerson(in, from, to))
        || (text.length() >= SHORTEST_IN_FILE_NAME
            && !EverydayWords.makeUp(text)
            && isInFileName(in, from, to));
  }

  /** A field such as NormalizedEmail is a copy of Email, and does not just happen to be equal. */
  private boolean isNamedAfterIt(String field) {
    String last = lastName();
    String own = SensitiveNames.includes(last) ? last : name.replace('.', '_');
    if (!field.equalsIgnoreCase(own) && withoutId(field).equalsIgnoreCase(withoutId(own))) {
      return true;
    }
    // Where an object went whole, its fields were not named, and so not left elsewhere on purpose.
    boolean mayBeEqual = last.length() < name.length();
    RemovedName removed = mayBeEqual || field.length() > own.length() ? RemovedName.of(own) : null;
    return removed != null && removed.isAkin(field);
  }

  private static String withoutId(String name) {
    return ID_ENDING.matcher(name).replaceFirst("");
  }

  /** Someone may be called May or Jan. */
  private static boolean isInDate(String in, int from, int to) {
    return MONTH_AND_NUMBER
        .matcher(in)
        .region(from, Math.min(in.length(), to + "  1".length()))
        .lookingAt();
  }

  static boolean isInFileName(String in, int from, int to) {
    int end = to;
    while (end < to + LONGEST_WORD && Chars.isWordPart(Chars.at(in, end))) {
      end++;
    }
    return EXTENSION.matcher(in).region(end, in.length()).lookingAt()
        && Chars.at(in, from - 1) != '.';
  }

  private boolean isAnnounced(String in, int from) {
    int end = Chars.skipBack(in, from, from - LONGEST_GAP, c -> Chars.isOneOf(c, " =:#/\\\"'([-_"));
    end -= in.startsWith(" is ", end - " is".length()) ? " is".length() : 0;
    int start = Chars.skipBack(in, end, end - LONGEST_WORD, Chars::isWordPart);
    if (in.regionMatches(true, start - 1, " id", 0, 3) && end - start == 2) {
      start = Chars.skipBack(in, start - 1, end - LONGEST_WORD, Chars::isWordPart);
    }
    String word = in.substring(start, end);
    boolean isCode = SecretNames.isCode(name);
    if (isCode && word.equalsIgnoreCase("code")) {
      return !OTHER_CODE.matcher(in).region(Math.max(0, start - LONGEST_WORD), start).find();
    }
    // As in "PIN reset to 7391".
    if (isCode
        && in.substring(Math.max(0, from - LONGEST_WORD / 2), from)
            .contains(name.toUpperCase(Locale.ROOT) + " ")) {
      return true;
    }
    return start < end && (word.equalsIgnoreCase(name) || SensitiveNames.announcesValue(word));
  }
}
