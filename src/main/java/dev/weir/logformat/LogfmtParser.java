package dev.weir.logformat;

import static dev.weir.value.Nothing.NULL;

import dev.weir.event.Level;
import dev.weir.event.Roles;
import dev.weir.text.ByteSet;
import dev.weir.text.Bytes;
import dev.weir.time.Timestamp;
import dev.weir.time.TimestampScanner;
import dev.weir.value.Bool;
import dev.weir.value.Decoder;
import dev.weir.value.FieldIndexer;
import dev.weir.value.Numbers;
import dev.weir.value.Text;
import dev.weir.value.Value;
import org.jspecify.annotations.Nullable;

/**
 * {@code key=value} pairs. A value may stand in double or single quotes; one whose double quote
 * never closes runs to the end of the line.
 */
final class LogfmtParser implements Parser {
  /** What Go prints for no error. Read as text, it would count as one. */
  private static final String GO_NIL = "<nil>";

  static final LogFormat FORMAT =
      new LogFormat(
              "logfmt",
              (timestamps, guessing) -> new LogfmtParser(guessing),
              first -> isSpace(first) || isNameCharacter((byte) first),
              Framing.LINES,
              // Heroku calls the level "at".
              Roles.COMMON.withDialect(
                  shape -> shape.has("at"),
                  Roles.COMMON.withImpliedLevel("at", LevelWords::strong)))
          .indexedBy(parser -> new LogfmtLines());

  /** Both ends of the range of a key with no value. No real value can end at zero. */
  private static final int BARE = 0;

  /** These hold a sentence, so the words after them are more of it, and no flags. */
  private static final String[] SENTENCE_NAMES = {"msg=", "message=", "err=", "error="};

  /** A pair for the time, level or message shows a record, however many bare words it has. */
  private static final String[] USUAL_NAMES = {
    "level=", "lvl=", "severity=", "at=", "msg=", "message=", "ts=", "time=", "timestamp="
  };

  private static final ByteSet NAME_MARKS = ByteSet.of("_.-@$/:#[]");
  private static final ByteSet TRY = ByteSet.of("0123456789.:-,");
  static final Decoder VALUES =
      new Decoder() {
        @Override
        public Value decode(byte[] text, int from, int to) {
          return value(text, from, to);
        }

        @Override
        public boolean readsNumbers(int slot) {
          return true;
        }
      };

  private final FieldIndexer index = new FieldIndexer(Parsed.AS_TEXT);
  private final boolean guessing;

  /**
   * @param guessing whether to refuse text that merely has a pair in it
   */
  public LogfmtParser(boolean guessing) {
    this.guessing = guessing;
  }

  @Override
  public @Nullable Parsed parse(byte[] text, int from) {
    return parse(text, from, true);
  }

  @Nullable Parsed withoutBareWords(byte[] text, int from) {
    return parse(text, from, false);
  }

  /**
   * Where the pairs of a sentence begin, which is its end if there are none. One pair alone counts
   * only at the end, since a sentence may merely mention it.
   */
  static int startOfPairs(byte[] text, int from) {
    int start = text.length;
    boolean endsInPair = false;
    for (int at = skipSpace(text, from); at < text.length; ) {
      endsInPair = startsWithPair(text, at);
      if (endsInPair && start < at) {
        return start;
      }
      start = endsInPair ? at : start;
      int end =
          endsInPair
              ? endOfPair(text, Bytes.find(text, at, text.length, '=') + 1)
              : endOfValue(text, at);
      at = skipSpace(text, end);
    }
    return endsInPair ? start : text.length;
  }

