package dev.weir.stage;

import dev.weir.diagnostic.Trouble;
import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.function.Call;
import dev.weir.script.runtime.LineTest;
import dev.weir.script.runtime.Program;
import dev.weir.script.runtime.ScriptError;
import dev.weir.script.syntax.Footprint;
import dev.weir.script.syntax.Purpose;
import dev.weir.script.syntax.Script;
import dev.weir.text.Spelling;
import dev.weir.text.Words;
import dev.weir.value.Fields;
import dev.weir.value.Shape;
import dev.weir.value.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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

  private static final List<String> STATUS_NAMES = Words.in("status statuscode httpstatus");

  private final Script script;

  /** A shape remembers a result under the function that made it, so this is one object. */
  private final Function<Shape, Map<String, String>> namesakes = this::namesakesIn;

  private NamesakeWatchStage(Script script) {
    this.script = script;
  }

  /** The watches for a stage. A script that does more than give a value must not run twice. */
  public static List<NamesakeWatchStage> before(Traits stage) {
    return stage.scripts().stream()
        .filter(script -> !stage.has(Trait.EXPECTS) && onlyGivesValue(script))
        .map(NamesakeWatchStage::new)
        .toList();
  }

  private static boolean onlyGivesValue(Script script) {
    Footprint footprint = script.footprint();
    return script.purpose().givesValue()
        && !script.fieldsRead().isEmpty()
        && !footprint.usesSharedCode()
        && !footprint.mayKeepState()
        && !footprint.prints()
        && !footprint.tracks()
        && Stream.of("assert", "emit", "exit").noneMatch(footprint::calls);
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
    return new Stage(next) {
      private @Nullable Program program;

      @Override
      public void accept(Event event) {
        Map<String, String> names = event.fields().shape().memoized(namesakes);
        if (!names.isEmpty()) {
          names.forEach((read, own) -> compare(event, read, own));
        }
        next.accept(event);
      }

      private void compare(Event event, String read, String own) {
        Fields renamed = event.fields().copy();
        renamed.put(read, renamed.get(own));
        if (!Objects.equals(answer(event), answer(event.with(renamed)))) {
          otherName.add(event, "(" + inScript(read) + " ?? " + inScript(own) + ")");
        }
      }

      /** Gives null if the script throws. */
      private @Nullable Object answer(Event event) {
        if (program == null) {
          program = context.scripting().interpreter().load(script);
        }
        try {
          Value value =
              program.run(
                  new Call(
                      context.scripting().effects(), fields -> {}, event, null, script.summary()));
          return script.purpose() == Purpose.FILTER ? value.isTruthy() : value;
        } catch (ScriptError reportedByTheStage) {
          return null;
        }
      }
    };
  }

  /**
   * For each name that the script reads and the shape lacks, the name that the shape has for it.
   */
  private Map<String, String> namesakesIn(Shape shape) {
    Map<String, String> found = new LinkedHashMap<>();
    for (List<String> path : script.fieldsRead()) {
      String read = path.get(0);
      if (!shape.has(read)) {
        shape.names().stream()
            .filter(
                own -> Spelling.areSameButForStyle(read, own) || (isStatus(read) && isStatus(own)))
            .findFirst()
            .ifPresent(own -> found.put(read, own));
      }
    }
    return found;
  }

  private static boolean isStatus(String name) {
    return STATUS_NAMES.stream().anyMatch(known -> Spelling.areSameButForStyle(known, name));
  }

  private static String inScript(String name) {
    return name.matches("[A-Za-z_]\\w*") ? name : "e[\"" + name + "\"]";
  }
}
