package dev.weir.stage;

import dev.weir.diagnostic.Trouble;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.function.Call;
import dev.weir.script.Scripting;
import dev.weir.script.runtime.Program;
import dev.weir.script.runtime.ScriptError;
import dev.weir.script.syntax.Script;
import dev.weir.stage.StageContext.SpanKind;
import dev.weir.value.Fields;
import dev.weir.value.Value;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A running stage that calls a script on each event. */
abstract class ScriptStage extends Stage {
  private final StageContext context;
  private final Program program;
  private final String label;
  private final Consumer<Fields> emitted = this::emit;
  private final boolean handsOverTracked;

  /** Made on first use, since a script that never throws needs none. */
  private @Nullable EventSink remembering;

  private @Nullable Call current;
  private @Nullable Event lastEmitted;
  private boolean exited;

  ScriptStage(Script script, StageContext context, EventSink next) {
    super(next);
    this.context = context;
    // What has been tracked so far goes with an emitted event if that may fill a count span, or is
    // one of the parts that replace its parent. With keys, it stays under the parent's key.
    SpanKind spans = context.settings().spans();
    this.handsOverTracked =
        spans == SpanKind.BY_COUNT
            || (spans == SpanKind.BY_TIME && script.footprint().calls("skip"));

    this.label = script.summary();
    this.program = context.scripting().interpreter().load(script);
  }

  /** Runs the script, and gives whether the event goes on. */
  abstract boolean handle(Event event, Call call);

  /**
   * Once its script has called {@code exit()}, it takes no more, even of what a sort still holds.
   */
  @Override
  public final void accept(Event event) {
    if (exited) {
      return;
    }
    lastEmitted = null;
    Call call = new Call(context.scripting().effects(), emitted, event, null, label);
    current = call;
    boolean kept = handle(event, call);
    exited = call.hasExited();
    Event lastPart = lastEmitted;
    if (!kept && lastPart != null) {
      // An event that was split up is counted in the span of its last part, whatever its own time.
      event.takeTimeOf(lastPart);
    }
    pass(kept, event);
  }

  /**
   * Counts an error. The event goes no further, so its values are remembered here, for hiding in
   * the error's text and in other events.
   */
  final void count(Trouble thrown, Event event, ScriptError error) {
    StageContext.Settings settings = context.settings();
    if (settings.remembersValues()) {
      if (remembering == null) {
        remembering =
            new RememberStage(settings.selection(), settings.maskers().get().masksSecrets())
                .open(context, ignored -> {});
      }
      remembering.accept(event);
    }
    Scripting.count(thrown, event, error);
  }

  final Value run(Call call) {
    return program.runToEnd(call);
  }

  /** Events that the script emitted may have completed the output. */
  private void pass(boolean kept, Event event) {
    if (!context.stop().hasEnough()) {
      keepIf(kept, event);
    }
  }

  private void emit(Fields fields) {
    Call call = Objects.requireNonNull(current);
    Event parent = Objects.requireNonNull(call.event());
    Event child = parent.emit(fields);
    if (handsOverTracked) {
      child.takeOverTracked(parent);
    }
    call.passOn(
        () -> {
          lastEmitted = child;
          pass(true, child);
        });
  }
}
