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

  /** Takes a line with no event made of it, or gives false and changes nothing. */
  default boolean acceptLine(LineRun run, int line) {
    return false;
  }

  /** The same for a line that a stage has dropped. */
  default boolean droppedLine(LineRun run, int line) {
    return true;
  }

  /** Is called on the ordered thread, after {@link #end}. */
  void merge();
}
