package dev.weir.logformat;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.text.ByteSet;
import dev.weir.text.Bytes;
import org.jspecify.annotations.Nullable;

/** Finds the level in a line's opening, without mistaking a word of the message for it. */
final class LevelFinder {
  /**
   * Where the level's word stands.
   *
   * @param isCertain false for a word such as {@code LOG} or {@code W}, which counts only if the
   *     opening has no better one
   */
  record Found(int from, int to, boolean isCertain) {}

  private static final ByteSet WORD_ENDS = ByteSet.of(" \t\n|[],;");
  private static final ByteSet MARKS = ByteSet.of(":|\t],[");
  private static final byte[] TEST_ID = ".py::".getBytes(UTF_8);
  private static final int MOST_PARTS = 20;
  private static final int LONGEST_OPENING = 300;

  /**
   * An opening may name a thread and a logger. With more plain words in a row, it is the message.
   */
  private static final int MOST_PROSE = 2;

  private final byte[] text;
  private final int start;
  private final int limit;
  private int mostProse = MOST_PROSE;
  private @Nullable Found uncertain;

  private LevelFinder(byte[] text, int start, int end) {
    this.start = start;
    this.text = text;
    this.limit = Math.min(end, start + LONGEST_OPENING);
  }

  static @Nullable Found find(byte[] text, int from, int to) {
    LevelFinder finder = new LevelFinder(text, from, to);
    Found found = finder.search();
    return found == null ? finder.uncertain : found;
  }

  /** A certain level that only numbers, brackets and names such as {@code pool-1} come before. */
  static @Nullable Found findBeforeProse(byte[] text, int from) {
    int word = Bytes.skipLetters(text, from);
    // Most plain lines start with a plain word, and are done with here.
    if (word > from
        && Bytes.peek(text, word) == ' '
        && LevelWords.strong(text, from, word) == null) {
      return null;
    }
    LevelFinder finder = new LevelFinder(text, from, text.length);
    finder.mostProse = 0;
    Found found = finder.search();
    // In pytest's tests/t.py::test_level[ERROR], the word is a test's parameter.
    return found != null && Bytes.indexOf(text, from, found.from, TEST_ID) >= 0 ? null : found;
  }

  private @Nullable Found search() {
    int prose = 0;
    boolean afterNumber = false;
    int at = start;
    for (int part = 0;
        part < MOST_PARTS && at < limit && text[at] != '\n' && prose <= 2 * mostProse;
        part++) {
      // Logback reports its own troubles as in |-ERROR.
      if (at > 0
          && Bytes.startsWith(text, at - 1, "|-")
          && Bytes.isLetter(Bytes.peek(text, at + 1))) {
        at++;
      }
      int closer = closerOf(text[at]);
      int end = closer == 0 ? endOfWord(at) : Bytes.find(text, at, limit, closer);
      Found found = null;
      if (closer == 0) {
        found = inWord(at, end, prose == 0, afterNumber);
      } else if (closer != ')' && end < limit) {
        found = inBrackets(at + 1, end);
      } else if (closer != ')') {
        // The bracket holds the time too, so its parts are looked at one by one.
        end = at;
      }
      if (found != null) {
        return prose <= mostProse ? orCapitalsNext(found) : null;
      }
      // PostgreSQL's LOG: ends the opening, whatever the message goes on to say.
      if (uncertain != null && Bytes.peek(text, uncertain.to) == ':') {
        return null;
      }
      afterNumber = end > at && Bytes.skipDigits(text, at) == end;
      boolean isSeparator = end == at || (end == at + 1 && text[at] == '-');
      prose = isSeparator && text[at] != ',' ? 0 : prose + proseWeight(at, end);
      at = Bytes.skipBlanks(text, closer != 0 || end == at ? end + 1 : end);
    }
    return null;
  }

  /** In {@code [debug] ERROR}, the first is the name of a thread or a logger. */
  private Found orCapitalsNext(Found found) {
    if (LevelWords.isInCapitals(text, found.from, found.to)) {
      return found;
    }
    int next = found.to;
    while (next < limit && " ]-|".indexOf(text[next]) >= 0) {
      next++;
    }
    int end = Bytes.skipLetters(text, next);
    boolean isLevel =
        end < limit
            && text[end] == ' '
            && LevelWords.isInCapitals(text, next, end)
            && LevelWords.strong(text, next, end) != null;
    return isLevel ? new Found(next, end, true) : found;
  }

  /** {@code [ERROR]}, {@code [ warn ]}, {@code [core:trace3]}, {@code [Server thread/INFO]}. */
  private @Nullable Found inBrackets(int from, int close) {
    int end = close;
    while (end > from && text[end - 1] == ' ') {
      end--;
    }
    int word = startOfLevel(from, end);
    boolean alone = Bytes.skipBlanks(text, from) == word;
    boolean capitals = LevelWords.isInCapitals(text, word, end);
    if (alone || text[word - 1] == ':' || (text[word - 1] == '/' && capitals)) {
      if (LevelWords.strong(text, word, end) != null
          || Bytes.startsWith(text, word, "alert]")
          || (alone && Bytes.startsWith(text, word, "exception]"))) {
        return new Found(word, end, true);
      }
      if (alone && text[word] <= 'Z') {
        noteUncertain(word, end);
      }
    }
    return null;
  }

