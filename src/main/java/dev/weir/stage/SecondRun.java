package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.function.Call;
import dev.weir.script.runtime.Program;
import dev.weir.script.runtime.ScriptError;
import dev.weir.script.syntax.Footprint;
import dev.weir.script.syntax.Purpose;
import dev.weir.script.syntax.Script;
import dev.weir.value.Fields;
import dev.weir.value.Value;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a doubt about an event matters, by running an expression on both readings of it.
 */
final class SecondRun {
  private final Script script;
  private final StageContext context;

  /** Loaded on first use, which most runs never reach. */
  private @Nullable Program program;

  SecondRun(Script script, StageContext context) {
    this.script = script;
    this.context = context;
  }

  /**
   * The scripts of a stage that must judge every event, and do nothing but give a value. A longer
   * script gives its conditions.
   */
  static List<Script> scriptsOf(Traits stage) {
    return stage.has(Trait.EXPECTS)
        ? List.of()
        : stage.scripts().stream()
            .flatMap(
                script ->
                    script.purpose().givesValue()
                        ? Stream.of(script.inlined())
                        : script.conditions().all().stream())
            .filter(SecondRun::onlyGivesValue)
            .toList();
  }

  static boolean onlyGivesValue(Script script) {
    return hasNoEffects(script)
        && !(script.fieldsRead().isEmpty() && script.fieldUses(true).searches().isEmpty());
  }

  static boolean hasNoEffects(Script script) {
    Footprint footprint = script.footprint();
    return script.purpose().givesValue()
        && !footprint.usesSharedCode()
        && !footprint.mayKeepState()
        && !footprint.prints()
        && !footprint.tracks()
        && Stream.of("assert", "emit", "exit").noneMatch(footprint::calls);
  }

  boolean differs(Event event, Fields otherReading) {
    return !Objects.equals(answer(event), answer(event.with(otherReading)));
  }

  /** Whether it gives this answer for the other reading of an event, but not for the event. */
  boolean givesOnlyFor(boolean truth, Event otherReading, Event event) {
    return !gives(truth, event) && gives(truth, otherReading);
  }

  /**
   * Whether it would give alarm if the event's message were this text. A script that allows some
   * messages gives alarm for every other text, and so has missed none.
   *
   * @param withMessage gives the event with another message
   */
  boolean missesMessage(
      boolean alarm, Event event, String text, Function<String, Event> withMessage) {
    return !gives(alarm, event)
        && gives(alarm, withMessage.apply(text))
        && !gives(alarm, withMessage.apply("?"));
  }

  boolean isTrueOf(Event event) {
    return gives(true, event);
  }

  boolean gives(boolean truth, Event event) {
    Object answer = answer(event);
    return answer instanceof Value value
        ? value.isTruthy() == truth
        : Objects.equals(answer, truth);
  }

  /** Gives null if the script throws. */
  private @Nullable Object answer(Event event) {
    if (program == null) {
      program = context.scripting().interpreter().load(script);
    }
    try {
      Value value =
          program.run(
              new Call(context.scripting().effects(), fields -> {}, event, null, script.summary()));
      return script.purpose() == Purpose.FILTER ? value.isTruthy() : value;
    } catch (ScriptError reportedByTheStage) {
      return null;
    }
  }
}
