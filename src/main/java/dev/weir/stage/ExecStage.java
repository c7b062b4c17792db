package dev.weir.stage;

import dev.weir.diagnostic.Reports;
import dev.weir.diagnostic.Trouble;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.function.Call;
import dev.weir.script.Script;
import dev.weir.script.ScriptError;

/**
 * {@code --exec}. An event whose script did not finish is withheld, since it may be half redacted.
 */
public final class ExecStage extends ScriptStage {
  private final Trouble errors;
  private final boolean finishesBeforeExit;

  private ExecStage(Script script, Trouble errors, Scripting scripting, EventSink next) {
    super(script, scripting, next);
    this.errors = errors;
    this.finishesBeforeExit = script.exitsOnlyAtItsEnd();
  }

  public static StageMaker maker(Script script, Reports reports) {
    Trouble errors =
        reports.strictError(Scripting.threw(script, "event", ", withheld from the output"));
    return (scripting, next) -> new ExecStage(script, errors, scripting, next);
  }

  @Override
  void handle(Event event, Call call) {

    try {
      run(call);
    } catch (ScriptError e) {
      scripting.inOrder().execute(() -> Scripting.count(errors, event, e));
      return;
    }
    if (!call.hasSkipped() && (!call.hasExited() || finishesBeforeExit)) {
      pass(event);
    }
  }
}
