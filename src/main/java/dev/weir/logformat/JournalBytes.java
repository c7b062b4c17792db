package dev.weir.logformat;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.text.Bytes;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** journald gives a message that has control characters as an array of its bytes. */
public final class JournalBytes {
  private static final byte[] MESSAGE = "\"MESSAGE\"".getBytes(UTF_8);
  private static final byte[] TIME = "\"__REALTIME_TIMESTAMP\"".getBytes(UTF_8);

  private JournalBytes() {}

  /** A record's text, with such a message in quotes in place of its numbers. */
  public static byte[] withMessageAsText(byte[] text) {
    int name = Bytes.indexOf(text, 0, text.length, MESSAGE);
    if (name < 0) {
      return text;
    }
    int colon = Bytes.skipBlanks(text, name + MESSAGE.length);
    int open = Bytes.peek(text, colon) == ':' ? Bytes.skipBlanks(text, colon + 1) : name;
    boolean isArray = Bytes.peek(text, open) == '[';
    return isArray && Bytes.indexOf(text, 0, text.length, TIME) >= 0 ? decoded(text, open) : text;
  }

  private static byte[] decoded(byte[] text, int open) {
    // Latin-1 has one character for each byte, so the bytes around the array stay as they are.
    String record = new String(text, ISO_8859_1);
    StringBuilder result = new StringBuilder().append(record, 0, open).append('"');
    Matcher item = Items.PATTERN.matcher(record);
    int at = open;
    while (item.region(at, record.length()).lookingAt()) {
      result.append((char) (Integer.parseInt(item.group(1)) & 0xff));
      at = item.end();
    }
    if (!record.startsWith("]", at)) {
      return text;
    }
    result.append('"').append(record, at + 1, record.length());
    return result.toString().getBytes(ISO_8859_1);
  }

  /** Compiled on first use, which most runs never reach. */
  private static final class Items {
    static final Pattern PATTERN = Pattern.compile("[\\[,]\\s*+(\\d{1,3})\\s*+");
  }
}
