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

  /** One field of the key. A value of up to sixteen bytes is all in its first and last eight. */
  private static final class Part {
    final Column column;
    final long[] heads = new long[Column.MOST_LINES];
    final long[] tails = new long[Column.MOST_LINES];

    /** For each place: a value's head, its tail, its length, and where it stands in the block. */
    final long[] known = new long[4 << PLACE_BITS];

    Part(FieldPath field) {
      column = new Column(field.text());
    }

    void read(byte[] bytes, long[] hashes, int from, int to) {
      for (int i = from; i < to; i++) {
        int start = Math.max(column.starts[i], 0);
        int length = column.lengths[i];
        long mask = Bytes.mask(length);
        long head = Bytes.word(bytes, start) & mask;
        long tail = Bytes.word(bytes, start + Math.max(length - Long.BYTES, 0)) & mask;
        heads[i] = head;
        tails[i] = tail;
        hashes[i] = (hashes[i] + head + Long.rotateLeft(tail, 29)) * Bytes.GOLDEN;
      }
    }

    boolean isAt(int place, byte[] bytes, int member) {
      int at = 4 * place;
      int length = column.lengths[member];
      long difference =
          (known[at] ^ heads[member]) | (known[at + 1] ^ tails[member]) | (known[at + 2] ^ length);
      return difference == 0
          && (length <= 2 * Long.BYTES
              || isSame(bytes, (int) known[at + 3], column.starts[member], length));
    }

    void put(int place, int member) {
      int at = 4 * place;
      known[at] = heads[member];
      known[at + 1] = tails[member];
      known[at + 2] = column.lengths[member];
      known[at + 3] = column.starts[member];
    }

    private static boolean isSame(byte[] bytes, int one, int other, int length) {
      return Arrays.equals(bytes, one, one + length, bytes, other, other + length);
    }
  }

  private final Part[] parts;

  /** For each line, a hash of the ends of its values. */
  private final long[] hashes = new long[Column.MOST_LINES];

  private final long[] scopeAt = new long[1 << PLACE_BITS];
  private final int[] numberAt = new int[1 << PLACE_BITS];

  RawKeys(List<FieldPath> fields) {
    parts = new Part[fields.size()];
    for (int i = 0; i < parts.length; i++) {
      parts[i] = new Part(fields.get(i));
    }
    Arrays.fill(numberAt, UNKNOWN);
  }

  /** Finds the keys of the chosen lines, which the other methods then go by. */
  void read(LineIndex index, int[] lines, int from, int to) {
    Arrays.fill(hashes, from, to, 0);
    for (Part part : parts) {
      part.column.find(index, lines, from, to);
      part.read(index.bytes(), hashes, from, to);
    }
  }

  /**
   * The number that was last {@linkplain #put put} for a line's key.
   *
   * @param scope tells apart the keys that are equal, but belong to different panes
   */
  int get(byte[] bytes, int member, long scope) {
    int place = placeOf(hashes[member] + scope);
    for (Part part : parts) {
      if (!part.isAt(place, bytes, member)) {
        return UNKNOWN;
      }
    }
    return scopeAt[place] == scope ? numberAt[place] : UNKNOWN;
  }

  /** As {@link #get}, for lines of one scope, up to the first whose key it does not have. */
  int getAll(byte[] bytes, int from, int to, long scope, int[] numbers) {
    for (int member = from; member < to; member++) {
      numbers[member] = get(bytes, member, scope);
      if (numbers[member] == UNKNOWN) {
        return member;
      }
    }
    return to;
  }

  void put(int member, long scope, int number) {
    int place = placeOf(hashes[member] + scope);
    scopeAt[place] = scope;
    numberAt[place] = number;
    for (Part part : parts) {
      part.put(place, member);
    }
  }

  Key decode(LineIndex index, int line) {
    Value[] values = new Value[parts.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = parts[i].column.value(index, line);
    }
    return Key.of(values);
  }

  private static int placeOf(long hash) {
    return (int) (((hash ^ (hash >>> Integer.SIZE)) * Bytes.GOLDEN) >>> (Long.SIZE - PLACE_BITS));
  }
}
