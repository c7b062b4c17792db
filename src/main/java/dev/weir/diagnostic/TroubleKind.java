package dev.weir.diagnostic;

import java.util.List;
import java.util.function.Function;

/**
 * One thing that can go wrong: how it is worded, and what it means for the run. Counts of the same
 * instance are added up, whichever thread made them.
 */
public final class TroubleKind {
  /** What a trouble means besides its report. */
  public enum Consequence {
    /** The exit status is 1, once the rest of the job is done. */
    FAILS,
    /** The exit status is 1 if it happened to every event that was looked at. */
    FAILS_IF_ALWAYS,
    /** Something was left out, so a check that passed has not judged everything. */
    SKIPS,
    /** It is not reported if a check has failed, which may well have been for the same reason. */
    MOOT_IF_FAILED,
    /** {@code --strict} ends the run at the first one. */
    STOPS_IF_STRICT
  }

  private final Function<Trouble, String> wording;
  private final List<Consequence> consequences;

  public TroubleKind(Function<Trouble, String> wording, Consequence... consequences) {
    this.wording = wording;
    this.consequences = List.of(consequences);
  }

  boolean has(Consequence consequence) {
    return consequences.contains(consequence);
  }

  String describe(Trouble trouble) {
    return wording.apply(trouble);
  }
}
