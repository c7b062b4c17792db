package dev.weir.logformat;

import dev.weir.value.Decoder;
import dev.weir.value.Fields;
import dev.weir.value.Numbers;
import dev.weir.value.Shape;
import dev.weir.value.Value;
import java.util.Arrays;

/**
 * The fields of a format that always has the same ones, found as ranges of a line and decoded when
 * read.
 */
final class FixedFields implements Decoder {
  private final Shape shape;
  private final Decoder textDecoder;
  private final boolean[] numeric;

  /**
   * @param names separated by spaces; a trailing {@code #} marks a field that is read as a number
   *     if it looks like one
   */
  FixedFields(String names, Decoder textDecoder) {
    this.textDecoder = textDecoder;
    String[] each = names.split(" ", -1);
    numeric = new boolean[each.length];
    for (int slot = 0; slot < each.length; slot++) {
      numeric[slot] = each[slot].endsWith("#");
      each[slot] = each[slot].replace("#", "");
    }
    this.shape = Shape.of(each);
  }

  /** Ranges in which every field is absent, to be filled in with {@link #set}. */
  int[] newRanges() {
    int[] ranges = new int[2 * numeric.length];
    Arrays.fill(ranges, -1);
    return ranges;
  }

  static void set(int[] ranges, int slot, int from, int to) {
    ranges[2 * slot] = from;
    ranges[2 * slot + 1] = to;
  }

  /** Like {@link #set}, but a lone {@code -} leaves the field absent. */
  static void setUnlessDash(int[] ranges, int slot, byte[] text, int from, int to) {
    if (to != from + 1 || text[from] != '-') {
      set(ranges, slot, from, to);
    }
  }

  Shape shape() {
    return shape;
  }

  @Override
  public boolean readsNumbers(int slot) {
    return numeric[slot];
  }

  Fields over(byte[] text, int[] ranges) {
    return new Fields(shape, text, ranges, this);
  }

  @Override
  public Value decode(byte[] text, int from, int to) {
    return textDecoder.decode(text, from, to);
  }

  @Override
  public Value decodeField(int slot, byte[] text, int from, int to) {
    return numeric[slot] ? Numbers.infer(text, from, to) : decode(text, from, to);
  }
}
