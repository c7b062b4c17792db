package dev.weir.stage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.diagnostic.Located;
import dev.weir.diagnostic.Trouble;
import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.event.Level;
import dev.weir.event.Meta;
import dev.weir.logformat.BuriedRecords;
import dev.weir.logformat.JoinedLines;
import dev.weir.logformat.ProseErrors;
import dev.weir.script.runtime.LineTest;
import dev.weir.text.Bytes;
import dev.weir.text.TextPattern;
import dev.weir.value.Fields;
import dev.weir.value.Num;
import dev.weir.value.Text;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Stands ahead of the filters in a run whose checks ask for the level {@code error}. It counts as
 * skipped the errors that no test of the level can see: one in a line that has no level, and one
 * that has joined another record.
 *
 * @param excuses the patterns of {@code -v}, any of which may allow such an error
 */
public record UnseenErrorWatchStage(List<TextPattern> excuses) implements EventWatch {
  private static final TroubleKind WITHOUT_LEVEL =
      new TroubleKind(
          t ->
              "a line reads like an error or a crash, but has no such level for a check to go by "
                  + t.where()
                  + "; look at it, and if it is expected, drop it with -v",
          TroubleKind.Consequence.SKIPS,
          TroubleKind.Consequence.MOOT_IF_FAILED);

  private static final TroubleKind JOINED =
      new TroubleKind(
          t ->
              "a trace or an error "
                  + t.where()
                  + " has joined the record above it, and so is not judged by its own level; look at it, and if it is expected, give a -v that matches the failure's own text, which drops that whole record",
          TroubleKind.Consequence.SKIPS,
          TroubleKind.Consequence.MOOT_IF_FAILED);

  private static final byte[] GO_SERVER_PANIC = ": panic serving ".getBytes(UTF_8);
  private static final byte[] SUPERVISOR_GAVE_UP = " entered FATAL state".getBytes(UTF_8);
  private static final Pattern RECORD_START =
      Pattern.compile("\\{\"|\\[?\\d{4}-\\d\\d-\\d\\d[ T]\\d|(?:\\w++=\\S++ ){0,8}?level=");
  private static final List<String> REQUEST_NAMES =
      List.of("method", "request", "request_method", "uri");
  private static final Pattern LINE_END = Pattern.compile("\r\n?|\n");

  /** The name of the level's field in PostgreSQL's jsonlog and csvlog. */
  private static final String POSTGRESQL_LEVEL = "error_severity";

  @Override
  public Shortcut shortcut(StageContext context) {
    return new Shortcut(
        (run, line) ->
            run.namedLevel(line) == null
                    || (run.namedLevel(line) == Level.WARN && !run.lines().isJson())
                    || run.lines().shape(line).has(POSTGRESQL_LEVEL)
                    || mayTellOfCrash(
                        run.lines().bytes(), run.lines().start(line), run.lines().end(line))
                ? LineTest.Answer.UNKNOWN
                : LineTest.Answer.YES,
        Shortcut.NOTHING);
  }

  @Override
  public Consumer<Event> watcher(StageContext context) {
    Trouble withoutLevel = context.reports().of(WITHOUT_LEVEL);
    Trouble joined = context.reports().of(JOINED);
    return event -> {
      if (readsLikeError(event)) {
        withoutLevel.add(event);
      }
      Located failure = joinedFailure(event);
      if (failure != null) {
        joined.add(failure);
      }
    };
  }

  private boolean readsLikeError(Event event) {
    Level level = event.level();
    if ((level == Level.INFO || level == Level.WARN)
        && (isFromAirflow(event) || relaysRecord(event))) {
      String message = Meta.get(event, "message").toString();
      return (ProseErrors.isChildsError(message)
              || (isPrinted(event) && ProseErrors.isOne(message)))
          && !isExcused(event.line());
    }
    if ((level == Level.INFO || level == Level.WARN) && isFromFpm(event)) {
      return ProseErrors.isRelayedByFpm(event.line()) && !isExcused(event.line());
    }
    if (level != null && (level.compareTo(Level.ERROR) >= 0 || !mayUnderstate(event))) {
      return false;
    }
    if (level == null && (hasTraceback(event) || isFailedRequest(event))) {
      return !isExcused(event.line());
    }
    return Meta.get(event, "message") instanceof Text message
        && (level == null
            ? ProseErrors.isOne(message.value()) || wrapsError(event, message.value())
            : ProseErrors.isUnderstated(message.value()))
        && !isExcused(event.line());
  }

