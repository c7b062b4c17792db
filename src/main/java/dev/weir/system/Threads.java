package dev.weir.system;

import dev.weir.diagnostic.Failure;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The threads of a run. Any of them can die at any point when memory runs out, so none waits for
 * another without looking whether one has died.
 */
public final class Threads {
  /** Room for an event that nests 1,000 deep, also inside GraalJS. */
  private static final long STACK_BYTES = 16 << 20;

  private static final long LOOK_MILLIS = 20;
  private static final int LOOKS_FOR_OTHERS = 100;

  /** Holds the thread of one run and all that it starts. */
  private static final class Group extends ThreadGroup {
    volatile @Nullable Throwable death;

    Group() {
      super("weir");
    }

    @Override
    public void uncaughtException(Thread thread, Throwable cause) {
      death = cause;
    }
  }

  private Threads() {}

  /** Does a run on a thread of its own, and gives its result. */
  public static <T> T run(Callable<T> work) {
    Group group = new Group();
    FutureTask<T> task = new FutureTask<>(work);
    Thread thread = make(group, "weir", task);
    thread.start();
    try {
      thread.join();
    } catch (InterruptedException e) {
      throw interrupted();
    }
    if (!task.isDone()) {
      rethrow(group.death);
    }
    return result(task);
  }

  /**
   * A thread that does not keep the process alive, since a read of a pipe cannot be interrupted.
   */
  public static Thread make(String name, Runnable work) {
    return make(Thread.currentThread().getThreadGroup(), name, work);
  }

  private static Thread make(ThreadGroup group, String name, Runnable work) {
    Thread thread = new Thread(group, work, name, STACK_BYTES);
    thread.setDaemon(true);
    return thread;
  }

  public static <T> T result(Future<T> task) {
    while (true) {
      try {
        return task.get(LOOK_MILLIS, TimeUnit.MILLISECONDS);
      } catch (TimeoutException notYet) {
        rethrowIfAnyDied();
      } catch (ExecutionException e) {
        rethrow(e.getCause());
        throw new IllegalStateException(e);
      } catch (InterruptedException e) {
        throw interrupted();
      }
    }
  }

  /** Throws here whatever has killed another thread of this run. */
  public static void rethrowIfAnyDied() {
    if (Thread.currentThread().getThreadGroup() instanceof Group group) {
      rethrow(group.death);
    }
  }

  /** Ends the other threads of this run, waiting a short while, so that what they hold is freed. */
  public static void endOthers() {
    if (Thread.currentThread().getThreadGroup() instanceof Group group) {
      group.interrupt();
      // That has interrupted this thread too.
      Thread.interrupted();
      for (int i = 0; i < LOOKS_FOR_OTHERS && group.activeCount() > 1; i++) {
        LockSupport.parkNanos(LOOK_MILLIS * 1_000_000);
      }
    }
  }

  /** Throws here what was thrown on another thread. It does nothing for null. */
  public static void rethrow(@Nullable Throwable thrown) {
    if (thrown instanceof Error error) {
      throw error;
    }
    if (thrown != null) {
      throw thrown instanceof RuntimeException unchecked
          ? unchecked
          : new IllegalStateException(thrown);
    }
  }

  public static Failure interrupted() {
    Thread.currentThread().interrupt();
    return new Failure("interrupted");
  }
}
