package dev.weir.scratch;

import dev.weir.diagnostic.Failure;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * A temporary file, written and then read. It has no name once open, so none is left however the
 * process ends.
 */
public final class ScratchFile implements AutoCloseable {
  private static final int BUFFER_BYTES = 64 << 10;

  private final FileChannel file;
  private final Path folder;
  private final DataOutputStream out;

  public ScratchFile(Path folder) {
    this.folder = folder;
    try {
      file =
          FileChannel.open(
              Files.createTempFile(folder, "weir-", ".tmp"),
              StandardOpenOption.READ,
              StandardOpenOption.WRITE,
              StandardOpenOption.DELETE_ON_CLOSE);
    } catch (IOException e) {
      throw failure(e);
    }
    out =
        new DataOutputStream(
            new BufferedOutputStream(Channels.newOutputStream(file), BUFFER_BYTES));
  }

  public DataOutputStream out() {
    return out;
  }

  /** Ends the writing, and reads from the start. */
  public DataInputStream rewind() throws IOException {
    out.flush();
    return new DataInputStream(
        new BufferedInputStream(Channels.newInputStream(file.position(0)), BUFFER_BYTES));
  }

  public Failure failure(IOException cause) {
    return new Failure(
        "cannot use a temporary file in "
            + folder
            + ": "
            + Failure.reason(cause)
            + "; set TMPDIR to a folder with room");
  }

  @Override
  public void close() {
    try {
      file.close();
    } catch (IOException e) {
      throw failure(e);
    }
  }
}
