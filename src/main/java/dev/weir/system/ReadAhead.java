package dev.weir.system;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/**
 * Gives the items of an iterator, while another thread fetches the next batch of them. The items
 * must stay valid after the iterator has moved on.
 */
public final class ReadAhead<T> implements Iterator<T>, AutoCloseable {
  private static final int BATCH = 4096;

  private final Iterator<T> source;
  private final Executor helpers;
  private Iterator<T> current = Collections.emptyIterator();
  private @Nullable FutureTask<List<T>> coming;

  /**
   * @param helpers may leave a task undone, since whoever needs its result first runs it
   */
  public ReadAhead(Iterator<T> source, Executor helpers) {
    this.source = source;
    this.helpers = helpers;
    this.coming = new FutureTask<>(this::fetch);
  }

  @Override
  public boolean hasNext() {
    if (!current.hasNext() && coming != null) {
      List<T> batch = take(coming);
      current = batch.iterator();
      if (batch.size() == BATCH) {
        coming = new FutureTask<>(this::fetch);
        helpers.execute(coming);
      }
    }
    return current.hasNext();
  }

  @Override
  public T next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    return current.next();
  }

  /** Waits until the source is no longer in use. */
  @Override
  public void close() {
    if (coming != null) {
      take(coming);
    }
  }

  private List<T> take(FutureTask<List<T>> task) {
    coming = null;
    task.run();
    return Threads.result(task);
  }

  private List<T> fetch() {
    List<T> batch = new ArrayList<>();
    while (batch.size() < BATCH && source.hasNext()) {
      batch.add(source.next());
    }
    return batch;
  }
}
