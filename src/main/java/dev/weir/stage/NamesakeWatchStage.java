package dev.weir.stage;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.diagnostic.Trouble;
import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.script.runtime.LineTest;
import dev.weir.script.syntax.FieldUse;
import dev.weir.script.syntax.Purpose;
import dev.weir.script.syntax.Script;
import dev.weir.text.Words;
import dev.weir.value.Fields;
import dev.weir.value.Shape;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Stands ahead of an expression that a check depends on. Where several programs write to one log,
 * some may call a field {@code durationMs} and others {@code duration_ms}. An event counts as
 * skipped if the expression would give another answer for it, had it used the event's own name.
 */
public final class NamesakeWatchStage implements EventWatch {
  private static final TroubleKind OTHER_NAME =
      new TroubleKind(
          t ->
              Words.count(t.count(), "event")
                  + " had a field under another name than the one that is read "
                  + t.where()
                  + "; to read both, write "
                  + t.detail(),
          TroubleKind.Consequence.SKIPS);

  /**
   * The event, or an object in it, from which the script reads.
   *
   * @param namesakes one object, since a shape remembers a result under the function that made it
   */
  private record Parent(List<String> path, Function<Shape, List<Namesake>> namesakes) {}

  private final Script script;
  private final Set<String> numbers;

  private final List<Parent> parents;

  /** The fields that the stage reads in any of its expressions. It has not overlooked those. */
  private final Set<String> known;

  private NamesakeWatchStage(Script script, Set<String> numbers, Set<String> known) {
    this.known = known;
    this.script = script;
    this.numbers = numbers;
    this.parents =
        script.fieldsRead().stream()
            .flatMap(path -> IntStream.range(0, path.size()).mapToObj(end -> path.subList(0, end)))
            .distinct()
            .map(path -> new Parent(path, shape -> namesakesIn(shape, path)))
            .toList();
  }

  /** The watches for the first of these stages. */
  public static List<NamesakeWatchStage> before(List<Traits> stages) {
    Set<String> numbers =
        stages.stream()
            .flatMap(stage -> stage.scripts().stream())
            .flatMap(script -> script.fieldUses(true).ordered().stream())
            .map(FieldUse::spell)
            .collect(Collectors.toSet());
    Set<String> known =
        stages.get(0).scripts().stream()
            .flatMap(script -> script.fieldsRead().stream())
            .map(FieldUse::spell)
            .collect(Collectors.toSet());
    return SecondRun.scriptsOf(stages.get(0)).stream()
        .map(script -> new NamesakeWatchStage(script, numbers, known))
        .toList();
  }

  @Override
  public Shortcut shortcut(StageContext context) {
    return new Shortcut(
        (run, line) ->
            mayHaveNamesake(run.lines().shape(line))
                ? LineTest.Answer.UNKNOWN
                : LineTest.Answer.YES,
        Shortcut.NOTHING);
  }

  private boolean mayHaveNamesake(Shape shape) {
    for (Parent parent : parents) {
      if (parent.path.isEmpty()
          ? !shape.memoized(parent.namesakes).isEmpty()
          : shape.has(parent.path.get(0))) {
        return true;
      }
    }
    return false;
  }

  @Override
  public Consumer<Event> watcher(StageContext context) {
    Trouble otherName = context.reports().of(OTHER_NAME);
    SecondRun run = new SecondRun(script, context);
    return event -> {
      String advice = adviceFor(event, run);
      if (advice != null) {
        otherName.add(event, advice);
      }
    };
  }

  /**
   * How to read the namesake with which the answer changes, or null if it never does. They are
   * added one by one, since a test of two fields may need both.
   */
  private @Nullable String adviceFor(Event event, SecondRun run) {
    Fields all = null;
    for (Parent parent : parents) {
      Fields object = objectAt(parent.path, event.fields());
      for (Namesake namesake : object.shape().memoized(parent.namesakes)) {
        Value value = namesake.valueIn(object, event);
        if (value != MISSING) {
          all = all == null ? event.fields().copy() : all;
          Namesake.putAt(namesake.read(), value.copy(), objectAt(parent.path, all));
          if (run.differs(event, all)) {
            return namesake.readingBoth(parent.path, object);
          }
        }
      }
    }
    return null;
  }

  /** Gives an empty object if there is none. */
  private static Fields objectAt(List<String> path, Fields event) {
    Fields object = event;
    for (String name : path) {
      object = object.get(name) instanceof Fields inner ? inner : new Fields();
    }
    return object;
  }

  private List<Namesake> namesakesIn(Shape shape, List<String> parent) {
    List<Namesake> found = new ArrayList<>();
    for (List<String> path : script.fieldsRead()) {
      if (path.size() > parent.size() && path.subList(0, parent.size()).equals(parent)) {
        List<String> rest = path.subList(parent.size(), path.size());
        found.addAll(Namesake.in(shape, rest, numbers.contains(FieldUse.spell(path))));
      }
    }
    // An aggregate of a plain path reads a key with dots too.
    if (script.purpose() != Purpose.FILTER && script.asField() != null) {
      found.removeIf(namesake -> namesake.kind() == Namesake.Kind.FLAT);
    }
    found.removeIf(
        namesake ->
            parent.isEmpty()
                && namesake.kind() == Namesake.Kind.STYLE
                && known.contains(namesake.own().text())
                && !script.fieldsRead().contains(List.of(namesake.own().text())));
    return found;
  }
}
