package dev.weir.stage;

import dev.weir.event.EventSink;
import dev.weir.event.LineRun;

/**
 * Gathers the events of one block on a worker, in the place of a step that needs them in order.
 * What it has gathered is then merged into that step, block after block.
 */
public interface Fold extends EventSink {
  /**
   * Makes the fold for each block, on any thread. If the first ordered stage is one, it is used
   * wherever no result depends on dropped events.
   */
  interface Factory {
    /**
     * Makes one block's fold.
     *
     * @param blockNumber rises with the order of the blocks
     */
    Fold open(StageContext block, long blockNumber);
  }

  /**
   * Takes some of the chosen lines, from the first on, with no events made of them. Gives the place
   * of the first that it did not take, which is {@code from} only if that line needs an event.
   */
  default int acceptLines(LineRun run, int[] lines, int from, int to) {
    return from;
  }

  /** Takes a line that a stage has dropped, or gives false if it needs an event. */
  default boolean droppedLine(LineRun run, int line) {
    return true;
  }

  /** Is called on the ordered thread, after {@link #end}. */
  void merge();
}
