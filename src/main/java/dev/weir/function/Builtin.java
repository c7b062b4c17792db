package dev.weir.function;

import dev.weir.value.Value;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A function that weir gives to scripts.
 *
 * @param acts whether it has side effects
 * @param body null for a function that the prelude defines in JavaScript
 */
public record Builtin(
    String name, String parameters, String help, boolean acts, @Nullable Body body) {
  public int mostArguments() {
    if (parameters.equals("…")) {
      return Integer.MAX_VALUE;
    }
    return parameters.isEmpty() ? 0 : parameters.split(",", -1).length;
  }

  /** With fewer, a function that gives a value could only give {@code undefined}. */
  public int fewestArguments() {
    return acts || parameters.isEmpty() ? 0 : requiredAmong(parameters);
  }

  /** Optional parameters are marked with {@code ?}. */
  static int requiredAmong(String parameters) {
    return parameters.split(",", -1).length
        - (int) parameters.chars().filter(c -> c == '?').count();
  }

  /** Whether one argument is enough, and not too many. */
  public boolean takesOneArgument() {
    String[] names = parameters.split(",", -1);
    return !parameters.isEmpty() && (names.length == 1 || names[1].endsWith("?"));
  }

  public Value apply(Call call, Arguments arguments) {
    return Objects.requireNonNull(body).apply(call, arguments);
  }

  /** What a function does. */
  public interface Body {
    Value apply(Call call, Arguments arguments);
  }
}
