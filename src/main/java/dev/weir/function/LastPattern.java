package dev.weir.function;

import dev.weir.time.Strftime;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A script nearly always uses one strftime pattern, which is slow to compile. */
final class LastPattern {
  private final Function<String, Strftime> compiler;
  private volatile Map.@Nullable Entry<String, Strftime> last;

  LastPattern(Function<String, Strftime> compiler) {
    this.compiler = compiler;
  }

  /** The pattern that the argument at {@code index} spells. Throws BadCall. */
  Strftime in(Arguments arguments, int index) {
    String pattern = arguments.text(index);
    Map.Entry<String, Strftime> compiled = last;
    if (compiled == null || !compiled.getKey().equals(pattern)) {
      try {
        compiled = Map.entry(pattern, compiler.apply(pattern));
      } catch (IllegalArgumentException e) {
        throw arguments.bad("has a bad pattern: " + e.getMessage());
      }
      last = compiled;
    }
    return compiled.getValue();
  }
}
