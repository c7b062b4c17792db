package dev.weir.script.runtime;

import dev.weir.script.syntax.ScriptText;
import dev.weir.text.ControlCharacters;
import dev.weir.text.Words;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A script threw. */
public final class ScriptError extends RuntimeException {
  private static final String NAMES_ONLY =
      "\\w+Error: (?:Cannot read property '(\\w+)' of (?:undefined|null)|([\\w.]+) is not (?:a function|defined))";

  private final transient ScriptText source;
  private final int position;

  /** The message as it was thrown, which decides the hint even where it is not shown. */
  private final String thrown;

  /**
   * @param position where in the source, or -1 if that is not known
   */
  public ScriptError(String message, ScriptText source, int position) {
    this(message, message, source, position);
  }

  private ScriptError(String shown, String thrown, ScriptText source, int position) {
    super(shown, null, false, false);
    this.thrown = thrown;
    this.source = source;
    this.position = position;
  }

  /** Hides the message, which might quote a secret, unless it names only what the script does. */
  public ScriptError withoutValues() {
    Matcher harmless = Pattern.compile(NAMES_ONLY).matcher(Objects.toString(getMessage()));
    if (harmless.matches()) {
      String names = harmless.group(1) == null ? harmless.group(2) : harmless.group(1);
      if (Stream.of(names.split("\\.", -1))
          .allMatch(name -> name.equals("e") || source.text().contains(name))) {
        return this;
      }
    }
    return new ScriptError("an error whose text --show-values shows", thrown, source, position);
  }

  /** What was thrown, then the source line with a caret. */
  public String explain() {
    String message = Objects.toString(getMessage());
    return ControlCharacters.escape(Words.abridge(message, 300))
        + (position < 0 ? "" : source.excerpt(position))
        + hintAfter("\n  ");
  }

  /** Advice that quotes no value, after the separator; empty if there is none. */
  public String hintAfter(String separator) {
    return Hints.find(thrown, source.text())
        .map(advice -> separator + "hint: " + advice)
        .orElse("");
  }
}
