package dev.weir.stage;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.diagnostic.Trouble;
import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.script.runtime.LineTest;
import dev.weir.script.syntax.FieldUse;
import dev.weir.script.syntax.Script;
import dev.weir.text.Spelling;
import dev.weir.text.Words;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.Num;
import dev.weir.value.Shape;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Stands ahead of an expression that a check depends on. Where several programs write to one log,
 * some may call a field {@code durationMs} and others {@code duration_ms}. An event counts as
 * skipped if the expression would give another answer for it, had it used the event's own name.
 */
public final class NamesakeWatchStage implements StageSpec {
  private static final TroubleKind OTHER_NAME =
      new TroubleKind(
          t ->
              Words.count(t.count(), "event")
                  + " had a field under another name than the one that is read "
                  + t.where()
                  + "; to read both, write "
                  + t.detail(),
          TroubleKind.Consequence.SKIPS);

  /** Where the usual loggers put an HTTP status. */
  private static final List<String> STATUS_PATHS =
      Words.in(
          """
          status statusCode status_code httpStatus http_status res.statusCode res.status response.status
          response.statusCode response.status_code http.status_code http.response.status_code
          """);

  /** A field that the script reads, and another that may mean the same. */
  private record Namesake(FieldPath read, FieldPath own, boolean isStatus) {
    /** Whether the event has as one key with dots what the script reads as a path. */
    boolean isFlat() {
      return read.text().equals(own.text());
    }

    /** A field called "status" may also hold a word, or an exit code. */
    boolean standsInFor(Fields fields) {
      Value value = own.in(fields);
      return (isFlat() ? !fields.has(read.text().split("\\.", -1)[0]) : read.in(fields) == MISSING)
          && (isStatus
              ? value instanceof Num code && code.value() >= 100 && code.value() < 600
              : value != MISSING);
    }

    /** The fields with the value also under the name that is read. */
    Fields renamed(Fields fields) {
      Fields both = fields.copy();
      Value value = own.in(both);
      String[] names = read.text().split("\\.", -1);
      for (int depth = names.length - 1; depth > 0; depth--) {
        Fields outer = new Fields();
        outer.put(names[depth], value);
        value = outer;
      }
      both.put(names[0], value);
      return both;
    }
  }

  private final Script script;
  private final Set<String> numbers;

  /** A shape remembers a result under the function that made it, so this is one object. */
  private final Function<Shape, List<Namesake>> namesakes = this::namesakesIn;

  private NamesakeWatchStage(Script script, Set<String> numbers) {
    this.script = script;
    this.numbers = numbers;
  }

  /** The watches for the first of these stages. */
  public static List<NamesakeWatchStage> before(List<Traits> stages) {
    Set<String> numbers =
        stages.stream()
            .flatMap(stage -> stage.scripts().stream())
            .flatMap(script -> script.fieldUses(true).ordered().stream())
            .map(FieldUse::spell)
            .collect(Collectors.toSet());
    return SecondRun.scriptsOf(stages.get(0)).stream()
        .map(script -> new NamesakeWatchStage(script, numbers))
        .toList();
  }

  @Override
  public Traits traits() {
    return Traits.of();
  }

  @Override
  public Shortcut shortcut(StageContext context) {
    return new Shortcut(
        (run, line) ->
            run.lines().shape(line).memoized(namesakes).isEmpty()
                ? LineTest.Answer.YES
                : LineTest.Answer.UNKNOWN,
        Shortcut.NOTHING);
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    Trouble otherName = context.reports().of(OTHER_NAME);
    SecondRun run = new SecondRun(script, context);
    return new Stage(next) {

      @Override
      public void accept(Event event) {
        for (Namesake namesake : event.fields().shape().memoized(namesakes)) {
          if (namesake.standsInFor(event.fields())
              && run.differs(event, namesake.renamed(event.fields()))) {
            otherName.add(
                event,
                "("
                    + (namesake.isFlat()
                        ? namesake.read.text().replace(".", "?.")
                        : inScript(namesake.read, event))
                    + " ?? "
                    + inScript(namesake.own, event)
                    + ")");
            break;
          }
        }
        next.accept(event);
      }
    };
  }

  private List<Namesake> namesakesIn(Shape shape) {
    List<Namesake> found = new ArrayList<>();
    for (List<String> path : script.fieldsRead()) {
      String first = path.get(0);
      String whole = String.join(".", path);
      if (!shape.has(first) && !first.contains(".")) {
        shape.names().stream()
            .filter(own -> Spelling.areSameButForStyle(first, own))
            .forEach(
                own -> found.add(new Namesake(new FieldPath(first), new FieldPath(own), false)));
      }
      if (!shape.has(first) && shape.has(whole)) {
        found.add(new Namesake(new FieldPath(whole), new FieldPath(whole), false));
      }
      if (!shape.has(first) && STATUS_PATHS.contains(whole) && numbers.contains(whole)) {
        STATUS_PATHS.stream()
            .filter(own -> shape.has(own) || shape.has(own.split("\\.", -1)[0]))
            .forEach(
                own -> found.add(new Namesake(new FieldPath(whole), new FieldPath(own), true)));
      }
    }
    return found;
  }

  private static String inScript(FieldPath field, Event event) {
    String name = field.text();
    boolean isOneKey = event.fields().has(name) && !name.matches("[A-Za-z_]\\w*");
    return isOneKey ? "e[\"" + name + "\"]" : name.replace(".", "?.");
  }
}
