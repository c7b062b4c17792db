package dev.weir.span;

import dev.weir.event.Key;
import dev.weir.text.Bytes;
import dev.weir.value.Column;
import dev.weir.value.FieldPath;
import dev.weir.value.LineIndex;
import dev.weir.value.Value;
import java.util.Arrays;
import java.util.List;

/**
 * Numbers the keys of a block's lines by their bytes, so that each is decoded only once. It is only
 * a cache: a newer key may take an older one's place. For one thread.
 */
final class RawKeys {
  /** What {@link #get} gives for a key that it does not have. */
  static final int UNKNOWN = -1;

  private static final int PLACE_BITS = 10;

  private final Column[] columns;

  /** For each line, a hash of the ends of its values. */
  private final long[] hashes = new long[Column.MOST_LINES];

  private final long[] hashAt = new long[1 << PLACE_BITS];
  private final int[] numberAt = new int[1 << PLACE_BITS];

  /** For each place and column, where the value stands in the block, and its length. */
  private final int[] rangesAt;

  RawKeys(List<FieldPath> fields) {
    columns = new Column[fields.size()];
    Arrays.setAll(columns, i -> new Column(fields.get(i).text()));
    rangesAt = new int[2 * columns.length * hashAt.length];
    Arrays.fill(numberAt, UNKNOWN);
  }

  /** Finds the keys of the chosen lines, which the other methods then go by. */
  void read(LineIndex index, int[] lines, int from, int to) {
    Arrays.fill(hashes, from, to, 0);
    for (Column column : columns) {
      column.find(index, lines, from, to);
      mix(index.bytes(), column, from, to);
    }
  }

  /**
   * The number that was last {@linkplain #put put} for a line's key.
   *
   * @param scope tells apart the keys that are equal, but belong to different panes
   */
  int get(byte[] bytes, int member, long scope) {
    long hash = hashes[member] + scope;
    int place = placeOf(hash);
    for (int i = 0; i < columns.length; i++) {
      int at = 2 * (place * columns.length + i);
      int length = columns[i].lengths[member];
      if (rangesAt[at + 1] != length
          || !Bytes.areEqual(bytes, rangesAt[at], columns[i].starts[member], length)) {
        return UNKNOWN;
      }
    }
    return hashAt[place] == hash ? numberAt[place] : UNKNOWN;
  }

  void put(int member, long scope, int number) {
    long hash = hashes[member] + scope;
    int place = placeOf(hash);
    hashAt[place] = hash;
    numberAt[place] = number;
    for (int i = 0; i < columns.length; i++) {
      rangesAt[2 * (place * columns.length + i)] = columns[i].starts[member];
      rangesAt[2 * (place * columns.length + i) + 1] = columns[i].lengths[member];
    }
  }

  Key decode(LineIndex index, int line) {
    Value[] values = new Value[columns.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = columns[i].value(index, line);
    }
    return Key.of(values);
  }

  private void mix(byte[] bytes, Column column, int from, int to) {
    for (int i = from; i < to; i++) {
      int start = Math.max(column.starts[i], 0);
      int length = column.lengths[i];
      long head = Bytes.word(bytes, start) & Bytes.mask(length);
      long tail = Bytes.word(bytes, start + Math.max(length - Long.BYTES, 0)) & Bytes.mask(length);
      hashes[i] =
          ((hashes[i] + head + length) * Bytes.GOLDEN + Long.rotateLeft(tail, 29)) * Bytes.GOLDEN;
    }
  }

  private static int placeOf(long hash) {
    return (int) (((hash ^ (hash >>> Integer.SIZE)) * Bytes.GOLDEN) >>> (Long.SIZE - PLACE_BITS));
  }
}
