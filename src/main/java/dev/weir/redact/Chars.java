package dev.weir.redact;

import dev.weir.text.Bytes;
import java.util.function.IntPredicate;

/** Looks along a text without falling off either end. */
final class Chars {
  private Chars() {}

  /** Whether a field's name is only words, and so no data such as an address or an id. */
  static boolean isPlainName(String name) {
    return name.chars().allMatch(c -> Character.isLetter(c) || c == '_');
  }

  /** The character at an index, or zero outside the text. */
  static char at(String text, int index) {
    return index >= 0 && index < text.length() ? text.charAt(index) : 0;
  }

  /** The first index from {@code from} on whose character is not wanted. */
  static int skip(String text, int from, IntPredicate wanted) {
    int at = from;
    while (at < text.length() && wanted.test(text.charAt(at))) {
      at++;
    }
    return at;
  }

  /**
   * Where the run of wanted characters that ends at {@code end} starts, but not before {@code
   * least}.
   */
  static int skipBack(String text, int end, int least, IntPredicate wanted) {
    int at = end;
    while (at > Math.max(0, least) && wanted.test(text.charAt(at - 1))) {
      at--;
    }
    return at;
  }

  static boolean isOneOf(int c, String characters) {
    return characters.indexOf(c) >= 0;
  }

  static boolean isAlphanumeric(int c) {
    return Bytes.isLetter(c) || Bytes.isDigit(c);
  }

  /**
   * Whether it is one word, number or path, or a time, and so has no room for a name and a value.
   */
  static boolean isWordOrTime(String text) {
    int end = skip(text, 0, c -> isWordPart(c) || c == '.' || c == '/');
    return end == text.length()
        || (at(text, end) == ':'
            && skip(text, 0, c -> Bytes.isDigit(c) || isOneOf(c, "-:.T+Z")) == text.length());
  }

  static boolean isBase64(int c) {
    return isAlphanumeric(c) || c == '+' || c == '/' || c == '=';
  }

  /** Letters, digits, {@code -} and {@code _}, as in URL-safe base64. */
  static boolean isWordPart(int c) {
    return isAlphanumeric(c) || c == '-' || c == '_';
  }
}
