package dev.weir.span;

import dev.weir.event.Event;
import dev.weir.event.Key;
import dev.weir.event.Placement;
import dev.weir.stage.StageContext;
import dev.weir.text.Bytes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One span over all of the input, with a group for each key. It may have millions, so they stand in
 * a list in the order of their making, and the hash table holds only numbers. The garbage collector
 * then need not search the table at each collection.
 */
final class WholeInput implements Windows {
  private static final Span SPAN = new Span("", null, null, false);

  private static final int MOST_COLLISIONS = 8;

  private static final int MANY_GROUPS = 10_000;

  private final SpanPlan plan;
  private final StageContext.Settings settings;
  private final Function<Key, Group> newGroup;
  private volatile @Nullable RareKeys rare;
  private boolean keepsAllInGroups;
  private final SpanSink sink;
  private final List<Group> groups = new ArrayList<>();

  /** Text can be made to share a hash, and must not make each search longer. */
  private final Map<Key, Group> colliding = new TreeMap<>();

  /** Open-addressed. Each entry has a key's hash above the group's number from 1, or is zero. */
  private long[] table = new long[16];

  WholeInput(
      SpanPlan plan, Function<Key, Group> newGroup, SpanSink sink, StageContext.Settings settings) {
    this.plan = plan;
    this.settings = settings;
    this.newGroup = newGroup;
    this.sink = sink;
    if (plan.by().isEmpty()) {
      insert(placeOf(Key.NONE), newGroup.apply(Key.NONE));
    }
  }

  @Override
  public @Nullable Placement place(Event event, Instant time) {
    return null;
  }

  @Override
  public @Nullable Instant add(Member member) {
    int place = placeOf(member.key());
    Group group = place < 0 ? colliding.get(member.key()) : groupAt(place);
    if (group == null && member.gathered() != null) {
      insert(place, member.gathered());
      if (groups.size() == MANY_GROUPS && !keepsAllInGroups) {
        rare = new RareKeys(plan.by().size(), newGroup, settings);
      }
      return null;
    }
    if (group == null) {
      group = newGroup.apply(member.key());
      insert(place, group);
    }
    group.add(member);
    return null;
  }

  @Override
  public void closeAll() {
    RareKeys aside = rare;
    if (aside == null) {
      peek(sink);
    } else {
      long events = aside.size() + groups.stream().mapToLong(group -> group.size).sum();
      aside.forEachGroup(Group.inOrder(groups), some -> sink.closedInPart(SPAN, some, events));
    }
  }

  /** Keeps every event in a group, where {@link #peek} sees it. */
  void keepAllInGroups() {
    keepsAllInGroups = true;
  }

  /** Where a worker may set the events of rare keys aside, or null. Any thread may ask. */
  RareKeys.@Nullable Samples rareKeys() {
    RareKeys aside = rare;
    return aside == null ? null : aside.new Samples();
  }

  @Override
  public void peek(SpanSink viewer) {
    viewer.closed(SPAN, Group.inOrder(groups));
  }

  private @Nullable Group groupAt(int place) {
    return table[place] == 0 ? null : groups.get((int) table[place] - 1);
  }

  /** Where the key is or belongs in the table, or -1 if too many others have its hash. */
  private int placeOf(Key key) {
    int collisions = 0;
    int hash = key.hashCode();
    int place = firstPlace(hash);
    for (long entry = table[place]; entry != 0; entry = table[place]) {
      if ((int) (entry >>> Integer.SIZE) == hash) {
        if (groups.get((int) entry - 1).key.equals(key)) {
          break;
        }
        if (++collisions == MOST_COLLISIONS) {
          return -1;
        }
      }
      place = (place + 1) & (table.length - 1);
    }
    return place;
  }

  private int firstPlace(int hash) {
    return (int) ((hash * Bytes.GOLDEN) >>> Integer.SIZE) & (table.length - 1);
  }

  private void insert(int place, Group group) {
    groups.add(group);
    if (place < 0) {
      colliding.put(group.key, group);
      return;
    }
    table[place] = (long) group.key.hashCode() << Integer.SIZE | groups.size();
    if (groups.size() > table.length / 2) {
      grow();
    }
  }

  private void grow() {
    long[] old = table;
    table = new long[2 * old.length];
    for (long entry : old) {
      if (entry != 0) {
        int place = firstPlace((int) (entry >>> Integer.SIZE));
        while (table[place] != 0) {
          place = (place + 1) & (table.length - 1);
        }
        table[place] = entry;
      }
    }
  }
}