  /** python-json-logger writes no level unless it is told to, even beside a traceback. */
  private static boolean hasTraceback(Event event) {
    return event.fields().get("exc_info").toString().startsWith("Traceback ");
  }

  /** An access log in JSON or logfmt has no level, where one in text gets it from the status. */
  private static boolean isFailedRequest(Event event) {
    Fields fields =
        event.isPlainText() && event.line().contains(" status=5")
            ? BuriedRecords.inMessage(event.line())
            : event.fields();
    return fields != null
        && REQUEST_NAMES.stream().anyMatch(fields::has)
        && Namesake.statusIn(fields) instanceof Num status
        && status.value() >= 500;
  }

  /** A collector may keep a program's whole line as its message, and give it no level. */
  private static boolean wrapsError(Event event, String message) {
    return !event.isPlainText() && ProseErrors.isChildsError(message);
  }

  /** Whether it may be from one of the few programs that log a failure at a mild level. */
  private static boolean mayUnderstate(Event event) {
    return "postgresql".equals(event.format())
        || mayTellOfCrash(event.text(), 0, event.text().length)
        || event.fields().has(POSTGRESQL_LEVEL)
        || ("app".equals(event.format())
            && (!event.fields().has("timestamp") || event.level() == Level.WARN));
  }

  private static boolean mayTellOfCrash(byte[] text, int from, int to) {
    return Bytes.indexOf(text, from, to, GO_SERVER_PANIC) >= 0
        || (Bytes.peek(text, from) != '{'
            && Bytes.indexOf(text, from, to, SUPERVISOR_GAVE_UP) >= 0);
  }

  private static boolean isFromFpm(Event event) {
    return "app".equals(event.format())
        && (event.line().contains("NOTICE: PHP message: ") || event.line().contains(" said into "));
  }

  /** Airflow logs as INFO or WARNING all that a task's process prints. */
  private static boolean isFromAirflow(Event event) {
    return "app".equals(event.format())
        && event.fields().get("context") instanceof Text context
        && context.value().startsWith("{")
        && context.value().contains(".py:");
  }

  /** These modules of Airflow pass on what a task prints, and log next to nothing of their own. */
  private static boolean isPrinted(Event event) {
    String module = event.fields().get("context").toString();
    return module.startsWith("{logging_mixin.py:") || module.startsWith("{subprocess.py:");
  }

  /** Celery logs as a warning each line that a task's own logger prints, and Lambda as info. */
  private static boolean relaysRecord(Event event) {
    return (event.level() == Level.WARN ? "app" : "lambda").equals(event.format())
        && RECORD_START.matcher(event.fields().get("message").toString()).lookingAt();
  }

  private @Nullable Located joinedFailure(Event event) {
    if (event.joinedLines() == 0 || event.isCrash()) {
      return null;
    }
    Level level = Objects.requireNonNullElse(event.level(), Level.INFO);
    String message = Meta.get(event, "message").toString();
    String failure = JoinedLines.failureIn(message, level);
    if (failure == null || isExcused(failure)) {
      return null;
    }
    // Another container's lines may stand in between, so there the record's start is named.
    long linesDown = event.fields().has("source") ? 0 : lineFeedsBefore(failure, message);
    return event.origin().at(event.lineRead() + linesDown);
  }

  /**
   * How many lines of the file stand before the failure. The message is also split at a lone
   * carriage return, as a progress bar writes it, but that starts no line of the file.
   */
  private static long lineFeedsBefore(String failure, String message) {
    return LINE_END
        .matcher(message)
        .results()
        .limit(message.lines().count() - failure.lines().count())
        .filter(end -> end.group().endsWith("\n"))
        .count();
  }

  private boolean isExcused(String lines) {
    return TextPattern.anyIsFoundIn(excuses, lines.getBytes(UTF_8));
  }
}
