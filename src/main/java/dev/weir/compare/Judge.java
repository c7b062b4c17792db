package dev.weir.compare;

import dev.weir.event.Key;
import java.util.Comparator;
import java.util.List;

/**
 * Tells which of some counts have changed. It goes by how most of them relate to their baselines,
 * and not by the totals, which one surge would move for all.
 */
final class Judge {
  /** How often sides that differ only by chance may give a row. */
  private static final double FALSE_ALARMS = 0.001;

  /** A count has changed only if it is off by this factor. */
  static final double LEAST_FACTOR = 1.5;

  /** The usual ratio is looked for among so many of the largest baselines. */
  private static final int MOST_VOTERS = 200;

  private static final int REFINEMENTS = 3;

  private final double leastEvidence;
  private double usualRatio;

  /**
   * @param related the counts that share out the same events
   * @param tests how many counts are judged in the whole comparison
   */
  Judge(List<Counts> related, Expectation expected, long tests) {
    this.leastEvidence = Math.log(2 * (double) Math.max(tests, 1) / FALSE_ALARMS);
    this.usualRatio = firstRatio(related, expected);
    for (int round = 0; round < REFINEMENTS; round++) {
      Counts steady = new Counts(Key.NONE);
      related.stream().filter(counts -> !differs(counts)).forEach(steady::add);
      if (steady.own + steady.baseline > 0) {
        usualRatio = ratioOf(steady);
      }
    }
  }

  /** Whether the count is off by more than chance allows, and by enough to matter. */
  boolean differs(Counts counts) {
    double factor = (double) counts.own / ((double) counts.baseline * usualRatio);
    return (factor >= LEAST_FACTOR || factor <= 1 / LEAST_FACTOR)
        && evidence(counts) > leastEvidence;
  }

  boolean hasRisen(Counts counts) {
    return (double) counts.own > (double) counts.baseline * usualRatio;
  }

  Change changeOf(Counts counts) {
    String kind = hasRisen(counts) ? "more" : "less";
    if (counts.baseline == 0 || counts.own == 0) {
      kind = counts.own == 0 ? "gone" : "new";
    }
    return new Change(kind, counts, evidence(counts));
  }

  /**
   * Chernoff's bound for a binomial: such a split comes by chance once in e to this power, or less.
   */
  private double evidence(Counts counts) {
    double all = (double) (counts.own + counts.baseline);
    double expected = all * usualRatio / (1 + usualRatio);
    return surprise(counts.own, expected) + surprise(counts.baseline, all - expected);
  }

  private static double surprise(long found, double expected) {
    return found == 0 ? 0 : (double) found * Math.log((double) found / expected);
  }

  /**
   * The ratio to start from. Several counts that surge together can win the vote in {@link
   * #commonestRatio}, and the steady ones would then look changed. So the expected ratio is used if
   * at least half of the baseline keeps to it, or if the vote was won by counts that went from
   * under half of the baseline to over half of the own side.
   */
  private static double firstRatio(List<Counts> related, Expectation expected) {
    double voted = commonestRatio(related, expected.ratio());
    if (!expected.isKnown()) {
      return voted;
    }
    Counts all = new Counts(Key.NONE);
    Counts asExpected = new Counts(Key.NONE);
    Counts asVoted = new Counts(Key.NONE);
    for (Counts counts : related) {
      all.add(counts);
      if (isNear(counts, expected.ratio())) {
        asExpected.add(counts);
      }
      if (isNear(counts, voted)) {
        asVoted.add(counts);
      }
    }
    boolean tookOver = 2 * asVoted.baseline < all.baseline && 2 * asVoted.own > all.own;
    return tookOver || 2 * asExpected.baseline >= all.baseline ? expected.ratio() : voted;
  }

  private static boolean isNear(Counts counts, double ratio) {
    return Math.abs(Math.log(ratioOf(counts) / ratio)) < Math.log(LEAST_FACTOR);
  }

  /** Each count votes for the ratios near its own, a larger one with a little more weight. */
  private static double commonestRatio(List<Counts> related, double likelyRatio) {
    List<Counts> voters =
        related.stream()
            .filter(counts -> counts.own > 0 && counts.baseline > 0)
            .sorted(
                Comparator.comparingLong((Counts counts) -> -counts.baseline)
                    .thenComparingLong(counts -> counts.own))
            .limit(MOST_VOTERS)
            .toList();
    double best = likelyRatio;
    double mostVotes = Double.NEGATIVE_INFINITY;
    for (Counts candidate : voters) {
      double ratio = ratioOf(candidate);
      double votes = -2 * Math.abs(Math.log(ratio / likelyRatio));
      for (Counts voter : voters) {
        if (isNear(voter, ratio)) {
          votes += Math.log1p((double) voter.baseline);
        }
      }
      if (votes > mostVotes) {
        mostVotes = votes;
        best = ratio;
      }
    }
    return best;
  }

  /** Half an event on each side keeps it above zero, and finite. */
  private static double ratioOf(Counts counts) {
    return ((double) counts.own + 0.5) / ((double) counts.baseline + 0.5);
  }
}
