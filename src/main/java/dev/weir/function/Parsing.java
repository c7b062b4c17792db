package dev.weir.function;

import static dev.weir.value.Nothing.MISSING;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.event.TimeFinder;
import dev.weir.json.JsonDecoder;
import dev.weir.json.JsonScanner;
import dev.weir.logformat.LogFormats;
import dev.weir.logformat.RecordParser;
import dev.weir.text.Bytes;
import dev.weir.time.Durations;
import dev.weir.time.ParsedTime;
import dev.weir.time.Strftime;
import dev.weir.value.DateTime;
import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Num;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.math.BigDecimal;
import java.net.URLDecoder;
import java.time.Instant;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The functions that read a value out of text. Text that holds none gives {@code undefined}. */
final class Parsing {
  /** Based on the lenient regex in RFC 3986, because the URLs in logs are often invalid. */
  private static final Pattern URL =
      Pattern.compile(
          "(?:([A-Za-z][A-Za-z0-9+.-]*+):(?!\\d++(?:/|$)))?+(?://(?:[^/?#]*@)?(\\[[^\\]/]*+]|[^:/?#]*+)(?::(\\d{1,5})?)?(?=[/?#]|$))?([^?#]*+)(?:\\?([^#]*+))?(?:#(.*))?",
          Pattern.DOTALL);

  /**
   * Limits the brackets that turn out not to start JSON, because each may cost a scan of the whole
   * text.
   */
  private static final int MOST_FALSE_STARTS = 100;

  private static final ThreadLocal<RecordParser> LOGFMT =
      ThreadLocal.withInitial(() -> LogFormats.LOGFMT.newParser(null));

  private static final LastPattern TIME_PATTERN = new LastPattern(Strftime::forReading);

  private Parsing() {}

  static Value dateTime(Call call, Arguments arguments) {
    TimeFinder times = call.effects().times();
    ParsedTime parsed =
        arguments.has(1) && arguments.has(0)
            ? times.timeOf(arguments.text(0), TIME_PATTERN.in(arguments, 1), call.event())
            : times.timeOf(arguments.get(0), call.event());
    call.reportUnreadTime(parsed.problem(), arguments.get(0));
    Instant time = parsed.instant();
    // A script may try a pattern just to see whether it fits.
    if (time == null && !arguments.has(1) && arguments.get(0).isTruthy()) {
      call.noteNoNumber();
    }
    return time == null ? MISSING : new DateTime(time, arguments.zone());
  }

  static Value duration(Call call, Arguments arguments) {
    String text = arguments.hasFirst(1) ? arguments.text(0).strip() : "";
    String unsigned = text.startsWith("-") ? text.substring(1) : text;
    // In ISO 8601, as Java prints it, only the letters differ: PT1M30S.
    unsigned =
        unsigned.startsWith("PT")
            ? unsigned.substring("PT".length()).toLowerCase(Locale.ROOT)
            : unsigned;
    BigDecimal millis =
        Durations.millis(unsigned.indexOf(':') < 0 ? unsigned : Clock.inUnits(unsigned));
    if (millis == null && !text.isEmpty()) {
      call.noteNoNumber();
    }
    return millis == null
        ? MISSING
        : new Num(text.startsWith("-") ? -millis.doubleValue() : millis.doubleValue());
  }

  /** Compiled on first use, which most runs never reach. */
  private static final class Clock {
    private static final Pattern TIME =
        Pattern.compile("(?<![\\d:.])(\\d++):([0-5]\\d):([0-5]\\d(?:\\.\\d+)?)s?$");

    /** Maven writes 02:31 min and 01:05 h, and Flyway 02:31.204s. Only seconds have a fraction. */
    private static final Pattern WITH_UNIT =
        Pattern.compile("(\\d++):([0-5]\\d(?:\\.\\d++)?)( min| h|s|(?<=\\.\\d{1,9}))");

    /** Turns 00:04:10 into 00h04m10s, also after the days that Python writes before it. */
    static String inUnits(String text) {
      Matcher withUnit = WITH_UNIT.matcher(text);
      return withUnit.matches()
          ? withUnit.replaceFirst(withUnit.group(3).equals(" h") ? "$1h$2m" : "$1m$2s")
          : TIME.matcher(text).replaceFirst("$1h$2m$3s");
    }
  }

  static Value logfmt(Arguments arguments) {
    return Objects.requireNonNullElseGet(
        LOGFMT.get().parse(arguments.text(0).getBytes(UTF_8)).found(), Fields::new);
  }

  static Value json(Arguments arguments) {
    byte[] text = arguments.text(0).getBytes(UTF_8);
    JsonScanner scanner = new JsonScanner();
    Value array = MISSING;
    for (int at = 0, falseStarts = 0; at < text.length && falseStarts < MOST_FALSE_STARTS; at++) {
      int end = text[at] == '{' || text[at] == '[' ? scanner.endOfValue(text, at) : 0;
      if (end < 0) {
        falseStarts++;
      } else if (end > 0) {
        Value value = JsonDecoder.SPACED.decode(text, at, end);
        // A process id such as [123] is valid JSON too, so prefer a value that has an object in it.
        if (Bytes.find(text, at, end, '{') < end) {
          return value;
        }
        if (array == MISSING) {
          array = value;
        }
        at = end - 1;
      }
    }
    return array;
  }

  static Value url(Arguments arguments) {
    Matcher url = URL.matcher(arguments.text(0).strip());
    if (!url.matches()) {
      return MISSING;
    }
    Fields parts = new Fields();
    parts.put(
        "scheme", url.group(1) == null ? MISSING : new Text(url.group(1).toLowerCase(Locale.ROOT)));
    parts.put(
        "host", url.group(2) == null ? MISSING : new Text(url.group(2).toLowerCase(Locale.ROOT)));
    parts.put("port", url.group(3) == null ? MISSING : new Num(Integer.parseInt(url.group(3))));
    parts.put("path", new Text(url.group(4)));
    parts.put("query", query(Objects.requireNonNullElse(url.group(5), "")));
    parts.put("fragment", url.group(6) == null ? MISSING : new Text(url.group(6)));
    return parts;
  }

  private static Fields query(String text) {
    Fields query = new Fields();
    for (String pair : text.split("&", -1)) {
      String[] parts = pair.split("=", 2);
      String name = decode(parts[0]);
      Value value = new Text(parts.length > 1 ? decode(parts[1]) : "");
      if (query.get(name) instanceof Items earlier) {
        earlier.add(value);
      } else if (!pair.isEmpty()) {
        query.put(name, query.has(name) ? Items.of(query.get(name), value) : value);
      }
    }
    return query;
  }

  private static String decode(String text) {
    try {
      return URLDecoder.decode(text, UTF_8);
    } catch (IllegalArgumentException strayPercentSign) {
      return text;
    }
  }
}
