package dev.weir.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.text.Bytes;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Cuts a stream into lines. It hands over what it has before it waits for more. */
public final class LineReader implements Closeable {
  public static final int MOST_RECORD_BYTES = 64 << 20;

  private static final int MOST_LINES_AT_ONCE = 512;
  private static final int LONGEST_LINE_END = 2;

  private final InputStream in;
  private final boolean transcoded;
  private final int bufferBytes;
  private byte[] buffer;
  private int start;
  private int scanned;
  private int limit;
  private long highBits;
  private boolean tooLong;
  private boolean ended;
  private @Nullable IOException failure;
  private long nextNumber = 1;

  public LineReader(Content content, int bufferBytes) {
    this.in = content.text();
    this.transcoded = content.transcoded();
    this.bufferBytes = bufferBytes;
    this.buffer = new byte[bufferBytes];
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  /** The next lines, or null at the end. A failure is thrown after all that came before it. */
  public @Nullable Lines next() throws IOException {
    Lines lines = new Lines(nextNumber, new ArrayList<>(), new BitSet(0), new BitSet(0));
    while (true) {
      while (lines.texts().size() < MOST_LINES_AT_ONCE && findLineEnd()) {
        take(lines, scanned++);
      }
      if (ended && nextNumber == 1 && !tooLong && splitAtCarriageReturns()) {
        continue;
      }
      if (lines.texts().isEmpty() && ended && (start < limit || tooLong)) {
        take(lines, limit);
      }
      if (!lines.texts().isEmpty()) {
        return lines;
      }
      if (failure != null) {
        throw failure;
      }
      if (ended) {
        return null;
      }
      fill();
    }
  }

  /**
   * Moves {@code scanned} to the next line feed, noting on the way whether any byte is not ASCII.
   */
  private boolean findLineEnd() {
    byte[] bytes = buffer;
    int at = scanned;
    long seen = highBits;
    for (int last = limit - Long.BYTES; at <= last; at += Long.BYTES) {
      long word = Bytes.word(bytes, at);
      if (Bytes.matches(word, '\n') != 0) {
        break;
      }
      seen |= word;
    }
    for (; at < limit && bytes[at] != '\n'; at++) {
      seen |= bytes[at];
    }
    scanned = at;
    highBits = seen;
    return at < limit;
  }

  /**
   * A file with no line feed at all may have the line ends of old Macs, which spreadsheets still
   * offer.
   */
  private boolean splitAtCarriageReturns() {
    int at = Bytes.find(buffer, start, limit, '\r');
    scanned = at;
    for (; at < limit; at = Bytes.find(buffer, at, limit, '\r')) {
      buffer[at] = '\n';
    }
    return scanned < limit;
  }

  private void take(Lines lines, int lineEnd) {
    int end = lineEnd > start && buffer[lineEnd - 1] == '\r' ? lineEnd - 1 : lineEnd;
    byte[] text =
        tooLong || end - start > MOST_RECORD_BYTES ? null : Arrays.copyOfRange(buffer, start, end);
    if (text != null && (highBits & Bytes.HIGH_BITS) != 0) {
      String decoded = new String(text, UTF_8);
      if (decoded.indexOf(0xfffd) >= 0
          && (transcoded || !Arrays.equals(text, decoded.getBytes(UTF_8)))) {
        lines.mended().set(lines.texts().size());
        text = decoded.getBytes(UTF_8);
      }
      // Files that were joined with cat bring their byte-order marks along.
      if (decoded.charAt(0) == 0xfeff) {
        text = decoded.substring(1).getBytes(UTF_8);
      }
    }
    if (end < lineEnd) {
      lines.endedInCrLf().set(lines.texts().size());
    }
    lines.texts().add(text);
    nextNumber++;
    start = scanned;
    highBits = 0;
    tooLong = false;
  }

  private void fill() {
    if (tooLong || limit - start >= MOST_RECORD_BYTES + LONGEST_LINE_END) {
      tooLong = true;
      start = limit;
    }
    int held = limit - start;
    if (start > 0 || held == buffer.length) {
      int size =
          held < bufferBytes / 2
              ? bufferBytes
              : (int) Math.min(2L * held, MOST_RECORD_BYTES + LONGEST_LINE_END);
      byte[] target = size == buffer.length ? buffer : new byte[size];
      System.arraycopy(buffer, start, target, 0, held);
      buffer = target;
      start = 0;
      scanned = held;
      limit = held;
    }
    try {
      int count = in.read(buffer, limit, Math.min(buffer.length - limit, bufferBytes));
      ended = count < 0;
      limit += Math.max(count, 0);
    } catch (IOException e) {
      failure = e;
      ended = true;
    }
  }
}
