package dev.weir.span;

import dev.weir.diagnostic.Failure;
import dev.weir.event.Event;
import dev.weir.event.Key;
import dev.weir.stage.StopRequest;
import dev.weir.text.Words;
import dev.weir.time.TimeRange;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * {@code --fill}: writes a row for each key seen so far, in each span of the time that was read.
 * That is the range of {@code --since} and {@code --until}, or else of all events, dropped ones
 * too.
 */
final class GapFiller {
  private static final long MOST_ROWS = 10_000_000;

  /**
   * Ctrl-C ends a live summary with its last few spans filled, but does not wait for a long fill.
   */
  private static final int MOST_SPANS_AFTER_SIGNAL = 1000;

  private final SpanPlan plan;
  private final SpanGrid grid;
  private final RowMaker rows;
  private final StopRequest stop;

  /** Each key, with the latest time that it came at. */
  private final Map<Key, Long> keys = new HashMap<>();

  private final TimeRange read = new TimeRange();

  /** The times from the future. On live input they are strays, and say nothing of what was read. */
  private final TimeRange ahead = new TimeRange();

  private List<Key> sortedKeys = List.of();
  private long spansSinceSignal;

  /** The start of the next span to write, or null before any has been written. */
  private @Nullable Long nextStart;

  GapFiller(SpanPlan plan, SpanGrid grid, RowMaker rows, StopRequest stop) {
    this.plan = plan;
    this.grid = grid;
    this.rows = rows;
    this.stop = stop;
    if (plan.by().isEmpty()) {
      keys.put(Key.NONE, Long.MIN_VALUE);
    }
    if (plan.byArrival()) {
      read.add(plan.started());
    } else if (!plan.since().equals(Instant.MIN)) {
      read.add(plan.since());
    }
  }

  /**
   * @param first the member's first event. A member that stands for several events has only the
   *     time of the latest.
   */
  void saw(Member member, Event first, boolean isAhead) {
    if (member.survived()) {
      keys.merge(member.key(), member.time().toEpochMilli(), Math::max);
    }
    (isAhead ? ahead : read).add(member.time());
    if (!isAhead && member.gathered() != null && first.time() != null) {
      read.add(first.time());
    }
  }

  /** Call it before any row is written. */
  void replaceKeys(UnaryOperator<Key> replacement) {
    Map<Key, Long> old = new HashMap<>(keys);
    keys.clear();
    old.forEach((key, latest) -> keys.merge(replacement.apply(key), latest, Math::max));
  }

  /** Writes the empty spans that end by this time. Those with events have closed already. */
  void fillThrough(long mark) {
    if (!read.isEmpty() && grid.end(next()) <= mark) {
      long limit =
          plan.until().equals(Instant.MAX) ? mark : Math.min(mark, plan.until().toEpochMilli());
      read.add(Instant.ofEpochMilli(limit - 1));
      fillBefore(Math.min(grid.firstStart(mark), limit));
    }
  }

  /** The input has ended. Refuses too many rows before any of those that are left is written. */
  void endInput(StreamClock clock) {
    if (!clock.isLive()) {
      read.merge(ahead);
    } else if (!read.isEmpty() && clock.liveTime() > read.latest()) {
      // The silence since the last event counts, up to the span that is still under way.
      long end = grid.firstStart(clock.liveTime());
      if (end > read.latest() && !plan.until().isBefore(Instant.ofEpochMilli(end))) {
        read.add(Instant.ofEpochMilli(end - 1));
      }
    }
    if (!plan.until().equals(Instant.MAX)
        && !plan.byArrival()
        && !read.isEmpty()
        && !stop.isStopped()) {
      // What has not happened yet is not empty.
      read.add(Collections.min(List.of(plan.until().minusMillis(1), plan.started())));
    }
    if (!read.isEmpty() && !stop.hasEnough()) {
      check(next(), read.latest());
    }
  }

  /** Writes the empty spans after the last that had events. */
  void fillRest() {
    if (!read.isEmpty()) {
      fillBefore(read.latest() + 1);
    }
  }

  /** Writes a span's rows, and first those of the empty spans before it. */
  void write(Span span, List<Group> groups) {
    long start = Objects.requireNonNull(span.start()).instant().toEpochMilli();
    if (!read.isEmpty()) {
      fillBefore(Math.min(start, read.latest() + 1));
    }
    nextStart = grid.nextStart(start);
    writeEveryKey(span, groups);
  }

  private long next() {
    return nextStart == null ? grid.firstStart(read.earliest()) : nextStart;
  }

  private void fillBefore(long limit) {
    if (keys.isEmpty() || stop.hasEnough() || next() >= limit) {
      return;
    }
    check(next(), limit - 1);
    for (long start = next(); start < limit && !isCutShort(); start = next()) {
      nextStart = grid.nextStart(start);
      writeEveryKey(grid.span(start), List.of());
      if (stop.wasSignalled()) {
        spansSinceSignal++;
      }
    }
  }

  private boolean isCutShort() {
    return stop.hasEnough() || spansSinceSignal > MOST_SPANS_AFTER_SIGNAL;
  }

  private void writeEveryKey(Span span, List<Group> groups) {
    if (sortedKeys.size() < keys.size()) {
      sortedKeys = keys.keySet().stream().sorted().toList();
    }
    Map<Key, Group> present = new HashMap<>();
    groups.forEach(group -> present.put(group.key, group));
    long start = Objects.requireNonNull(span.start()).instant().toEpochMilli();
    long end = Objects.requireNonNull(span.end()).instant().toEpochMilli();
    boolean isPartial =
        plan.fill() == SpanPlan.Fill.WHOLE_SPANS
            && (read.isEmpty() || start < read.earliest() || end > read.latest() + 1);
    for (Key key : sortedKeys) {
      Group group = present.computeIfAbsent(key, empty -> new Group(empty, rows.aggregator.open()));
      if (!isPartial || group.size > 0 || endsInSilence(key, start, end)) {
        rows.write(isPartial ? span.asPartial() : span, group);
      }
    }
  }

  /** Whether the log ends in this span, and the key has been silent for longer than a span. */
  private boolean endsInSilence(Key key, long start, long end) {
    return !read.isEmpty()
        && start >= read.earliest()
        && Objects.requireNonNull(keys.get(key)) < read.latest() - (end - start);
  }

  private void check(long from, long lastTime) {
    long last = grid.lastStart(lastTime);
    double count = (grid.countBetween(from, last) + 1.0) * keys.size();
    if (count > MOST_ROWS) {
      throw new Failure(
          "--fill would write "
              + Words.count((long) count, "row")
              + ", from "
              + grid.span(from).start()
              + " to "
              + grid.span(last).start()
              + ", and the limit is 10,000,000; use a longer --span, fewer keys, or --since and --until");
    }
  }
}
