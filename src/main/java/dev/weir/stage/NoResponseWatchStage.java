package dev.weir.stage;

import static dev.weir.value.Nothing.MISSING;
import static dev.weir.value.Nothing.NULL;

import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.event.LineRun;
import dev.weir.script.runtime.LineTest;
import dev.weir.script.syntax.FieldUse;
import dev.weir.script.syntax.Script;
import dev.weir.text.Words;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.LineIndex;
import dev.weir.value.Num;
import dev.weir.value.Numbers;
import dev.weir.value.Shape;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Stands ahead of an expression such as {@code status >= 500} that a check depends on. Load testers
 * and proxies give the status 0, -1 or null to a request that got no response, which such a test
 * takes for a success. The event counts as skipped if the worst status would give another answer.
 *
 * @param unjudged those of 0, -1 and null for which the command has no test of its own
 */
public record NoResponseWatchStage(Script script, List<String> path, Set<Value> unjudged)
    implements EventWatch {
  private static final Map<Value, TroubleKind> NO_RESPONSE =
      Map.of(new Num(0), noResponse("0"), new Num(-1), noResponse("-1"), NULL, noResponse("null"));

  private static final Pattern NO_ANSWER =
      Pattern.compile("(?i)timed? ?out|deadline exceeded|refused|reset by peer|hang up");

  /** These write - where no response was sent, which gives no field. */
  private static final Set<String> ACCESS_FORMATS = Set.of("combined", "morgan");

  private static final Num WORST_STATUS = new Num(599);

  private static TroubleKind noResponse(String status) {
    return new TroubleKind(
        t ->
            "%1$s had %4$s in %3$s, as for no response, which the test of it takes for a success %2$s; judge it with a test such as %3$s == %4$s, or to leave it out, put --filter '%5$s != %4$s' first"
                .formatted(
                    Words.count(t.count(), "event"),
                    t.where(),
                    t.detail(),
                    status,
                    t.detail().replace(".", "?.")),
        TroubleKind.Consequence.SKIPS);
  }

  /** The watches for the first of these stages. */
  public static List<NoResponseWatchStage> before(List<Traits> stages) {
    return of(SecondRun.scriptsOf(stages.get(0)), stages);
  }

  /** Tells the events that meet an expectation only because no response passes for a success. */
  static Predicate<Event> meetingWrongly(Traits expectation, StageContext context) {
    List<Script> scripts =
        expectation.scripts().stream().filter(SecondRun::onlyGivesValue).toList();
    List<Function<Event, @Nullable TroubleKind>> finders =
        of(scripts, List.of(expectation)).stream().map(watch -> watch.finder(context)).toList();
    return event -> finders.stream().anyMatch(finder -> finder.apply(event) != null);
  }

  private static List<NoResponseWatchStage> of(List<Script> scripts, List<Traits> stages) {
    List<NoResponseWatchStage> watches = new ArrayList<>();
    for (Script script : scripts) {
      for (List<String> path : script.fieldUses(true).limits().comparedWithErrorStatus()) {
        if (!mayNameStatus(FieldUse.spell(path))) {
          continue;
        }
        Set<Value> unjudged = new HashSet<>(NO_RESPONSE.keySet());
        unjudged.removeIf(
            status ->
                status == NULL ? testsPresence(stages, path) : testsFor(status, stages, path));
        if (!unjudged.isEmpty()) {
          watches.add(new NoResponseWatchStage(script, path, unjudged));
        }
      }
    }
    return watches;
  }

  private static boolean mayNameStatus(String field) {
    String name = field.toLowerCase(Locale.ROOT);
    return name.endsWith("status") || name.endsWith("code");
  }

  private static boolean testsFor(Value status, List<Traits> stages, List<String> path) {
    return stages.stream()
        .flatMap(stage -> stage.scripts().stream())
        .flatMap(script -> script.fieldUses(true).literalTests().stream())
        .anyMatch(
            test -> test.path().equals(path) && status.equals(Numbers.numeric(test.literal())));
  }

  private static boolean testsPresence(List<Traits> stages, List<String> path) {
    return stages.stream()
        .flatMap(stage -> stage.scripts().stream())
        .flatMap(script -> script.fieldUses(true).all().stream())
        .anyMatch(use -> use.path().equals(path) && use.kind() == FieldUse.Kind.OPTIONAL);
  }

  @Override
  public Shortcut shortcut(StageContext context) {
    return new Shortcut(this::passes, Shortcut.NOTHING);
  }

  private LineTest.Answer passes(LineRun run, int line) {
    LineIndex lines = run.lines();
    int slot = lines.shape(line).slotOf(path.get(0));
    return lines.number(line, slot) > 0
            || (lines.value(line, slot) == MISSING
                && !isFailedRequest(lines.shape(line))
                && !lines.shape(line).has("method"))
        ? LineTest.Answer.YES
        : LineTest.Answer.UNKNOWN;
  }

  /** A request that timed out may have an error in place of its status. */
  private static boolean isFailedRequest(Shape shape) {
    return (shape.has("error") || shape.has("err"))
        && (shape.has("path") || shape.has("url") || shape.has("route"));
  }

  private static boolean isNull(Value status, Event event) {
    if (status != MISSING) {
      return status == NULL;
    }
    return ACCESS_FORMATS.contains(String.valueOf(event.format()))
        || (isFailedRequest(event.fields().shape()) && NO_ANSWER.matcher(event.line()).find());
  }

  @Override
  public Consumer<Event> watcher(StageContext context) {
    Function<Event, @Nullable TroubleKind> finder = finder(context);
    return event -> {
      TroubleKind kind = finder.apply(event);
      if (kind != null) {
        context.reports().of(kind).add(event, String.join(".", path));
      }
    };
  }

  /** Gives the trouble with an event that the script misjudges, and null for any other. */
  private Function<Event, @Nullable TroubleKind> finder(StageContext context) {
    FieldPath status = new FieldPath(String.join(".", path));
    SecondRun run = new SecondRun(script, context);
    return event -> {
      Value given = status.in(event.fields());
      Value code = isNull(given, event) ? NULL : Numbers.numeric(given);
      TroubleKind kind = code != null && unjudged.contains(code) ? NO_RESPONSE.get(code) : null;
      // A proxy that answers by itself, as with a redirect, has no status from the server behind
      // it.
      if (kind == null
          || (Namesake.statusIn(event.fields()) instanceof Num sent && sent.value() < 500)) {
        return null;
      }
      Fields failed = event.fields().copy();
      status.set(failed, WORST_STATUS);
      return run.differs(event, failed) ? kind : null;
    };
  }
}
