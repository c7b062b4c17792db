package dev.weir.logformat;

import dev.weir.event.Level;
import dev.weir.event.Roles;
import dev.weir.text.Bytes;
import dev.weir.time.Timestamp;
import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Syslog as RFC 3164 and RFC 5424 give it, and as rsyslog, journalctl and BusyBox write it. */
final class SyslogParser implements Parser {
  static final LogFormat FORMAT =
      new LogFormat(
          "syslog",
          SyslogParser::new,
          first -> first > ' ',
          Framing.INDENTED,
          Roles.COMMON.withOwn("timestamp", "level", "message"));

  private static final FixedFields FIELDS =
      new FixedFields("timestamp host program pid# msgid message repeated#", Parsed.AS_TEXT);
  private static final int TIMESTAMP = 0;
  private static final int HOST = 1;
  private static final int PROGRAM = 2;
  private static final int PID = 3;
  private static final int MSGID = 4;
  private static final int MESSAGE = 5;
  private static final int REPEATS = 6;
  private static final String REPEATED = "message repeated ";
  private static final String TIMES = " times: [";
  private static final int LONGEST_TAG = 200;
  private static final int LONGEST_COUNT = 8;
  private static final int RSYSLOG_TIME_LENGTH = "2024-01-15T10:00:00.123456+01:00".length();
  private static final List<String> FACILITIES =
      List.of(
          "kern user mail daemon auth syslog lpr news uucp cron authpriv ftp ntp audit alert clock local0 local1 local2 local3 local4 local5 local6 local7"
              .split(" "));
  private static final List<String> SEVERITIES =
      List.of("emerg alert crit err warning notice info debug".split(" "));

  private final TimestampCache timestamps;
  private final boolean guessing;

  /**
   * @param guessing whether to refuse a line that could as well be an application's
   */
  SyslogParser(TimestampCache timestamps, boolean guessing) {
    this.timestamps = timestamps;
    this.guessing = guessing;
  }

  @Override
  public @Nullable Parsed parse(byte[] text, int from) {
    int start = afterOctetCount(text, from);
    return start > from && endOfFrame(text, from) < text.length
        ? frames(text, from)
        : message(text, start);
  }

  /** Over TCP, a message may come after its length in bytes and a space. */
  private static int afterOctetCount(byte[] text, int from) {
    int end = Bytes.skipDigits(text, from);
    boolean counted =
        end > from
            && end - from <= LONGEST_COUNT
            && Bytes.startsWith(text, end, " <")
            && Bytes.isDigit(Bytes.peek(text, end + 2));
    return counted ? end + 1 : from;
  }

  /** Where the next counted message starts, or else the end of the line. */
  private static int endOfFrame(byte[] text, int from) {
    int start = afterOctetCount(text, from);
    int end = start + Integer.parseInt(Bytes.decode(text, from, start - 1));
    return afterOctetCount(text, end) > end ? end : text.length;
  }

  /** Reads counted messages that have no line break between them. */
  private @Nullable Parsed frames(byte[] text, int from) {
    List<Parsed> messages = new ArrayList<>();
    for (int at = from; at < text.length; at = endOfFrame(text, at)) {
      byte[] frame = Arrays.copyOfRange(text, at, endOfFrame(text, at));
      Parsed message = message(frame, afterOctetCount(frame, 0));
      if (message == null) {
        return null;
      }
      message.text = frame;
      messages.add(message.of(frame, 0));
    }
    return Parsed.several(messages, text, from);
  }

  private @Nullable Parsed message(byte[] text, int from) {
    int close = Bytes.peek(text, from) == '<' ? Bytes.skipDigits(text, from + 1) : from;
    int priority =
        close > from + 1 && close <= from + 4 && Bytes.peek(text, close) == '>'
            ? Integer.parseInt(Bytes.decode(text, from + 1, close))
            : -1;
    if (priority >= FACILITIES.size() * SEVERITIES.size()) {
      return null;
    }
    int start = priority < 0 ? from : close + 1;
    Parsed parsed =
        priority >= 0 && Bytes.startsWith(text, start, "1 ") ? rfc5424(text, start + 2) : null;
    if (parsed == null) {
      parsed =
          traditional(text, priority < 0 ? start : Bytes.skipBlanks(text, start), priority >= 0);
    }
    if (parsed != null && priority >= 0) {
      putPriority(
          parsed.fields,
          FACILITIES.get(priority / SEVERITIES.size()),
          SEVERITIES.get(priority % SEVERITIES.size()));
    }
    return parsed;
  }

