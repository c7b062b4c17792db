package dev.weir.span;

import dev.weir.aggregate.expression.Aggregator;
import dev.weir.aggregate.expression.Keys;
import dev.weir.aggregate.expression.Sampler;
import dev.weir.event.BatchItem;
import dev.weir.event.Event;
import dev.weir.event.Key;
import dev.weir.event.LineRun;
import dev.weir.script.Scripting;
import dev.weir.stage.Fold;
import dev.weir.time.Grid;
import dev.weir.value.FieldPath;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Aggregates one block's events on a worker, by pane and key, for the {@link SpanEngine} to merge.
 */
final class SpanFold implements Fold {
  /** The events of one pane that survived under one key, or else those that were dropped. */
  static final class Part {
    final int number;
    final Group group;
    final boolean survived;

    /** The first of its events, for messages; null if there are no time spans. */
    final @Nullable Event first;

    long latest = Long.MIN_VALUE;

    Part(int number, Group group, boolean survived, @Nullable Event first) {
      this.number = number;
      this.group = group;
      this.survived = survived;
      this.first = first;
    }

    void countSurvivors(int count, long latestMillis) {
      group.size += count;
      latest = Math.max(latest, latestMillis);
    }
  }

  private static final class Pane {
    final long start;
    final long end;
    final Map<Key, Part> survivors = new HashMap<>();
    @Nullable Part dropped;

    /** The first of its lines that survived. Only the first can be named in a message. */
    @Nullable Event firstLine;

    Pane(long start, long end) {
      this.start = start;
      this.end = end;
    }

    boolean holds(long millis) {
      return millis >= start && millis < end;
    }
  }

  private final SpanEngine engine;
  private final SpanPlan plan;
  private final Aggregator aggregator;
  private final Sampler sampler;
  private final @Nullable Grid grid;
  private final long blockNumber;
  private final RareKeys.@Nullable Samples rare;

  private final Keys keys;
  private final Function<Event, Key> keyReader;
  private final @Nullable List<FieldPath> keyFields;
  private @Nullable LineFolder lineFolder;

  private final Map<Long, Pane> panes = new HashMap<>();
  private final List<Part> parts = new ArrayList<>();
  private final List<BatchItem> untimed = new ArrayList<>();
  private Pane recent;
  private Pane earlier = new Pane(0, 0);

  /**
   * @param grid the panes, or null if there are no time spans
   * @param rare takes the events of keys that have had few, or is null
   */
  SpanFold(
      SpanEngine engine,
      SpanPlan plan,
      Keys keys,
      Aggregator aggregator,
      Scripting scripting,
      long blockNumber,
      @Nullable Grid grid,
      RareKeys.@Nullable Samples rare) {
    this.sampler = aggregator.samplerFor(scripting, blockNumber);
    this.blockNumber = blockNumber;
    this.rare = rare;
    this.engine = engine;
    this.plan = plan;
    this.aggregator = aggregator;
    this.grid = grid;
    this.recent = grid == null ? new Pane(Long.MIN_VALUE, Long.MAX_VALUE) : new Pane(0, 0);
    this.keys = keys;
    this.keyFields = keys.topLevelFields();
    this.keyReader = keys.reader(scripting);
  }

  @Override
  public void accept(Event event) {
    Instant time = grid == null ? Instant.EPOCH : event.time();
    if (time == null) {
      untimed.add(new BatchItem.Kept(event));
      return;
    }
    Pane pane = paneOf(time.toEpochMilli(), event);
    Key key = keyReader.apply(event);
    Part part = pane.survivors.get(key);
    if (part == null && rare != null && rare.admits(key)) {
      rare.add(key, sampler.sample(event));
      return;
    }
    if (part == null) {
      part = addSurvivors(pane, key, event);
    }
    part.countSurvivors(1, time.toEpochMilli());
    sampler.sample(event).addTo(part.group.accumulators);
    if (plan.summary().hasOverview()) {
      part.group.overview().add(event, keys);
    }
  }

  @Override
  public void dropped(Event event) {
    if (grid == null) {
      return;
    }
    Instant time = event.time();
    if (time == null) {
      untimed.add(new BatchItem.Dropped(event));
      return;
    }
    Pane pane = paneOf(time.toEpochMilli(), event);
    if (pane.dropped == null) {
      pane.dropped = new Part(parts.size(), new Group(Key.NONE, aggregator.open()), false, event);
      parts.add(pane.dropped);
    }
    addDropped(pane.dropped, time.toEpochMilli());
  }

  @Override
  public int acceptLines(LineRun run, int[] lines, int from, int to) {
    if (lineFolder == null && keyFields != null) {
      lineFolder = new LineFolder(this, sampler, keyFields);
    }
    return lineFolder == null || (grid != null && !run.hasTimes())
        ? from
        : lineFolder.accept(run, lines, from, to);
  }

  Part part(int number) {
    return parts.get(number);
  }

  long paneStart(long millis) {
    return paneAt(millis).start;
  }

  long paneEnd(long millis) {
    return paneAt(millis).end;
  }

  /** The part for a line, or null if it has set the line aside, as one of a rare key. */
  @Nullable Part findPart(Key key, LineRun run, int line, long millis) {
    Pane pane = paneAt(millis);
    Part part = pane.survivors.get(key);
    if (part == null && rare != null && rare.admits(key)) {
      rare.add(key, Objects.requireNonNull(sampler.sample(run, line)));
      return null;
    }
    if (grid != null && pane.firstLine == null) {
      pane.firstLine = run.event(line);
    }
    return part == null ? addSurvivors(pane, key, pane.firstLine) : part;
  }

  @Override
  public boolean droppedLine(LineRun run, int line) {
    if (grid == null) {
      return true;
    }
    Part part = run.hasTimes() ? paneAt(run.millis(line)).dropped : null;
    if (part != null) {
      addDropped(part, run.millis(line));
    }
    return part != null;
  }

  @Override
  public void merge() {
    engine.merge(parts, untimed);
    if (rare != null) {
      rare.merge();
    }
  }

  private Part addSurvivors(Pane pane, Key key, @Nullable Event first) {
    Part part =
        new Part(
            parts.size(), new Group(key, aggregator.open()), true, grid == null ? null : first);
    part.group.firstBlock = (int) blockNumber;
    pane.survivors.put(key, part);
    parts.add(part);
    return part;
  }

  private static void addDropped(Part part, long millis) {
    part.group.filtered++;
    part.latest = Math.max(part.latest, millis);
  }

  /** An event from the future may be a stray, so it gets a pane to itself and is judged alone. */
  private Pane paneOf(long millis, Event event) {
    return grid != null && millis > event.arrival() ? new Pane(millis, millis) : paneAt(millis);
  }

  private Pane paneAt(long millis) {
    if (grid != null && !recent.holds(millis)) {
      // Lines that are a little out of order go back and forth between two panes.
      Pane next = earlier.holds(millis) ? earlier : lookUp(millis, grid);
      earlier = recent;
      recent = next;
    }
    return recent;
  }

  private Pane lookUp(long millis, Grid edges) {
    return panes.computeIfAbsent(edges.floor(millis), start -> new Pane(start, edges.next(start)));
  }
}
