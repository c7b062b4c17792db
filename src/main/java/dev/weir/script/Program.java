package dev.weir.script;

import dev.weir.event.Value;
import dev.weir.function.Call;

/** A script that is ready to run. */
public interface Program {
  /**
   * Gives the value of an expression, or the truth of a condition; {@code MISSING} for any other
   * script, and for one that skipped or exited. Throws ScriptError.
   */
  Value run(Call call);
}