  private static void putPriority(Fields fields, String facility, String severity) {
    fields.putAside("facility", new Text(facility));
    Level own = severity.equals("info") ? InnerLevels.ifWorseThanInfo(fields.get("message")) : null;
    if (own == null) {
      fields.putAside("level", new Text(severity));
    } else {
      fields.putAside("level", new Text(own.toString()));
      fields.putAside("syslog_level", new Text(severity));
    }
  }

  private static @Nullable Parsed rfc5424(byte[] text, int from) {
    int[] ranges = FIELDS.newRanges();
    int at = from;
    for (int slot = TIMESTAMP; slot <= MSGID; slot++) {
      int end = Bytes.find(text, at, text.length, ' ');
      if (end == text.length) {
        return null;
      }
      FixedFields.setUnlessDash(ranges, slot, text, at, end);
      at = end + 1;
    }
    Map<String, List<Value>> parameters = new LinkedHashMap<>();
    boolean noStructuredData =
        Bytes.peek(text, at) == '-' && (at + 1 == text.length || text[at + 1] == ' ');
    at = noStructuredData ? at + 1 : StructuredData.read(text, at, parameters);
    if (Bytes.peek(text, at) == ' ') {
      at++;
    }
    boolean hasBom =
        Bytes.peek(text, at) == (byte) 0xef
            && Bytes.peek(text, at + 1) == (byte) 0xbb
            && Bytes.peek(text, at + 2) == (byte) 0xbf;
    FixedFields.set(ranges, MESSAGE, hasBom ? at + 3 : at, text.length);
    Fields fields = FIELDS.over(text, ranges);
    parameters.forEach(
        (name, values) ->
            fields.putAside(
                name.equals("level") || name.equals("facility") ? "_" + name : name,
                name,
                Items.unlessSingle(values)));
    return new Parsed(Parsed.Kind.FIELDS, FORMAT, fields);
  }

  private @Nullable Parsed traditional(byte[] text, int from, boolean hasPriority) {
    Timestamp timestamp = timestamps.at(text, from);
    boolean sure = hasPriority || !guessing;
    int[] ranges = FIELDS.newRanges();
    if (timestamp == null || !timestamp.hasDate() || Bytes.peek(text, timestamp.end()) != ' ') {
      // RFC 3164 lets a sender leave out all but the priority.
      return hasPriority
          ? withMessage(text, Math.max(from, tag(text, from, ranges)), ranges)
          : null;
    }
    boolean classic =
        Bytes.isLetter(text[from])
            && Bytes.peek(text, from + 3) == ' '
            && timestamp.end() - from <= "Jan 15 10:00:00.123456".length()
            && Bytes.find(text, from, timestamp.end(), ':') <= from + 9;
    boolean rfc3339 = Bytes.peek(text, from + 10) == 'T' && timestamp.hasOffset();
    if (!sure && !classic && !rfc3339) {
      return null;
    }
    FixedFields.set(ranges, TIMESTAMP, from, timestamp.end());
    int host = timestamp.end() + 1;
    int hostEnd = Bytes.find(text, host, text.length, ' ');
    if (!isHost(text, host, hostEnd)) {
      int message = tag(text, host, ranges);
      if (message < 0 && hasPriority) {
        return withMessage(text, host, ranges);
      }
      return message >= 0 && (sure || (classic && ranges[2 * PID] >= 0))
          ? withMessage(text, message, ranges)
          : null;
    }
    FixedFields.set(ranges, HOST, host, hostEnd);
    int rest = Math.min(hostEnd + 1, text.length);
    int selectorEnd = Bytes.find(text, rest, text.length, ' ');
    int dot = Bytes.find(text, rest, selectorEnd, '.');
    boolean hasSelector =
        dot < selectorEnd
            && LevelWords.any(text, dot + 1, selectorEnd) != null
            && FACILITIES.contains(Bytes.decode(text, rest, dot));
    int tag = hasSelector ? Math.min(selectorEnd + 1, text.length) : rest;
    int message = tag(text, tag, ranges);
    if (!sure && !hasSelector && !isPlainlySyslog(text, ranges, classic, message >= 0 ? -1 : tag)) {
      return null;
    }
    Parsed parsed = withMessage(text, message < 0 ? tag : message, ranges);
    if (hasSelector && !hasPriority) {
      putPriority(
          parsed.fields, Bytes.decode(text, rest, dot), Bytes.decode(text, dot + 1, selectorEnd));
    }
    return parsed;
  }

