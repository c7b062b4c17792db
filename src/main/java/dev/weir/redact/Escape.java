package dev.weir.redact;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One character as URLs, JSON, regexes, nginx, rsyslog or HTML spell it, and the width of that
 * spelling.
 */
record Escape(char meaning, int width) {

  /** The last is how a URL of Kubernetes parts the words of a command. */
  private static final List<String> ENTITIES =
      List.of(
          "&quot;",
          "&apos;",
          "&amp;",
          "&lt;",
          "&gt;",
          "&szlig;",
          "&oslash;",
          "&nbsp;",
          "&command=");

  /** What follows the letter in the entity for a letter with an accent. */
  private static final List<String> ACCENTS =
      List.of("grave;", "acute;", "circ;", "tilde;", "uml;", "ring;", "cedil;");

  private static final String COMBINING_MARKS = "\u0300\u0301\u0302\u0303\u0308\u030a\u0327";

  private static final int MOST_ENTITY_DIGITS = 4;

  static boolean mayBeIn(String text) {
    return text.indexOf('%') >= 0
        || text.indexOf('\\') >= 0
        || text.indexOf('#') >= 0
        || text.indexOf('&') >= 0;
  }

  /**
   * The escape that starts here, if one does. {@code \"} and {@code \\} are not taken for escapes,
   * because they show where a string ends.
   */
  static @Nullable Escape at(String text, int at) {
    return switch (text.charAt(at)) {
      case '%' -> ofPercent(text, at);
      case '\\' -> afterBackslash(text, at + 1);
      case '#' -> ofControl(text, at + 1);
      case '&' -> text.startsWith("&#", at) ? ofNumbered(text, at) : ofNamed(text, at);
      default -> null;
    };
  }

  /** A URL within another's query is encoded twice, which makes {@code %2540} of {@code @}. */
  private static @Nullable Escape ofPercent(String text, int at) {
    Escape twice = ofBytes(text, at, "%25");
    return twice == null ? ofBytes(text, at, "%") : twice;
  }

  private static @Nullable Escape afterBackslash(String text, int at) {
    char letter = Chars.at(text, at);
    if (letter == 'x') {
      return ofBytes(text, at - 1, "\\x");
    }
    if (letter == 'u') {
      int code = number(text, at + 1, at + 5, 16);
      return code < 0 ? null : new Escape((char) code, 6);
    }
    int index = "nrt/.'".indexOf(letter);
    return index < 0 ? null : new Escape("\n\r\t/.'".charAt(index), 2);
  }

  /** Reads the bytes of one character in UTF-8, each written as a prefix and two digits. */
  private static @Nullable Escape ofBytes(String text, int at, String prefix) {
    int width = prefix.length() + 2;
    int first = byteAt(text, at, prefix);
    if (first < 0x80) {
      return first < 0 ? null : new Escape((char) first, width);
    }
    byte[] bytes = new byte[first >= 0xe0 ? 3 : 2];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) byteAt(text, at + i * width, prefix);
    }
    char decoded = new String(bytes, UTF_8).charAt(0);
    // Any letter may stand for a byte that is part of no such character.
    return decoded == '\ufffd' ? new Escape('é', width) : new Escape(decoded, bytes.length * width);
  }

  private static int byteAt(String text, int at, String prefix) {
    int digits = at + prefix.length();
    return text.startsWith(prefix, at) ? number(text, digits, digits + 2, 16) : -1;
  }

  private static @Nullable Escape ofControl(String text, int digits) {
    int code = number(text, digits, digits + 3, 8);
    return code < 0 || code >= ' ' ? null : new Escape((char) code, 4);
  }

  private static @Nullable Escape ofNumbered(String text, int at) {
    boolean isHex = Chars.isOneOf(Chars.at(text, at + 2), "xX");
    int from = at + (isHex ? 3 : 2);
    int end = Chars.skip(text, from, HexFormat::isHexDigit);
    boolean isWhole = end > from && end - from <= MOST_ENTITY_DIGITS && Chars.at(text, end) == ';';
    int code = isWhole ? number(text, from, end, isHex ? 16 : 10) : -1;
    return code < 0 ? null : new Escape((char) code, end + 1 - at);
  }

  private static @Nullable Escape ofNamed(String text, int at) {
    for (int i = 0; i < ENTITIES.size(); i++) {
      if (text.startsWith(ENTITIES.get(i), at)) {
        return new Escape("\"'&<>ßø  ".charAt(i), ENTITIES.get(i).length());
      }
    }
    for (int i = 0; i < ACCENTS.size(); i++) {
      if (text.startsWith(ACCENTS.get(i), at + "&e".length())) {
        String letter = text.substring(at + 1, at + 2) + COMBINING_MARKS.charAt(i);
        return new Escape(
            Normalizer.normalize(letter, Normalizer.Form.NFC).charAt(0),
            "&e".length() + ACCENTS.get(i).length());
      }
    }
    return null;
  }

  /** The number that these characters spell, or -1. */
  private static int number(String text, int from, int to, int radix) {
    for (int at = from; at < to; at++) {
      if (Character.digit(Chars.at(text, at), radix) < 0) {
        return -1;
      }
    }
    return Integer.parseInt(text, from, to, radix);
  }
}
