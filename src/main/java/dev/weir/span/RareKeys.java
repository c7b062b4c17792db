package dev.weir.span;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.aggregate.EventOrder;
import dev.weir.aggregate.expression.Sampler;
import dev.weir.diagnostic.CodePath;
import dev.weir.event.Key;
import dev.weir.spill.EventCodec;
import dev.weir.spill.ExternalSorter;
import dev.weir.spill.RecordBatch;
import dev.weir.stage.StageContext;
import dev.weir.system.ReadAhead;
import dev.weir.text.ByteBuilder;
import dev.weir.text.ByteReader;
import dev.weir.text.Bytes;
import dev.weir.value.DateTime;
import dev.weir.value.Value;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Holds the first few events of each key as encoded samples, once there are many keys. A group is
 * several objects, and most keys among millions never get enough events to be worth one. The
 * samples are sorted by key, on disk if need be, and are summed up at the end.
 */
final class RareKeys extends Key.Order implements ExternalSorter.Order<Key> {
  /** Only one event in eight is counted, so that the counters fit in each core's cache. */
  private static final int UNCOUNTED_BITS = 3;

  private static final int MOST_COUNTED_PER_KEY = 3;
  private static final int COUNTER_BITS = 19;

  /** After so many rare keys in a row, only the counted events look at their counters. */
  private static final int ALL_RARE = 64;

  private static final int GROUPS_AT_ONCE = 256;
  private static final Comparator<Group> BY_KEY = (a, b) -> a.key.compareTo(b.key);

  /** The samples of one block, on any thread. */
  final class Samples {
    private final RecordBatch<Key> batch = sorter.newBatch();
    private final EventCodec own = codec.sibling();

    private long events;
    private int admittedInARow;

    /** Counts an event of this key, and gives whether the key has had few so far. */
    boolean admits(Key key) {
      boolean isCounted = (++events * Bytes.GOLDEN) >>> (Long.SIZE - UNCOUNTED_BITS) == 0;
      if (!isCounted && admittedInARow > ALL_RARE) {
        return true;
      }
      int place = (int) ((key.hashCode() * Bytes.GOLDEN) >>> (Long.SIZE - COUNTER_BITS));
      if (counters[place] >= MOST_COUNTED_PER_KEY) {
        admittedInARow = 0;
        return false;
      }
      if (isCounted) {
        counters[place]++;
      }
      admittedInARow++;
      return true;
    }

    void add(Key key, Sampler.Sample sample) {
      batch.add(key, out -> write(key, sample, out));
    }

    /** Is called on the ordered thread. */
    void merge() {
      size += batch.size();
      sorter.addAll(batch);
    }

    private void write(Key key, Sampler.Sample sample, ByteBuilder out) {
      for (int i = 0; i < keyLength; i++) {
        own.writeValue(key.get(i), out);
      }
      for (Value value : sample.values()) {
        own.writeValue(value, out);
      }
      Instant time = sample.order().time();
      out.addCount(sample.order().sequence());
      own.writeValue(time == null ? MISSING : new DateTime(time, ZoneOffset.UTC), out);
    }
  }

  private final int keyLength;
  private final Function<Key, Group> newGroup;
  private final EventCodec codec = new EventCodec();
  private final ExternalSorter<Key> sorter;
  private final Executor helpers;
  private long size;

  /** Keys may share a counter and threads may race, which changes only where an event is held. */
  private final byte[] counters = new byte[1 << COUNTER_BITS];

  RareKeys(int keyLength, Function<Key, Group> newGroup, StageContext.Settings settings) {
    this.keyLength = keyLength;
    this.newGroup = newGroup;
    this.helpers = settings.helpers();
    this.sorter =
        new ExternalSorter<>(
            this,
            new ExternalSorter.Limits(
                Long.MAX_VALUE, 2 * settings.sortBytes(), settings.temporaryFolder()),
            () -> settings.paths().accept(CodePath.SORT_SPILLED));
    settings.paths().accept(CodePath.KEYS_SET_ASIDE);
  }

  /** How many samples it holds. */
  long size() {
    return size;
  }

  /**
   * Gives every group, some at a time and in the order of the keys, with the samples added.
   *
   * @param common the groups of the other events, in that order
   */
  void forEachGroup(List<Group> common, Consumer<List<Group>> action) {
    Deque<Group> waiting = new ArrayDeque<>(common);
    try (sorter;
        ReadAhead<Group> rare = new ReadAhead<>(samplesAsGroups(), helpers)) {
      List<Group> groups = new ArrayList<>();
      Group group = null;
      while (rare.hasNext()) {
        Group next = rare.next();
        if (group != null && group.key.equals(next.key)) {
          group.merge(next);
          continue;
        }
        if (groups.size() >= GROUPS_AT_ONCE) {
          action.accept(withCommon(groups, waiting));
          groups = new ArrayList<>();
        }
        group = next;
        groups.add(group);
      }
      action.accept(withCommon(groups, waiting));
    }
    action.accept(new ArrayList<>(waiting));
  }

  /** A group for each sample, in the order of the keys. */
  private Iterator<Group> samplesAsGroups() {
    Iterator<ByteReader> records = sorter.sorted();
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return records.hasNext();
      }

      @Override
      public Group next() {
        ByteReader record = records.next();
        return addSample(record, newGroup.apply(read(record)));
      }
    };
  }

  @Override
  public Key read(ByteReader record) {
    return Key.of(codec.readValues(record, keyLength));
  }

  private Group addSample(ByteReader record, Group group) {
    Value[] values = codec.readValues(record, group.accumulators.length);
    long sequence = record.readLong();
    Instant time = codec.readValue(record) instanceof DateTime own ? own.instant() : null;
    new Sampler.Sample(values, new EventOrder(sequence, time)).addTo(group.accumulators);
    group.size = 1;
    group.firstBlock = (int) (sequence >>> Integer.SIZE);
    return group;
  }

  /** Merges the waiting groups into these sorted ones, up to the last rare key. */
  private static List<Group> withCommon(List<Group> rare, Deque<Group> waiting) {
    List<Group> all = new ArrayList<>();
    int taken = 0;
    while (!waiting.isEmpty()) {
      int found = Collections.binarySearch(rare, waiting.element(), BY_KEY);
      int place = found < 0 ? -found - 1 : found;
      if (place == rare.size()) {
        break;
      }
      all.addAll(rare.subList(taken, place));
      all.add(found < 0 ? waiting.remove() : merged(rare.get(place), waiting.remove()));
      taken = found < 0 ? place : place + 1;
    }
    all.addAll(rare.subList(taken, rare.size()));
    return all;
  }

  /** Equal keys may be spelled in two ways, and the row shows the first. */
  private static Group merged(Group rare, Group common) {
    boolean rareIsFirst = rare.firstBlock <= common.firstBlock;
    Group first = rareIsFirst ? rare : common;
    first.merge(rareIsFirst ? common : rare);
    return first;
  }
}
