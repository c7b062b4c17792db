package dev.weir.stage;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.event.Event;
import dev.weir.event.Level;
import dev.weir.json.JsonWriter;
import dev.weir.redact.KeyPattern;
import dev.weir.redact.Sensitive;
import dev.weir.redact.SensitiveNames;
import dev.weir.redact.ValueMasker;
import dev.weir.script.syntax.Globals;
import dev.weir.text.Spelling;
import dev.weir.text.Words;
import dev.weir.time.Durations;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.Num;
import dev.weir.value.Numbers;
import dev.weir.value.Shape;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A field that a script reads, and another of the same object that may mean the same.
 *
 * @param read the names that lead from that object to the field
 */
record Namesake(List<String> read, FieldPath own, Kind kind) {
  /** How the names differ. */
  enum Kind {
    STYLE,
    /** The object has as one key with dots what the script reads as a path. */
    FLAT,
    /** The field is in the object in which a logger keeps the caller's own fields. */
    WRAPPED,
    STATUS,
    /** Another usual name for the time that a request took. */
    DURATION,
    /** Go programs write both {@code err} and {@code error}. */
    ERROR,
    /** Whoever tests that there is no {@code password} means one at any depth. */
    DEEPER_SECRET,
    /** Another usual name for the path that a request asked for. */
    URL_PATH,
    /**
     * The level of an event that has no number for it, as plain text beside pino's JSON has none.
     */
    LEVEL,
    /** As {@code took_ms} does from {@code took_s} and {@code took}. */
    UNIT
  }

  /** Where the usual loggers put an HTTP status. */
  static final List<String> STATUS_PATHS =
      Words.in(
          """
          status statusCode status_code httpStatus http_status res.statusCode res.status response.status
          http.status http.resp.status resp_status response_status httpRequest.status response_code
          response.statusCode response.status_code http.status_code http.response.status_code
          DownstreamStatus StatusCode Properties.StatusCode State.StatusCode meta.res.statusCode
          """);

  private static final List<FieldPath> STATUS_FIELDS =
      STATUS_PATHS.stream().map(FieldPath::new).toList();

  /** Where they put the milliseconds that a request took. */
  private static final List<String> DURATION_PATHS =
      Words.in(
          "ms responseTime response_time_ms Elapsed ElapsedMilliseconds elapsed_ms duration_ms durationMs latency_ms");

  /** The names that nginx's users give to that time, in seconds. */
  static final List<String> IN_SECONDS = List.of("request_time", "rt");

  private static final List<String> URL_PATHS =
      Words.in("path uri req.url req.path request.path request.url http.path RequestPath");

  private static final List<String> ERROR_NAMES = List.of("err", "error");

  private static final List<String> WRAPPERS =
      Words.in(
          "fields context extra attributes Attributes attr jsonPayload Properties State mdc contextMap metadata meta");

  private static final Pattern UNIT_ENDING =
      Pattern.compile("(?:_|(?<=[a-z])(?=[A-Z]))(?i:(ns|us|ms|millis|s|secs?|seconds))$");

  /**
   * Those that an object of this shape has.
   *
   * @param isNumber whether the script compares the field by size
   */
  static List<Namesake> in(Shape shape, List<String> path, boolean isNumber) {
    List<Namesake> found = new ArrayList<>();
    String first = path.get(0);
    String whole = String.join(".", path);
    if (shape.has(first)) {
      return found;
    }
    String stem = withoutUnit(whole);
    for (String own : shape.names()) {
      if (own.equals(whole)) {
        found.add(new Namesake(path, new FieldPath(own), Kind.FLAT));
      } else if (Spelling.areSameButForStyle(first, own)) {
        found.add(new Namesake(List.of(first), new FieldPath(own), Kind.STYLE));
      } else if (Spelling.areSameButForStyle(stem, withoutUnit(own))) {
        found.add(new Namesake(path, new FieldPath(own), Kind.UNIT));
      } else if (ERROR_NAMES.contains(first) && ERROR_NAMES.contains(own)) {
        found.add(new Namesake(List.of(first), new FieldPath(own), Kind.ERROR));
      }
    }
    if (path.size() == 1 && SensitiveNames.namesSecret(first)) {
      found.add(new Namesake(path, new FieldPath(first), Kind.DEEPER_SECRET));
    }
    if (isNumber && whole.equals("level")) {
      found.add(new Namesake(path, new FieldPath(whole), Kind.LEVEL));
    }
    if (URL_PATHS.contains(whole)) {
      amongUsual(URL_PATHS, shape)
          .forEach(own -> found.add(new Namesake(path, own, Kind.URL_PATH)));
    }
    if (isNumber && STATUS_PATHS.contains(whole)) {
      amongUsual(STATUS_PATHS, shape)
          .forEach(own -> found.add(new Namesake(path, own, Kind.STATUS)));
    }
    if (isNumber && DURATION_PATHS.contains(whole)) {
      Stream.concat(
              DURATION_PATHS.stream(),
              Stream.concat(IN_SECONDS.stream(), Stream.of("duration", "elapsed", "latency")))
          .filter(shape::has)
          .forEach(own -> found.add(new Namesake(path, new FieldPath(own), Kind.DURATION)));
    }
    WRAPPERS.stream()
        .filter(shape::has)
        .map(own -> new FieldPath(own + "." + first))
        .forEach(own -> found.add(new Namesake(List.of(first), own, Kind.WRAPPED)));
    return found;
  }

  /** Those of the paths that an object of this shape may have. */
  private static Stream<FieldPath> amongUsual(List<String> paths, Shape shape) {
    return paths.stream()
        .filter(own -> shape.has(own) || shape.has(own.split("\\.", -1)[0]))
        .map(FieldPath::new);
  }

