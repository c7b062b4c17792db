package dev.weir.source;

import dev.weir.text.BulkStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/**
 * Reads a pipe in large pieces while its writer is ahead, and never waits for more than one read.
 */
public final class PipeStream extends BulkStream {
  /** A read of less than this shows a writer that is in no hurry. */
  private static final int BUSY_BYTES = 4 << 10;

  private final FileInputStream stream;

  /** Unlike the stream, its channel lets a read that waits be ended by closing it. */
  private final FileChannel channel;

  public PipeStream(FileInputStream stream) {
    this.stream = stream;
    this.channel = stream.getChannel();
  }

  @Override
  public int read(byte[] into, int from, int most) throws IOException {
    ByteBuffer room = ByteBuffer.wrap(into, from, most);
    int count = channel.read(room);
    if (count < BUSY_BYTES) {
      return count;
    }
    try {
      while (count >= BUSY_BYTES && room.hasRemaining() && hasMore()) {
        count = channel.read(room);
      }
    } catch (IOException metAgainByTheNextRead) {
      // What has been read must not be lost with it.
    }
    return room.position() - from;
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }

  @SuppressWarnings("ThreadPriorityCheck") // Only the size of a read depends on it.
  private boolean hasMore() throws IOException {
    if (stream.available() == 0) {
      // The last read has only just made room, so the writer gets a turn to use it.
      Thread.yield();
    }
    return stream.available() > 0;
  }
}
