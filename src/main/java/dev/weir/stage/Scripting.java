package dev.weir.stage;

import dev.weir.diagnostic.Located;
import dev.weir.diagnostic.Reports;
import dev.weir.diagnostic.Trouble;
import dev.weir.function.Effects;
import dev.weir.script.Interpreter;
import dev.weir.script.Script;
import dev.weir.script.ScriptError;
import dev.weir.text.Words;
import java.util.concurrent.Executor;
import java.util.function.Function;

/**
 * What the stages that run scripts need from the run.
 *
 * @param inOrder runs what touches the run's state: at once or, from a worker, when its event's
 *     turn comes
 */
public record Scripting(
    Interpreter interpreter, Effects effects, Reports reports, Control control, Executor inOrder) {
  /**
   * Trouble of the kind "this script threw", with what that meant for the {@code noun} it ran on.
   */
  public static Function<Trouble, String> threw(Script script, String noun, String consequence) {
    return t ->
        Words.count(t.count(), noun)
            + " made "
            + script.label()
            + " throw"
            + consequence
            + " "
            + t.where()
            + ": "
            + t.detail();
  }

  /** Counts an error. Only the first is ever shown, so only that is put into words. */
  public static void count(Trouble trouble, Located where, ScriptError error) {
    trouble.add(where, trouble.count() == 0 ? error.explain() : "");
  }
}
