package dev.weir.parse;

import dev.weir.event.Level;
import dev.weir.text.Bytes;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells the words that name a level in free text from those that only might. */
final class LevelWords {
  private static final int LONGEST = "INFORMATIONAL".length();

  /** These are levels in some log, and ordinary words or the names of threads in most. */
  private static final Set<String> ORDINARY =
      Set.of("log", "note", "system", "config", "fine", "success", "alert", "verbose");

  private static final Set<String> NEVER =
      Set.of("http", "fail", "exception", "silly", "d1", "d2", "d3", "d4", "d5");

  private LevelWords() {}

  /** The level of a word that means nothing else, in any letter case; or null. */
  static @Nullable Level strong(byte[] text, int from, int to) {
    Level level = to - from < 3 ? null : any(text, from, to);
    return level == null || ORDINARY.contains(Bytes.decode(text, from, to).toLowerCase(Locale.ROOT))
        ? null
        : level;
  }

  /** The level of any word that some log uses for one; or null. */
  static @Nullable Level any(byte[] text, int from, int to) {
    if (to == from || to - from > LONGEST || !Bytes.isLetter(text[from])) {
      return null;
    }
    String word = Bytes.decode(text, from, to);
    Level level = Level.named(word);
    return level == null || NEVER.contains(word.toLowerCase(Locale.ROOT)) ? null : level;
  }

  static boolean isInCapitals(byte[] text, int from, int to) {
    int at = from;
    while (at < to && text[at] <= 'Z') {
      at++;
    }
    return at == to;
  }

  /**
   * The level that a message owns to: {@code error: …}, {@code <warn> …}, {@code … level=error …}.
   */
  static @Nullable Level impliedBy(byte[] text, int from) {
    int start = Bytes.skipBlanks(text, from);
    boolean bracketed = Bytes.peek(text, start) == '[' || Bytes.peek(text, start) == '<';
    start += bracketed ? 1 : 0;
    int end = Bytes.skipLetters(text, start);
    Level level =
        (bracketed ? "]> " : ": ").indexOf(Bytes.peek(text, end)) >= 0
            ? strong(text, start, end)
            : null;
    int limit = Math.min(text.length, start + 100);
    for (int equals = Bytes.find(text, start, limit, '=');
        level == null && equals < limit;
        equals = Bytes.find(text, equals + 1, limit, '=')) {
      int name = equals - "level".length();
      if (name >= start
          && Bytes.startsWith(text, name, "level")
          && (name == start || text[name - 1] == ' ')) {
        level = strong(text, equals + 1, Bytes.skipLetters(text, equals + 1));
      }
    }
    return level;
  }
}
