package dev.weir.pipeline;

import dev.weir.input.Block;
import dev.weir.parse.Batch;
import dev.weir.parse.InputFormat;
import dev.weir.parse.RecordParser;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** The threads that parse lines ahead of the one that runs the stages. */
final class Workers implements AutoCloseable {
  private final ThreadLocal<Map<InputFormat, RecordParser>> parsers =
      ThreadLocal.withInitial(HashMap::new);
  private final @Nullable ExecutorService pool;
  private final int count;

  Workers(InputPlan plan) {

    count = plan.threads() - 1;
    pool =
        count == 0
            ? null
            : Executors.newFixedThreadPool(count, work -> Threads.make("parser", work));
  }

  /** How many batches may wait. More would only give the garbage collector more to copy. */
  int backlog() {
    return 2 + 2 * count;
  }

  /** Whoever needs the batch first runs the task, so it is done even with no workers. */
  FutureTask<Batch> parse(Block block, InputFormat format, long arrival) {
    FutureTask<Batch> task =
        new FutureTask<>(
            () ->
                new Batch(
                    block, parsers.get().computeIfAbsent(format, InputFormat::newParser), arrival));
    if (pool != null) {
      pool.execute(task);
    }
    return task;
  }

  @Override
  public void close() {
    if (pool != null) {
      pool.shutdownNow();
    }
  }
}
