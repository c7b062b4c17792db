package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.event.EventCodec;
import dev.weir.event.EventSink;
import dev.weir.event.Value;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** {@code --sort}: stable, and in bounded memory, by way of sorted runs in temporary files. */
public final class SortStage extends Stage {
  /**
   * How many events the next stage will take.
   *
   * @param counts whether an event counts towards that
   */
  public record Limit(long most, Predicate<Event> counts) {}

  /** An event with the values that it sorts by. */
  @SuppressWarnings("ArrayRecordComponent") // Compared only by the stage's order.
  record Entry(Value[] keys, Event event) {}

  private static final long MOST_HELD_BYTES = 48 << 20;
  private static final int BYTES_PER_EVENT = 300;
  private static final int MOST_RUNS = 128;

  private final List<SortKey> keys;
  private final Limit limit;
  private final Path folder;
  private final Control control;
  private final long budget;
  private final Comparator<Entry> order = this::compare;
  private final List<Entry> held = new ArrayList<>();

  /** Runs in the order they were written, by how many merges they have been through. */
  private final List<List<SpillFile>> runs = new ArrayList<>();

  private final EventCodec codec = new EventCodec();
  private long heldBytes;

  /** An event that does not sort before this one cannot be among those wanted. */
  private @Nullable Entry cutoff;

  public SortStage(List<SortKey> keys, Limit limit, Path folder, Control control, EventSink next) {
    this(
        keys,
        limit,
        folder,
        control,
        next,
        Math.min(MOST_HELD_BYTES, Runtime.getRuntime().maxMemory() / 6));
  }

  /**
   * @param budget about how many bytes to hold before spilling
   */
  SortStage(
      List<SortKey> keys, Limit limit, Path folder, Control control, EventSink next, long budget) {
    super(next);
    this.keys = keys;
    this.limit = limit;
    this.folder = folder;
    this.control = control;
    this.budget = budget;
  }

  @Override
  public void accept(Event event) {
    Value[] values = new Value[keys.size()];
    Arrays.setAll(values, i -> keys.get(i).of(event));
    Entry entry = new Entry(values, event);
    boolean limited = limit.most != Long.MAX_VALUE;
    if ((cutoff != null && compare(entry, cutoff) >= 0) || (limited && !limit.counts.test(event))) {
      return;
    }
    held.add(entry);
    heldBytes += weight(entry);
    if (limited && held.size() / 2 > limit.most) {
      keepWanted();
    }
    if (heldBytes > budget) {
      held.sort(order);
      addRun(0, new SpillFile(held.iterator(), codec, folder));
      held.clear();
      heldBytes = 0;
    }
  }

  @Override
  public void end() {
    held.sort(order);
    List<SpillFile> files = new ArrayList<>();
    for (int level = runs.size() - 1; level >= 0; level--) {
      files.addAll(runs.get(level));
    }
    List<Iterator<Entry>> sources = new ArrayList<>(files);
    sources.add(held.iterator());
    for (Iterator<Entry> sorted = new MergedIterator<>(sources, order);
        !control.hasEnough() && sorted.hasNext(); ) {
      next.accept(sorted.next().event);
    }
    files.forEach(SpillFile::close);
    held.clear();
    next.end();
  }

  private void keepWanted() {
    held.sort(order);
    held.subList((int) limit.most, held.size()).clear();
    cutoff = held.isEmpty() ? null : held.get(held.size() - 1);
    heldBytes = held.stream().mapToLong(SortStage::weight).sum();
  }

  /** Merges runs as they pile up, so that few files are open however large the input. */
  private void addRun(int level, SpillFile run) {
    if (level == runs.size()) {
      runs.add(new ArrayList<>());
    }
    List<SpillFile> peers = runs.get(level);
    peers.add(run);
    if (peers.size() == MOST_RUNS) {
      SpillFile merged =
          new SpillFile(new MergedIterator<>(List.copyOf(peers), order), codec, folder);
      peers.forEach(SpillFile::close);
      peers.clear();
      addRun(level + 1, merged);
    }
  }

  private int compare(Entry a, Entry b) {
    int result = 0;
    for (int i = 0; i < a.keys.length && result == 0; i++) {
      result = keys.get(i).compare(a.keys[i], b.keys[i]);
    }
    return result;
  }

  private static long weight(Entry entry) {
    return BYTES_PER_EVENT + entry.event.text().length + entry.event.fields().weight();
  }
}
