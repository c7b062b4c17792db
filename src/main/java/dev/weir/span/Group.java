package dev.weir.span;

import dev.weir.aggregate.Accumulator;
import dev.weir.aggregate.Metrics;
import dev.weir.event.Event;
import dev.weir.event.Key;
import dev.weir.value.PrefixSort;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What one span has gathered under one key. */
final class Group {
  final Key key;
  final Accumulator[] accumulators;
  long size;
  long filtered;

  /** The number of the block that a worker began it for. */
  int firstBlock;

  private @Nullable List<Member> held;
  private @Nullable Metrics metrics;
  private @Nullable Overview overview;

  Group(Key key, Accumulator[] accumulators) {
    this.key = key;
    this.accumulators = accumulators;
  }

  static List<Group> inOrder(Collection<Group> groups) {
    Group[] unsorted = groups.toArray(new Group[0]);
    PrefixSort sort = new PrefixSort();
    Key.Order order = new Key.Order();
    for (Group group : unsorted) {
      sort.add(group.key, order);
    }
    List<Group> sorted = new ArrayList<>(unsorted.length);
    for (int index : sort.sort(PrefixSort.Lookup.of(i -> unsorted[i].key), order)) {
      sorted.add(unsorted[index]);
    }
    return sorted;
  }

  void add(Member member) {
    if (member.gathered() != null) {
      merge(member.gathered());
      return;
    }
    if (member.survived()) {
      size++;
    } else {
      filtered++;
    }
    if (member.sample() != null) {
      member.sample().addTo(accumulators);
    }
    if (member.overview() != null) {
      overview().merge(member.overview());
    }
    if (member.held() != null) {
      held().add(member);
    }
    if (member.tracked() != null) {
      metrics().addAll(member.tracked());
    }
  }

  /** Absorbs {@code other}, which stays as it is. */
  void merge(Group other) {
    size += other.size;
    filtered += other.filtered;
    for (int i = 0; i < accumulators.length; i++) {
      accumulators[i].merge(other.accumulators[i]);
    }
    if (other.overview != null) {
      overview().merge(other.overview);
    }
    if (other.held != null) {
      held().addAll(other.held);
    }
    if (other.metrics != null) {
      metrics().merge(other.metrics);
    }
  }

  /** The surviving events in order of arrival, or none if they were not kept for a hook. */
  List<Event> events() {
    return held == null
        ? List.of()
        : held.stream()
            .sorted(Comparator.comparingLong(Member::sequence))
            .map(member -> Objects.requireNonNull(member.held()))
            .toList();
  }

  /** What a worker has gathered, under another key. This group must not be used again. */
  Group under(Key other) {
    Group moved = new Group(other, accumulators);
    moved.size = size;
    moved.overview = overview;
    return moved;
  }

  Overview overview() {
    if (overview == null) {
      overview = new Overview();
    }
    return overview;
  }

  Metrics metrics() {
    if (metrics == null) {
      metrics = Metrics.forSpan();
    }
    return metrics;
  }

  private List<Member> held() {
    if (held == null) {
      held = new ArrayList<>();
    }
    return held;
  }
}