  /**
   * A level that is the word, starts it as in {@code warning/Name:}, or ends it as in {@code
   * production.ERROR:} and {@code Name:error}.
   *
   * @param leads whether no plain word stands right before it
   */
  private @Nullable Found inWord(int from, int to, boolean leads, boolean afterNumber) {
    int end = Bytes.skipLetters(text, from);
    if (end < to && Bytes.isDigit(text[end])) {
      end++;
    }
    // Go's slog writes the levels in between as WARN+2.
    if (end + 1 < to
        && text[end] == '+'
        && Bytes.skipDigits(text, end + 1) == to
        && LevelWords.inCapitals(text, from, end) != null) {
      return new Found(from, to, true);
    }
    boolean startsWord =
        (end >= to || ":/".indexOf(text[end]) >= 0) && LevelWords.any(text, from, end) != null;
    if (!startsWord) {
      return atEndOfWord(from, to);
    }
    boolean capitals = LevelWords.isInCapitals(text, from, end);
    if (capitals && LevelWords.strong(text, from, end) != null) {
      return new Found(from, end, true);
    }
    boolean marked = isMarked(end, to);
    // "Error connecting" starts a sentence, and error/index.html is a path.
    boolean standsOut = marked || (text[from] > 'Z' && Bytes.peek(text, end) != '/');
    if (LevelWords.strong(text, from, end) != null && leads && standsOut) {
      return new Found(from, end, true);
    }
    // In "SERVICE ALERT:" it is the end of a label.
    boolean endsLabel =
        from >= start + 2
            && text[from - 1] == ' '
            && Bytes.isLetter(text[from - 2])
            && text[from - 2] <= 'Z';
    boolean isInitial = end == from + 1;
    if (capitals
        && (isInitial
            ? afterNumber || (leads && isSetOffAsInitial(from))
            : (leads || marked) && !endsLabel)) {
      noteUncertain(from, end);
    }
    return null;
  }

  private @Nullable Found atEndOfWord(int from, int to) {
    boolean hasColon = to > from && text[to - 1] == ':';
    int end = hasColon ? to - 1 : to;
    Found between = hasColon ? betweenSlashes(from, end) : null;
    if (between != null) {
      return between;
    }
    int word = startOfLevel(from, end);
    if (word == from || word == end) {
      return null;
    }
    boolean afterColon = text[word - 1] == ':' && (word == from + 1 || text[word - 2] != ':');
    boolean afterDot =
        text[word - 1] == '.' && hasColon && LevelWords.isInCapitals(text, word, end);
    return (afterColon || afterDot) && LevelWords.strong(text, word, end) != null
        ? new Found(word, end, true)
        : null;
  }

  /** As in Locust's {@code host/INFO/logger:}. */
  private @Nullable Found betweenSlashes(int from, int to) {
    int word = Bytes.find(text, from, to, '/') + 1;
    int end = word < to ? Bytes.find(text, word, to, '/') : to;
    return end < to
            && word > from + 1
            && LevelWords.isInCapitals(text, word, end)
            && LevelWords.strong(text, word, end) != null
        ? new Found(word, end, true)
        : null;
  }

  /** Whether what follows a word sets it off from the message. */
  private boolean isMarked(int end, int endOfWord) {
    if (Bytes.peek(text, end) == '/') {
      return text[endOfWord - 1] == ':' || Bytes.peek(text, endOfWord) == '[';
    }
    return MARKS.has(Bytes.peek(text, end))
        || Bytes.startsWith(text, end, " |")
        || Bytes.startsWith(text, end, " - ")
        || Bytes.startsWith(text, end, "  ")
        || Bytes.startsWith(text, end, " error: ");
  }

  /** One letter is a level only in a column of its own, or right before the time. */
  private boolean isSetOffAsInitial(int at) {
    return "|\t/".indexOf(Bytes.peek(text, at + 1)) >= 0
        || (limit < text.length && limit - at <= ", [".length() + 1);
  }

  private void noteUncertain(int from, int to) {
    if (uncertain == null && LevelWords.any(text, from, to) != null) {
      uncertain = new Found(from, to, false);
    }
  }

  /**
   * How much a part reads like the message. A capital letter starts a sentence, and counts double.
   */
  private int proseWeight(int from, int to) {
    int end = Bytes.skipLetters(text, from);
    if (end == from || end < to - 1) {
      return 0;
    }
    boolean isLabel = end < to && text[end] == ':' && LevelWords.isInCapitals(text, from, end);
    if (isLabel || PlainWords.isLinkingWord(text, from, end)) {
      return MOST_PROSE + 1;
    }
    for (int at = from + 1; at < end; at++) {
      if (text[at] <= 'Z') {
        return 0;
      }
    }
    return text[from] <= 'Z' ? MOST_PROSE : 1;
  }

  /** The start of the letters that end here, with one digit allowed after them. */
  private int startOfLevel(int from, int end) {
    int at = end > from && Bytes.isDigit(text[end - 1]) ? end - 1 : end;
    while (at > from && Bytes.isLetter(text[at - 1])) {
      at--;
    }
    return at;
  }

  private int endOfWord(int from) {
    int end = from;
    while (end < limit && !WORD_ENDS.has(text[end])) {
      end++;
    }
    return end;
  }

  private static int closerOf(int opener) {
    return switch (opener) {
      case '[' -> ']';
      case '<' -> '>';
      case '(' -> ')';
      default -> 0;
    };
  }
}
