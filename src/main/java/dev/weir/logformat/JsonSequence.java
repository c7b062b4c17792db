package dev.weir.logformat;

import dev.weir.text.Bytes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Cuts apart the objects on one line. It goes by their braces alone, and checks nothing else. */
final class JsonSequence {
  private JsonSequence() {}

  /**
   * The objects that follow one another, with or without commas. The last may be cut off. There are
   * none if the text holds anything else.
   */
  static List<byte[]> objects(byte[] text, int from, int to) {
    List<byte[]> objects = new ArrayList<>();
    int at = Bytes.skipSpace(text, from, to);
    while (at < to && text[at] == '{') {
      int end = endOfObject(text, at, to);
      objects.add(Arrays.copyOfRange(text, at, end));
      at = Bytes.skipSpace(text, end, to);
      if (at < to && text[at] == ',') {
        at = Bytes.skipSpace(text, at + 1, to);
      }
    }
    return at == to ? objects : List.of();
  }

  private static int endOfObject(byte[] text, int from, int to) {
    int depth = 0;
    int at = from;
    do {
      switch (text[at]) {
        case '{' -> depth++;
        case '}' -> depth--;
        case '"' -> at = Bytes.closingQuote(text, at, to);
        default -> {}
      }
      at++;
    } while (at < to && depth > 0);
    return Math.min(at, to);
  }
}
