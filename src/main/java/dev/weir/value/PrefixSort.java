package dev.weir.value;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/**
 * A stable sort that goes by a number for each item, and looks at the items only where those are
 * equal, for their next numbers. That spares a large sort most of its visits to memory.
 */
public final class PrefixSort {
  private static final int DIGIT_BITS = 11;
  private static final int DIGITS = 1 << DIGIT_BITS;
  private static final int FEWEST_FOR_RADIX = 256;

  /** Each level reads its items anew, so text that is equal for longer is compared instead. */
  private static final int MOST_LEVELS = 16;

  /** An order in which items have numbers, as {@link Prefixes} gives them. */
  public interface Order<T> extends Comparator<T> {
    long prefix(T item, int depth);

    /** Whether the item has no number after its first. */
    default boolean hasOnePrefix(T item) {
      return prefix(item, 1) == Prefixes.END;
    }
  }

  /** Gives the items that a range of indexes stands for, in turn. */
  public interface Lookup<T> {
    void forEach(int[] indexes, int from, int to, Consumer<T> action);

    static <T> Lookup<T> of(IntFunction<T> items) {
      return (indexes, from, to, action) -> {
        for (int i = from; i < to; i++) {
          action.accept(items.apply(indexes[i]));
        }
      };
    }
  }

  private record Indexed<T>(int index, T item) {}

  private final BitSet undecided = new BitSet();
  private long[] prefixes = new long[16];
  private int count;

  /**
   * Adds the next item.
   *
   * @param prefix its first number
   * @param decides whether it has no more, so that two such items with one prefix are equal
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

  public <T> void add(T item, Order<T> order) {
    // An empty list has no number, and comes first.
    add(Math.max(order.prefix(item, 0), 0), order.hasOnePrefix(item));
  }

  public int size() {
    return count;
  }

  /** Gives the indexes of the items in order, and forgets them. */
  public <T> int[] sort(Lookup<T> items, Order<T> order) {
    int[] indexes = new int[count];
    Arrays.setAll(indexes, i -> i);
    if (count < FEWEST_FOR_RADIX) {
      sortByItems(indexes, 0, count, items, order);
    } else {
      new Pass<>(indexes, items, order).sort(0, count, 0);
    }
    undecided.clear();
    count = 0;
    return indexes;
  }

  /** One sort. The prefixes move with the indexes. */
  private final class Pass<T> {
    private final int[] indexes;
    private final int[] spareIndexes = new int[count];
    private final long[] sparePrefixes = new long[count];
    private final Lookup<T> items;
    private int filled;
    private final Order<T> order;

    Pass(int[] indexes, Lookup<T> items, Order<T> order) {
      this.indexes = indexes;
      this.items = items;
      this.order = order;
    }

    void sort(int from, int to, int depth) {
      sortByPrefixes(from, to);
      for (int start = from; start < to; ) {
        int end = start;
        boolean needsItems = false;
        while (end < to && prefixes[end] == prefixes[start]) {
          needsItems |= undecided.get(indexes[end++]);
        }
        if (needsItems && end - start > 1) {
          sortTie(start, end, depth + 1);
        }
        start = end;
      }
    }

    private void sortTie(int from, int to, int depth) {
      if (to - from < FEWEST_FOR_RADIX || depth == MOST_LEVELS) {
        sortByItems(indexes, from, to, items, order);
        return;
      }
      filled = from;
      items.forEach(indexes, from, to, item -> prefixes[filled++] = order.prefix(item, depth));
      LongSummaryStatistics found = Arrays.stream(prefixes, from, to).summaryStatistics();
      if (found.getMin() >= 0) {
        sort(from, to, depth);
      } else if (found.getMin() != Prefixes.END || found.getMax() != Prefixes.END) {
        sortByItems(indexes, from, to, items, order);
      }
    }

    /** A radix sort from the lowest digit up, which passes over the digits that all share. */
    private void sortByPrefixes(int from, int to) {
      long differing = 0;
      for (int i = from; i < to; i++) {
        differing |= prefixes[i] ^ prefixes[from];
      }
      for (int shift = Long.numberOfTrailingZeros(differing);
          shift < Long.SIZE && differing >>> shift != 0;
          shift += DIGIT_BITS) {
        distribute(from, to, shift);
        System.arraycopy(spareIndexes, from, indexes, from, to - from);
        System.arraycopy(sparePrefixes, from, prefixes, from, to - from);
      }
    }

    private void distribute(int from, int to, int shift) {
      int[] starts = new int[DIGITS + 1];
      starts[0] = from;
      for (int i = from; i < to; i++) {
        starts[1 + ((int) (prefixes[i] >>> shift) & (DIGITS - 1))]++;
      }
      for (int digit = 1; digit < DIGITS; digit++) {
        starts[digit] += starts[digit - 1];
      }
      for (int i = from; i < to; i++) {
        int place = starts[(int) (prefixes[i] >>> shift) & (DIGITS - 1)]++;
        sparePrefixes[place] = prefixes[i];
        spareIndexes[place] = indexes[i];
      }
    }
  }

  private static <T> void sortByItems(
      int[] indexes, int from, int to, Lookup<T> items, Comparator<T> order) {
    List<Indexed<T>> range = new ArrayList<>(to - from);
    items.forEach(
        indexes, from, to, item -> range.add(new Indexed<>(indexes[from + range.size()], item)));
    range.sort((a, b) -> order.compare(a.item, b.item));
    for (int i = from; i < to; i++) {
      indexes[i] = range.get(i - from).index;
    }
  }
}
