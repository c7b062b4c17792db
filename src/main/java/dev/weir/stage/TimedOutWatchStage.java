package dev.weir.stage;

import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.script.runtime.LineTest;
import dev.weir.script.syntax.FieldUse;
import dev.weir.script.syntax.FieldUses;
import dev.weir.script.syntax.LiteralTest;
import dev.weir.script.syntax.Script;
import dev.weir.text.Words;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.Num;
import dev.weir.value.Shape;
import dev.weir.value.Slot;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Stands ahead of a test or an aggregate of a request's time that a check depends on. A proxy logs
 * no upstream time for a request that timed out, so the slowest requests would go unjudged.
 *
 * @param judges the scripts that test the status, and so may judge such a request themselves
 */
public record TimedOutWatchStage(FieldPath duration, List<Script> judges) implements EventWatch {
  private static final TroubleKind SERVER_ERRORS =
      leftOut(
          "request",
          "judge the status too, as in --forbid 'status >= 500', or leave them out with a filter on it");
  private static final TroubleKind CLIENT_ERRORS =
      leftOut(
          "request",
          "judge that status too, as in --forbid 'status == 408 || status == 499', or leave them out with a filter on it");
  private static final TroubleKind RUNS =
      leftOut("event", "judge the status too, or leave them out with a filter on it");
  private static final TroubleKind CANCELLED =
      leftOut("statement", "forbid errors too, and drop those that you allow with -v");
  private static final Pattern TIMED_OUT = Pattern.compile("(?i)timed?[ _-]?out");

  private static final Pattern CANCELLED_FOR_TIME =
      Pattern.compile("canceling statement due to \\w++ timeout");
  private static final Pattern DURATION =
      Pattern.compile("(?i)(?:.*_)?ms|.*(?:time|duration|latency).*|urt");

  /** HAProxy's termination state starts with a small s after a server's timeout. */
  private static final Pattern TIMEOUT =
      Pattern.compile("(?i:timed? ?out|deadline exceeded)| s[CDHQ][A-Z-]{2} \\d");

  /** A shape remembers a result under the function that made it, so this is one object. */
  private static final Function<Shape, Boolean> MAY_HAVE_STATUS = Namesake::mayHaveStatus;

  private static final int REQUEST_TIMEOUT = 408;
  private static final int CLIENT_GAVE_UP = 499;
  private static final int GATEWAY_TIMEOUT = 504;

  /** A client that leaves after fewer seconds has more likely just moved on. */
  private static final int LONG_WAIT = 5;

  private static TroubleKind leftOut(String noun, String advice) {
    return new TroubleKind(
        t ->
            "%s timed out and had no %s to judge %s; %s"
                .formatted(Words.count(t.count(), noun), t.detail(), t.where(), advice),
        TroubleKind.Consequence.SKIPS);
  }

  /**
   * The watches for a stage.
   *
   * @param all the stages that checks depend on
   */
  public static List<TimedOutWatchStage> before(Traits stage, List<Traits> all) {
    List<Script> judges =
        all.stream()
            .flatMap(each -> each.scripts().stream())
            .filter(TimedOutWatchStage::judgesTimeouts)
            .toList();
    if (stage.hasAny(Trait.ASSERTS, Trait.EXPECTS)
        || !judges.stream().allMatch(SecondRun::onlyGivesValue)) {
      return List.of();
    }
    return stage.fields().uses().stream()
        .filter(
            use ->
                (use.kind() == FieldUse.Kind.NUMBER || use.kind() == FieldUse.Kind.COMPUTED)
                    && DURATION.matcher(use.toString()).matches())
        .map(use -> new TimedOutWatchStage(new FieldPath(use.toString()), judges))
        .distinct()
        .toList();
  }

  private static boolean judgesTimeouts(Script script) {
    FieldUses uses = script.fieldUses(true);
    return Stream.concat(
            uses.ordered().stream(),
            uses.literalTests().stream()
                .filter(test -> test.literal().toString().matches("408|499|5\\d\\d|" + TIMED_OUT))
                .map(LiteralTest::path))
        .map(FieldUse::spell)
        .anyMatch(Namesake.STATUS_PATHS::contains);
  }

  private static boolean hasTimedOut(double status, Event event) {
    if (status == CLIENT_GAVE_UP) {
      return Namesake.IN_SECONDS.stream()
          .anyMatch(
              name ->
                  event.fields().get(name) instanceof Num seconds && seconds.value() >= LONG_WAIT);
    }
    return status == GATEWAY_TIMEOUT
        || status == REQUEST_TIMEOUT
        || (status >= 500 && TIMEOUT.matcher(event.line()).find());
  }

  @Override
  public Shortcut shortcut(StageContext context) {
    Slot time = new Slot(duration.text());
    return new Shortcut(
        (run, line) ->
            Double.isNaN(run.lines().number(line, time.in(run.lines().shape(line))))
                    && run.lines().shape(line).memoized(MAY_HAVE_STATUS)
                ? LineTest.Answer.UNKNOWN
                : LineTest.Answer.YES,
        Shortcut.NOTHING);
  }

  @Override
  public Consumer<Event> watcher(StageContext context) {
    List<SecondRun> runs = judges.stream().map(judge -> new SecondRun(judge, context)).toList();
    return event -> {
      Value time = event.get(duration);
      TroubleKind kind = time.isAbsent() || time.equals(new Text("")) ? timeoutOf(event) : null;
      if (kind != null && runs.stream().noneMatch(run -> run.differs(event, asSuccess(event)))) {
        context.reports().of(kind).add(event, duration.text());
      }
    };
  }

  private static @Nullable TroubleKind timeoutOf(Event event) {
    if (Namesake.statusIn(event.fields()) instanceof Num status
        && hasTimedOut(status.value(), event)) {
      return status.value() >= 500 ? SERVER_ERRORS : CLIENT_ERRORS;
    }
    if (TIMED_OUT.matcher(event.fields().get("status").toString()).matches()) {
      return RUNS;
    }
    return "postgresql".equals(event.format()) && CANCELLED_FOR_TIME.matcher(event.line()).find()
        ? CANCELLED
        : null;
  }

  private static Fields asSuccess(Event event) {
    Fields other = event.fields().copy();
    Namesake.STATUS_PATHS.stream()
        .map(FieldPath::new)
        .filter(path -> !path.in(other).isAbsent())
        .forEach(path -> path.set(other, new Num(200)));
    return other;
  }
}
