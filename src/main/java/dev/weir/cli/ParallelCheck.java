package dev.weir.cli;

import dev.weir.diagnostic.UsageError;
import dev.weir.pipeline.StagePlan;
import dev.weir.script.Globals;
import dev.weir.script.SharedState;
import java.util.List;

/** Refuses {@code --parallel} beside anything that depends on order or on shared variables. */
final class ParallelCheck {
  private static final List<Flag> NEED_ORDER = List.of(Flag.SPAN, Flag.SPAN_IDLE, Flag.MERGE_START);

  private ParallelCheck() {}

  static void check(Options options, List<StagePlan> stages, Globals globals) {
    for (Flag flag : NEED_ORDER) {
      if (options.has(flag)) {
        throw new UsageError(
            flag
                + " incompatible with --parallel, since it takes events one after another; leave out --parallel");
      }
    }
    String shared =
        SharedState.usedBy(
            stages.stream().flatMap(stage -> stage.scripts().stream()).toList(), globals);
    if (shared != null) {
      throw new UsageError(
          "the shared variable "
              + shared
              + " is incompatible with --parallel, since each thread would change its own;"
              + " share only functions, classes and plain constants, and count with track_*");
    }
  }
}
