package dev.weir.aggregate;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.json.JsonWriter;
import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Num;
import dev.weir.value.Value;
import dev.weir.value.ValueOrder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Each different value, with how often and when it first came. */
final class Tally extends Accumulator {
  private static final class Entry {
    final Value value;
    long count;
    long first = Long.MAX_VALUE;

    Entry(Value value) {
      this.value = value;
    }
  }

  private final Map<Value, Entry> entries = new HashMap<>();
  private @Nullable Set<Entry> contenders;
  private long leaderCount;

  @Override
  public void add(Value value, EventOrder order) {
    count(value, 1, order.sequence());
  }

  @Override
  public void merge(Accumulator other) {
    ((Tally) other).entries.values().forEach(entry -> count(entry.value, entry.count, entry.first));
  }

  int size() {
    return entries.size();
  }

  /** The values in the order they first came. */
  Value values() {
    return entries.isEmpty()
        ? MISSING
        : new Items(
            inOrderOfArrival()
                .map(entry -> entry.value.copy())
                .collect(Collectors.toCollection(ArrayList::new)));
  }

  /** A count per value, in the order they first came. */
  Value frequencies() {
    return counts(inOrderOfArrival());
  }

  /**
   * The commonest values with their counts. Ties are broken by value, so that the order of events
   * does not matter.
   */
  Value top(long most) {
    Comparator<Entry> commonestFirst =
        Comparator.<Entry>comparingLong(entry -> -entry.count)
            .thenComparing(entry -> entry.value, ValueOrder::compare);
    // Running totals call this repeatedly. Counts only rise, so the new leaders must be among the
    // previous leaders and the values counted since.
    Collection<Entry> candidates =
        contenders == null || most > leaderCount ? entries.values() : contenders;
    leaderCount = Math.max(leaderCount, most);
    List<Entry> leaders = candidates.stream().sorted(commonestFirst).limit(leaderCount).toList();
    contenders = new HashSet<>(leaders);
    return entries.isEmpty() ? MISSING : counts(leaders.stream().limit(most));
  }

  private Stream<Entry> inOrderOfArrival() {
    return entries.values().stream().sorted(Comparator.comparingLong(entry -> entry.first));
  }

  void count(Value value, long times, long sequence) {
    Entry entry = entries.computeIfAbsent(value, Entry::new);
    if (contenders != null) {
      contenders.add(entry);
    }
    entry.count += times;
    entry.first = Math.min(entry.first, sequence);
  }

  private static Fields counts(Stream<Entry> entries) {
    Fields counts = new Fields();
    entries.forEachOrdered(
        entry -> {
          // 200 and "200" are different values that get the same key, so their counts are added.
          String name = JsonWriter.display(entry.value);
          double earlier = counts.get(name) instanceof Num number ? number.value() : 0;
          counts.put(name, new Num(earlier + (double) entry.count));
        });
    return counts;
  }
}
