package dev.weir.pipeline;

import dev.weir.input.Block;
import dev.weir.input.BlockReader;
import dev.weir.input.Content;
import dev.weir.input.FileTail;
import dev.weir.input.Source;
import dev.weir.parse.Batch;
import dev.weir.parse.InputFormat;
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

  /**
   * The start of the source, or of what replaced a followed file.
   *
   * @param start where reading begins
   * @param tail how many last lines to keep of those that come before {@link CaughtUp}, or -1 for
   *     all
   */
  record Begin(FileTail start, long tail) implements Item {}

  /**
   * Some lines.
   *
   * @param bytes how much of the source was read for them, before any unpacking
   */
  record Read(FutureTask<Batch> batch, long bytes) implements Item {}

  /** All that a followed file held when it was opened has been read. */
  record CaughtUp() implements Item {}

  /**
   * The end of the source.
   *
   * @param fault what cut the reading short, or null
   */
  record End(@Nullable Throwable fault) implements Item {}

  /** With more files than this open at once, each gets less room. */
  private static final int FEW_FILES = 4;

  private final Source source;
  private final InputPlan plan;
  private final InputFormat format;
  private final Workers workers;
  private final Clock clock;
  private final Semaphore arrivals;
  private final boolean crowded;
  private final BlockingQueue<Item> items;
  private final Thread thread = Threads.make("reader", this::run);
  private boolean follows;
  private boolean caughtUp;
  private long bytesHanded;

  /**
   * @param arrivals gets a permit whenever there is something new
   */
  ReadAhead(Source source, InputPlan plan, Workers workers, Clock clock, Semaphore arrivals) {
    this.source = source;
    this.plan = plan;
    this.workers = workers;
    this.clock = clock;
    this.arrivals = arrivals;
    this.format = plan.format().forFile(source.filename());
    this.crowded = plan.interleave() && plan.files().size() > FEW_FILES;
    this.items = new ArrayBlockingQueue<>(crowded ? 2 : workers.backlog());
    this.follows = plan.follow() && source.isFile();
    thread.start();
  }

  InputFormat format() {
    return format;
  }

  @Nullable Item poll() {
    return items.poll();
  }

  @Override
  public void close() {
    thread.interrupt();
  }

  private void run() {
    Throwable fault = null;
    try {
      byte[] start = plan.tail() < 0 ? null : source.plainStart(plan.encoding());
      boolean seeks = start != null && format.canStartAnywhere(start);
      read(
          seeks ? new Begin(source.tail(plan.tail()), -1) : new Begin(FileTail.WHOLE, plan.tail()));
      while (follows && !thread.isInterrupted()) {
        read(new Begin(FileTail.WHOLE, -1));
      }
    } catch (IOException | RuntimeException | LinkageError | OutOfMemoryError e) {
      fault = e;
    }
    hand(new End(fault));
  }

  private void read(Begin begin) throws IOException {
    try (InputStream raw =
        follows ? source.follow(begin.start, this::waitsAtEnd) : source.open(begin.start)) {
      hand(begin);
      Content content = Content.of(raw, plan.encoding());
      // An archive among followed files is a rotated log, and will not grow.
      follows &= !content.compressed();
      try (BlockReader reader = new BlockReader(content, crowded ? 8 << 10 : 256 << 10)) {
        for (Block block = reader.next();
            block != null && !thread.isInterrupted();
            block = reader.next()) {
          long bytes = source.bytesRead() - bytesHanded;
          bytesHanded += bytes;
          hand(new Read(workers.parse(block, format, clock.millis()), bytes));
        }
      }
    }
  }

  private boolean waitsAtEnd() {
    if (follows && !caughtUp) {
      caughtUp = true;
      hand(new CaughtUp());
    }
    return follows;
  }

  private void hand(Item item) {
    try {
      items.put(item);
      arrivals.release();
    } catch (InterruptedException noLongerWanted) {
      thread.interrupt();
    }
  }
}
