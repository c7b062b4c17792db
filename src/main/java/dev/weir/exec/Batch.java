package dev.weir.exec;

import dev.weir.event.BatchItem;
import dev.weir.framing.ParseAudit;
import dev.weir.source.Chunk;
import dev.weir.stage.StageContext;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What became of one chunk of a source.
 *
 * @param previewed the tasks that remember its values ahead of time, until they have been run
 * @param staged null unless the items have been through the workers' stages
 */
record Batch(
    Chunk chunk, List<BatchItem> items, List<Runnable> previewed, @Nullable Staged staged) {
  /** Only the run's own thread may call it. */
  void rememberValues() {
    previewed.forEach(Runnable::run);
    previewed.clear();
  }

  /**
   * What the workers' stages counted, to be merged in the order of the blocks.
   *
   * @param failure what ended the run after the last item, or null
   */
  record Staged(StageContext context, ParseAudit audit, @Nullable Throwable failure) {}
}
