package dev.weir.aggregate;

import java.util.List;

/** A {@code track_*} function: an aggregate that a script feeds, under a name of its choice. */
public record Tracker(String name, AccumulatorType type, Aggregate.Reader reader, String help) {
  /** What {@code track_stats} keeps. */
  public static final List<String> STATISTICS =
      List.of("count", "min", "max", "avg", "p50", "p95", "p99");

  public boolean takesValue() {
    return type != AccumulatorType.COUNT;
  }

  @Override
  public String toString() {
    return name;
  }
}
