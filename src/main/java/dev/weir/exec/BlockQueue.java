package dev.weir.exec;

import dev.weir.source.Chunk;
import dev.weir.source.SourceReader;
import dev.weir.system.Threads;
import java.util.Iterator;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The blocks of one source that are under way, in order. A file's blocks are read by the workers. A
 * stream has a thread of its own to read them, so that the run can tell waiting from working.
 */
final class BlockQueue implements AutoCloseable {
  /** How long the rest of a line is waited for when a stream is stopped. */
  private static final long STOP_MILLIS = 100;

  /** How long a stream's next chunk is waited for, to learn its values ahead of time. */
  private static final long PREVIEW_MILLIS = 100;

  private static final int PREVIEW_BYTES = 256 << 10;

  private final SourceReader reader;
  private final BlockWork work;
  private final Workers workers;
  private final int backlog;
  private final Semaphore arrivals;
  private final Queue<FutureTask<Batch>> tasks = new ConcurrentLinkedQueue<>();

  /** Gets a permit whenever a task is taken, which may leave room for a stream to read on. */
  private final Semaphore room = new Semaphore(0);

  /** Gets a permit whenever a stream has brought a chunk. */
  private final Semaphore handed = new Semaphore(0);

  private final @Nullable Thread streamReader;
  private @Nullable Turns lastTurns;

  private volatile boolean stopping;
  private volatile boolean ended;

  /**
   * @param readers makes the reader, given what takes the chunks that come up while it waits
   * @param backlog how many blocks to work on ahead of the one that is asked for
   * @param arrivals gets a permit whenever a stream has something new
   */
  BlockQueue(
      Function<Consumer<Chunk>, SourceReader> readers,
      BlockWork work,
      Workers workers,
      int backlog,
      boolean stream,
      Semaphore arrivals) {
    this.reader = readers.apply(this::hand);
    this.work = work;
    this.workers = workers;
    this.backlog = backlog;
    this.arrivals = arrivals;

    this.streamReader = stream ? Threads.make("reader", this::readStream) : null;
    if (streamReader != null) {
      streamReader.start();
    }
  }

  /** The next batch, or null if a stream has nothing yet. */
  @Nullable Batch poll() {
    if (streamReader == null && tasks.isEmpty()) {
      submit(this::readChunk, false);
    }
    FutureTask<Batch> head = tasks.poll();
    if (head == null) {
      return null;
    }
    while (streamReader == null && !ended && tasks.size() < backlog) {
      submit(this::readChunk, true);
    }
    if (room.availablePermits() == 0) {
      room.release();
    }
    // Running a task does nothing if a worker has begun it, so this thread takes the next free one.
    workers.runNext(head);
    for (Iterator<FutureTask<Batch>> later = tasks.iterator();
        !head.isDone() && later.hasNext(); ) {
      later.next().run();
    }
    Batch batch = Threads.result(head);
    if (workers.hasPreviews()) {
      rememberValuesFrom(batch);
    }
    return batch;
  }

  /** Remembers the values of this batch, and of those that follow it closely. */
  private void rememberValuesFrom(Batch first) {
    Batch batch = first;
    batch.rememberValues();
    long bytes = 0;
    for (int index = 0; bytes < PREVIEW_BYTES && !(batch.chunk() instanceof Chunk.End); index++) {
      FutureTask<Batch> task = queuedAt(index);
      if (task == null) {
        return;
      }
      task.run();
      batch = Threads.result(task);
      batch.rememberValues();
      bytes += batch.chunk() instanceof Chunk.Lines lines ? lines.bytes() : 0;
    }
  }

  /**
   * The task at this index, or null. A stream gets a moment to bring it, since even its last record
   * comes only with its end.
   */
  private @Nullable FutureTask<Batch> queuedAt(int index) {
    // Without the lock, the permit of a chunk that is already queued could come later, and end the
    // wait at once.
    synchronized (this) {
      handed.drainPermits();
    }
    if (streamReader == null && tasks.size() <= index) {
      submit(this::readChunk, false);
    } else if (tasks.size() <= Math.min(index, backlog)) {
      try {
        handed.tryAcquire(PREVIEW_MILLIS, TimeUnit.MILLISECONDS);
      } catch (InterruptedException e) {
        throw Threads.interrupted();
      }
    }
    return tasks.stream().skip(index).findFirst().orElse(null);
  }

  /** Has records that wait for further lines passed on, unless more lines have just come. */
  synchronized boolean pause() {
    boolean idle = tasks.isEmpty();
    if (idle) {

      submit(Chunk.Pause::new, false);
    }
    return idle;
  }

  void stopFollowing() {
    reader.stopFollowing();
  }

  /** Asks a stream to end after the line that is being read. */
  void stop() {
    stopping = true;
    reader.stop();
    room.release();
  }

  /** Whether the source has been read to its end. */
  boolean hasEnded() {
    return ended;
  }

  /** Makes sure that a stream which was asked to stop has, with all that it read in the queue. */
  void awaitStop() {
    try {
      if (streamReader != null) {
        streamReader.join(STOP_MILLIS);
        reader.interruptRead();
        streamReader.join(2 * STOP_MILLIS);
      }
    } catch (InterruptedException e) {
      throw Threads.interrupted();
    }
    // Opening a named pipe waits for its writer, and nothing can end that.
    hand(new Chunk.End(null));
  }

  @Override
  public synchronized void close() {
    ended = true;
    if (streamReader == null) {
      reader.close();
    } else {
      streamReader.interrupt();
    }
  }

  private Chunk readChunk() {
    Chunk chunk = reader.next();
    if (chunk instanceof Chunk.End) {
      ended = true;
    }
    return chunk;
  }

  private void readStream() {
    try (reader) {
      while (!ended) {
        hand(reader.next());
        while (tasks.size() > backlog && !stopping) {
          room.acquire();
        }
      }
    } catch (InterruptedException noLongerWanted) {
      Thread.currentThread().interrupt();
    }
  }

  private synchronized void hand(Chunk chunk) {
    if (!ended) {
      ended = chunk instanceof Chunk.End;
      submit(() -> chunk, true);
      arrivals.release();
      handed.release();
    }
  }

  /**
   * Queues the work on one chunk.
   *
   * @param ahead false if the run's own thread needs it at once, and so will do it
   */
  private synchronized void submit(Supplier<Chunk> source, boolean ahead) {
    Turns turns = new Turns(lastTurns);
    long number = workers.nextBlockNumber();
    FutureTask<Batch> task = new FutureTask<>(() -> work.process(source, turns, number));
    tasks.add(task);
    // Set last, so that no block can come to wait for one that was never queued.
    lastTurns = turns;
    if (ahead) {
      workers.offer(task);
    }
  }
}
