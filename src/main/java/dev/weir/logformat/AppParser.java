package dev.weir.logformat;

import dev.weir.event.Level;
import dev.weir.event.Roles;
import dev.weir.text.ByteSet;
import dev.weir.text.Bytes;
import dev.weir.value.Fields;
import dev.weir.value.Text;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Text whose opening has a time or a level, as logging libraries and servers write it. */
final class AppParser implements Parser {
  static final LogFormat FORMAT =
      new LogFormat(
              "app",
              (timestamps, guessing) -> new AppParser(timestamps),
              first -> first != '\t',
              Framing.TRACES,
              Roles.COMMON.withOwn("timestamp", "level", "message"))
          .indexedBy(AppLines::new);

  static final FixedFields FIELDS =
      new FixedFields("timestamp level context message", Parsed.AS_TEXT);
  static final int TIMESTAMP = 0;
  static final int LEVEL = 1;
  private static final int CONTEXT = 2;
  static final int MESSAGE = 3;
  private static final int EPOCH_DIGITS = 10;
  private static final int LONGEST_THREAD_NAME = 120;
  private static final String[] SEPARATORS = {"- ", "-- : ", "-- ", "| ", ": "};

  private static final ByteSet SEPARATOR_STARTS = ByteSet.of("-|:");
  private static final ByteSet CLOSERS = ByteSet.of("]>)/");
  private static final ByteSet PARTING_MARKS = ByteSet.of(":|,;");
  private static final ByteSet BEFORE_CONTEXT = ByteSet.of(" \t:/|-,;]>)");
  private static final ByteSet AFTER_CONTEXT = ByteSet.of(" \t:/|-,;[<(.]");

  private final TimestampCache timestamps;

  AppParser(TimestampCache timestamps) {
    this.timestamps = timestamps;
  }

  @Override
  public @Nullable Parsed parse(byte[] text, int from) {
    int start = Bytes.skipBlanks(text, from);
    if (start == text.length || Crashes.startedBy(text, start) != null) {
      return null;
    }
    TimeLocator.Found time = TimeLocator.find(text, start, timestamps);
    LevelFinder.Found level = time == null ? null : levelAround(time, text, start);
    if (time != null
        && (time.isCertain() || level != null)
        && !isInMessage(time, level, text, start)) {
      return timed(text, start, time, level);
    }
    level = levelOfUntimed(text, from, start);
    return level == null ? null : untimed(text, start, level);
  }

  private static LevelFinder.@Nullable Found levelAround(
      TimeLocator.Found time, byte[] text, int start) {
    if (followsInitial(time, text, start)) {
      return new LevelFinder.Found(time.from() - 1, time.from(), true);
    }
    LevelFinder.Found before =
        time.from() > start + 1 ? LevelFinder.find(text, start, time.from()) : null;
    if (before != null && before.isCertain()) {
      return before;
    }
    LevelFinder.Found after = LevelFinder.find(text, skipPunctuation(text, time.to()), text.length);
    return after != null && (after.isCertain() || before == null) ? after : before;
  }

  /** Whether the time is only a value that the message mentions. */
  private static boolean isInMessage(
      TimeLocator.Found time, LevelFinder.@Nullable Found level, byte[] text, int start) {
    boolean levelLeads = level != null && level.to() <= time.from();
    int between = level != null && levelLeads ? skipPunctuation(text, level.to()) : start;
    if (between >= time.from() - 1) {
      return false;
    }
    boolean isNumber = Bytes.skipDigits(text, time.from()) >= time.from() + EPOCH_DIGITS;
    // Maven writes how long a module took as 12:41 min.
    boolean lacksSeconds = time.to() - time.from() <= "12:41".length();
    return time.to() == text.length || (levelLeads && (isNumber || lacksSeconds));
  }

  /** As in glog's {@code I0115 10:00:00.123456 1234 file.go:12] message}. */
  private static boolean followsInitial(TimeLocator.Found time, byte[] text, int start) {
    return time.from() > start && Bytes.isLetter(text[time.from() - 1]);
  }

  /**
   * With no time to vouch for it, a level must be in capitals, set off, and before any plain word.
   */
  private static LevelFinder.@Nullable Found levelOfUntimed(byte[] text, int from, int start) {
    if (start > from && !isPaddedLevel(text, from)) {
      return null;
    }
    LevelFinder.Found level = LevelFinder.findBeforeProse(text, start);
    if (level == null || !LevelWords.isInCapitals(text, level.from(), level.to())) {
      return null;
    }
    int next = Bytes.peek(text, level.to());
    boolean isSetOff =
        level.from() == start
            || next == ':'
            || Bytes.find(text, start, level.from(), '[') < level.from();
    return isSetOff && "\0 \t:[]|".indexOf(next) >= 0 ? level : null;
  }

  /** Loggers pad INFO and WARN to the width of ERROR, which is no indentation. */
  static boolean isPaddedLevel(byte[] text, int from) {
    return Bytes.startsWith(text, from, " INFO ") || Bytes.startsWith(text, from, " WARN ");
  }

