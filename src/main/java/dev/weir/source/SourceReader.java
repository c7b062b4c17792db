package dev.weir.source;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.time.Clock;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads one source, a chunk at a time. One thread at a time may call {@link #next}. */
public final class SourceReader implements AutoCloseable {
  /** How the members of an archive are handed over. */
  public enum Members {
    /** The next member and then the rest of the archive, to be read in that order. */
    IN_TURN,

    /** All at once, from a temporary file, to be read side by side. */
    TOGETHER,

    /** Not at all, as the source is only being looked at. */
    NONE
  }

  /**
   * How sources are read.
   *
   * @param tail how many last lines to start at, or -1 for all
   * @param leadIn how many lines before those are read too, only to learn the values to hide
   * @param hasNoHeader whether the lines of a file that starts with these bytes stand on their own
   * @param needsStart whether a file's last lines depend on all before them, as their year may
   */
  public record Settings(
      Charset encoding,
      boolean follow,
      long tail,
      int leadIn,
      Predicate<byte[]> hasNoHeader,
      boolean needsStart,
      Members members,
      Clock clock) {}

  private final Source source;
  private final Settings settings;
  private final OpenFiles.Slot slot;
  private final Opener opener;
  private volatile @Nullable InputStream raw;
  private volatile @Nullable BlockReader blocks;
  private volatile boolean stopping;
  private Chunk.@Nullable Begin begun;
  private boolean ended;

  /**
   * @param aside takes the chunks that come up within {@link #next}, while a followed file is
   *     waited for
   */
  public SourceReader(
      Source source, Settings settings, OpenFiles.Slot slot, Consumer<Chunk> aside) {
    this.source = source;
    this.settings = settings;
    this.slot = slot;
    this.opener = source.opener(settings, slot, aside);
  }

  /** The next chunk. On a stream this waits for it. After the end, it is the end again. */
  public Chunk next() {
    try {
      Chunk chunk = ended ? new Chunk.End(null) : read();
      ended = chunk instanceof Chunk.End;
      return chunk;
    } catch (IOException | RuntimeException | LinkageError | OutOfMemoryError e) {
      ended = true;
      // An archive that is stopped in the middle is not damaged.
      return new Chunk.End(stopping && e instanceof IOException ? null : e);
    }
  }

  /** Has a followed file end once all that it holds has been read. Any thread may call this. */
  public void stopFollowing() {
    opener.stopFollowing();
  }

  /** Has the source end after the line that is being read. Any thread may call this. */
  public void stop() {
    stopping = true;
    stopFollowing();
  }

  /** Ends a read that is waiting for a pipe. Any thread may call this. */
  public void interruptRead() {
    opener.interrupt();
    closeQuietly(raw);
  }

  @Override
  public void close() {
    closeQuietly(blocks);
    closeQuietly(raw);
    closeQuietly(opener);
  }

  private Chunk read() throws IOException {
    if (begun == null) {
      begun = opener.begin();
      return begun;
    }
    BlockReader reader = blocks;
    if (reader == null) {
      Opened opened = opener.open(begun.start(), this::stoppable);
      if (opened instanceof Archive archive) {
        List<Source> parts = archive.take(settings.members);
        // The archive outlives this reader, and closes its own input.
        raw = null;
        return new Chunk.End(null, parts);
      }
      Content content = (Content) opened;
      boolean knowsSize = !content.compressed() && !settings.follow;
      reader = new BlockReader(content, slot.blockBytes(knowsSize ? source.size() : 0));
      blocks = reader;
    }
    opener.readRotated();
    Block block = reader.next();
    if (block != null) {
      return new Chunk.Lines(block, source.takeBytesRead(), settings.clock.millis(), false);
    }
    closeQuietly(reader);
    blocks = null;
    Chunk.Begin again = stopping ? null : opener.beginAgain();
    if (again == null) {
      return new Chunk.End(null);
    }
    begun = again;
    return again;
  }

  private InputStream stoppable(InputStream in) {
    raw = in;
    return new StoppableStream(in, () -> stopping);
  }

  static void closeQuietly(@Nullable Closeable stream) {
    try {
      if (stream != null) {
        stream.close();
      }
    } catch (IOException harmless) {
      // Nothing was written to it, so nothing can be lost.
    }
  }
}
