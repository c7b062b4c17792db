package dev.weir.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Standard input that follows a script: bytes, waits by the test's clock, and actions in between.
 */
public final class Pipe extends InputStream {
  private final Deque<Object> steps = new ArrayDeque<>();
  private @Nullable Duration blockedFor;

  public Pipe send(String text) {
    return send(text.getBytes(UTF_8));
  }

  /** Each call is at least one read of its own. */
  public Pipe send(byte[] bytes) {
    if (bytes.length > 0) {
      steps.add(ByteBuffer.wrap(bytes));
    }
    return this;
  }

  /** Has the read throw, as any step can when memory runs out. */
  public Pipe thenThrow(Error error) {
    steps.add(error);
    return this;
  }

  public Pipe waitMillis(long millis) {
    steps.add(Duration.ofMillis(millis));
    return this;
  }

  /** Runs once weir has dealt with all that came before, and is waiting. */
  public Pipe then(Runnable action) {
    waitMillis(0);
    steps.add(action);
    return this;
  }

  @Override
  public int read() {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
  }

  @Override
  public synchronized int read(byte[] into, int from, int most) {
    while (!steps.isEmpty() && !Thread.currentThread().isInterrupted()) {
      if (steps.peek() instanceof ByteBuffer bytes) {
        int count = Math.min(most, bytes.remaining());
        bytes.get(into, from, count);
        if (!bytes.hasRemaining()) {
          steps.remove();
        }
        return count;
      }
      if (steps.peek() instanceof Error error) {
        throw error;
      }
      blockedFor = (Duration) steps.remove();
      try {
        while (blockedFor != null) {
          wait();
        }
      } catch (InterruptedException runEnded) {
        Thread.currentThread().interrupt();
      }
    }
    return -1;
  }

  /** Ends a read that waits, as closing a real pipe does. */
  @Override
  public synchronized void close() {
    steps.clear();
    blockedFor = null;
    notifyAll();
  }

  synchronized boolean isBlocked() {
    return blockedFor != null;
  }

  /** Lets up to so much of the current wait pass, and gives how much did. */
  synchronized Duration pass(Duration most) {
    if (blockedFor == null) {
      return Duration.ZERO;
    }
    if (blockedFor.isZero()) {
      while (steps.peek() instanceof Runnable) {
        ((Runnable) steps.remove()).run();
      }
      blockedFor = null;
      notifyAll();
      return Duration.ZERO;
    }
    Duration passed = blockedFor.compareTo(most) < 0 ? blockedFor : most;
    blockedFor = blockedFor.minus(passed);
    return passed;
  }
}