  private @Nullable Parsed parse(byte[] text, int from, boolean keepsBareWords) {
    int at = skipSpace(text, from);
    if (guessing && !startsWithPair(text, at)) {
      return null;
    }
    index.clear();
    int pairs = 0;
    int lastValue = text.length;
    boolean hasUsualName = false;
    boolean hasCommas = false;
    Level bareLevel = null;
    boolean levelOpensMessage = false;
    while (at < text.length) {
      int keyEnd = at;
      while (keyEnd < text.length
          && !isSpace(text[keyEnd])
          && text[keyEnd] != '='
          && text[keyEnd] != '"') {
        keyEnd++;
      }
      int end;
      if (keyEnd > at && Bytes.peek(text, keyEnd) == '=') {
        end = endOfPair(text, keyEnd + 1);
        if (startsWithAny(text, at, SENTENCE_NAMES)) {
          end = withFurtherWords(text, keyEnd + 1, end);
        }
        boolean endsInComma = text[end - 1] == ',' && startsWithPair(text, skipSpace(text, end));
        // The first pair shows whether commas part the pairs, or may belong to a header's value.
        // A header's value has an equals sign, but so may a mail address in angle brackets.
        hasCommas |=
            pairs == 0
                && endsInComma
                && (text[keyEnd + 1] == '<' || Bytes.find(text, keyEnd + 1, end, '=') == end);
        boolean endsInSign =
            (hasCommas && endsInComma) || (!keepsBareWords && endsInPunctuation(text, keyEnd, end));
        index.add(at, keyEnd, keyEnd + 1, endsInSign ? end - 1 : end);
        pairs++;
        lastValue = keyEnd + 1;
        hasUsualName = hasUsualName || startsWithAny(text, at, USUAL_NAMES);
      } else {
        end = endOfValue(text, at);
        if (bareLevel == null) {
          boolean isBracketed = text[at] == '[' && text[end - 1] == ']';
          bareLevel =
              isBracketed
                  ? LevelWords.strong(text, at + 1, end - 1)
                  : LevelWords.inCapitals(text, at, end);
          levelOpensMessage =
              bareLevel != null && index.count() == pairs && !Bytes.isLetter(text[end - 1]);
        }
        if (keepsBareWords) {
          index.add(at, end, BARE, BARE);
        }
      }
      at = skipSpace(text, end);
    }
    int bareWords = index.count() - pairs;
    if (pairs == 0 || (guessing && (pairs <= bareWords || levelOpensMessage) && !hasUsualName)) {
      return null;
    }
    Parsed.Kind kind = index.count() == 1 ? Parsed.Kind.LONE_PAIR : Parsed.Kind.FIELDS;
    Parsed parsed = new Parsed(kind, FORMAT, index.repeatsAsArrays(text, VALUES));
    parsed.level = bareLevel;
    parsed.hidesPairs = hidesPairs(text, lastValue);
    return parsed;
  }

  /** Whether a sentence has put a sign after a pair whose value is a number or in single quotes. */
  private static boolean endsInPunctuation(byte[] text, int sign, int end) {
    int first = Bytes.peek(text, sign + 1);
    return end > sign + 2
        && ",;)]".indexOf(text[end - 1]) >= 0
        && (first == '\''
            ? text[end - 2] == '\''
            : Bytes.isDigit(first) && Bytes.isDigit(text[end - 2]));
  }

  private static boolean hidesPairs(byte[] text, int value) {
    if (Bytes.peek(text, value) != '"'
        || Bytes.closingQuote(text, value, text.length) < text.length) {
      return false;
    }
    int word = value;
    do {
      word = Bytes.skipBlanks(text, Bytes.findBlank(text, word, text.length));
    } while (word < text.length && !startsWithPair(text, word));
    return word < text.length;
  }

  /** Extends an unquoted value over the bare words after it. */
  private static int withFurtherWords(byte[] text, int from, int firstEnd) {
    int end = firstEnd;
    boolean isUnquoted = end > from && text[from] != '"' && text[from] != '\'';
    for (int word = Bytes.skipBlanks(text, end);
        isUnquoted && !endsWord(text, word) && !startsWithPair(text, word);
        word = Bytes.skipBlanks(text, end)) {
      end = endOfValue(text, word);
    }
    return end;
  }

  private static boolean startsWithAny(byte[] text, int from, String[] names) {
    for (String name : names) {
      if (Bytes.startsWith(text, from, name)) {
        return true;
      }
    }
    return false;
  }

  /** Where a pair ends whose value starts at {@code from}. */
  static int endOfPair(byte[] text, int from) {
    return withFurtherTries(text, from, withTimeOfDay(text, from, endOfValue(text, from)));
  }

  /**
   * Extends a number over those that follow it, as in {@code 502, 200} or {@code 0.004 : 3.101}.
   * nginx writes one for each server that it tried, and does not quote them.
   */
  private static int withFurtherTries(byte[] text, int from, int firstEnd) {
    int end = firstEnd;
    while (Bytes.peek(text, end + 1) == ':' || text[end - 1] == ',') {
      boolean followsColon = Bytes.startsWith(text, end, " : ");
      int next = end + (followsColon ? " : ".length() : " ".length());
      if (next >= text.length
          || !(followsColon || text[end - 1] == ',')
          || !isTry(text, from, firstEnd)
          || !isTry(text, next, endOfValue(text, next))) {
        break;
      }
      end = endOfValue(text, next);
    }
    return end;
  }

