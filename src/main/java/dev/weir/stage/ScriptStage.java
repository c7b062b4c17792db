package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.Fields;
import dev.weir.event.Value;
import dev.weir.function.Call;
import dev.weir.script.Program;
import dev.weir.script.Script;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A stage that runs a script on each event. */
abstract class ScriptStage extends Stage {
  final Scripting scripting;
  private final Program program;
  private final Consumer<Fields> emitted = this::emit;
  private @Nullable Event current;
  private boolean exited;

  ScriptStage(Script script, Scripting scripting, EventSink next) {
    super(next);
    this.scripting = scripting;
    this.program = scripting.interpreter().load(script);
  }

  /**
   * Once its script has called {@code exit()}, a stage takes no more, even of what a sort still
   * holds.
   */
  @Override
  public final void accept(Event event) {
    if (!exited) {
      current = event;
      Call call = new Call(scripting.effects(), emitted, event, null);
      handle(event, call);
      exited = call.hasExited();
    }
  }

  abstract void handle(Event event, Call call);

  final Value run(Call call) {
    return program.run(call);
  }

  /** Events that the script emitted may have completed the output. */
  final void pass(Event event) {
    if (!scripting.control().hasEnough()) {
      next.accept(event);
    }
  }

  private void emit(Fields fields) {
    pass(Objects.requireNonNull(current).derive(fields));
  }
}