  /**
   * Tells {@code host program: text} from {@code Connection failed: text}.
   *
   * @param untagged where the message starts if there is no program, else -1
   */
  private static boolean isPlainlySyslog(byte[] text, int[] ranges, boolean classic, int untagged) {
    int host = ranges[2 * HOST];
    int hostEnd = ranges[2 * HOST + 1];
    if (LevelWords.strong(text, host, hostEnd) != null
        || (untagged < 0
            && LevelWords.strong(text, ranges[2 * PROGRAM], ranges[2 * PROGRAM + 1]) != null)) {
      return false;
    }
    boolean isWord = Bytes.skipLetters(text, host) == hostEnd;
    if (untagged >= 0) {
      return classic
          && (!isWord
              || LogfmtParser.startsWithPair(text, untagged)
              || Bytes.startsWith(text, untagged, "last message repeated")
              || Bytes.startsWith(text, untagged, "-- MARK --"));
    }
    boolean startsSentence =
        isWord && text[host] <= 'Z' && hostEnd > host + 1 && isLowerCase(text, host + 1, hostEnd);
    int timeEnd = ranges[2 * TIMESTAMP + 1];
    boolean byRsyslog =
        text[timeEnd - 1] != 'Z'
            && (!startsSentence || timeEnd - ranges[2 * TIMESTAMP] == RSYSLOG_TIME_LENGTH);
    return classic
        || ranges[2 * PID] >= 0
        || byRsyslog
        || !isWord
        || Bytes.startsWith(text, ranges[2 * PROGRAM], "kernel:");
  }

  private static boolean isLowerCase(byte[] letters, int from, int to) {
    int at = from;
    while (at < to && letters[at] >= 'a') {
      at++;
    }
    return at == to;
  }

  private static Parsed withMessage(byte[] text, int from, int[] ranges) {
    // rsyslog folds equal messages into "message repeated 9 times: [ text]".
    int count = from + REPEATED.length();
    int countEnd = Bytes.startsWith(text, from, REPEATED) ? Bytes.skipDigits(text, count) : count;
    boolean isFolded =
        countEnd > count
            && countEnd - count <= LONGEST_COUNT
            && Bytes.startsWith(text, countEnd, TIMES)
            && text[text.length - 1] == ']';
    int start = isFolded ? Bytes.skipBlanks(text, countEnd + TIMES.length()) : from;
    FixedFields.set(ranges, MESSAGE, start, isFolded ? text.length - 1 : text.length);
    if (isFolded) {
      FixedFields.set(ranges, REPEATS, count, countEnd);
    }
    Parsed parsed = new Parsed(Parsed.Kind.FIELDS, FORMAT, FIELDS.over(text, ranges));
    parsed.level = LevelWords.impliedBy(text, start);
    return parsed;
  }

  /**
   * Takes {@code program:} or {@code program[pid]:} and gives where the message starts, or gives
   * -1.
   */
  private static int tag(byte[] text, int from, int[] ranges) {
    if (LogfmtParser.startsWithPair(text, from)) {
      return -1;
    }
    int limit = Math.min(text.length, from + LONGEST_TAG);
    int wordEnd = Bytes.find(text, from, limit, ' ');
    int open = Bytes.find(text, from, limit, '[');
    int close = Bytes.find(text, open, limit, ']');
    boolean inFirstWord = close < wordEnd && (close + 1 == wordEnd || text[close + 1] == ':');
    // On macOS a program's name may have spaces.
    boolean spaced =
        open > wordEnd
            && close > open + 1
            && Bytes.skipDigits(text, open + 1) == close
            && Bytes.startsWith(text, close, "]:")
            && text[open - 1] != ' '
            && Bytes.find(text, from, open, ':') == open;
    int end;
    if (open > from && (inFirstWord || spaced)) {
      FixedFields.set(ranges, PROGRAM, from, open);
      FixedFields.set(ranges, PID, open + 1, close);
      end = Bytes.peek(text, close + 1) == ':' ? close + 2 : close + 1;
    } else if (wordEnd > from + 1 && text[wordEnd - 1] == ':') {
      FixedFields.set(ranges, PROGRAM, from, wordEnd - 1);
      end = wordEnd;
    } else {
      return -1;
    }
    return Bytes.peek(text, end) == ' ' ? end + 1 : end;
  }

  private static boolean isHost(byte[] text, int from, int to) {
    for (int at = from; at < to; at++) {
      if (!Bytes.isLetter(text[at]) && !Bytes.isDigit(text[at]) && ".-_:%".indexOf(text[at]) < 0) {
        return false;
      }
    }
    return to > from
        && text[to - 1] != ':'
        && text[from] != '-'
        && Bytes.skipDigits(text, from) < to;
  }
}
