package dev.weir.pipeline;

import dev.weir.input.LineReader;
import dev.weir.input.Lines;
import dev.weir.input.Source;
import dev.weir.parse.Batch;
import java.io.IOException;
import java.io.InputStream;
import java.time.Clock;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** Reads one source on a thread of its own, so that the run can tell waiting from working. */
final class ReadAhead implements AutoCloseable {
  /** What the thread hands over. */
  sealed interface Item {}

  record Read(FutureTask<Batch> batch) implements Item {}

  /**
   * @param fault what cut the reading short, or null
   */
  record End(@Nullable Throwable fault) implements Item {}

  private final Source source;
  private final Workers workers;
  private final Clock clock;
  private final Semaphore arrivals;
  private final BlockingQueue<Item> items;
  private final Thread thread = Threads.make("reader", this::run);

  /**
   * @param arrivals gets a permit whenever there is something new
   */
  ReadAhead(Source source, Workers workers, int backlog, Clock clock, Semaphore arrivals) {
    this.source = source;
    this.workers = workers;
    this.clock = clock;
    this.arrivals = arrivals;
    this.items = new ArrayBlockingQueue<>(backlog);
    thread.start();
  }

  @Nullable Item poll() {
    return items.poll();
  }

  @Override
  public void close() {
    thread.interrupt();
  }

  private void run() {
    try {
      hand(new End(read()));
    } catch (InterruptedException noLongerWanted) {
      items.clear();
    }
  }

  private @Nullable Throwable read() throws InterruptedException {
    try (InputStream in = source.open()) {
      LineReader reader = new LineReader(in, 1);
      for (Lines lines = reader.next(); lines != null; lines = reader.next()) {
        hand(new Read(workers.parse(lines, clock.millis())));
      }
      return null;
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      return e;
    }
  }

  private void hand(Item item) throws InterruptedException {
    items.put(item);
    arrivals.release();
  }
}
