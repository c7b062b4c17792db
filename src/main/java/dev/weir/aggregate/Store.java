package dev.weir.aggregate;

/** A kind of accumulator. Aggregates with the same store and argument share one. */
public enum Store {
  COUNT(Diet.FACTS),
  TOTAL(Diet.NUMBERS),
  SPREAD(Diet.NUMBERS),
  QUANTILES(Diet.NUMBERS),
  SUMMARY(Diet.NUMBERS),
  LEAST(Diet.NUMBERS_AND_TIMES),
  GREATEST(Diet.NUMBERS_AND_TIMES),
  FIRST(Diet.ANY),
  LAST(Diet.ANY),
  EARLIEST(Diet.ANY),
  LATEST(Diet.ANY),
  COLLECTED(Diet.ANY),
  TALLY(Diet.ANY),
  DISTINCT(Diet.ANY);

  private final Diet diet;

  Store(Diet diet) {
    this.diet = diet;
  }

  public Diet diet() {
    return diet;
  }

  public boolean readsTime() {
    return this == EARLIEST || this == LATEST;
  }

  public Accumulator open() {
    return switch (this) {
      case COUNT -> new Count();
      case TOTAL -> new Total();
      case SPREAD -> new Spread();
      case QUANTILES -> new Quantiles();
      case SUMMARY -> new Summary();
      case LEAST -> Extreme.least();
      case GREATEST -> Extreme.greatest();
      case FIRST, EARLIEST -> new Pick(readsTime(), -1);
      case LAST, LATEST -> new Pick(readsTime(), 1);
      case COLLECTED -> new Collected();
      case TALLY -> new Tally();
      case DISTINCT -> new Distinct();
    };
  }
}
