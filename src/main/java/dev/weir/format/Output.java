package dev.weir.format;

import dev.weir.diagnostic.Failure;
import dev.weir.text.ByteBuilder;
import dev.weir.text.Controls;
import java.io.IOException;
import java.io.OutputStream;

/** Standard output: buffered lines, made harmless if a terminal will show them. */
public final class Output {
  /** The reader has gone, as {@code head} does. */
  public static final class Closed extends RuntimeException {
    private Closed() {
      super(null, null, false, false);
    }
  }

  private static final int FLUSH_BYTES = 64 << 10;

  private final OutputStream stream;
  private final boolean terminal;
  private final ByteBuilder buffer = new ByteBuilder();
  private int lineStart;
  private long written;

  public Output(OutputStream stream, boolean terminal) {
    this.stream = stream;
    this.terminal = terminal;
  }

  /** Starts a line, to be finished with {@link #endLine}. */
  public ByteBuilder startLine() {
    buffer.truncate(lineStart);
    return buffer;
  }

  public void endLine() {
    if (terminal) {
      String text = buffer.textFrom(lineStart);
      startLine().add(Controls.escapeKeepingLayout(text));
    }
    endStyledLine();
  }

  public void line(String text) {
    startLine().add(text);
    endLine();
  }

  /** Finishes a line in which all log text is escaped already, and any control codes are weir's. */
  void endStyledLine() {
    lineStart = buffer.add('\n').length();
    if (lineStart >= FLUSH_BYTES) {
      flush();
    }
  }

  void styledLine(CharSequence text) {
    startLine().add(text.toString());
    endStyledLine();
  }

  public long bytesWritten() {
    return written + lineStart;
  }

  public void flush() {
    if (lineStart == 0) {
      return;
    }
    try {
      startLine().writeTo(stream);
      stream.flush();
    } catch (IOException e) {
      String reason = Failure.reason(e);
      throw reason.equals("broken pipe")
          ? new Closed()
          : new Failure("cannot write the output: " + reason);
    } finally {
      written += lineStart;
      lineStart = 0;
    }
  }
}
