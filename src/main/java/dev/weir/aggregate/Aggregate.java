package dev.weir.aggregate;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.value.Value;
import java.util.Set;

/**
 * A function of {@code --agg}.
 *
 * @param parameters as the help shows them; {@code x} is computed for each event, and the others
 *     are constants
 */
public record Aggregate(
    String name, String parameters, AccumulatorType type, Reader reader, String help) {
  /**
   * What a result may depend on besides its values.
   *
   * @param constant the argument that is not {@code x}, if there is one
   * @param seconds how long the span is
   */
  public record Parameters(Value constant, double seconds) {
    public static final Parameters NONE = new Parameters(MISSING, 0);
  }

  /** Reads a result from an accumulator of the aggregate's type; {@code MISSING} if it has none. */
  public interface Reader {
    Value read(Accumulator from, Parameters parameters);
  }

  /** Whether its result is one or more of the values that it was given. */
  public boolean repeatsValues() {
    return Set.of("min", "max", "first", "last", "earliest", "latest", "values", "list")
        .contains(name);
  }

  /** Whether text that it was given may show in its result. */
  public boolean showsText() {
    return repeatsValues() || name.equals("top") || name.equals("string_agg");
  }

  public boolean needsTimeSpan() {
    return name.equals("rate");
  }
}
