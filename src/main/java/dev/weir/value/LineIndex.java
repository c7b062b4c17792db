package dev.weir.value;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.text.ByteSet;
import dev.weir.text.Bytes;
import java.util.Arrays;

/**
 * An index of the lines in a block that are each one ordinary record. It is the fast path beside a
 * parser: it copies and allocates nothing for a line. It serves one thread, and is filled anew for
 * each block.
 */
public abstract class LineIndex {
  /** A line may have so many values. */
  protected static final int MOST_FIELDS = 256;

  /** So many bytes follow any line that is added, so that it can be read a word at a time. */
  private static final int SLACK_BYTES = 4 * Long.BYTES;

  private static final ByteSet BEFORE_END_OF_OBJECT = ByteSet.of("}], \t");

  public final LineKinds kinds = new LineKinds();
  protected byte[] bytes = Bytes.NONE;

  /** Where each value starts and ends in the block. */
  protected int[] ranges = new int[32 << 10];

  protected int rangeCount;
  private int count;
  private int[] starts = new int[1024];
  private int[] ends = new int[1024];
  private int[] firstRanges = new int[1024];
  private int[] lineKinds = new int[1024];

  /** Adds the line that starts at {@code from}, and gives the start of the next; or gives -1. */
  public abstract int add(int from, int limit);

  /** Whether its values are spelled as in JSON. */
  public boolean isJson() {
    return false;
  }

  /** Whether each line spells out its names, so that its shape has just the fields that it has. */
  public boolean namesOwnFields() {
    return isJson();
  }

  /** The slot that must hold a time for a line to be of this format at all, or -1. */
  public int timeSlot() {
    return -1;
  }

  /** Forgets all lines, and gives where the last line that can be added must end. */
  public int reset(byte[] block, int length) {
    bytes = block;
    count = 0;
    rangeCount = 0;
    int limit = Math.min(length, block.length - SLACK_BYTES);
    while (limit > 0 && block[limit - 1] != '\n') {
      limit--;
    }
    return Math.max(limit, 0);
  }

  public final int count() {
    return count;
  }

  public final byte[] bytes() {
    return bytes;
  }

  public final int start(int line) {
    return starts[line];
  }

  /** Where the line's text ends, before its line end. */
  public final int end(int line) {
    return ends[line];
  }

  /** The line's number in {@link #kinds}. */
  public final int kind(int line) {
    return lineKinds[line];
  }

  public final Shape shape(int line) {
    return kinds.shape(lineKinds[line]);
  }

  private Decoder decoder(int line) {
    return kinds.decoder(lineKinds[line]);
  }

  /** It is -1 for a field that the line lacks, though its shape has the name. */
  public final int valueStart(int line, int slot) {
    return ranges[firstRanges[line] + 2 * slot];
  }

  public final int valueEnd(int line, int slot) {
    return ranges[firstRanges[line] + 2 * slot + 1];
  }

  /**
   * Notes where a field stands in the chosen lines, for as long as they are of the first one's
   * kind, and gives where that ends.
   */
  final int locate(int slot, int[] lines, int from, int to, int[] valueStarts, int[] lengths) {
    int kind = lineKinds[lines[from]];
    int i = from;
    for (; i < to && lineKinds[lines[i]] == kind; i++) {
      int at = firstRanges[lines[i]] + 2 * slot;
      int start = slot < 0 ? -1 : ranges[at];
      valueStarts[i] = start;
      lengths[i] = start < 0 ? -1 : ranges[at + 1] - start;
    }
    return i;
  }

  /** The value in a slot, or {@code MISSING} for slot -1. */
  public final Value value(int line, int slot) {
    int from = slot < 0 ? -1 : valueStart(line, slot);
    return from < 0 ? MISSING : decoder(line).decodeField(slot, bytes, from, valueEnd(line, slot));
  }

  /** The value in a slot, with no object made, if it is a short number; otherwise NaN. */
  public final double number(int line, int slot) {
    int from = slot < 0 ? -1 : valueStart(line, slot);
    return from < 0 || !decoder(line).readsNumbers(slot)
        ? Double.NaN
        : Numbers.parseShort(bytes, from, valueEnd(line, slot));
  }

  /** The answer holds for all the lines of the index. */
  final boolean readsNumbers(int line, int slot) {
    return isJson() || (slot >= 0 && decoder(line).readsNumbers(slot));
  }

  public final byte[] copyText(int line) {
    return Arrays.copyOfRange(bytes, starts[line], ends[line]);
  }

  /** The line's fields, over the text that {@link #copyText} gave. */
  public Fields fields(int line, byte[] text) {
    int[] own = new int[2 * shape(line).size()];
    int first = firstRanges[line];
    int start = starts[line];
    for (int i = 0; i < own.length; i++) {
      own[i] = Math.max(ranges[first + i] - start, -1);
    }
    return new Fields(shape(line), text, own, decoder(line));
  }

  /** Notes where a value of the line that is being added stands. */
  protected final void set(int slot, int from, int to) {
    ranges[rangeCount + 2 * slot] = from;
    ranges[rangeCount + 2 * slot + 1] = to;
  }

  /** Where the next line starts, if a line end stands here; otherwise -1. */
  protected final int afterLineEnd(int at) {
    int lineFeed = bytes[at] == '\r' ? at + 1 : at;
    return bytes[lineFeed] == '\n' ? lineFeed + 1 : -1;
  }

  /** Whether text closes a brace that it did not open, as the end of broken JSON does. */
  protected final boolean mayEndObject(int from, int to) {
    return BEFORE_END_OF_OBJECT.has(bytes[to - 1])
        && Bytes.count(bytes, from, to, '}') > Bytes.count(bytes, from, to, '{');
  }

  /** Completes a line whose ranges have been written, and gives {@code next}. */
  protected final int finish(int from, int next, int kind, int fields) {
    starts[count] = from;
    ends[count] = bytes[next - 2] == '\r' ? next - 2 : next - 1;
    firstRanges[count] = rangeCount;
    lineKinds[count] = kind;
    count++;
    rangeCount += 2 * fields;
    if (count == starts.length || rangeCount + 2 * MOST_FIELDS >= ranges.length) {
      grow();
    }
    return next;
  }

  private void grow() {
    if (count < starts.length) {
      ranges = Arrays.copyOf(ranges, 2 * ranges.length);
      return;
    }
    starts = Arrays.copyOf(starts, 2 * count);
    ends = Arrays.copyOf(ends, 2 * count);
    firstRanges = Arrays.copyOf(firstRanges, 2 * count);
    lineKinds = Arrays.copyOf(lineKinds, 2 * count);
    ranges = Arrays.copyOf(ranges, Math.max(ranges.length, 2 * (rangeCount + MOST_FIELDS) + 1));
  }
}
