package dev.weir.logformat;

import dev.weir.text.Bytes;
import dev.weir.time.Timestamp;
import dev.weir.time.TimestampScanner;

/** The name that docker compose or kubectl puts before each line. */
final class ContainerPrefix {
  private static final int LONGEST = 600;

  private ContainerPrefix() {}

  /** Where the program's own line starts, which is {@code from} if there is no prefix. */
  static int end(byte[] text, int from) {
    return Bytes.startsWith(text, from, "[pod/") ? endOfPod(text, from) : endOfService(text, from);
  }

  static String source(byte[] text, int from, int end) {
    return text[from] == '['
        ? Bytes.decode(text, from + 1, Bytes.find(text, from, end, ']'))
        : Bytes.decode(text, from, Bytes.find(text, from, end, ' '));
  }

  /** Compose starts this line with the container's name too, but puts no bar after it. */
  static boolean tellsOfDeath(byte[] text, int from) {
    return Bytes.startsWith(text, Bytes.find(text, from, text.length, ' '), " exited with code ")
        && isNameCharacter(text[from])
        && Diagnostics.levelOf(text, from) != null;
  }

  /** After {@code [pod/api-0/app] }. */
  private static int endOfPod(byte[] text, int from) {
    int close = Bytes.find(text, from, Math.min(text.length, from + LONGEST), ']');
    return Bytes.peek(text, close) == ']' ? afterSpace(text, close + 1, from) : from;
  }

  /**
   * After {@code api-1 | }. Compose either numbers the name or pads it, which tells it from a
   * table.
   */
  private static int endOfService(byte[] text, int from) {
    int nameEnd = from;
    while (nameEnd < from + LONGEST && isNameCharacter(Bytes.peek(text, nameEnd))) {
      nameEnd++;
    }
    int bar = Bytes.skipBlanks(text, nameEnd);
    if (nameEnd == from || bar == nameEnd || Bytes.peek(text, bar) != '|') {
      return from;
    }
    int number = nameEnd;
    while (number > from && Bytes.isDigit(text[number - 1])) {
      number--;
    }
    boolean numbered = number < nameEnd && number > from + 1 && "-_".indexOf(text[number - 1]) >= 0;
    boolean padded = bar > nameEnd + 1;
    boolean isName =
        number > from
            && TimestampScanner.scan(text, from) == null
            && LevelWords.strong(text, from, nameEnd) == null;
    return isName && (numbered || padded || startsRecord(text, bar + 2))
        ? afterSpace(text, bar + 1, from)
        : from;
  }

  /**
   * Compose does not pad its longest name, so only a record after the bar shows it to be a prefix.
   */
  private static boolean startsRecord(byte[] text, int at) {
    if (at >= text.length || Bytes.find(text, at, text.length, '|') < text.length) {
      return false;
    }
    Timestamp time = TimestampScanner.scan(text, at);
    int word = Bytes.skipLetters(text, at);
    return text[at] == '{'
        || (time != null && time.hasSeconds() && time.end() < text.length)
        || (Bytes.peek(text, word) == ':' && LevelWords.any(text, at, word) != null)
        || LogfmtParser.startsWithPair(text, at)
        || Crashes.startedBy(text, at) != null
        || Crashes.isFrame(text, at)
        || Crashes.isFurtherLine(text, at);
  }

  private static int afterSpace(byte[] text, int at, int otherwise) {
    if (at == text.length) {
      return at;
    }
    return text[at] == ' ' ? at + 1 : otherwise;
  }

  private static boolean isNameCharacter(int c) {
    return Bytes.isLetter(c) || Bytes.isDigit(c) || c == '-' || c == '_' || c == '.';
  }
}
