package dev.weir.redact;

import dev.weir.text.Bytes;
import dev.weir.text.Words;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds payment card numbers: an issuer's prefix and length, and the right check digit. */
final class Cards {
  /** A range of the first four digits, and the lengths that its numbers have. */
  private record Issuer(int first, int last, Set<Integer> lengths) {}

  static final int FEWEST_DIGITS = 13;
  private static final int MOST_DIGITS = 19;
  private static final int LONGEST_GROUP = 6;
  private static final Pattern EXPIRY = Pattern.compile("D\\d\\d(?:0[1-9]|1[0-2])\\d{3}");

  /** What follows the number on either track of a card, or as its expiry and code. */
  private static final Pattern REST =
      Pattern.compile(
          "(?:[=D]|\\^[^^\\n]{2,26}+\\^)\\d\\d(?:0[1-9]|1[0-2])\\d{0,30}+|[ |,]{1,2}+(?:0[1-9]|1[0-2])/(?:20)?\\d\\d[ |,]{1,2}+\\d{3,4}+(?![\\w./:-]\\d|\\w)");

  private static final Set<Integer> LONG = Set.of(16, 17, 18, 19);

  /**
   * A card's number may follow these with no blank. After other letters, digits belong to an id.
   * Airlines write two letters for the issuer.
   */
  private static final List<String> LABELS =
      Words.in("pan card cardno cc visa vi ax ccvi ccca ccax");

  private static final List<Issuer> ISSUERS =
      List.of(
          new Issuer(2200, 2204, LONG), // Mir
          new Issuer(2221, 2720, Set.of(16)), // Mastercard
          new Issuer(3000, 3059, Set.of(14, 16)), // Diners Club
          new Issuer(3400, 3499, Set.of(15)), // American Express
          new Issuer(3528, 3589, LONG), // JCB
          new Issuer(3600, 3699, Set.of(14, 16)), // Diners Club
          new Issuer(3700, 3799, Set.of(15)), // American Express
          new Issuer(3800, 3999, Set.of(14, 16)), // Diners Club
          new Issuer(4000, 4999, Set.of(13, 16, 19)), // Visa
          new Issuer(5100, 5599, Set.of(16)), // Mastercard
          new Issuer(6011, 6011, LONG), // Discover
          new Issuer(6200, 6299, LONG), // UnionPay
          new Issuer(6440, 6599, LONG), // Discover
          new Issuer(6759, 6763, LONG)); // Maestro

  private Cards() {}

  /** Whether the field holds barcodes or a tracer's ids, a few of which would pass for a card. */
  static boolean namesOtherNumber(String name) {
    return SecretNames.endsIn(name, "traceid")
        || SecretNames.endsIn(name, "spanid")
        || SecretNames.endsIn(name, "barcode")
        || name.equalsIgnoreCase("ean")
        || name.equalsIgnoreCase("gtin");
  }

  static void find(String text, Finder.Ranges found) {
    int start = Chars.skip(text, 0, c -> !Bytes.isDigit(c));
    while (start <= text.length() - FEWEST_DIGITS) {
      int end = Chars.skip(text, start, Bytes::isDigit);
      char before = Chars.at(text, start - 1);
      boolean isFraction = before == '.' && Bytes.isDigit(Chars.at(text, start - 2));
      // On a card's first track, the number stands between B and ^.
      boolean isOnTrack =
          before == 'B' && (Chars.at(text, start - 2) == '%' || Chars.at(text, end) == '^');
      if (!isFraction && (!Bytes.isLetter(before) || isOnTrack || followsLabel(text, start))) {
        if (end - start == 4) {
          findGrouped(text, start, found);
        } else if (isCard(text, start, end)) {
          found.add(start, endOfRest(text, end));
        }
      }
      start = Chars.skip(text, end, c -> !Bytes.isDigit(c));
    }
  }

  private static boolean followsLabel(String text, int start) {
    int word = Chars.skipBack(text, start, start - "cardno".length() - 1, Bytes::isLetter);
    return LABELS.stream().anyMatch(text.substring(word, start)::equalsIgnoreCase);
  }

  /** Other numbers may follow the card's, so it is tried at the end of each group. */
  private static void findGrouped(String text, int start, Finder.Ranges found) {
    int end = start + 4;
    String separator =
        text.substring(end, Chars.skip(text, end, c -> Chars.isOneOf(c, " -+.\u00a0–")));
    int width = separator.length();
    int digits = 4;
    while (width <= " - ".length() && text.startsWith(separator, end) && digits < MOST_DIGITS) {
      int group = Chars.skip(text, end + width, Bytes::isDigit) - (end + width);
      if (group < 3 || group > LONGEST_GROUP) {
        return;
      }
      end += width + group;
      digits += group;
      if (isCard(text, start, end)) {
        found.add(start, endOfRest(text, end));
      }
    }
  }

  private static int endOfRest(String text, int end) {
    Matcher rest = REST.matcher(text).region(end, text.length());
    return rest.lookingAt() ? rest.end() : end;
  }

  private static boolean isCard(String text, int start, int end) {
    // On the second track, as a chip gives it, D and the year and month of expiry follow.
    boolean goesOn =
        Bytes.isLetter(Chars.at(text, end))
            && !EXPIRY.matcher(text).region(end, text.length()).lookingAt();
    if (end - start < FEWEST_DIGITS || goesOn) {
      return false;
    }
    // Luhn's check doubles every second digit from the right, and adds up the digits of the
    // results.
    int length = 0;
    int sum = 0;
    for (int at = end - 1; at >= start && length <= MOST_DIGITS; at--) {
      if (Bytes.isDigit(text.charAt(at))) {
        int weighted = (text.charAt(at) - '0') * (length++ % 2 == 0 ? 1 : 2);
        sum += weighted / 10 + weighted % 10;
      }
    }
    return sum % 10 == 0 && isIssued(Integer.parseInt(text, start, start + 4, 10), length);
  }

  private static boolean isIssued(int prefix, int length) {
    return ISSUERS.stream()
        .anyMatch(
            issuer ->
                prefix >= issuer.first && prefix <= issuer.last && issuer.lengths.contains(length));
  }
}
