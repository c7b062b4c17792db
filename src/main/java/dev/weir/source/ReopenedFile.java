package dev.weir.source;

import dev.weir.text.BulkStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A file that is opened for each read and closed again, so that it holds no handle in between. */
final class ReopenedFile extends BulkStream {
  private final Path path;
  private final @Nullable Object identity;
  private long position;

  ReopenedFile(Path path, long start) throws IOException {
    this.path = path;
    this.identity = GrowingFile.identityOf(path);
    this.position = start;
  }

  @Override
  public int read(byte[] into, int from, int most) throws IOException {
    try (FileChannel file = FileChannel.open(path)) {
      if (!Objects.equals(identity, GrowingFile.identityOf(path))) {
        throw new IOException("it was replaced while it was being read");
      }
      int count = file.read(ByteBuffer.wrap(into, from, most), position);
      position += Math.max(count, 0);
      return count;
    }
  }
}
