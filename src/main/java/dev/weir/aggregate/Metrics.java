package dev.weir.aggregate;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.diagnostic.Reports;
import dev.weir.event.Tracked;
import dev.weir.text.Words;
import dev.weir.value.Fields;
import dev.weir.value.Value;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What {@code track_*} has recorded, for the whole run or a part of it, in the order first tracked.
 */
public final class Metrics {
  private static final class Metric {
    final Tracker tracker;
    final Accumulator accumulator;
    @Nullable Value result;

    /**
     * A metric of the same name from another {@code track_*} function. The clash is reported as an
     * error, and these values are never shown.
     */
    @Nullable Metric conflict;

    Metric(Tracker tracker) {
      this.tracker = tracker;
      this.accumulator = tracker.type().open();
    }
  }

  private static final Map<String, Tracker> BY_FUNCTION = new HashMap<>();

  static {
    for (Tracker tracker : Aggregates.TRACKERS) {
      BY_FUNCTION.put(tracker.name(), tracker);
    }
  }

  private final Map<String, Metric> metrics = new LinkedHashMap<>();
  private final boolean hidesZeros;
  private long sequence;

  private Metrics(boolean hidesZeros, long sequence) {
    this.hidesZeros = hidesZeros;
    this.sequence = sequence;
  }

  public static Metrics totals() {
    return new Metrics(false, 0);
  }

  public static Metrics forSpan() {
    return new Metrics(true, 0);
  }

  /** For the n-th block of input. Its values count as later than those of all blocks before it. */
  public static Metrics forBlock(long n) {
    return new Metrics(false, (n + 1) << Integer.SIZE);
  }

  public void add(Tracker tracker, String name, Value admitted) {
    open(tracker, name).add(admitted, new EventOrder(sequence++, null));
  }

  /** Makes a count or a sum zero, if nothing has been tracked under its name. */
  public void declare(String name, String function) {
    metrics.computeIfAbsent(
        name, absent -> new Metric(Objects.requireNonNull(BY_FUNCTION.get(function))));
  }

  public void addAll(List<Tracked> calls) {
    for (Tracked call : calls) {
      add(Objects.requireNonNull(BY_FUNCTION.get(call.function())), call.name(), call.value());
    }
  }

  public void merge(Metrics other) {
    sequence = Math.max(sequence, other.sequence);
    other.metrics.forEach(
        (name, first) -> {
          for (Metric metric = first; metric != null; metric = metric.conflict) {
            open(metric.tracker, name).merge(metric.accumulator);
          }
        });
  }

  public Value get(String name) {
    Metric metric = metrics.get(name);
    if (metric == null) {
      return MISSING;
    }
    if (metric.result == null) {
      metric.result = metric.tracker.reader().read(metric.accumulator, Aggregate.Parameters.NONE);
    }
    boolean isZeroSum = metric.tracker.name().equals("track_sum") && !metric.result.isTruthy();
    return hidesZeros && isZeroSum ? MISSING : metric.result;
  }

  /** Whether its numbers are worked out from the values, and are never one of them. */
  public boolean isComputed(String name) {
    Metric metric = metrics.get(name);
    return metric != null
        && !List.of("track_min", "track_max", "track_stats").contains(metric.tracker.name());
  }

  public List<String> names() {
    return metrics.keySet().stream().filter(name -> !hidesZeros || get(name) != MISSING).toList();
  }

  /**
   * Reports the metrics that are estimates, and fails the run if two functions used the same name.
   */
  public void report(Reports reports) {
    metrics.forEach(
        (name, metric) -> {
          if (metric.accumulator.isEstimate()) {
            reports.say(metric.tracker.type().estimateNotice("the metric \"" + name + "\""));
          }
          if (metric.conflict != null) {
            reports.fail(
                metric.conflict.tracker
                    + "() cannot use a name that "
                    + metric.tracker
                    + "() has: "
                    + Words.abridge(name, 60)
                    + "; its values are left out");
          }
        });
  }

  public Fields toFields() {
    Fields fields = new Fields();
    metrics.keySet().forEach(name -> fields.put(name, get(name).copy()));
    return fields;
  }

  private Accumulator open(Tracker tracker, String name) {
    Metric metric = metrics.get(name);
    if (metric == null) {
      metric = new Metric(tracker);
      metrics.put(name, metric);
    }
    while (!metric.tracker.name().equals(tracker.name())) {
      if (metric.conflict == null) {
        metric.conflict = new Metric(tracker);
      }
      metric = metric.conflict;
    }
    metric.result = null;
    return metric.accumulator;
  }
}
