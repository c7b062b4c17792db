package dev.weir.compare;

import dev.weir.time.TimeRange;

/**
 * The ratio of a count to its baseline that is expected if nothing has changed.
 *
 * @param isKnown whether it comes from the sides' sizes or durations, and is more than a guess
 */
record Expectation(double ratio, boolean isKnown) {
  /** Two logs may be of any length, and the likeliest is that they are of the same. */
  static final Expectation GUESS = new Expectation(1, false);

  /** Times are often in whole seconds, so a shorter side says little about its rate. */
  private static final long LEAST_SECONDS = 60;

  /**
   * @param isOneLog whether the own side was cut out of the baseline
   */
  static Expectation byDuration(TimeRange own, TimeRange baseline, boolean isOneLog) {
    if (own.isEmpty() || baseline.isEmpty()) {
      return GUESS;
    }
    boolean leavesGap =
        isOneLog && baseline.earliest() < own.earliest() && own.latest() < baseline.latest();
    long rest = seconds(baseline) - (leavesGap ? seconds(own) : 0);
    return Math.min(seconds(own), rest) < LEAST_SECONDS
        ? GUESS
        : new Expectation((double) seconds(own) / (double) rest, true);
  }

  private static long seconds(TimeRange times) {
    return Math.floorDiv(times.latest(), 1000) - Math.floorDiv(times.earliest(), 1000);
  }
}
