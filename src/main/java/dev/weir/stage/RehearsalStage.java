package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.function.Call;
import dev.weir.function.Effects;
import dev.weir.redact.Leftovers;
import dev.weir.script.Interpreter;
import dev.weir.script.runtime.Program;
import dev.weir.script.runtime.ScriptError;
import dev.weir.script.syntax.Script;
import dev.weir.value.Fields;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Runs a redacting script on a copy of each event, before a filter can drop the event, and notes
 * the values that the script takes away. An event that is kept may repeat one of them.
 */
public record RehearsalStage(Script script) implements StageSpec {
  @Override
  public Traits traits() {
    return new Traits(Set.of(), List.of(script), FieldTraits.NONE);
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    Effects muted = context.scripting().effects().muted();
    Interpreter own = context.scripting().interpreter();
    boolean keepsState = script.footprint().mayKeepState();
    Program program = (keepsState ? own.forRehearsals(muted) : own).load(script);
    Leftovers leftovers = context.settings().selection().leftovers();
    Predicate<String> countsIfLeftOut = ExecStage.countingIfLeftOut(script);
    return new Stage(next) {
      @Override
      public void accept(Event event) {
        Fields given = event.fields().copy();
        Event copy = event.with(given);
        try {
          program.runToEnd(new Call(muted, fields -> {}, copy, null, script.summary()));
          Fields compared = ExecStage.comparedWith(copy, given, event.fields(), countsIfLeftOut);
          leftovers.rememberRemoved(event, compared, copy.fields(), !keepsState, context.inOrder());
        } catch (ScriptError ignored) {
          // The filter may be there to keep such events from the script.
        }
        next.accept(event);
      }
    };
  }
}