  private static boolean isTry(byte[] text, int from, int to) {
    int at = from;
    while (at < to && TRY.has(text[at])) {
      at++;
    }
    return at == to && to > from;
  }

  /**
   * Extends a value over the space in an unquoted {@code 2024-01-15 10:00:00}, which would
   * otherwise be read as midnight.
   */
  private static int withTimeOfDay(byte[] text, int from, int end) {
    boolean clockFollows = Bytes.peek(text, end + 3) == ':' && Bytes.isDigit(text[end + 1]);
    Timestamp timestamp = clockFollows ? TimestampScanner.scan(text, from) : null;
    return timestamp != null && timestamp.end() > end && endsWord(text, timestamp.end())
        ? timestamp.end()
        : end;
  }

  /** Whether a name and {@code =} stand at {@code from}, as opposed to a URL, an option or code. */
  static boolean startsWithPair(byte[] text, int from) {
    // Go's slog writes this for a value that it was given with no key.
    int at =
        Bytes.peek(text, from) == '!' && Bytes.startsWith(text, from, "!BADKEY=") ? from + 1 : from;
    while (at < text.length
        && isNameCharacter(text[at])
        && !(text[at] == ':' && Bytes.startsWith(text, at, "://"))) {
      at++;
    }
    return at > from && Bytes.peek(text, at) == '=' && "-[:/#".indexOf(text[from]) < 0;
  }

  /** Where the value that starts at {@code from} ends. */
  static int endOfValue(byte[] text, int from) {
    int at = from;
    int first = Bytes.peek(text, from);
    if (first == '"') {
      at = Bytes.closingQuote(text, from, text.length);
    } else if (first == '\'') {
      int close = Bytes.find(text, from + 1, text.length, '\'');
      if (close < text.length && endsWord(text, close + 1)) {
        at = close;
      }
    } else if (from > 0 && text[from - 1] == '=' && startsJson(text, from)) {
      at = lastOfJson(text, from);
    }
    while (at < text.length && !isSpace(text[at])) {
      at++;
    }
    return at;
  }

  static boolean startsJson(byte[] text, int from) {
    return Bytes.startsWith(text, from, "{\"") || Bytes.startsWith(text, from, "[{\"");
  }

  /**
   * Where the brackets of JSON that was logged without quotes close; otherwise its start. JSON has
   * no = outside its strings, and stopping at one keeps the time linear.
   */
  private static int lastOfJson(byte[] text, int from) {
    int depth = 0;
    for (int at = from; at < text.length && text[at] != '=' && text[at] != '\\'; at++) {
      if (text[at] == '"') {
        at = Bytes.closingQuote(text, at, text.length);
      } else if (text[at] == '{' || text[at] == '[') {
        depth++;
      } else if ((text[at] == '}' || text[at] == ']') && --depth == 0) {
        return at;
      }
    }
    return from;
  }

  static Value value(byte[] text, int from, int to) {
    if (to == BARE) {
      return Bool.TRUE;
    }
    if (from < to && text[from] == '"') {
      int close = Bytes.closingQuote(text, from, to);
      if (close >= to - 1) {
        return new Text(QuotedText.unescape(text, from + 1, close));
      }
    }
    if (to - from == GO_NIL.length() && Bytes.startsWith(text, from, GO_NIL)) {
      return NULL;
    }
    return from + 1 < to && text[from] == '\'' && Bytes.find(text, from + 1, to, '\'') == to - 1
        ? new Text(Bytes.decode(text, from + 1, to - 1))
        : Numbers.infer(text, from, to);
  }

  private static boolean isNameCharacter(int c) {
    return Bytes.isLetter(c) || Bytes.isDigit(c) || c < 0 || NAME_MARKS.has(c);
  }

  private static int skipSpace(byte[] text, int from) {
    return Bytes.skipSpace(text, from, text.length);
  }

  private static boolean endsWord(byte[] text, int at) {
    return at == text.length || isSpace(text[at]);
  }

  private static boolean isSpace(int c) {
    return c <= ' ' && (Bytes.isBlank(c) || c == '\n');
  }
}
