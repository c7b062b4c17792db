package dev.weir.compare;

import java.util.Comparator;

/**
 * One thing that differs between the two sides.
 *
 * @param kind {@code new}, {@code gone}, {@code more} or {@code less}
 * @param evidence how unlikely the difference is by chance, as a natural logarithm
 */
record Change(String kind, Counts counts, double evidence) {
  static final Comparator<Change> MOST_TELLING_FIRST =
      Comparator.comparingDouble((Change change) -> -change.evidence)
          .thenComparing(change -> change.counts.key);
}
