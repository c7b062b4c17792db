package dev.weir.span;

import dev.weir.text.Bars;
import java.util.Arrays;

/**
 * Counts times in a few bins, which grow wider as the times spread. A bin's width is a power of
 * two, so that any two timelines can be brought to the same bins.
 */
final class Timeline {
  private static final int MOST_BINS = 16;

  /** Bin n holds the times for which {@code millis >> shift} is {@code firstBin + n}. */
  private long[] counts = {};

  private long firstBin;
  private int shift;

  void add(long millis, long count) {
    long bin = (millis >> shift) - firstBin;
    if (bin < 0 || bin >= counts.length) {
      cover(millis, millis, shift);
      bin = (millis >> shift) - firstBin;
    }
    counts[(int) bin] += count;
  }

  void merge(Timeline other) {
    alignTo(other);
    for (int i = 0; i < other.counts.length; i++) {
      add(other.startOf(i), other.counts[i]);
    }
  }

  /** Widens it to cover all that another covers, with bins that are no finer. */
  void alignTo(Timeline other) {
    if (other.counts.length > 0) {
      cover(other.startOf(0), other.startOf(other.counts.length - 1), Math.max(shift, other.shift));
    }
  }

  /** A bin with no events is a dot, so that even one event shows. */
  String sparkline() {
    long most = Arrays.stream(counts).max().orElse(0);
    StringBuilder line = new StringBuilder();
    for (long count : counts) {
      line.append(
          count == 0
              ? '·'
              : Bars.HEIGHTS.charAt((int) ((count * Bars.HEIGHTS.length() - 1) / most)));
    }
    return line.toString();
  }

  private long startOf(int bin) {
    return (firstBin + bin) << shift;
  }

  private void cover(long from, long to, int leastShift) {
    long start = counts.length == 0 ? from : Math.min(from, startOf(0));
    long end = counts.length == 0 ? to : Math.max(to, startOf(counts.length - 1));
    int wider = leastShift;
    while ((end >> wider) - (start >> wider) >= MOST_BINS) {
      wider++;
    }
    long[] moved = new long[(int) ((end >> wider) - (start >> wider)) + 1];
    for (int i = 0; i < counts.length; i++) {
      moved[(int) ((startOf(i) >> wider) - (start >> wider))] += counts[i];
    }
    counts = moved;
    firstBin = start >> wider;
    shift = wider;
  }
}
