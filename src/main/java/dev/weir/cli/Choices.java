package dev.weir.cli;

import dev.weir.format.OutputFormat;
import dev.weir.parse.InputFormat;
import java.util.ArrayList;
import java.util.List;

/** The values of the options that have a fixed set. */
final class Choices {
  static final String NO_OUTPUT = "none";

  private Choices() {}

  /** Empty for an option that takes any value. */
  static List<String> of(Flag flag) {
    return switch (flag) {
      case INPUT_FORMAT -> InputFormat.names();
      case OUTPUT_FORMAT -> outputFormats();
      case COLOR -> List.of("auto", "always", "never");
      case MERGE_ORPHANS -> List.of("keep", "drop");
      case COMPLETIONS -> List.of("bash", "zsh");
      case SPAN_CLOCK -> List.of("event", "arrival");
      default -> List.of();
    };
  }

  static List<String> outputFormats() {
    List<String> names = new ArrayList<>();
    for (OutputFormat format : OutputFormat.values()) {
      names.add(format.toString());
    }
    names.add(NO_OUTPUT);
    return names;
  }
}
