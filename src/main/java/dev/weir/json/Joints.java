package dev.weir.json;

import dev.weir.text.Bytes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** The joints that one thread has met, found by their text. */
final class Joints {
  /** Past this many, lines with yet other names are declined. */
  private static final int MOST = 2048;

  /** Stands before each line, and knows how lines start. */
  final Joint start = new Joint(Bytes.NONE, null, 0, 0);

  private final @Nullable Joint[] table = new Joint[2 * MOST];
  private final List<String> names = new ArrayList<>();
  private final Map<String, Integer> nameNumbers = new HashMap<>();
  private int count;

  String nameOf(int nameNumber) {
    return names.get(nameNumber);
  }

  /**
   * The joint that stands at {@code from}, where the usual one does not; or null for wrong text.
   */
  @Nullable Joint after(Joint previous, byte[] bytes, int from) {
    if (previous.otherNext != null && previous.otherNext.standsAt(bytes, from)) {
      return previous.otherNext;
    }
    Joint found = scan(bytes, from, previous == start);
    if (found != null && previous.usualNext == null) {
      previous.usualNext = found;
    } else if (found != null) {
      previous.otherNext = found;
    }
    return found;
  }

  private @Nullable Joint scan(byte[] bytes, int from, boolean opensLine) {
    int at = Bytes.skipBlanks(bytes, from);
    if (!opensLine && bytes[at] == '}') {
      int lineFeed = Bytes.skipBlanks(bytes, at + 1);
      return bytes[lineFeed] == '\n' ? find(bytes, from, lineFeed + 1, -1, -1) : null;
    }
    if (bytes[at] != (opensLine ? '{' : ',')) {
      return null;
    }
    int quote = Bytes.skipBlanks(bytes, at + 1);
    int end = bytes[quote] == '"' ? LineValues.endOfString(bytes, quote) : -1;
    int colon = end < 0 ? from : Bytes.skipBlanks(bytes, end);
    if (end < 0 || bytes[colon] != ':') {
      return null;
    }
    return find(bytes, from, Bytes.skipBlanks(bytes, colon + 1), quote + 1, end - 1);
  }

  /**
   * @param nameFrom -1 if it ends the line
   */
  private @Nullable Joint find(byte[] bytes, int from, int to, int nameFrom, int nameTo) {
    int place = (int) (Bytes.hash(bytes, from, to) >>> Integer.SIZE) & (table.length - 1);
    for (Joint known = table[place]; known != null; known = table[place]) {
      if (known.length == to - from && known.standsAt(bytes, from)) {
        return known;
      }
      place = (place + 1) & (table.length - 1);
    }
    if (count == MOST) {
      return null;
    }
    String name = nameFrom < 0 ? null : JsonDecoder.unescape(bytes, nameFrom, nameTo).intern();
    int number = name == null ? 0 : numberOf(name);
    Joint added =
        new Joint(
            Arrays.copyOfRange(bytes, from, to),
            name,
            number,
            new SplittableRandom(number).nextLong());
    count++;
    table[place] = added;
    return added;
  }

  private int numberOf(String name) {
    if (nameNumbers.putIfAbsent(name, names.size()) == null) {
      names.add(name);
    }
    return nameNumbers.getOrDefault(name, 0);
  }
}