  /** pino and Bunyan number the levels 10, 20 and so on. */
  private static Value numbered(@Nullable Level level) {
    return switch (Objects.requireNonNullElse(level, Level.INFO)) {
      case WARN -> new Num(40);
      case ERROR -> new Num(50);
      case FATAL -> new Num(60);
      default -> MISSING;
    };
  }

  static boolean mayHaveStatus(Shape shape) {
    return amongUsual(STATUS_PATHS, shape).findAny().isPresent();
  }

  /** The HTTP status that the object has under any usual name, or MISSING. */
  static Value statusIn(Fields object) {
    return STATUS_FIELDS.stream()
        .map(field -> Objects.requireNonNullElse(Numbers.numeric(field.in(object)), MISSING))
        .filter(Namesake::isStatus)
        .findFirst()
        .orElse(MISSING);
  }

  private static boolean isStatus(Value value) {
    return value instanceof Num code && code.value() >= 100 && code.value() < 600;
  }

  /** What the field that is read would hold, or MISSING if the other cannot stand for it. */
  Value valueIn(Fields object, Event event) {
    Value value = object.has(read.get(0)) ? MISSING : own.in(object);
    return switch (kind) {
      case STYLE, FLAT, WRAPPED, ERROR -> value;
      // A field called "status" may also hold a word, or an exit code.
      case STATUS -> isStatus(value) ? value : MISSING;
      // A job's time is not what a limit for requests means.
      case DURATION -> statusIn(object) == MISSING ? MISSING : converted(value);
      case URL_PATH -> value instanceof Text text && text.value().startsWith("/") ? value : MISSING;
      case LEVEL ->
          object.has("level") || !object.equals(event.fields()) ? MISSING : numbered(event.level());
      case DEEPER_SECRET -> event.line().contains(own.text()) ? deeperSecret(object) : MISSING;
      case UNIT -> own.equals(event.timeField()) ? MISSING : converted(value);
    };
  }

  private Value deeperSecret(Fields object) {
    String path = new KeyPattern("**." + own.text()).firstMatchIn(object);
    return path != null && ValueMasker.holdsAny(List.of(Sensitive.SECRET), object)
        ? new FieldPath(path).in(object)
        : MISSING;
  }

  private Value converted(Value time) {
    if (time instanceof Num number) {
      return new Num(number.value() * factor());
    }
    BigDecimal millis = time instanceof Text text ? Durations.millis(text.value()) : null;
    BigDecimal unit = unitOf(read.get(0));
    return millis == null || unit == null
        ? MISSING
        : new Num(millis.doubleValue() / unit.doubleValue());
  }

  /** A name with no unit is taken to have that of the other. */
  private double factor() {
    if (kind == Kind.DURATION) {
      return IN_SECONDS.contains(own.text()) ? Durations.SECOND : 1;
    }
    BigDecimal from = unitOf(own.text());
    BigDecimal to = unitOf(read.get(0));
    return from == null || to == null ? 1 : from.divide(to).doubleValue();
  }

  /** Sets the field at this path, in new objects that replace whatever its first name held. */
  static void putAt(List<String> path, Value value, Fields object) {
    Value inner = value;
    for (int depth = path.size() - 1; depth > 0; depth--) {
      Fields outer = new Fields();
      outer.put(path.get(depth), inner);
      inner = outer;
    }
    object.put(path.get(0), inner);
  }

  /** An expression that reads both, in the object at this path. */
  String readingBoth(List<String> parent, Fields object) {
    if (kind == Kind.LEVEL) {
      return "is_level(\"warn+\") for 40 or is_level(\"error+\") for 50";
    }
    if (kind == Kind.DEEPER_SECRET) {
      return "has_secret(e), which looks at any depth";
    }
    List<String> names =
        object.has(own.text()) ? List.of(own.text()) : List.of(own.text().split("\\.", -1));
    String other = inScript(parent, names);
    if (kind == Kind.UNIT && own.in(object) instanceof Text) {
      BigDecimal unit = unitOf(read.get(0));
      other = "parse_duration(" + other + ")" + times(unit == null ? 1 : 1 / unit.doubleValue());
    } else if (kind == Kind.UNIT || kind == Kind.DURATION) {
      other += times(factor());
    }
    return "(" + inScript(parent, read) + " ?? " + other + ")";
  }

  private static String times(double factor) {
    if (factor == 1) {
      return "";
    }
    return factor > 1 ? " * " + Math.round(factor) : " / " + Math.round(1 / factor);
  }

  private static String inScript(List<String> parent, List<String> names) {
    List<String> path = new ArrayList<>(parent);
    path.addAll(names);
    String steps =
        path.stream()
            .map(
                name ->
                    name.matches("[A-Za-z_]\\w*")
                        ? name
                        : "[" + JsonWriter.toJson(new Text(name)) + "]")
            .collect(Collectors.joining("?."));
    if (steps.startsWith("[")) {
      return "e" + steps;
    }
    return Globals.WEIR_NAMES.contains(path.get(0)) ? "e." + steps : steps;
  }

  private static String withoutUnit(String name) {
    return UNIT_ENDING.matcher(name).replaceFirst("");
  }

  /** The milliseconds in the unit that the name ends in, or null. */
  private static @Nullable BigDecimal unitOf(String name) {
    Matcher unit = UNIT_ENDING.matcher(name);
    return unit.find() ? Durations.millis("1" + unit.group(1).toLowerCase(Locale.ROOT)) : null;
  }
}
