package dev.weir.aggregate;

import static dev.weir.event.Nothing.MISSING;

import dev.weir.event.Fields;
import dev.weir.event.Items;
import dev.weir.event.Text;
import dev.weir.event.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What {@code track_*} has recorded, for the whole run or for one span, in the order first tracked.
 */
public final class Metrics {
  private static final class Metric {
    final Tracker tracker;
    final Accumulator accumulator;
    @Nullable Value result;

    Metric(Tracker tracker) {
      this.tracker = tracker;
      this.accumulator = tracker.store().open();
    }
  }

  private final Map<String, Metric> metrics = new LinkedHashMap<>();
  private final boolean hidesZeros;
  private long sequence;

  private Metrics(boolean hidesZeros) {
    this.hidesZeros = hidesZeros;
  }

  public static Metrics totals() {
    return new Metrics(false);
  }

  public static Metrics forSpan() {
    return new Metrics(true);
  }

  /** One call of a tracker as a value, so that it can travel with its event. */
  public static Value note(Tracker tracker, String name, Value admitted) {
    return Items.of(new Text(tracker.name()), new Text(name), admitted);
  }

  /** The tracker that has used this name, or null. */
  public @Nullable Tracker trackerOf(String name) {
    Metric metric = metrics.get(name);
    return metric == null ? null : metric.tracker;
  }

  public void add(Tracker tracker, String name, Value admitted) {
    open(tracker, name).add(admitted, new Turn(sequence++, null));
  }

  /** Adds what {@link #note} recorded. */
  public void addNotes(Items notes) {
    for (Value each : notes) {
      Items note = (Items) each;
      add(Tracker.valueOf(note.get(0).toString()), note.get(1).toString(), note.get(2));
    }
  }

  public void merge(Metrics other) {
    other.metrics.forEach((name, metric) -> open(metric.tracker, name).merge(metric.accumulator));
  }

  public Value get(String name) {
    Metric metric = metrics.get(name);
    if (metric == null) {
      return MISSING;
    }
    if (metric.result == null) {
      metric.result = metric.tracker.result(metric.accumulator);
    }
    return hidesZeros && metric.tracker == Tracker.SUM && !metric.result.isTruthy()
        ? MISSING
        : metric.result;
  }

  public List<String> names() {
    return metrics.keySet().stream().filter(name -> !hidesZeros || get(name) != MISSING).toList();
  }

  /** The names of the metrics that have outgrown exact answers. */
  public List<String> estimates() {
    List<String> names = new ArrayList<>();
    for (Map.Entry<String, Metric> entry : metrics.entrySet()) {
      if (entry.getValue().accumulator.isEstimate()) {
        names.add(entry.getKey());
      }
    }
    return names;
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
    metric.result = null;
    return metric.accumulator;
  }
}
