package dev.weir.logformat;

import dev.weir.json.JsonDecoder;
import dev.weir.text.Bytes;
import java.util.HexFormat;

/** Undoes the escapes of a quoted logfmt value: JSON's, and those that Go adds to them. */
final class QuotedText {
  private QuotedText() {}

  static String unescape(byte[] text, int from, int to) {
    int slash = Bytes.find(text, from, to, '\\');
    if (slash == to) {
      return Bytes.decode(text, from, to);
    }
    StringBuilder out = new StringBuilder();
    int copied = from;
    while (slash < to - 1) {
      int end = endOfEscapes(text, slash, to);
      String decoded = end == slash ? "" : decode(text, slash, end);
      // An escape that gives no character is left as it stands, so that nothing is lost.
      if (!decoded.isEmpty()) {
        out.append(JsonDecoder.unescape(text, copied, slash)).append(decoded);
        copied = end;
      }
      slash = Bytes.find(text, Math.max(end, slash + 2), to, '\\');
    }
    return out.append(JsonDecoder.unescape(text, copied, to)).toString();
  }

  /** The end of one {@code \U0001F600} or of a run of {@code \x1b}, or else {@code from}. */
  private static int endOfEscapes(byte[] text, int from, int to) {
    if (text[from + 1] == 'U') {
      return Bytes.areHexDigits(text, from + 2, 8, to) ? from + 10 : from;
    }
    int at = from;
    while (Bytes.startsWith(text, at, "\\x") && Bytes.areHexDigits(text, at + 2, 2, to)) {
      at += 4;
    }
    return at;
  }

  private static String decode(byte[] text, int from, int to) {
    String digits = Bytes.decode(text, from + 2, to);
    if (text[from + 1] == 'U') {
      int codePoint = HexFormat.fromHexDigits(digits);
      return Character.isValidCodePoint(codePoint) ? Character.toString(codePoint) : "";
    }
    byte[] bytes = HexFormat.ofDelimiter("\\x").parseHex(digits);
    String decoded = Bytes.decode(bytes, 0, bytes.length);
    return decoded.indexOf(0xfffd) < 0 ? decoded : "";
  }
}
