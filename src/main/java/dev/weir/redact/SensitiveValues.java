package dev.weir.redact;

import dev.weir.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells which of the values that a command removes are worth hiding elsewhere too. */
final class SensitiveValues {

  private static final Pattern TELLING_PARAMETER =
      Pattern.compile("=(?!(?:\\d{0,4}|true|false|asc|desc)(?:&|$))");

  private static final Pattern ACCOUNT_OR_COOKIE =
      Pattern.compile(
          "(?:^[\\w.-]++\\\\|^(?:oidc|ldap|saml):|^[a-z][\\w-]++\\|(?=\\S{8})|(?:^|; ?)[\\w.-]++=(?=[^;\\s]{12})(?=[^;\\s\\d]*+\\d))([^;\\s\\\\]++)(?=;|$)");

  private static final Pattern LONG_ID =
      Pattern.compile("(?<![\\w-])(?=[\\w-]{0,99}\\d)[\\w-]{12,}+");

  /** The first line of a postal address, which has a name and a number. */
  private static final Pattern STREET =
      Pattern.compile(
          "(?:\\d{1,5}\\p{L}? \\p{Lu}[\\p{L} .'-]{3,60}+|\\p{Lu}[\\p{L} .'-]{3,60} \\d{1,5}\\p{L}?)(?=[,\\n])");

  private static final Pattern NAME_WORD =
      Pattern.compile(
          "(?!The |(?i:Dr|Mr|Mrs|Ms|Miss|Prof|Jr|Sr)\\b)\\p{Lu}(?:[\\p{L}'’]|-(?!\\p{Lu}))++");
  private static final Pattern PAIR =
      Pattern.compile("(?<![\\w$])([\\w$]{1,64}+)[\"']?(?::| ?=>?) ?\\[?[\"']([^\"'\\\\]{3,200}+)");

  /** The names under which an object holds what is really one value, or its old and new one. */
  private static final List<String> HOLDERS =
      Words.in("S old new from to $eq $in value stringValue");

  private static final Pattern ITEM =
      Pattern.compile(
          "(?:\\{String:|[\\[{,] ?+(?:[bu]?[\"'])?+)((?<=[\"'])[^\"']++(?![\"'] ?[:=])|[^\\[\\]{},\"':=]{1,200}?(?=[,\\]}]| Valid:))");
  private static final Pattern PHONE = Pattern.compile("\\+\\d(?:[ ()-]{0,2}\\d){8,14}");
  private static final int MOST_NAME_WORDS = 6;
  private static final List<String> SEARCH_TERMS = List.of("q", "query", "search", "term");

  private static final List<String> COMPANY_FORMS =
      List.of(" Company", " Corp", " GmbH", " Inc.", " LLC", " Ltd", " Services");

  /** A name such as "Okta System" is no person's, and its words have other uses. */
  private static final List<String> MACHINES =
      Words.in("System Service Bot Agent Account Team Support Automation");

  private static final List<String> NAME_PARTICLES =
      Words.in("al bin da de del della den der di dos du el ibn la le van von");

  private static final TextMasker ALL_KINDS = new TextMasker(Sensitive.NAMED);

  private SensitiveValues() {}

  /**
   * Whether a value under an ordinary name shows itself to be sensitive: a person's name, a URL
   * with a query, a phone number with its country, or one word that {@code --redact} knows.
   */
  static boolean looksSensitive(String name, String value) {
    if (PHONE.matcher(value).matches()) {
      return true;
    }
    if (value.indexOf(' ') >= 0) {
      return isPersonName(name, value);
    }
    // A server listens on 0.0.0.0, and no client has that address.
    return hasQuery(value) || (holdsKnownKind(value) && !value.startsWith("0.0.0.0"));
  }

  /** Whether {@code --redact} could find anything in it. */
  static boolean holdsKnownKind(String value) {
    return !ALL_KINDS.hitsIn(value).isEmpty();
  }

  /**
   * A quick test that spares times, simple paths and short words the search of {@link
   * #looksSensitive}.
   */
  static boolean mayLookSensitive(String value) {
    boolean isTime = Chars.at(value, 4) == '-' && Chars.at(value, "2000-01-01T00".length()) == ':';
    return !isTime && !hasOnlyShortWords(value);
  }