  private static Parsed timed(
      byte[] text, int start, TimeLocator.Found time, LevelFinder.@Nullable Found level) {
    boolean levelLeads = level != null && level.from() < time.from();
    int firstStart = level != null && levelLeads ? level.from() : time.from();
    int firstEnd = level != null && levelLeads ? level.to() : time.to();
    int secondStart = level == null || levelLeads ? time.from() : level.from();
    int last = level == null || levelLeads ? time.to() : level.to();
    int close = endOfOpenBracket(text, followsInitial(time, text, start) ? -1 : start, last);
    int message = skipPunctuation(text, close);
    // Ruby starts its line with the level's initial, and has the whole word later.
    int lead = Bytes.startsWith(text, start + 1, ", [") ? start + 3 : start;

    int[] ranges = FIELDS.newRanges();
    FixedFields.set(ranges, TIMESTAMP, time.from(), time.to());
    FixedFields.set(ranges, MESSAGE, message, text.length);
    Context context = new Context(text);
    context.add(lead, firstStart);
    context.add(firstEnd, secondStart);
    context.add(last, close);
    Parsed parsed = record(text, ranges, level, context);
    if (level == null) {
      Level redis = redisLevel(text, start, message);
      parsed.level = redis == null ? LevelWords.impliedBy(text, message) : redis;
    }
    return parsed;
  }

  private static Parsed untimed(byte[] text, int start, LevelFinder.Found level) {
    // Build tools indent what follows the level, and the indent is part of the message.
    int message =
        Bytes.startsWith(text, level.to(), "] ")
            ? level.to() + 2
            : skipPunctuation(text, level.to());
    int[] ranges = FIELDS.newRanges();
    FixedFields.set(ranges, MESSAGE, message, text.length);
    Context context = new Context(text);
    context.add(start, level.from());
    return record(text, ranges, level, context);
  }

  private static Parsed record(
      byte[] text, int[] ranges, LevelFinder.@Nullable Found level, Context context) {
    if (level != null) {
      FixedFields.set(ranges, LEVEL, level.from(), level.to());
    }
    if (context.to > context.from) {
      FixedFields.set(ranges, CONTEXT, context.from, context.to);
    }
    Fields fields = FIELDS.over(text, ranges);
    if (context.earlier != null) {
      fields.put("context", new Text(context.toString()));
    }
    return new Parsed(Parsed.Kind.FIELDS, FORMAT, fields);
  }

  /**
   * Redis starts a line with {@code pid:role}, and gives the level as a mark before the message.
   */
  private static @Nullable Level redisLevel(byte[] text, int start, int message) {
    int colon = Bytes.skipDigits(text, start);
    if (colon == start
        || Bytes.peek(text, colon) != ':'
        || !Bytes.isLetter(Bytes.peek(text, colon + 1))) {
      return null;
    }
    return switch (Bytes.peek(text, message)) {
      case '#' -> isRedisError(Bytes.decode(text, message, text.length)) ? Level.ERROR : Level.WARN;
      case '*' -> Level.INFO;
      default -> Level.DEBUG;
    };
  }

  /** Redis has no mark for anything worse than a warning. */
  private static boolean isRedisError(String message) {
    return Redis.ERROR.matcher(message).matches();
  }

  /** Compiled on first use, which most runs never reach. */
  private static final class Redis {
    static final Pattern ERROR =
        Pattern.compile(
            "# (?!(?i:warning))(?:Failed|Can't|Out Of Memory|Bad file format|Wrong signature|Wrong RDB|Short read|.*(?:[Ee]rror|crashed|Too many open files|terminated by signal)).*");
  }

  /**
   * The opening goes on to the end of a bracket that is still open, as in {@code [time INFO
   * module]}.
   *
   * @param start where the line starts, or -1 if its format leaves the opening bracket out
   */
  private static int endOfOpenBracket(byte[] text, int start, int from) {
    int at = from - 1;
    while (start >= 0 && at >= start && text[at] != '[' && text[at] != ']') {
      at--;
    }
    if (start >= 0 && (at < start || text[at] != '[')) {
      return from;
    }
    int close = Bytes.find(text, from, Math.min(text.length, from + LONGEST_THREAD_NAME), ']');
    return Bytes.peek(text, close) == ']' ? close : from;
  }

  /**
   * Skips the bracket that closes a part of the opening, and the marks that part it from the next.
   */
  private static int skipPunctuation(byte[] text, int from) {
    int at = Bytes.skipBlanks(text, from);
    if (CLOSERS.has(Bytes.peek(text, at)) && (at == from || text[at] != '/')) {
      at++;
    }
    if (PARTING_MARKS.has(Bytes.peek(text, at))) {
      at++;
    }
    at = Bytes.skipBlanks(text, at);
    if (!SEPARATOR_STARTS.has(Bytes.peek(text, at))) {
      return at;
    }
    for (String mark : SEPARATORS) {
      if (Bytes.startsWith(text, at, mark)) {
        return Bytes.skipBlanks(text, at + mark.length());
      }
    }
    return at;
  }

  /**
   * What the opening has besides the time and the level, such as a thread, a process or a logger.
   */
  private static final class Context {
    private final byte[] text;

    /** The last piece. Most lines have only one, which then need not be decoded. */
    int from;

    int to;
    @Nullable String earlier;

    Context(byte[] text) {
      this.text = text;
    }

    /** Adds a piece, without the marks around it. */
    void add(int pieceStart, int pieceEnd) {
      int start = pieceStart;
      int end = pieceEnd;
      while (start < end && BEFORE_CONTEXT.has(text[start])) {
        start++;
      }
      while (end > start && AFTER_CONTEXT.has(text[end - 1])) {
        end--;
      }
      if (end <= start) {
        return;
      }
      int inner = text[start] == '[' ? start + 1 : start;
      if (Bytes.find(text, inner, end, '[') == end && Bytes.find(text, inner, end, ']') == end) {
        start = inner;
      } else if (Bytes.peek(text, end) == ']') {
        end++;
      }
      if (to > from) {
        earlier = toString();
      }
      from = start;
      to = end;
    }

    @Override
    public String toString() {
      String last = Bytes.decode(text, from, to);
      return earlier == null ? last : earlier + " " + last;
    }
  }
}
