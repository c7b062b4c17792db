package dev.weir.source;

import dev.weir.text.Bytes;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** Cuts a stream into blocks of whole lines. It hands over what it has before it waits for more. */
public final class BlockReader implements Closeable {
  private static final int SMALLEST_READ = 4 << 10;
  private static final int LINES_PER_BLOCK = 1000;

  /** Each block has costs of its own, so it is larger where its lines become no objects. */
  private static final int LIGHT_BLOCK_FACTOR = 32;

  private static final int SAMPLE_BYTES = 1024;
  private static final int LONG_LINE_BYTES = 256 << 10;
  private static final int MOST_HELD = Block.MOST_RECORD_BYTES + "\r\n".length();

  private final InputStream in;
  private final boolean transcoded;
  private final int bufferBytes;
  private final Queue<byte[]> spare = new ConcurrentLinkedQueue<>();

  /** Its first {@link #held} bytes have been read, but not yet handed over in a block. */
  private byte[] buffer;

  private int held;
  private int readSize = SMALLEST_READ;

  /** Whether the last block that came back had needed few objects, so that its size did no harm. */
  private volatile boolean isLight;

  private boolean tooLong;
  private boolean midLine;
  private boolean first = true;
  private boolean ended;
  private @Nullable IOException failure;

  public BlockReader(Content content, int bufferBytes) {
    this.bufferBytes = bufferBytes;
    this.in = content.text();
    this.transcoded = content.transcoded();
    this.buffer = new byte[bufferBytes];
  }

  /** The next block, or null at the end. A failure is thrown after all that came before it. */
  public @Nullable Block next() throws IOException {
    while (!ended) {
      makeRoom();
      int before = held;
      read();
      int cut = held;
      while (cut > before && buffer[cut - 1] != '\n') {
        cut--;
      }
      if (cut > before) {
        return take(cut, false);
      }
      cut = endOfPart(before);
      if (cut > before) {
        return take(cut, true);
      }
    }
    if (held > 0 || tooLong) {
      return take(endLastLine(), false);
    }
    if (failure != null) {
      throw failure;
    }
    return null;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  /**
   * Where to cut a long line that may be JSON, which can hold any number of records. The cut comes
   * between two ASCII characters. It is no later than {@code from} if the line is not to be cut.
   */
  private int endOfPart(int from) {
    boolean isLong = !tooLong && (midLine || (held >= LONG_LINE_BYTES && startsLikeJson()));
    int cut = isLong ? held - 1 : from;
    while (cut > from && (buffer[cut] < ' ' || buffer[cut - 1] < ' ')) {
      cut--;
    }
    return cut;
  }

  private boolean startsLikeJson() {
    String start = Bytes.decode(buffer, 0, SAMPLE_BYTES).replace("\ufeff", "").strip();
    return start.startsWith("{") || start.startsWith("[");
  }

  private void makeRoom() {
    // NULs before a line are no part of it, so they must not make it too long.
    int nuls = Bytes.skipNuls(buffer, 0, held);
    if (nuls > 0) {
      held -= nuls;
      System.arraycopy(buffer, nuls, buffer, 0, held);
    }
    if (tooLong || held == MOST_HELD) {
      tooLong = true;
      held = 0;
      if (buffer.length > bufferBytes) {
        buffer = new byte[bufferBytes];
      }
    } else if (held == buffer.length) {
      buffer = Arrays.copyOf(buffer, 4L * held >= Block.MOST_RECORD_BYTES ? MOST_HELD : 2 * held);
    }
  }

  private void read() {
    try {
      int wanted = Math.min(Math.max(readSize, held), bufferBytes);
      int count = in.read(buffer, held, Math.min(wanted, buffer.length - held));
      ended = count < 0;
      held += Math.max(count, 0);
    } catch (IOException e) {
      failure = e;
      ended = true;
    }
  }

  /**
   * If the whole file had no line feed, treats carriage returns as line ends. Spreadsheets can
   * still export that old Mac format.
   */
  private int endLastLine() {
    if (first) {
      for (int at = Bytes.find(buffer, 0, held, '\r');
          at < held;
          at = Bytes.find(buffer, at, held, '\r')) {
        buffer[at] = '\n';
      }
    }
    return held;
  }

  private Block take(int cut, boolean endsMidLine) {
    Block block = new Block(buffer, cut, tooLong, endsMidLine, transcoded, this::recycle);
    fitReadsToLines(cut);
    held -= cut;
    byte[] next = Objects.requireNonNullElseGet(spare.poll(), () -> new byte[bufferBytes]);
    // The rest always fits, because it came from one read and no read is larger than a buffer.
    System.arraycopy(buffer, cut, next, 0, held);
    buffer = next;
    tooLong = false;
    midLine = endsMidLine;
    first = false;
    return block;
  }

  /**
   * Sizes the next read to hold about {@link #LINES_PER_BLOCK} lines. An event takes far more
   * memory than a short line does, so a limit on bytes alone would not be enough.
   */
  private void fitReadsToLines(int cut) {
    int from = Math.max(0, cut - SAMPLE_BYTES);
    int lines = Bytes.count(buffer, from, cut, '\n');
    readSize = Math.max(SMALLEST_READ, LINES_PER_BLOCK * (cut - from) / Math.max(1, lines));
    if (isLight) {
      readSize *= LIGHT_BLOCK_FACTOR;
    }
  }

  private void recycle(byte[] used, boolean wasLight) {
    isLight = wasLight;
    if (used.length == bufferBytes) {
      spare.add(used);
    }
  }
}