  /** Whether it is only letters, digits and slashes, with no room for a card or a key between. */
  private static boolean hasOnlyShortWords(String value) {
    for (int start = 0, end; start < value.length(); start = end + 1) {
      end = Chars.skip(value, start, Chars::isAlphanumeric);
      if (end - start >= Cards.FEWEST_DIGITS
          || (end < value.length() && value.charAt(end) != '/')) {
        return false;
      }
    }
    return true;
  }

  /** A logger or a host has a name too, but not one such as "Ada Lovelace". */
  static boolean isPersonName(String name, String whole) {
    int remark = whole.indexOf(" (");
    String value = remark < 0 ? whole : whole.substring(0, remark);
    int lastWord = value.lastIndexOf(' ') + 1;
    return lastWord > 0
        && (Character.isUpperCase(value.charAt(0))
            || isNameParticle(value.substring(0, value.indexOf(' '))))
        && Character.isUpperCase(Chars.at(value, afterJoinedParticle(value, lastWord)))
        && (SecretNames.endsIn(name, "name")
            || SensitiveNames.namesPerson(name)
            || SensitiveNames.mayNamePerson(name)
            || SEARCH_TERMS.contains(name));
  }

  /** A name that has no capitals, with one for each word that is no particle. */
  static String capitalized(String name) {
    if (name.chars().anyMatch(Character::isUpperCase)) {
      return name;
    }
    return Stream.of(name.split(" ", -1))
        .map(
            word ->
                word.isEmpty() || isNameParticle(word)
                    ? word
                    : Character.toUpperCase(word.charAt(0)) + word.substring(1))
        .collect(Collectors.joining(" "));
  }

  /** Where the word goes on after a prefix such as that of "al-Harithi" or "d'Arcy". */
  private static int afterJoinedParticle(String name, int word) {
    int sign = Chars.skip(name, word, Character::isLowerCase);
    return sign - word <= "abu".length() && Chars.isOneOf(Chars.at(name, sign), "-'’")
        ? sign + 1
        : word;
  }

  /** Whether a surname may have this word in lower case, as "van der Berg" has. */
  static boolean isNameParticle(String word) {
    return NAME_PARTICLES.contains(word);
  }

  /** A first or last name may stand alone, as in "Dear Helen", or in the other order. */
  static List<String> wordsOfName(String name) {
    if (MACHINES.contains(name.substring(name.lastIndexOf(' ') + 1))) {
      return List.of();
    }
    return NAME_WORD
        .matcher(name.split(" \\(", 2)[0])
        .results()
        .map(MatchResult::group)
        // The later words of a company's name are ordinary ones, as in "Acme Paper Company".
        .limit(COMPANY_FORMS.stream().anyMatch(name::contains) ? 1 : MOST_NAME_WORDS)
        .toList();
  }

  /**
   * What may stand alone of a longer value: the token of {@code Bearer x1}, the address of {@code
   * host:80}, the account of {@code CORP\ada} or {@code auth0|65e2f1a9}, the ids in a list of
   * cookies, the street of an address, and what a printed list or object {@link #contentsOf holds}.
   */
  static List<String> partsOf(String value) {
    List<String> parts = new ArrayList<>(isPrinted(value) ? contentsOf(value) : List.of());
    String inner = ValueEnds.unwrapped(value);
    if (inner != null && SecretValues.isSecret(inner)) {
      parts.add(inner);
    }
    if (Chars.skip(value, 0, c -> !Chars.isOneOf(c, " ,:=\\|")) == value.length()) {
      return parts;
    }
    for (TextMasker.Hit hit : ALL_KINDS.hitsIn(value)) {
      if (hit.to() - hit.from() < value.length()) {
        parts.add(value.substring(hit.from(), hit.to()));
      }
    }
    for (MatchResult part : ACCOUNT_OR_COOKIE.matcher(value).results().toList()) {
      parts.add(part.group(1));
      // A signed cookie such as s%3A<id>.<signature> has the session's id within it.
      LONG_ID
          .matcher(Reading.of(part.group(1)).get(0).text)
          .results()
          .map(MatchResult::group)
          .filter(id -> !id.equals(part.group(1)))
          .forEach(parts::add);
    }
    Matcher street = STREET.matcher(value);
    if (street.lookingAt()) {
      parts.add(street.group());
    }
    return parts;
  }

