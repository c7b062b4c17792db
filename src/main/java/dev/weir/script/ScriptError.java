package dev.weir.script;

import dev.weir.text.Controls;
import dev.weir.text.Words;
import java.util.Objects;

/** A script threw. */
public final class ScriptError extends RuntimeException {
  private final transient ScriptText source;
  private final int position;

  /**
   * @param position where in the source, or -1 if that is not known
   */
  ScriptError(String message, ScriptText source, int position) {
    super(message, null, false, false);
    this.source = source;
    this.position = position;
  }

  /** What was thrown, then the source line with a caret. */
  public String explain() {
    String message = Objects.toString(getMessage());
    String hint =
        message.contains("Cannot read property")
            ? "\n  hint: a?.b gives undefined where a is missing"
            : "";
    return Controls.escape(Words.abridge(message, 300))
        + (position < 0 ? "" : source.excerpt(position))
        + hint;
  }
}
