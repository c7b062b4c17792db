package dev.weir.redact;

import dev.weir.text.CluedPattern;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The forms in which a sentence gives a personal value after its name, with no sign such as {@code
 * =} between them. Each has the groups {@code names} and {@code value}.
 */
final class ValuesAfterWords {
  private static final String NAME = "\\b(?<names>[A-Za-z_]{3,40}+(?: code)?+)(?: number| no\\.?)?";

  /** Any word could follow these, so the value must show itself to be one. */
  private static final String LOOSE_LINK = "(?: (?:is|was|->) | [\\[(]|\\t)";

  private static final String NO_DATE = "(?!\\d{4}-\\d\\d-\\d\\d\\b)";
  private static final String NUMBER =
      "[+(]?\\d(?:[ ()-]{0,2}\\d){6,18}+|(?<=code )\\d\\d-?\\d\\d-?\\d\\d";
  private static final String EMAIL = "[\\w.+-]{1,64}+@[\\w-]{1,64}+(?:\\.[\\w-]{1,64}+){1,9}+";

  /** An IBAN in groups, or an id such as X1234567. */
  private static final String CODE =
      "[A-Z]{2}\\d\\d(?: [A-Z\\d]{4}\\b){2,7}+(?: \\d{1,3}\\b)?|(?!CVE-)[A-Z]{1,4}-?(?=[A-Z\\d-]{0,8}\\d{4})[A-Z\\d-]{6,32}+";

  private static final String CAPITALIZED_WORDS =
      "(?:\\d{1,5} )?\\p{Lu}\\p{Ll}[\\p{L}'-]{0,30}+(?: \\p{Lu}[\\p{L}'-]{1,30}+){1,5}+";

  /** As in {@code failed for user "ada"}, and in a query's {@code phone LIKE '555%'}. */
  static final List<CluedPattern> QUOTED =
      List.of(
          new CluedPattern(
              "for value [",
              "for property '(?<names>[\\w.]{1,200}+)'; [^\\n]{0,400}?for value \\[(?<value>[^]\\n]{1,300}+)]"),
          quoted("'", ""),
          quoted("\"", ""),
          quoted("\\\"", "\\\\"));

  /** As in "Phone number 415-555-0102 is not valid". */
  static final List<CluedPattern> NUMBERS = List.of(after(" #?" + NO_DATE, NUMBER));

  /** As in "IBAN DE89370400440532013000" and "email is ada@example.com". */
  static final List<CluedPattern> IDS =
      List.of(
          after("(?: #?|" + LOOSE_LINK + ")", CODE),
          after(LOOSE_LINK + NO_DATE, EMAIL + "|" + NUMBER));

  /** As in "full_name is Ada King" and "address (12 Elm Road)". */
  static final List<CluedPattern> PROPER_NAMES = List.of(after(LOOSE_LINK, CAPITALIZED_WORDS));

  /**
   * As in Elasticsearch's "user [ada]", and in "username is ada.king", whose dot or digit tells it
   * from "user is locked".
   */
  static final List<CluedPattern> ACCOUNTS =
      List.of(
          after(" \\[", "\\p{Ll}[\\w.-]{2,64}+(?=])"),
          after(LOOSE_LINK, "\\p{Ll}{1,30}+(?:[._]\\p{Ll}{2,30}+\\d{0,9}+|\\d{1,9}+)(?!\\.\\w)"));

  /** The second is a date in words, as in "dob: March 15, 1973", which reads as a sentence. */
  static final List<CluedPattern> DATES =
      List.of(
          after("(?: |" + LOOSE_LINK + ")", "\\d{1,4}[./-]\\d\\d?[./-]\\d{1,4}"),
          new CluedPattern(
              " ",
              "\\b(?<names>\\w{3,40}+)(?:: |=)(?<value>(?:(?:[A-Z][A-Za-z]{2,8}\\.?|\\d\\d?(?:[a-z]{2}|\\.)?|\\d\\d:\\d\\d:\\d\\d),? ){2,5}(?:19|20)\\d\\d)\\b"));

  /** The old and the new value in an audit trail's "phone changed from 'a' to 'b'". */
  static final List<CluedPattern> CHANGES =
      List.of(change("(?<value>%1$s)['\"]? to \\S"), change("%1$s['\"]? to ['\"]?(?<value>%1$s)"));

  private static final Pattern NEXT_ITEM = Pattern.compile("', ?'([^'\\n]{1,200}+)(?=')");

  private ValuesAfterWords() {}

  /** Finds the other items of SQL's IN list, if this value is the first of one. */
  static void findLaterItems(String text, Matcher first, Finder.Ranges found) {
    if (!text.regionMatches(
        true, first.start("value") - "IN ('".length(), "IN ('", 0, "IN ('".length())) {
      return;
    }
    Matcher item = NEXT_ITEM.matcher(text).region(first.end("value"), text.length());
    while (item.lookingAt()) {
      found.add(item.start(1), item.end(1));
      item.region(item.end(), text.length());
    }
  }

  private static CluedPattern after(String link, String value) {
    return new CluedPattern("", NAME + link + "(?<value>" + value + ")(?!\\w)");
  }

  private static CluedPattern change(String values) {
    return new CluedPattern(
        "ed from ",
        "\\b(?<names>\\w{3,40}+)['\"]? (?:[a-z]{2,10}+ ){0,3}?(?:changed|updated) from ['\"]?"
            + values.formatted(
                "(?:(?<=['\"])[^'\"\\n]{1,200}+|(?<!['\"])(?=\\S{0,60}[\\d@])[^\\s,;]{1,200}(?<!\\.))"));
  }

  /**
   * @param ends further characters that the value may not have
   */
  private static CluedPattern quoted(String quote, String ends) {
    return new CluedPattern(
        quote,
        "(?:(?<=filter=)|(?<![\\w\"'=])|(?<=\")(?=\\w++(?:\"[ ):]| \\\\)))(?<names>\\w++)(?:[\"`]?\\)? (?i:(?:not )?i?like|eq|<>|!=) |[\"`]?(?:\\)|\\)?::\\w{1,20}\\)?) (?:=|~~\\*?|(?i:i?like)) (?:\\w{1,9}\\()?|[\"`)]? (?i:in) \\(| )"
            + Pattern.quote(quote)
            + "%?+(?<value>[\\p{L}\\d+][^\"'\\n=:"
            + ends
            + "]{0,99}?)%?"
            + Pattern.quote(quote));
  }
}
