package dev.weir.aggregate;

import dev.weir.event.Value;
import java.util.Locale;

/** The {@code track_*} functions. */
public enum Tracker {
  COUNT(Store.COUNT, "Counts one under the name."),
  SUM(Store.TOTAL, "Adds the value up."),
  MIN(Store.LEAST, "Keeps the least number or time."),
  MAX(Store.GREATEST, "Keeps the greatest number or time."),
  AVG(Store.TOTAL, "Keeps the mean."),
  UNIQUE(Store.DISTINCT, "Counts the different values."),
  FREQ(Store.TALLY, "Keeps a count per value."),
  STATS(Store.SUMMARY, "Keeps count, min, max, avg, p50, p95 and p99.");

  private final Store store;
  private final String help;

  Tracker(Store store, String help) {
    this.store = store;
    this.help = help;
  }

  public Store store() {
    return store;
  }

  public String help() {
    return help;
  }

  Value result(Accumulator from) {
    return switch (this) {
      case COUNT -> ((Count) from).result();
      case SUM -> ((Total) from).sum();
      case MIN, MAX -> ((Extreme) from).result();
      case AVG -> ((Total) from).mean();
      case UNIQUE -> ((Distinct) from).result();
      case FREQ -> ((Tally) from).frequencies();
      case STATS -> ((Summary) from).result();
    };
  }

  @Override
  public String toString() {
    return "track_" + name().toLowerCase(Locale.ROOT);
  }
}
