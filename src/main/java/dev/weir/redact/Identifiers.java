package dev.weir.redact;

import dev.weir.text.Bytes;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells which values may be someone's, under a name that weir does not know to be sensitive. */
final class Identifiers {
  private static final Pattern COORDINATE = Pattern.compile("-?\\d{1,3}\\.\\d{4,20}");

  private static final Pattern POSITION = Pattern.compile(COORDINATE + ", ?" + COORDINATE);

  /** One word that has letters and digits, many digits, a signature, or a coordinate. */
  private static final Pattern CODE =
      Pattern.compile(
          "(?=[\\w-]{0,63}\\d)(?:(?=[\\w-]{0,63}[A-Za-z])[\\w-]{5,64}|[\\d-]{6,64})|(?=\\D*+\\d)[\\w=,+-]{32,512}|"
              + COORDINATE);

  /** Ten digits or more that are no recent time in seconds or smaller units. */
  private static final Pattern LONG_NUMBER =
      Pattern.compile("(?!1[4-8]\\d{8}(?:\\d{3})*+$)\\d{10,64}");

  /** A date or a time, an amount with its unit, an error's class, or a very short text. */
  private static final Pattern QUANTITY =
      Pattern.compile(
          "\\d{4}-\\d\\d-\\d\\d(?:[T ]\\d\\d:.*)?|[\\d.]++ ?(?:[a-z%]{1,3}|[KMGT]i?B)|\\w*(?:Error|Exception)|.{0,2}");

  private static final Pattern PROPER_NAME =
      Pattern.compile("\\p{Lu}[\\p{L}'’-]{1,30}+(?: [\\p{L}'’-]{2,30}+){1,3}+");

  private static final Pattern AMOUNT =
      Pattern.compile("[$€£]?([1-9]\\d{0,2}(?:,?\\d{3}){1,2})(?:\\.(\\d\\d?))?");

  /** A digest in hex, perhaps cut short or behind a label such as {@code user_}. */
  private static final Pattern DIGEST = Pattern.compile("(?:\\w{1,12}[_:-])?[\\da-f]{8,64}");

  /** With fewer, a coordinate no longer points at one house. */
  private static final int FEWEST_DECIMALS = 4;

  private static final int MOST_DECIMALS = 8;

  private Identifiers() {}

  /** Whether the value shows itself to be an id, a coordinate or a proper name. */
  static boolean isOne(String name, String value) {
    return mayBeOne(name, value)
        && (isProperName(value) || CODE.matcher(value).matches() || SpacedCodes.isOne(value));
  }

  /**
   * Whether it should be hidden even by a command that may only tidy up: a proper name or an id,
   * unless it is that of a thing such as an order. A plain number counts only if it is long, or
   * under a name for an id or a code.
   */
  static boolean isEvidentlyOne(String name, String value) {
    return SensitiveNames.mayHoldIdentifier(name)
        && !SensitiveNames.namesThing(name)
        && (SecretNames.endsInWord(name, "id")
            || SecretNames.endsIn(name, "code")
            || (LONG_NUMBER.matcher(value).matches() && !SensitiveNames.numbersSystem(name))
            || value.chars().anyMatch(Character::isLetter))
        && isOne(name, value);
  }

  /** Whether it is anything but a quantity or everyday words. */
  static boolean mayBeOne(String name, String value) {
    return SensitiveNames.mayHoldIdentifier(name)
        && !QUANTITY.matcher(value).matches()
        && (Bytes.isDigit(value.charAt(0)) || !EverydayWords.makeUp(value));
  }

  /** Whether it is what someone has called a thing: a slug, or a phrase of three words or more. */
  static boolean isTitle(String name, String value) {
    return (SecretNames.endsInWord(name, "slug") || value.indexOf(' ') < value.lastIndexOf(' '))
        && mayBeOne(name, value);
  }

  static boolean isProperName(String value) {
    return SensitiveValues.isPersonName("name", value)
        && PROPER_NAME.matcher(value).matches()
        && !SensitiveValues.wordsOfName(value).isEmpty();
  }

  /**
   * An amount of money with and without its commas, and with and without the zeros that end its
   * cents. Empty for any other text.
   */
  static List<String> spellingsOfAmount(String text) {
    Matcher amount = AMOUNT.matcher(text);
    if (!amount.matches()) {
      return List.of();
    }
    long whole = Long.parseLong(amount.group(1).replace(",", ""));
    String cents = amount.group(2) == null ? "" : "." + (amount.group(2) + "0").substring(0, 2);
    return Stream.of(cents, cents.replaceFirst("\\.?0++$", ""))
        .distinct()
        .flatMap(end -> Stream.of(whole + end, String.format(Locale.ROOT, "%,d", whole) + end))
        .toList();
  }

  static boolean isCoordinate(String name, String value) {
    return value.indexOf('.') > 0
        // Few places lie this near the equator, so such a lat is more likely a latency.
        && !(value.startsWith("0.0") && SecretNames.endsInWord(name, "lat"))
        && COORDINATE.matcher(value).matches()
        && SensitiveNames.mayHoldCoordinate(name);
  }

  /**
   * A coordinate with more or fewer decimals, the halves of a pair, or nothing for other values.
   */
  static List<String> spellingsOfCoordinate(String name, String value) {
    if (value.indexOf(',') > 0 && POSITION.matcher(value).matches()) {
      return List.of(value.split(", ?", -1));
    }
    return isCoordinate(name, value)
        ? IntStream.rangeClosed(FEWEST_DECIMALS, MOST_DECIMALS)
            .mapToObj(scale -> new BigDecimal(value).setScale(scale, RoundingMode.HALF_UP))
            .map(BigDecimal::toPlainString)
            .toList()
        : List.of();
  }

  /** Whether it is a URL that ends in an id, as a short link does. */
  static boolean isLink(String value) {
    return value.startsWith("http")
        && CODE.matcher(value).region(value.lastIndexOf('/') + 1, value.length()).matches();
  }

  static boolean isDigest(Value value) {
    return value instanceof Text text && DIGEST.matcher(text.value()).matches();
  }
}
