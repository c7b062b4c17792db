package dev.weir.source;

import dev.weir.spill.ScratchFile;
import dev.weir.text.BulkStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Shares file handles and memory among the sources that are read at the same time, so that
 * thousands can be merged. The first few stay open. Later ones are reopened for each read, and get
 * smaller buffers.
 */
public final class OpenFiles implements AutoCloseable {
  private static final int MOST_KEPT_OPEN = 16;
  private static final int USUAL_BLOCK = 1 << 20;

  private static final int SMALLEST_BLOCK = 1 << 10;

  /** What one source may use. */
  public final class Slot {
    /** How many sources were being read when this one began, itself included. */
    private final int activeAtStart;

    private Slot(int activeAtStart) {
      this.activeAtStart = activeAtStart;
    }

    /** Whether the file stays open between reads, and is read ahead. */
    public boolean keepsOpen() {
      return activeAtStart <= MOST_KEPT_OPEN;
    }

    OpenFiles files() {
      return OpenFiles.this;
    }

    public void release() {
      active--;
    }

    /**
     * @param size the size of the text, or zero if that is not known
     */
    int blockBytes(long size) {
      // One byte more than the file, so that the read which finds its end has room.
      long wanted = size == 0 ? USUAL_BLOCK : size + 1;
      long largest =
          Math.min(size >= MappedFile.HUGE ? 6 * USUAL_BLOCK : USUAL_BLOCK, mostBlockBytes);
      return (int) Math.max(SMALLEST_BLOCK, Math.min(wanted, largest / activeAtStart));
    }

    /**
     * A decompressor can take megabytes, so when many sources are open this unpacks the text into a
     * temporary file and closes the decompressor.
     */
    Content spoolIfCrowded(Content content) {
      return keepsOpen() || !(content.compressed() || content.transcoded())
          ? content
          : content.from(spool(content.text()).get());
    }
  }

  private final Path temporaryFolder;
  private final long mostBlockBytes;
  private int active;
  private @Nullable ScratchFile scratch;
  private long scratchBytes;

  /**
   * @param mostBlockBytes the size of a block that the heap has room for on every thread
   */
  public OpenFiles(Path temporaryFolder, long mostBlockBytes) {
    this.mostBlockBytes = mostBlockBytes;
    this.temporaryFolder = temporaryFolder;
  }

  public Slot acquire() {
    return new Slot(++active);
  }

  /** A slot for a look at a file's first lines only. */
  public Slot forGlance() {
    active++;
    return new Slot(MOST_KEPT_OPEN);
  }

  @Override
  public synchronized void close() {
    if (scratch != null) {
      scratch.close();
    }
  }

  Path temporaryFolder() {
    return temporaryFolder;
  }

  /** Gives the same bytes from the temporary file, followed by the same fault if there was one. */
  synchronized Supplier<InputStream> spool(InputStream text) {
    if (scratch == null) {
      scratch = new ScratchFile(temporaryFolder);
    }
    ScratchFile file = scratch;
    long start = scratchBytes;
    IOException fault = null;
    byte[] buffer = new byte[8 << 10];
    try (text) {
      for (int count = text.read(buffer); count >= 0; count = text.read(buffer)) {
        file.append(buffer, count);
        scratchBytes += count;
      }
    } catch (IOException e) {
      fault = e;
    }
    long end = scratchBytes;
    InputStream ending = ending(fault);
    return () -> new SequenceInputStream(file.read(start, end), ending);
  }

  /**
   * An empty stream that throws the fault, if any, when read. BrokenInputStream in commons-io would
   * also throw it when closed.
   */
  static InputStream ending(@Nullable IOException fault) {
    return new BulkStream() {
      @Override
      public int read(byte[] into, int from, int most) throws IOException {
        if (fault != null) {
          throw fault;
        }
        return -1;
      }
    };
  }
}
