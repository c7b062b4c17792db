package dev.weir.span;

import dev.weir.event.Key;
import dev.weir.text.Bytes;
import dev.weir.value.LineIndex;
import dev.weir.value.Slot;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds what was made for an earlier line of a block whose key has the same bytes, so that the key
 * need not be decoded. It is only a cache: a newer key may take an older one's place.
 */
final class RawKeys<T> {
  private static final int PLACE_BITS = 9;

  private final Slot[] slots;
  /** Where the values of the latest key stand in the block, and the same for the key at each place. */
  private final int[] ranges;

  private final int[] rangesAt;
  private final long[] hashAt = new long[1 << PLACE_BITS];
  private final List<@Nullable T> found = new ArrayList<>(Collections.nCopies(1 << PLACE_BITS, null));
  private long hash;
  private int place;

  RawKeys(Slot[] slots) {
    this.slots = slots;
    this.ranges = new int[2 * slots.length];
    this.rangesAt = new int[ranges.length << PLACE_BITS];
  }

  /**
   * What was last {@linkplain #put put} for this key, or null.
   *
   * @param scope tells apart the keys that are equal, but belong to different panes
   */
  @Nullable T get(LineIndex lines, int line, long scope) {
    hash = scope;
    int i = 0;
    
    for (Slot slot : slots) {
      int at = slot.in(lines.shape(line));
      int from = at < 0 ? -1 : lines.valueStart(line, at);
      int to = from < 0 ? -1 : lines.valueEnd(line, at);
      hash = hash * Bytes.GOLDEN + (from < 0 ? 1 : Bytes.hash(lines.bytes(), from, to));
      ranges[i++] = from;
      ranges[i++] = to;
    }
    place = (int) (hash * Bytes.GOLDEN >>> (Long.SIZE - PLACE_BITS));
    return hashAt[place] == hash && isSameKey(lines.bytes()) ? found.get(place) : null;
  }

  private boolean isSameKey(byte[] bytes) {
    for (int i = 0; i < ranges.length; i += 2) {
      int length = ranges[i + 1] - ranges[i];
      int other = rangesAt[place * ranges.length + i];
      if (length != rangesAt[place * ranges.length + i + 1] - other || (other < 0) != (ranges[i] < 0)) {
        return false;
      }
      for (int at = 0; at < length; at += Long.BYTES) {
        if (((Bytes.word(bytes, ranges[i] + at) ^ Bytes.word(bytes, other + at)) & Bytes.mask(length - at)) != 0) {
          return false;
        }
      }
    }
    return true;
  }

  /** Stores a value for the key of the last {@link #get}. */
  void put(T value) {
    hashAt[place] = hash;
    System.arraycopy(ranges, 0, rangesAt, place * ranges.length, ranges.length);
    found.set(place, value);
  }

  /** Decodes a line's key. */
  Key decode(LineIndex lines, int line) {
    Value[] values = new Value[slots.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = lines.value(line, slots[i].in(lines.shape(line)));
    }
    return Key.of(values);
  }
}
