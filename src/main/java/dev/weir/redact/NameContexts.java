package dev.weir.redact;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells whether a capitalised word is a person's name, or a product's, a place's or no name. */
final class NameContexts {
  private static final int LONGEST_CONTEXT = 20;

  /** What stands between a label and its value, as in {@code Name:} and {@code "name": "}. */
  private static final String LINK = "\\\\?[\"']?(?::|=>?) ?\\\\?[\"']?";

  private static final Pattern LABEL =
      Pattern.compile(
          "(?i:(?:first|last|given|family|middle|sur)[ _-]?name|\\bgiven|\\bfamily)" + LINK + "$");

  private static final Pattern GREETING =
      Pattern.compile(
          "\\b(?:(?i:hi|hello|hey|dear|thanks|thank you|regards|cheers|welcome(?: back)?)(?:,? |,?\\n)|(?:Mr|MR|Mrs|MRS|Ms|Mx|Miss|Mme|Dr|Prof)\\.? (?:\\p{Lu} )?|\\p{Lu}\\. |(?i:this is) )$|(?:^| )@$");

  /**
   * Within a sentence a capital marks a proper name, though after some words it is more likely a
   * place's or a product's.
   */
  private static final Pattern WITHIN_SENTENCE =
      Pattern.compile(
          "(?:\\b\\p{Ll}++(?<!\\b(?:in|at|on|near|via|using|the|an?))|\\b(?i:for|by|from|to|with|cc|see|ask|call|tell)|,) $|\\b(?i:name)"
              + LINK
              + "$");

  /** A value of SQL or a search, where no name says that it is a place's or a product's. */
  private static final Pattern UNNAMED_VALUE =
      Pattern.compile("(?:@p\\d++=|\\$\\d++ = |[(,] ?|\\bN)'$|[?&]q=$");

  private static final Pattern WORD_BEFORE = Pattern.compile("(\\p{L}++)(?: |" + LINK + ")$");

  private static final Pattern SUBJECT_OF =
      Pattern.compile(
          "['’]s\\b| \\p{Lu}\\.(?!\\w)|, (?:you|we|I|can|could|please|thanks|thank you|sorry)| (?:called|replied|said|says|asked|wrote|wants|has|is|was)\\b");

  /** As in "for Oxford Shirt" and "to Ward 4". */
  private static final Pattern LONGER_NAME =
      Pattern.compile(" [\\p{Lu}\\d](?!\\w{0,20}+[:=]\\p{L})");

  private NameContexts() {}

  static boolean showPerson(String text, int from, int to) {
    if (Chars.at(text, from - 1) == '-' && Character.isLowerCase(Chars.at(text, from - 2))) {
      // The second half of a double name stands where the first does.
      int first =
          Chars.skipBack(
              text, from - 1, from - LONGEST_CONTEXT, c -> Character.isLetter(c) || c == '\'');
      return Character.isUpperCase(text.charAt(first)) && showWhole(text, first, to);
    }
    return showWhole(text, from, to);
  }

  private static boolean showWhole(String text, int from, int to) {
    if (standsBefore(GREETING, text, from) || standsBefore(LABEL, text, from)) {
      return true;
    }
    return !EverydayWords.makeUp(text.substring(from, to))
        && (standsAfter(SUBJECT_OF, text, to)
            || (mayStartName(text, from) && !standsAfter(LONGER_NAME, text, to)));
  }

  private static boolean mayStartName(String text, int at) {
    return standsBefore(UNNAMED_VALUE, text, at)
        || standsBefore(WITHIN_SENTENCE, text, at)
        || followsRole(text, at);
  }

  /** As in "Driver King" and {@code guest=King}. */
  private static boolean followsRole(String text, int at) {
    Matcher word = WORD_BEFORE.matcher(text).region(Math.max(0, at - LONGEST_CONTEXT), at);
    return word.find() && SensitiveNames.namesPerson(word.group(1));
  }

  /** Whether it is an everyday word that starts a title, as in "June Exams" and "Green Tea". */
  static boolean startsOtherName(String text, int from, int to) {
    return Chars.at(text, to) == ' '
        && Character.isUpperCase(Chars.at(text, to + 1))
        && Character.isLowerCase(Chars.at(text, to + 2))
        && EverydayWords.makeUp(text.substring(from, to))
        && !standsBefore(GREETING, text, from);
  }

  private static boolean standsBefore(Pattern words, String text, int at) {
    return words
        .matcher(text)
        .useTransparentBounds(true)
        .region(Math.max(0, at - LONGEST_CONTEXT), at)
        .find();
  }

  private static boolean standsAfter(Pattern words, String text, int at) {
    return words.matcher(text).region(at, text.length()).lookingAt();
  }
}
