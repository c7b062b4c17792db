package dev.weir.source;

import dev.weir.text.BulkStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A file read as it grows. The stream ends when the file has been truncated, or replaced and
 * drained.
 */
final class GrowingFile extends BulkStream {
  /** Why the stream ended. */
  enum Ending {
    NOT_WAITED_FOR,
    TRUNCATED,
    REPLACED
  }

  /** Is asked what to do whenever there is no more for now. */
  interface Waiter {
    /** Waits a moment and gives true, or gives false to end the stream. */
    boolean await() throws IOException;
  }

  private static final int REMEMBERED_BYTES = 256;
  private static final int MOST_ADDED_BYTES = 4 << 20;

  /** The name that it is followed by, or null if it is followed wherever it is moved. */
  private final @Nullable Path path;

  private final FileChannel file;
  private final @Nullable Object identity;
  private final Waiter waiter;
  private long position;
  private long sizeBeforeTruncation;
  private Ending ending = Ending.NOT_WAITED_FOR;

  /** The last bytes read. If they change, the file was truncated and has grown again since. */
  private byte[] last;

  GrowingFile(Path path, long start, Waiter waiter) throws IOException {
    this(path, identityOf(path), FileChannel.open(path), start, waiter);
  }

  private GrowingFile(
      @Nullable Path path, @Nullable Object identity, FileChannel file, long start, Waiter waiter)
      throws IOException {
    this.path = path;
    this.identity = identity;
    this.file = file;
    this.position = start;
    this.waiter = waiter;
    this.last = new byte[(int) Math.min(start, REMEMBERED_BYTES)];
    file.read(ByteBuffer.wrap(last), start - last.length);
  }

  /** Follows an open file, which is never replaced and which its owner closes. */
  static GrowingFile held(FileChannel file, long start, Waiter waiter) throws IOException {
    return new GrowingFile(null, null, file, start, waiter);
  }

  @Override
  public int read(byte[] into, int from, int most) throws IOException {
    boolean replaced = false;
    while (true) {
      int count = file.read(ByteBuffer.wrap(into, from, most), position);
      if (wasTruncated()) {
        ending = Ending.TRUNCATED;
        return -1;
      }
      if (count > 0) {
        position += count;
        sizeBeforeTruncation = file.size();
        last = Arrays.copyOfRange(into, from + Math.max(0, count - REMEMBERED_BYTES), from + count);
        return count;
      }
      if (replaced) {
        ending = Ending.REPLACED;
        return -1;
      }
      replaced = isReplaced();
      if (!replaced && !waiter.await()) {
        return -1;
      }
    }
  }

  Ending ending() {
    return ending;
  }

  /** How many bytes the file is known to have had beyond those that were read. */
  long unreadBytes() {
    return Math.max(0, sizeBeforeTruncation - position);
  }

  /** The rest of {@code other}, if that is a longer copy of this file as it was read; or null. */
  @Nullable GrowingFile restOfCopy(Path other) throws IOException {
    if (last.length == 0 || !Files.isRegularFile(other) || Files.size(other) <= position) {
      return null;
    }
    GrowingFile copy = new GrowingFile(other, position, waiter);
    copy.last = last;
    if (copy.wasTruncated()) {
      copy.close();
      return null;
    }
    return copy;
  }

  /** Reads a stream as far as this file was read, and gives whether it is a copy of it. */
  boolean skipInCopy(InputStream other) {
    try {
      other.skipNBytes(position - last.length);
      return last.length > 0 && Arrays.equals(last, other.readNBytes(last.length));
    } catch (IOException shorterOrBroken) {
      return false;
    }
  }

  /** Whether this is the file that a path now leads to. */
  boolean isAt(Path other) throws IOException {
    return Objects.equals(identity, identityOf(other));
  }

  /** The whole lines that have been added since the last read, without waiting for any. */
  byte[] addedLines() throws IOException {
    ByteBuffer added =
        ByteBuffer.allocate((int) Math.max(0, Math.min(file.size() - position, MOST_ADDED_BYTES)));
    file.read(added, position);
    int end = added.position();
    while (end > 0 && added.get(end - 1) != '\n') {
      end--;
    }
    if (end == 0 && added.position() == MOST_ADDED_BYTES) {
      end = MOST_ADDED_BYTES;
    }
    position += end;
    return Arrays.copyOf(added.array(), end);
  }

  @Override
  public void close() throws IOException {
    if (path != null) {
      file.close();
    }
  }

  /**
   * A writer may go on with the old file for a while, so a new one counts only once it has content.
   */
  private boolean isReplaced() throws IOException {
    try {
      return path != null && !isAt(path) && Files.size(path) > 0;
    } catch (NoSuchFileException betweenFiles) {
      return false;
    }
  }

  private boolean wasTruncated() throws IOException {
    ByteBuffer before = ByteBuffer.allocate(last.length);
    file.read(before, position - last.length);
    return file.size() < position || !Arrays.equals(last, before.array());
  }

  static @Nullable Object identityOf(Path path) throws IOException {
    return Files.readAttributes(path, BasicFileAttributes.class).fileKey();
  }
}
