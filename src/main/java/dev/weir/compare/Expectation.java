package dev.weir.compare;

/**
 * What a count over its baseline would be if nothing had changed.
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
  static Expectation byDuration(Extent own, Extent baseline, boolean isOneLog) {
    long rest = baseline.seconds() - (isOneLog && own.liesWithin(baseline) ? own.seconds() : 0);
    return Math.min(own.seconds(), rest) < LEAST_SECONDS
        ? GUESS
        : new Expectation((double) own.seconds() / (double) rest, true);
  }
}
