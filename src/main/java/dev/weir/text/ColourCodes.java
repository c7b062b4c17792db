package dev.weir.text;

import static java.nio.charset.StandardCharsets.UTF_8;

/**
 * Removes the codes that set colours, and the one that grep and GCC put after them to clear the
 * line.
 */
public final class ColourCodes {
  private static final int ESCAPE = 0x1b;

  private ColourCodes() {}

  public static String without(String text) {
    return text.indexOf(ESCAPE) < 0 ? text : new String(without(text.getBytes(UTF_8)), UTF_8);
  }

  /** Gives the very same array if it has no escape character. */
  public static byte[] without(byte[] text) {
    if (!Bytes.contains(text, ESCAPE)) {
      return text;
    }
    ByteBuilder plain = new ByteBuilder();
    int copied = 0;
    for (int at = Bytes.find(text, 0, text.length, ESCAPE);
        at < text.length;
        at = Bytes.find(text, at + 1, text.length, ESCAPE)) {
      int end = at + 2;
      while (Bytes.peek(text, end) >= '0' && Bytes.peek(text, end) <= ';') {
        end++;
      }
      if (Bytes.peek(text, at + 1) == '['
          && (Bytes.peek(text, end) == 'm' || Bytes.peek(text, end) == 'K')) {
        plain.add(text, copied, at);
        copied = end + 1;
      }
    }
    return plain.add(text, copied, text.length).toBytes();
  }
}
