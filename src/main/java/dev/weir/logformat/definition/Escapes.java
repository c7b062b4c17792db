package dev.weir.logformat.definition;

import dev.weir.text.ByteBuilder;
import dev.weir.text.Bytes;
import dev.weir.text.ControlCharacters;
import java.util.HexFormat;

/** Undoes the ways in which logs hide their separators inside values. */
public final class Escapes {
  private Escapes() {}

  /**
   * The text without its backslash escapes.
   *
   * @param known the characters that may follow a backslash; any other leaves it as it is
   */
  public static String backslashes(byte[] text, int from, int to, String known) {
    if (known.isEmpty() || Bytes.find(text, from, to, '\\') == to) {
      return Bytes.decode(text, from, to);
    }
    ByteBuilder plain = new ByteBuilder();
    for (int at = from; at < to; at++) {
      int next = text[at] == '\\' && at + 1 < to ? text[at + 1] : -1;
      if (known.indexOf(next) < 0 || (next == 'x' && !Bytes.areHexDigits(text, at + 2, 2, to))) {
        plain.add(text, at, at + 1);
      } else if (next == 'x') {
        plain.add(hexByte(text, at + 2));
        at += 3;
      } else {
        int control = "nrt".indexOf(next);
        plain.add(control < 0 ? (char) next : "\n\r\t".charAt(control));
        at++;
      }
    }
    return ifPrintable(plain.toString(), text, from, to);
  }

  static String percents(byte[] text, int from, int to) {
    ByteBuilder plain = new ByteBuilder();
    for (int at = from; at < to; at++) {
      if (text[at] == '%' && Bytes.areHexDigits(text, at + 1, 2, to)) {
        plain.add(hexByte(text, at + 1));
        at += 2;
      } else {
        plain.add(text, at, at + 1);
      }
    }
    return ifPrintable(plain.toString(), text, from, to);
  }

  /** Bytes that are not text stay escaped, since decoding would lose them. */
  private static String ifPrintable(String decoded, byte[] text, int from, int to) {
    for (int i = 0; i < decoded.length(); i++) {
      char c = decoded.charAt(i);
      if (c == 0xfffd || (ControlCharacters.isControl(c) && "\n\r\t".indexOf(c) < 0)) {
        return Bytes.decode(text, from, to);
      }
    }
    return decoded;
  }

  private static char hexByte(byte[] text, int at) {
    return (char) HexFormat.fromHexDigits(Bytes.decode(text, at, at + 2));
  }
}