  /**
   * Whether a field for an address or a number holds a plain word in its place, as in {@code email:
   * bounced} and {@code mobile: ios}.
   */
  static boolean isState(String name, String value) {
    return Chars.skip(value, 0, Character::isLetter) == value.length()
        && (SensitiveNames.holdsSpacedNumber(name) || SecretNames.endsIn(name, "mail"));
  }

  /** Whether it is an address or a key, and nothing more. */
  static boolean isKnownKind(String value) {
    return ALL_KINDS.hitsIn(value).stream()
        .anyMatch(hit -> hit.to() - hit.from() == value.length());
  }

  /**
   * Whether it is more than a state or a kind, such as {@code active}, {@code GOLD} or {@code Pro}.
   */
  static boolean mayIdentify(String value) {
    return value.chars().anyMatch(c -> Character.isDigit(c) || c == '@' || c == ' ')
        || (Character.isUpperCase(Chars.at(value, 0))
            && !EverydayWords.makeUp(value)
            && Character.isLowerCase(Chars.at(value, 1))
            && value.length() > "Pro".length());
  }

  /** Whether it is a list or an object that is written as text. */
  private static boolean isPrinted(String value) {
    return value.startsWith("{") || (value.startsWith("[") && value.endsWith("]"));
  }

  /**
   * The items of a printed list, or the values in its objects that {@link #mayIdentify} someone.
   */
  private static List<String> contentsOf(String printed) {
    List<MatchResult> pairs =
        printed.indexOf('{') < 0 ? List.of() : PAIR.matcher(printed).results().toList();
    if (!pairs.isEmpty()) {
      return pairs.stream()
          .filter(
              pair ->
                  mayIdentify(pair.group(2))
                      || SensitiveNames.includes(pair.group(1))
                      || holdsWhole(pair.group(1)))
          .map(pair -> pair.group(2))
          .toList();
    }
    return ITEM.matcher(printed)
        .results()
        .map(item -> item.group(1))
        .filter(item -> SecretValues.isSecret(item) && !isPrinted(item))
        .flatMap(item -> Stream.concat(Stream.of(item), partsOf(item).stream()))
        .toList();
  }

  /** Whether a field with this name has the value that the object around it stands for. */
  static boolean holdsWhole(String name) {
    return HOLDERS.contains(name);
  }

  /** Whether it is a URL whose query says more than {@code ?page=2&sort=asc} does. */
  static boolean hasQuery(String value) {
    int query = value.indexOf('?');
    return query >= 0
        && value.indexOf(' ') < 0
        && TELLING_PARAMETER.matcher(value).region(query, value.length()).find();
  }

  static boolean hasSensitiveParameter(String url) {
    return Stream.of(url.substring(url.indexOf('?') + 1).split("&", -1))
        .anyMatch(pair -> SensitiveNames.includes(pair.split("=", 2)[0]));
  }

  /** The long ids in a URL's query, any of which may be a token. */
  static List<String> idsInQuery(String url) {
    return LONG_ID
        .matcher(url)
        .region(url.indexOf('?'), url.length())
        .results()
        .map(MatchResult::group)
        .toList();
  }

  /** Whether two texts differ only in their signs and blanks, as spellings of a phone number do. */
  static boolean areRespellings(String one, String other) {
    return lettersAndDigitsOf(one).equals(lettersAndDigitsOf(other));
  }

  private static String lettersAndDigitsOf(String text) {
    StringBuilder kept = new StringBuilder();
    for (int at = 0; at < text.length(); at++) {
      if (Character.isLetterOrDigit(text.charAt(at))) {
        kept.append(text.charAt(at));
      }
    }
    return kept.toString();
  }
}
