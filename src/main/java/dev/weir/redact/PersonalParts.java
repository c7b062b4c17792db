package dev.weir.redact;

import dev.weir.redact.Removed.Reach;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The pieces of a personal value that identify someone by themselves. */
final class PersonalParts {
  /**
   * @param mostReach it is hidden in no more places than this, nor than the whole value is
   */
  record Part(String text, Reach mostReach) {}

  /**
   * The account in {@code CORP\ada}, in {@code role/Deploy/ada} and in {@code uid=ada,ou=people}.
   */
  private static final Pattern ACCOUNT =
      Pattern.compile("(?:(?<=[\\\\/])(?=\\p{L})([\\p{L}\\d._@-]{3,}+)$|^(?i:uid|cn)=([^,=]++),)");

  /** A cell may have two numbers, an extension or a remark. */
  private static final Pattern NUMBER = Pattern.compile("[+(]?\\d(?:[ .()-]{0,2}\\d){6,18}+");

  private static final Pattern PHONE =
      Pattern.compile("(?<![\\w-])\\+?\\d(?:[ -]?\\d){9,14}+(?![\\w:-])");

  /** A British bank's number, which is too short to be sought in any grouping. */
  private static final Pattern SORT_CODE = Pattern.compile("(\\d\\d)[ -]?(\\d\\d)[ -]?(\\d\\d)");

  private static final int LONGEST_CONTACT = 80;

  private static final Pattern ID = Pattern.compile("\\p{L}++-(\\d++)");

  /** A house's number, at the start of an address or after a flat's. */
  private static final String HOUSE = "(?:^|(?<=, ))\\d{1,5}\\p{L}?";

  private static final Pattern FLAT =
      Pattern.compile("\\b(?:Apt\\.?|Apartment|Flat|Unit|Suite) #?\\d{1,5}\\p{L}?\\b");

  /**
   * A house's number and its street, also with no kind such as "Road"; a street alone; a flat; and
   * a British postcode.
   */
  private static final List<Pattern> PARTS_OF_ADDRESS =
      List.of(
          Pattern.compile(HOUSE + "(?: \\p{Lu}\\p{L}{1,30}+){2,5}+"),
          Pattern.compile(HOUSE + " \\p{Lu}\\p{L}{4,30}+(?= \\p{Lu})"),
          Pattern.compile(HOUSE + "(?: \\p{Lu}\\p{L}{1,30}+){2,4}(?= \\p{Lu})"),
          Pattern.compile(
              "(?<=\\d )\\p{Lu}\\p{L}{4,30}+ (?:Road|Street|Avenue|Lane|Drive|Close|Way)\\b"),
          FLAT,
          Pattern.compile("\\b[A-Z]{1,2}\\d[A-Z\\d]? \\d[A-Z]{2}\\b"));

  private PersonalParts() {}

  /**
   * @param name that of the field which had the value
   */
  static List<Part> of(String name, String value) {
    List<Part> parts = new ArrayList<>(0);
    String unescaped = value.indexOf('%') < 0 ? value : Reading.of(value).get(0).text;
    if (!unescaped.equals(value)) {
      parts.add(new Part(unescaped, Reach.EVERYWHERE));
    }
    addOwn(name, unescaped, parts);
    return parts;
  }

  static boolean isFlat(String value) {
    return value.indexOf(' ') > 0 && FLAT.matcher(value).matches();
  }

  /** The numbers in a value such as "Ada King (07700 900655)". */
  static List<String> phonesBesideName(String value) {
    return Character.isUpperCase(Chars.at(value, 0))
            && value.indexOf(' ') > 0
            && value.length() <= LONGEST_CONTACT
        ? PHONE.matcher(value).results().map(MatchResult::group).toList()
        : List.of();
  }

  private static void addOwn(String name, String value, List<Part> parts) {
    String account = value;
    if (Chars.skip(value, 0, c -> !Chars.isOneOf(c, "\\/=")) < value.length()
        && (SensitiveNames.namesSomeone(name) || value.startsWith("arn:"))
        && !value.contains("://")) {
      MatchResult found = ACCOUNT.matcher(value).results().findFirst().orElse(null);
      if (found != null) {
        account = found.group(found.group(1) == null ? 2 : 1);
        parts.add(new Part(account, Reach.EVERYWHERE));
      }
    }
    if (account.indexOf('@') > 0) {
      addMailbox(name, account, parts);
    } else if (SecretNames.endsIn(name, "sortcode")) {
      Matcher code = SORT_CODE.matcher(value);
      if (code.matches()) {
        Stream.of("$1-$2-$3", "$1 $2 $3")
            .forEach(form -> parts.add(new Part(code.replaceAll(form), Reach.EVERYWHERE)));
      }
    } else if (SensitiveNames.holdsSpacedNumber(name) && !SpacedNumbers.isOne(value)) {
      NUMBER
          .matcher(value)
          .results()
          .forEach(it -> parts.add(new Part(it.group(), Reach.EVERYWHERE)));
    } else if (SensitiveNames.holdsBirthDate(name)) {
      DateSpellings.of(value).stream()
          .filter(date -> !date.equals(value))
          .forEach(date -> parts.add(new Part(date, Reach.FIELDS)));
    } else if (value.indexOf(' ') > 0
        && (SecretNames.endsIn(name, "address") || SecretNames.endsIn(name, "street"))) {
      PARTS_OF_ADDRESS.stream()
          .flatMap(part -> part.matcher(value).results())
          .forEach(it -> parts.add(new Part(it.group(), Reach.TEXT)));
    } else if (value.indexOf('-') > 0 && ID.matcher(value).matches()) {
      // As in MRN-5519070.
      parts.add(new Part(value.substring(value.indexOf('-') + 1), Reach.TEXT));
    }
  }

  private static void addMailbox(String name, String address, List<Part> parts) {
    int sign = address.indexOf('@');
    String mailbox = address.substring(0, sign).split("\\+", -1)[0];
    if (mailbox.length() < sign && !mailbox.isEmpty()) {
      // What follows a + is only a label, so the address without it is the same person's.
      parts.add(new Part(mailbox + address.substring(sign), Reach.EVERYWHERE));
    }
    // A mailbox such as "billing" is also a word, but "ada.king" and an account's name are not.
    boolean isName = mailbox.contains(".") || SensitiveNames.namesAccount(name);
    parts.add(new Part(mailbox, isName ? Reach.EVERYWHERE : Reach.ANNOUNCED));
  }
}
