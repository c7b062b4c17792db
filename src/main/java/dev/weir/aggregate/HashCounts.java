package dev.weir.aggregate;

import dev.weir.value.Value;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Counts values by a hash of 64 bits, which takes a fraction of the time and memory that a set of
 * the values does. Among a million values, two share a hash once in forty million runs.
 */
final class HashCounts {
  private static final int MOST_KEPT = 100_000;

  /** So many places of the table are read ahead, so that their waits for memory overlap. */
  private static final int FETCHED_AT_ONCE = 64;

  @SuppressWarnings("UnusedVariable") // Without it, the compiler would leave those reads out.
  private long fetched;

  /** An open-addressed table, in which zero marks a free place. */
  private volatile long[] hashes = new long[16];

  private long[] counts = new long[16];

  /** The values themselves, for as long as they are few. */
  private @Nullable Value @Nullable [] values = new Value[16];

  private int size;
  private long added;
  private @Nullable DistinctSketch sketch;

  /** Whether {@link #add} may need the value itself. Any thread may ask. */
  boolean mayNeedValue(long hash) {
    long[] table = hashes;
    return values != null && table.length > 0 && table[placeIn(table, hash)] != hash;
  }

  /**
   * Counts a value for each of the first hashes.
   *
   * @param newValues may have null where {@link #mayNeedValue} said no
   */
  void addAll(long[] newHashes, List<@Nullable Value> newValues) {
    for (int from = 0; from < newValues.size(); from += FETCHED_AT_ONCE) {
      int to = Math.min(from + FETCHED_AT_ONCE, newValues.size());
      long[] table = hashes;
      for (int i = from; i < to && table.length > 0; i++) {
        fetched += table[(int) newHashes[i] & (table.length - 1)];
      }
      for (int i = from; i < to; i++) {
        add(newHashes[i], newValues.get(i));
      }
    }
  }

  private void add(long hash, @Nullable Value value) {
    added++;
    if (sketch != null) {
      sketch.add(hash);
      return;
    }
    int place = placeIn(hashes, hash);
    if (values != null) {
      counts[place]++;
    }
    if (hashes[place] == 0) {
      hashes[place] = hash;
      if (values != null) {
        values[place] = value;
      }
      noteNewValue();
    }
  }

  boolean isEstimate() {
    return sketch != null;
  }

  long distinct() {
    return sketch == null ? size : sketch.estimate(added);
  }

  /** Each value with its count, or null if there were too many to keep. */
  @Nullable Tally tally() {
    if (values == null) {
      return null;
    }
    Tally tally = new Tally();
    for (int place = 0; place < values.length; place++) {
      Value value = values[place];
      if (value != null) {
        tally.count(value, counts[place], 0);
      }
    }
    return tally;
  }

  private static int placeIn(long[] table, long hash) {
    int mask = table.length - 1;
    int place = (int) hash & mask;
    while (table[place] != hash && table[place] != 0) {
      place = (place + 1) & mask;
    }
    return place;
  }

  /** Counts one more different value, and makes room for the next. */
  private void noteNewValue() {
    size++;
    if (size == MOST_KEPT + 1) {
      values = null;
      counts = new long[0];
    }
    if (size > DistinctSketch.MOST_EXACT) {
      sketch = new DistinctSketch();
      Arrays.stream(hashes).filter(hash -> hash != 0).forEach(sketch::add);
      hashes = new long[0];
    } else if (size > hashes.length / 2) {
      rehash();
    }
  }

  private void rehash() {
    long[] oldHashes = hashes;
    long[] oldCounts = counts;
    Value[] oldValues = values;
    hashes = new long[2 * oldHashes.length];
    if (oldValues != null) {
      counts = new long[hashes.length];
      values = new Value[hashes.length];
    }
    for (int old = 0; old < oldHashes.length; old++) {
      if (oldHashes[old] != 0) {
        int place = placeIn(hashes, oldHashes[old]);
        hashes[place] = oldHashes[old];
        if (oldValues != null && values != null) {
          counts[place] = oldCounts[old];
          values[place] = oldValues[old];
        }
      }
    }
  }
}
