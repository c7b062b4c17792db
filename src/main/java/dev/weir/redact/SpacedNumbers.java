package dev.weir.redact;

import dev.weir.text.Bytes;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds a phone or card number however its digits are grouped, and with or without a country code:
 * {@code +1 415 555 0132} is also {@code (415) 555-0132}.
 */
final class SpacedNumbers {
  private static final String SIGNS = " -./()";
  private static final int FEWEST_DIGITS = 7;
  private static final int MOST_DIGITS = 19;

  /** With fewer digits left, it could be another number. */
  private static final int FEWEST_NATIONAL_DIGITS = 8;

  private static final int MOST_NATIONAL_DIGITS = 10;
  static final int LONGEST_COUNTRY_CODE = 3;

  /** By their digits, without the zeros that are dialled before a number. */
  private final Map<String, Removed> byDigits = new HashMap<>();

  /** Whether the text is a number that people write in groups. */
  static boolean isOne(String text) {
    int digits = digitsOf(text).length();
    return digits >= FEWEST_DIGITS
        && digits <= MOST_DIGITS
        && text.chars().allMatch(c -> Bytes.isDigit(c) || c == '+' || Chars.isOneOf(c, SIGNS));
  }

  /**
   * Gives each number such as +12025550147 in the text, less each country code that it may have.
   */
  static void withoutCodes(String text, Consumer<String> national) {
    for (int plus = text.indexOf('+'); plus >= 0; plus = text.indexOf('+', plus + 1)) {
      int end = Chars.skip(text, plus + 1, Bytes::isDigit);
      for (int code = 1;
          code <= LONGEST_COUNTRY_CODE && end - plus - code > FEWEST_NATIONAL_DIGITS;
          code++) {
        national.accept(text.substring(plus + 1 + code, end));
      }
    }
  }

  boolean isEmpty() {
    return byDigits.isEmpty();
  }

  void add(Removed number) {
    String digits = digitsOf(number.text());
    byDigits.put(digits, number);
    for (int code = mayHaveCode(number.text()) ? LONGEST_COUNTRY_CODE : 0; code > 0; code--) {
      if (digits.length() - code >= FEWEST_NATIONAL_DIGITS) {
        byDigits.putIfAbsent(digitsOf(digits.substring(code)), number);
      }
    }
  }

  /** Gives the longest number that starts here to {@code found}, and where it ends; or else -1. */
  int findAt(String text, int start, Repeats.Found found) {
    char first = text.charAt(start);
    boolean opens = Chars.isOneOf(first, "+(") && Bytes.isDigit(Chars.at(text, start + 1));
    if (!opens && !Bytes.isDigit(first)) {
      return -1;
    }
    Removed longest = null;
    int longestEnd = -1;
    int limit = start + 2 * MOST_DIGITS;
    for (int at = opens ? start + 1 : start; Bytes.isDigit(Chars.at(text, at)) && at < limit; ) {
      int end = Chars.skip(text, at, Bytes::isDigit);
      Removed number = end > limit ? null : numberIn(text.substring(start, end));
      if (number != null && !Chars.isAlphanumeric(Chars.at(text, end))) {
        longest = number;
        longestEnd = end;
      }
      at = end;
      while (at < end + 2 && Chars.isOneOf(Chars.at(text, at), SIGNS)) {
        at++;
      }
    }
    if (longest != null) {
      // A bracket that does not close within the number is the sentence's own.
      boolean isOutside = first == '(' && !text.substring(start, longestEnd).contains(")");
      found.add(isOutside ? start + 1 : start, longestEnd, longest);
    }
    return longestEnd;
  }

  private @Nullable Removed numberIn(String written) {
    String digits = digitsOf(written);
    int codes = mayHaveCode(written) ? LONGEST_COUNTRY_CODE : 0;
    Removed number = byDigits.get(digits);
    for (int code = 1; number == null && code <= Math.min(codes, digits.length()); code++) {
      number = byDigits.get(digitsOf(digits.substring(code)));
    }
    return number;
  }

  static boolean mayHaveCode(String number) {
    return number.startsWith("+")
        || number.startsWith("00")
        || digitsOf(number).length() > MOST_NATIONAL_DIGITS;
  }

  private static String digitsOf(String text) {
    StringBuilder digits = new StringBuilder();
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (Bytes.isDigit(c) && (c != '0' || !digits.isEmpty())) {
        digits.append(c);
      }
    }
    return digits.toString();
  }
}
