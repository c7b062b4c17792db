package dev.weir.aggregate;

/** A kind of accumulator. Aggregates with the same type and argument share one. */
public enum AccumulatorType {
  COUNT(InputType.PRESENT),
  TOTAL(InputType.NUMBER),
  SPREAD(InputType.NUMBER),
  QUANTILES(InputType.NUMBER),
  SUMMARY(InputType.NUMBER),
  INCREASE(InputType.NUMBER),
  LEAST(InputType.NUMBER_OR_TIME),
  GREATEST(InputType.NUMBER_OR_TIME),
  FIRST(InputType.ANY),
  LAST(InputType.ANY),
  EARLIEST(InputType.ANY),
  LATEST(InputType.ANY),
  COLLECTED(InputType.ANY),
  TALLY(InputType.ANY),
  DISTINCT(InputType.ANY);

  private final InputType input;

  AccumulatorType(InputType input) {
    this.input = input;
  }

  public InputType input() {
    return input;
  }

  /** The message that tells the user that a result is an estimate. */
  public String estimateNotice(String result) {
    return result
        + " is an estimate, within "
        + (this == DISTINCT ? "1%" : "0.1%")
        + ", for over 1,000,000 values";
  }

  /** Whether it orders values by their events' times. */
  public boolean readsTime() {
    return this == EARLIEST || this == LATEST || this == INCREASE;
  }

  /** Whether it can do nothing with a value that has no time. */
  public boolean picksByTime() {
    return this == EARLIEST || this == LATEST;
  }

  /** Whether it can be given bare numbers, with no word of the events that they came from. */
  public boolean takesBareNumbers() {
    return input == InputType.NUMBER && !readsTime();
  }

  public Accumulator open() {
    return switch (this) {
      case COUNT -> new Count();
      case TOTAL -> new Total();
      case SPREAD -> new Spread();
      case QUANTILES -> new Quantiles();
      case SUMMARY -> new Summary();
      case INCREASE -> new Increase();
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
