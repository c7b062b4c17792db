package dev.weir.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.text.Bytes;
import java.util.Arrays;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Whole lines as they were read. Cutting them apart is left to whichever thread parses them. */
public final class Block {
  public static final int MOST_RECORD_BYTES = 64 << 20;

  /** Takes each line of a block. */
  public interface LineSink {
    /**
     * Takes a line in valid UTF-8, without its line end.
     *
     * @param text null for a line that was too long to hold
     * @param mended whether bad bytes were replaced
     */
    void accept(byte @Nullable [] text, boolean mended, boolean endedInCrLf);
  }

  /** A short input is done before the classes of the index would have been loaded. */
  private static final int SMALLEST_INDEXED = 8 << 10;

  private static final int LIGHT_BYTES_PER_OBJECT = 1024;
  private static final int STRIDE = 4 * Long.BYTES;

  private final byte[] bytes;
  private final int length;
  private final boolean firstIsTooLong;
  private final boolean endsMidLine;
  private final boolean transcoded;
  private final BiConsumer<byte[], Boolean> recycler;

  /** The bytes that {@link #findLineEnd} last saw, ORed together. A high bit means non-ASCII. */
  private long highBits;

  Block(
      byte[] bytes,
      int length,
      boolean firstIsTooLong,
      boolean endsMidLine,
      boolean transcoded,
      BiConsumer<byte[], Boolean> recycler) {
    this.bytes = bytes;
    this.length = length;
    this.firstIsTooLong = firstIsTooLong;
    this.endsMidLine = endsMidLine;
    this.transcoded = transcoded;
    this.recycler = recycler;
  }

  /** Whether it is only a part of one long line, which the next block goes on with. */
  public boolean endsMidLine() {
    return endsMidLine;
  }

  /** Its first {@link #length} bytes are the lines. Do not change them. */
  public byte[] bytes() {
    return bytes;
  }

  public int length() {
    return length;
  }

  /** Whether it is worth indexing, its bytes are the input's own, and no line is too long. */
  public boolean canBeIndexed() {
    return !firstIsTooLong
        && !transcoded
        && length >= SMALLEST_INDEXED
        && length <= MOST_RECORD_BYTES;
  }

  /** Whether one of its first two lines starts as JSON does. */
  public boolean mayHoldJsonLines() {
    int second = Bytes.find(bytes, 0, length, '\n') + 1;
    return second < length && (bytes[0] == '{' || bytes[second] == '{');
  }

  /**
   * Hands the buffer back for reuse.
   *
   * @param objectsHeld about how many lines and events were held at once for it
   */
  public void release(int objectsHeld) {
    recycler.accept(bytes, objectsHeld < length / LIGHT_BYTES_PER_OBJECT);
  }

  /** Passes the lines between two line starts to the sink. */
  public void split(int from, int to, LineSink sink) {
    boolean tooLong = firstIsTooLong && from == 0;
    for (int start = from; start < to || tooLong; tooLong = false) {
      // A file that is truncated under its writer has NULs where its old lines were.
      start = Bytes.skipNuls(bytes, start, length);
      int lineEnd = findLineEnd(start);
      int end = lineEnd > start && bytes[lineEnd - 1] == '\r' ? lineEnd - 1 : lineEnd;
      if (tooLong || end - start > MOST_RECORD_BYTES) {
        sink.accept(null, false, false);
      } else if ((highBits & Bytes.HIGH_BITS) == 0) {
        sink.accept(Arrays.copyOfRange(bytes, start, end), false, end < lineEnd);
      } else {
        validate(Arrays.copyOfRange(bytes, start, end), end < lineEnd, sink);
      }
      start = lineEnd + 1;
    }
  }

  /**
   * Finds the next line feed, and sets {@link #highBits} in the same pass. That may include a few
   * bytes of the next line, which costs only a needless validation.
   */
  private int findLineEnd(int from) {
    long seen = 0;
    int at = from;
    for (; at + STRIDE <= length; at += STRIDE) {
      long a = Bytes.word(bytes, at);
      long b = Bytes.word(bytes, at + 8);
      long c = Bytes.word(bytes, at + 16);
      long d = Bytes.word(bytes, at + 24);
      seen |= a | b | c | d;
      long lineFeeds =
          Bytes.matches(a, '\n')
              | Bytes.matches(b, '\n')
              | Bytes.matches(c, '\n')
              | Bytes.matches(d, '\n');
      if (lineFeeds != 0) {
        highBits = seen;
        return Bytes.find(bytes, at, length, '\n');
      }
    }
    for (; at < length && bytes[at] != '\n'; at++) {
      seen |= bytes[at];
    }
    highBits = seen;
    return at;
  }

  private void validate(byte[] text, boolean endedInCrLf, LineSink sink) {
    String decoded = new String(text, UTF_8);
    boolean mended =
        decoded.indexOf(0xfffd) >= 0
            && (transcoded || !Arrays.equals(text, decoded.getBytes(UTF_8)));
    // Any line may start with a byte-order mark, because files get joined with cat.
    boolean hasBom = !decoded.isEmpty() && decoded.charAt(0) == 0xfeff;
    String line = hasBom ? decoded.substring(1) : decoded;
    sink.accept(mended || hasBom ? line.getBytes(UTF_8) : text, mended, endedInCrLf);
  }
}
