package dev.weir.logformat;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.event.Level;
import dev.weir.text.Bytes;
import dev.weir.value.ShortTexts;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Recognises level names in free text, where some of them are also ordinary words. */
final class LevelWords {
  private static final int LONGEST = "INFORMATIONAL".length();

  private static final int LONGEST_PATH = 200;
  private static final int LONGEST_LOGGER_NAME = 60;
  private static final String NPM = "npm ";
  private static final String NEVER_WORDS = "HTTP FAIL EXCEPTION SILLY D1 D2 D3 D4 D5";

  /** These are levels in some log, and ordinary words or the names of threads in most. */
  private static final String ORDINARY_WORDS = "LOG NOTE SYSTEM CONFIG FINE SUCCESS ALERT VERBOSE";

  private static final Set<String> NEVER = Set.of(NEVER_WORDS.split(" "));
  private static final Set<String> NEVER_OR_ORDINARY =
      Set.of((NEVER_WORDS + " " + ORDINARY_WORDS).split(" "));

  /** Marks the outline of each level's word, which rules most other words out with no lookup. */
  private static final boolean[] OUTLINES = new boolean[1 << 14];

  static {
    for (String word : Level.spellings()) {
      OUTLINES[outline(word.charAt(0), word.charAt(word.length() - 1), word.length())] = true;
    }
  }

  private LevelWords() {}

  /** A word's first and last letter in either case, and its length. */
  private static int outline(int first, int last, int length) {
    return (first & 31) << 9 | (last & 31) << 4 | (length & 15);
  }

  /** The level of a word that means nothing else, in any letter case; or null. */
  static @Nullable Level strong(byte[] text, int from, int to) {
    return to - from < 3 ? null : unlessAmong(NEVER_OR_ORDINARY, text, from, to);
  }

  /** As {@link #strong(byte[], int, int)}, for a field that may hold other things than levels. */
  static @Nullable Level strong(Value value) {
    byte[] word = value instanceof Text text ? text.value().getBytes(UTF_8) : Bytes.NONE;
    return strong(word, 0, word.length);
  }

  /** The level of a word such as {@code ERROR}, {@code ERROR:} or {@code [ERROR]}; or null. */
  static @Nullable Level inCapitals(byte[] text, int from, int to) {
    int start = text[from] == '[' ? from + 1 : from;
    int end = text[to - 1] == ':' || text[to - 1] == ']' ? to - 1 : to;
    return isInCapitals(text, start, end) ? strong(text, start, end) : null;
  }

  /** The level of any word that some log uses for one; or null. */
  static @Nullable Level any(byte[] text, int from, int to) {
    return unlessAmong(NEVER, text, from, to);
  }

  private static @Nullable Level unlessAmong(Set<String> excluded, byte[] text, int from, int to) {
    if (!mayBeLevel(text, from, to)) {
      return null;
    }
    Text known = ShortTexts.find(text, from, to);
    String word = known == null ? Bytes.decode(text, from, to) : known.value();
    String capitals = isInCapitals(text, from, to) ? word : word.toUpperCase(Locale.ROOT);
    Level level = Level.named(capitals);
    return level == null || excluded.contains(capitals) ? null : level;
  }

  /** A quick test that every level's word passes, and few others do. */
  static boolean mayBeLevel(byte[] text, int from, int to) {
    return to > from
        && to - from <= LONGEST
        && Bytes.isLetter(text[from])
        && OUTLINES[outline(text[from], text[to - 1], to - from)];
  }

  static boolean isInCapitals(byte[] text, int from, int to) {
    int at = from;
    while (at < to && text[at] <= 'Z') {
      at++;
    }
    return at == to;
  }

  /**
   * The level that marks a line with no time, as in {@code error: …} or {@code [warn] …}; or null.
   */
  static @Nullable Level ofPlainLine(byte[] text, int from) {
    Level level = ofOwnLine(text, from);
    // With --multiline off, no later step gives a traceback its level.
    if (level == null && Bytes.startsWith(text, from, "Traceback (most recent call last)")) {
      return Level.ERROR;
    }
    return level == null ? behindRunner(text, from) : level;
  }

  private static @Nullable Level behindRunner(byte[] text, int from) {
    int own = RunnerPrefix.end(text, from);
    if (own == from) {
      return null;
    }
    Crashes.Start crash = Crashes.startedBy(text, own);
    Level level = crash == null ? ofOwnLine(text, own) : crash.level;
    return level == null ? InnerLevels.ofLine(Bytes.decode(text, own, text.length)) : level;
  }

  private static @Nullable Level ofOwnLine(byte[] text, int from) {
    if (Bytes.startsWith(text, from, NPM) || isPythonWarning(text, from)) {
      return ofToolLine(text, from);
    }
    LevelFinder.Found level =
        Bytes.isBlank(text[from]) ? null : LevelFinder.findBeforeProse(text, from);
    if (level == null) {
      return Diagnostics.levelOf(text, from);
    }
    boolean followsName = level.from() > from && text[level.from() - 1] == ':';
    return followsName || ":]/".indexOf(Bytes.peek(text, level.to())) >= 0
        ? any(text, level.from(), level.to())
        : Diagnostics.levelOf(text, from);
  }

  /** The level of what a build tool, a test runner or a runtime prints in a way of its own. */
  private static @Nullable Level ofToolLine(byte[] text, int from) {
    if (Bytes.startsWith(text, from, NPM)) {
      return strong(text, from + NPM.length(), Bytes.skipLetters(text, from + NPM.length()));
    }
    return isPythonWarning(text, from) ? Level.WARN : Diagnostics.levelOf(text, from);
  }

