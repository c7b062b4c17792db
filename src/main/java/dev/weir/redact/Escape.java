package dev.weir.redact;

import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One character as URLs, JSON, nginx, rsyslog or HTML spell it, and the width of that spelling. */
record Escape(char meaning, int width) {
  static final String STARTS = "%\\#&";

  private static final List<String> ENTITIES = List.of("&quot;", "&apos;", "&amp;", "&lt;", "&gt;");
  private static final int MOST_ENTITY_DIGITS = 4;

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
    Escape twice = text.startsWith("%25", at) ? ofByte(text, at + 3, 5) : null;
    return twice == null ? ofByte(text, at + 1, 3) : twice;
  }

  private static @Nullable Escape afterBackslash(String text, int at) {
    char letter = Chars.at(text, at);
    if (letter == 'x') {
      return ofByte(text, at + 1, 4);
    }
    if (letter == 'u') {
      int code = number(text, at + 1, at + 5, 16);
      return code < 0 ? null : new Escape((char) code, 6);
    }
    int index = "nrt/".indexOf(letter);
    return index < 0 ? null : new Escape("\n\r\t/".charAt(index), 2);
  }

  /** A byte beyond ASCII is only part of a character, so any letter may stand for it. */
  private static @Nullable Escape ofByte(String text, int digits, int width) {
    int code = number(text, digits, digits + 2, 16);
    return code < 0 ? null : new Escape(code < 0x80 ? (char) code : 'é', width);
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
        return new Escape("\"'&<>".charAt(i), ENTITIES.get(i).length());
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
