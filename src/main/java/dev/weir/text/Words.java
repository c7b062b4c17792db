package dev.weir.text;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

/** Formats numbers and nouns for messages. */
public final class Words {
  private Words() {}

  /**
   * Scripts such as Chinese put no spaces between words, so only cased letters and digits count.
   */
  public static boolean isInWord(char c) {
    return c <= '~'
        ? Bytes.isLetter(c) || Bytes.isDigit(c)
        : Character.isLowerCase(c) || Character.isUpperCase(c) || Character.isDigit(c);
  }

  static int endOfWord(String text, int start) {
    int end = start;
    while (end < text.length() && isInWord(text.charAt(end))) {
      end++;
    }
    return end;
  }

  /** The words of a text, so that a long list can be written with only blanks between them. */
  public static List<String> in(String text) {
    return List.of(text.strip().split("\\s+", -1));
  }

  /** {@code 5,000}. */
  public static String number(long count) {
    StringBuilder digits = new StringBuilder(Long.toString(count));
    for (int at = digits.length() - 3; at > (count < 0 ? 1 : 0); at -= 3) {
      digits.insert(at, ',');
    }
    return digits.toString();
  }

  /** {@code 1 event}, {@code 5,000 events}. */
  public static String count(long count, String noun) {
    return number(count) + " " + noun + (count == 1 ? "" : "s");
  }

  /** {@code 1 event was}, {@code 2 events were}. */
  public static String countWas(long count, String noun) {
    return count(count, noun) + (count == 1 ? " was" : " were");
  }

  /** {@code 512 B}, {@code 1.5 KiB}. */
  public static String bytes(double size) {
    String[] units = {"B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
    double scaled = size;
    int unit = 0;
    // From 1023.95 on, the number would be rounded to 1024.
    while (Math.abs(scaled) >= 1023.95 && unit < units.length - 1) {
      scaled /= 1024;
      unit++;
    }
    return tenths(scaled) + " " + units[unit];
  }

  /** A number to one decimal place, which is left out if it is zero. */
  public static String tenths(double number) {
    return BigDecimal.valueOf(number)
        .setScale(1, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }

  /** The text, cut to {@code most} characters with an ellipsis. */
  public static String abridge(String text, int most) {
    return text.codePointCount(0, text.length()) <= most
        ? text
        : text.substring(0, text.offsetByCodePoints(0, most - 1)) + "…";
  }
}