  /** {@code /app/jobs.py:41: DeprecationWarning: …} */
  private static boolean isPythonWarning(byte[] text, int from) {
    int colon = Bytes.find(text, from, Math.min(text.length, from + LONGEST_PATH), ':');
    if (colon < from + ".py".length() || !Bytes.startsWith(text, colon - ".py".length(), ".py:")) {
      return false;
    }
    int afterNumber = Bytes.skipDigits(text, colon + 1);
    if (!Bytes.startsWith(text, afterNumber, ": ")) {
      return false;
    }
    // A class may have a version in its name, as RemovedInDjango60Warning has.
    int version = Bytes.skipLetters(text, afterNumber + ": ".length());
    int end = Bytes.skipLetters(text, Bytes.skipDigits(text, version));
    return end - "Warning".length() > colon
        && Bytes.startsWith(text, end - "Warning".length(), "Warning:");
  }

  /**
   * The level that a message itself states, as in {@code error: …}, {@code <warn> …} or {@code …
   * level=error …}; or null.
   */
  static @Nullable Level impliedBy(byte[] text, int from) {
    int start = Bytes.skipBlanks(text, from);
    if (Bytes.startsWith(text, start, "{\"")) {
      return InnerLevels.ofJson(text, start);
    }
    if (isSystemFailure(text, start)) {
      return Level.ERROR;
    }
    // A program may give its name first, as in "nginx: [emerg] …".
    int afterName = Bytes.skipLetters(text, start);
    if (Bytes.startsWith(text, afterName, ": [") && strong(text, start, afterName) == null) {
      start = afterName + ": ".length();
    }
    boolean bracketed = Bytes.peek(text, start) == '[' || Bytes.peek(text, start) == '<';
    if (bracketed) {
      start++;
    }
    int end = Bytes.skipLetters(text, start);
    String terminators = bracketed ? "]> " : ": ";
    Level level = terminators.indexOf(Bytes.peek(text, end)) >= 0 ? strong(text, start, end) : null;
    Crashes.Start crash = level == null ? Crashes.startedBy(text, start) : null;
    if (crash != null) {
      return crash.level;
    }
    int limit = Math.min(text.length, start + 100);
    for (int equals = Bytes.find(text, start, limit, '=');
        level == null && equals < limit;
        equals = Bytes.find(text, equals + 1, limit, '=')) {
      // Heroku's router calls its level "at".
      if (endsInName(text, start, equals, "level") || endsInName(text, start, equals, "at")) {
        level = strong(text, equals + 1, Bytes.skipLetters(text, equals + 1));
      }
    }
    level = level == null ? afterPairs(text, start) : level;
    level = level == null ? afterLoggerName(text, start) : level;
    // A CI server puts a time before each line that a tool prints.
    level = level == null && from < text.length ? ofToolLine(text, from) : level;
    level = level == null && from > 0 ? ofOwnRecord(text, from) : level;
    return level == null ? behindRunner(text, Bytes.skipBlanks(text, from)) : level;
  }

  /** Syslog and CI servers put their own opening before a program's, which starts with a time. */
  private static @Nullable Level ofOwnRecord(byte[] text, int from) {
    int limit = Math.min(text.length, from + "E, [2000-01-01T00:0".length());
    int colon = Bytes.find(text, from, limit, ':');
    boolean hasClock =
        colon < limit
            && Bytes.isDigit(text[colon - 1])
            && Bytes.isDigit(Bytes.peek(text, colon + 1));
    return hasClock ? InnerLevels.ofLine(Bytes.decode(text, from, text.length)) : null;
  }

  private static boolean endsInName(byte[] text, int from, int to, String name) {
    int start = to - name.length();
    return start >= from
        && Bytes.startsWith(text, start, name)
        && (start == from || text[start - 1] == ' ');
  }

  /** A syslog file has lost the priority that systemd and the kernel gave to these. */
  private static boolean isSystemFailure(byte[] text, int from) {
    int afterUnit = Bytes.findBlank(text, from, text.length);
    return Bytes.startsWith(text, from, "Failed to start ")
        || Bytes.startsWith(text, from, "Out of memory: Kill")
        || Bytes.startsWith(text, afterUnit, " Failed with result '");
  }

  /** As in {@code Order Sync Worker - ERROR - …}, where the name is too long for an opening. */
  private static @Nullable Level afterLoggerName(byte[] text, int from) {
    int dash = Bytes.find(text, from, Math.min(text.length, from + LONGEST_LOGGER_NAME), '-');
    if (!Bytes.startsWith(text, dash, "- ")) {
      return null;
    }
    int start = dash + "- ".length();
    int end = Bytes.skipLetters(text, start);
    return end > start && Bytes.startsWith(text, end, " - ") ? inCapitals(text, start, end) : null;
  }

  /** As in {@code pid=1 job=mail ERROR: …}. */
  private static @Nullable Level afterPairs(byte[] text, int from) {
    int word = from;
    while (LogfmtParser.startsWithPair(text, word)) {
      word = Bytes.skipBlanks(text, Bytes.findBlank(text, word, text.length));
    }
    return word > from && word < text.length
        ? inCapitals(text, word, Bytes.findBlank(text, word, text.length))
        : null;
  }
}
