package dev.weir.plan;

import dev.weir.option.Options;
import dev.weir.output.Display;
import dev.weir.output.OutputFormat;
import dev.weir.stage.GrepStage;
import dev.weir.system.Environment;

/** Plans what the formats for people show besides the records. */
final class DisplayPlanner {
  private DisplayPlanner() {}

  static Display plan(Options options, Environment environment) {
    return new Display(
        environment.terminal().output(),
        GrepStage.sought(options),
        options.files(),
        RedactionPlanner.masker(options, OutputFormat.PRETTY));
  }
}
