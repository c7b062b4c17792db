package dev.weir.output;

import dev.weir.diagnostic.Failure;
import dev.weir.text.ByteBuilder;
import dev.weir.text.ByteReader;
import dev.weir.text.ControlCharacters;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Buffered lines for standard output. Control characters are escaped if it is a terminal. */
public final class Output {
  /** Thrown when the reader has closed the pipe, as {@code head} does. */
  public static final class Closed extends RuntimeException {
    private Closed() {
      super(null, null, false, false);
    }
  }

  private static final int FLUSH_BYTES = 64 << 10;

  private final OutputStream stream;
  private @Nullable UnaryOperator<String> filter;

  /**
   * The part of {@link #filter} that also applies to styled lines, whose colour codes must stay.
   */
  private UnaryOperator<String> styledFilter = text -> text;

  private Runnable beforeWriting = () -> {};
  private final Queue<ByteBuilder> spares = new ConcurrentLinkedQueue<>();
  private ByteBuilder buffer = new ByteBuilder();
  private int flushBytes = FLUSH_BYTES;
  private int lineStart;
  private long written;

  public Output(OutputStream stream, boolean terminal) {
    this.stream = stream;
    this.filter = terminal ? ControlCharacters::escapeKeepingLayout : null;
  }

  /** Passes the text of every line through a further filter. */
  public void filterText(UnaryOperator<String> further) {
    styledFilter = further;
    UnaryOperator<String> first = filter;
    filter = first == null ? further : text -> further.apply(first.apply(text));
  }

  /** An output for one block on any thread, which filters as this one does and holds its lines. */
  public Output forBlock() {
    Output part = new Output(OutputStream.nullOutputStream(), false);
    part.filter = filter;
    part.styledFilter = styledFilter;
    part.flushBytes = Integer.MAX_VALUE;
    ByteBuilder spare = spares.poll();
    part.buffer = spare == null ? part.buffer : spare;
    return part;
  }

  /** Writes the lines that {@link #forBlock} has gathered. */
  public void append(Output part) {
    ByteBuilder lines = part.startLine();
    if (lines.length() < FLUSH_BYTES) {
      lineStart = startLine().add(lines).length();
    } else {
      flush();
      part.buffer = buffer;
      buffer = lines;
      lineStart = lines.length();
    }
    spares.add(part.buffer);
    if (lineStart >= flushBytes) {
      flush();
    }
  }

  /** Moves the lines that {@link #forBlock} has gathered to {@code out}. */
  public void moveTo(ByteBuilder out) {
    out.add(startLine());
    lineStart = 0;
  }

  /** Writes the lines that {@link #moveTo} gave. */
  public void append(ByteReader lines) {
    lines.copyRestTo(startLine());
    lineStart = buffer.length();
    if (lineStart >= flushBytes) {
      flush();
    }
  }

  public void beforeWriting(Runnable action) {
    beforeWriting = action;
  }

  /** Starts a line, to be finished with {@link #endLine}. */
  public ByteBuilder startLine() {
    buffer.truncate(lineStart);
    return buffer;
  }

  public void endLine() {
    if (filter != null) {
      String text = buffer.textFrom(lineStart);
      startLine().add(filter.apply(text));
    }
    endUnfilteredLine();
  }

  public void line(String text) {
    startLine().add(text);
    endLine();
  }

  /** Finishes a line in which all log text is escaped already, and any control codes are weir's. */
  private void endUnfilteredLine() {
    lineStart = buffer.add('\n').length();
    if (lineStart >= flushBytes) {
      flush();
    }
  }

  void styledLine(CharSequence text) {
    trustedLine(styledFilter.apply(text.toString()));
  }

  /** Writes a line of weir's own, just as it is. */
  public void trustedLine(String text) {
    startLine().add(text);
    endUnfilteredLine();
  }

  /** Writes codes for a terminal at once, with no line end. */
  public void control(String codes) {
    lineStart = startLine().add(codes).length();
    flush();
  }

  public long bytesWritten() {
    return written + lineStart;
  }

  public void flush() {
    if (lineStart == 0) {
      return;
    }
    try {
      beforeWriting.run();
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
