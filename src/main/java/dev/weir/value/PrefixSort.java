package dev.weir.value;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;

/**
 * A stable sort that goes by a number for each item, and looks at the items only where those are
 * equal. That spares a large sort most of its visits to memory.
 */
public final class PrefixSort {
  private static final int DIGIT_BITS = 11;
  private static final int DIGITS = 1 << DIGIT_BITS;
  private static final int FEWEST_FOR_RADIX = 256;

  private record Indexed<T>(int index, T item) {}

  private final BitSet undecided = new BitSet();
  private long[] prefixes = new long[16];
  private int count;

  /**
   * Adds the next item.
   *
   * @param prefix is not negative, and never falls as items rise
   * @param decides whether the prefix alone fixes the item's order, so that two such items with one
   *     prefix are equal
   */
  public void add(long prefix, boolean decides) {
    if (count == prefixes.length) {
      prefixes = Arrays.copyOf(prefixes, 2 * count);
    }
    if (!decides) {
      undecided.set(count);
    }
    prefixes[count++] = prefix;
  }

  public int size() {
    return count;
  }

  /** Gives the indexes of the items in order, and forgets them. */
  public <T> int[] sort(IntFunction<T> items, Comparator<T> order) {
    int[] indexes = new int[count];
    Arrays.setAll(indexes, i -> i);
    if (count < FEWEST_FOR_RADIX) {
      sortByItems(indexes, 0, count, items, order);
    } else {
      indexes = sortByPrefixes(indexes);
      sortTies(indexes, items, order);
    }
    undecided.clear();
    count = 0;
    return indexes;
  }

  /**
   * A radix sort from the lowest digit up, which passes over the digits that all prefixes share.
   */
  private int[] sortByPrefixes(int[] unsorted) {
    long differing = 0;
    for (int i = 0; i < count; i++) {
      differing |= prefixes[i] ^ prefixes[0];
    }
    int[] indexes = unsorted;
    int[] spareIndexes = new int[count];
    long[] sparePrefixes = new long[prefixes.length];
    for (int shift = Long.numberOfTrailingZeros(differing);
        shift < Long.SIZE && differing >>> shift != 0;
        shift += DIGIT_BITS) {
      distribute(indexes, spareIndexes, sparePrefixes, shift);
      int[] usedIndexes = indexes;
      long[] usedPrefixes = prefixes;
      indexes = spareIndexes;
      prefixes = sparePrefixes;
      spareIndexes = usedIndexes;
      sparePrefixes = usedPrefixes;
    }
    return indexes;
  }

  private void distribute(int[] indexes, int[] intoIndexes, long[] intoPrefixes, int shift) {
    int[] starts = new int[DIGITS + 1];
    for (int i = 0; i < count; i++) {
      starts[1 + ((int) (prefixes[i] >>> shift) & (DIGITS - 1))]++;
    }
    for (int digit = 1; digit < DIGITS; digit++) {
      starts[digit] += starts[digit - 1];
    }
    for (int i = 0; i < count; i++) {
      int place = starts[(int) (prefixes[i] >>> shift) & (DIGITS - 1)]++;
      intoPrefixes[place] = prefixes[i];
      intoIndexes[place] = indexes[i];
    }
  }

  private <T> void sortTies(int[] indexes, IntFunction<T> items, Comparator<T> order) {
    int start = 0;
    while (start < count) {
      int end = start;
      boolean needsItems = false;
      while (end < count && prefixes[end] == prefixes[start]) {
        needsItems |= undecided.get(indexes[end++]);
      }
      if (needsItems && end - start > 1) {
        sortByItems(indexes, start, end, items, order);
      }
      start = end;
    }
  }

  private static <T> void sortByItems(
      int[] indexes, int from, int to, IntFunction<T> items, Comparator<T> order) {
    List<Indexed<T>> range = new ArrayList<>(to - from);
    for (int i = from; i < to; i++) {
      range.add(new Indexed<>(indexes[i], items.apply(indexes[i])));
    }
    range.sort((a, b) -> order.compare(a.item, b.item));
    for (int i = from; i < to; i++) {
      indexes[i] = range.get(i - from).index;
    }
  }
}
