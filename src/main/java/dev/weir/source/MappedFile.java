package dev.weir.source;

import dev.weir.text.BulkStream;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.ByteBuffer;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Reads a large file through windows that are mapped into memory, which takes a fraction of the
 * time that read calls do. What the file gains meanwhile is read too.
 */
final class MappedFile extends BulkStream {
  /** Below this size, mapping does not pay for the classes that it loads. */
  static final long SMALLEST = 8 << 20;

  /** From this size on, the time that larger windows and blocks save is worth their memory. */
  static final long HUGE = 512 << 20;

  /** Mapped pages count as the process's memory until they are unmapped. */
  private static final long WINDOW_BYTES = 8 << 20;

  private static final String TRUNCATED = "it was truncated while it was being read";

  private final FileChannel file;
  private long position;
  private @Nullable MappedByteBuffer window;

  MappedFile(Path path, long start) throws IOException {
    this.file = FileChannel.open(path);
    this.position = start;
  }

  @Override
  public synchronized int read(byte[] into, int from, int most) throws IOException {
    MappedByteBuffer current = window != null && window.hasRemaining() ? window : nextWindow();
    if (current == null) {
      return -1;
    }
    int count = Math.min(most, current.remaining());
    try {
      current.get(into, from, count);
      position += count;

      if (file.size() >= position) {
        return count;
      }
      awaitFault(count);
    } catch (InternalError pageIsGone) {
      throw new IOException(TRUNCATED, pageIsGone);
    }
    throw new IOException(TRUNCATED);
  }

  @Override
  public synchronized void close() throws IOException {
    unmap();
    file.close();
  }

  /**
   * Java throws for a page that is gone only at the thread's next call into its runtime, wherever
   * that may be. Making an array of arrays is such a call, so the error comes here, where it is
   * expected.
   */
  private static void awaitFault(int count) {
    byte[][] unused = new byte[1 + count % 2][0];
  }

  private @Nullable MappedByteBuffer nextWindow() throws IOException {
    unmap();
    long rest = file.size() - position;
    if (rest < 0) {
      throw new IOException(TRUNCATED);
    }
    long most = position + rest >= HUGE ? 4 * WINDOW_BYTES : WINDOW_BYTES;
    window =
        rest == 0 ? null : file.map(FileChannel.MapMode.READ_ONLY, position, Math.min(rest, most));
    return window;
  }

  /** Java 17 has no public way to do this, and would wait for the garbage collector. */
  private void unmap() {
    MappedByteBuffer old = window;
    window = null;
    if (old == null) {
      return;
    }
    try {
      Class<?> unsafe = Class.forName("sun.misc.Unsafe");
      Field instance = unsafe.getDeclaredField("theUnsafe");
      instance.setAccessible(true);
      unsafe.getMethod("invokeCleaner", ByteBuffer.class).invoke(instance.get(null), old);
    } catch (ReflectiveOperationException leftToTheCollector) {
      // The window is unmapped once it has been collected.
    }
  }
}
