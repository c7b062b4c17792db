package dev.weir.stage;

import dev.weir.diagnostic.Trouble;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.Key;
import dev.weir.event.Tick;
import dev.weir.input.Block;
import dev.weir.text.Words;
import dev.weir.time.Durations;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * {@code --merge-start}: joins consecutive events. Groups leave in the order of their first events.
 */
public final class MergeStage extends Stage {
  private static final int MOST_WAITING = 100_000;

  private final MergePlan plan;

  /** A merged event's text has fields that the event does not, which no redaction would reach. */
  private final boolean redacts;

  private final Control control;
  private final @Nullable Aggregator aggregator;
  private final EventSink startTest;
  private final Trouble orphans;
  private final Trouble silent;
  private final Map<Key, MergeGroup> open = new HashMap<>();
  private final Queue<MergeGroup> waiting = new ArrayDeque<>();
  private long waitingEvents;
  private long lastArrival;
  private boolean starts;

  public MergeStage(MergePlan plan, boolean redacts, Scripting scripting, EventSink next) {
    super(next);
    this.plan = plan;
    this.redacts = redacts;
    this.control = scripting.control();
    this.aggregator =
        plan.aggregates() == null ? null : new Aggregator(plan.aggregates(), scripting);
    this.startTest =
        FilterStage.maker(plan.start(), scripting.reports())
            .make(scripting, EventSink.of(event -> starts = true));
    this.orphans =
        scripting
            .reports()
            .warning(
                t ->
                    Words.count(t.count(), "event")
                        + " could neither start nor join a group, and --merge-orphans dropped "
                        + (t.count() == 1 ? "it " : "them ")
                        + t.where());
    this.silent =
        scripting
            .reports()
            .warning(
                t ->
                    Words.count(t.count(), "merged event")
                        + " had no message to add "
                        + t.where()
                        + "; say what to keep with --merge-agg");
  }

  @Override
  public void accept(Event event) {
    starts = false;
    startTest.accept(event);
    lastArrival = event.arrival();
    Key key = Key.of(plan.by(), event);
    MergeGroup group = open.get(key);
    if (!starts && group != null && hasRoom(group, event)) {
      waitingEvents++;
      if (!group.add(event)) {
        silent.add(event);
      }
    } else {
      if (group != null) {
        close(group);
      }
      begin(key, event);
    }
    passOn(oldest -> waitingEvents - oldest.size >= MOST_WAITING);
  }

  @Override
  public void tick(Tick tick) {
    if (tick.live() || tick.isPaused()) {
      // While events queue up unread, the time that counts is when the latest was.
      long now = tick.waited() > 0 ? tick.now() : lastArrival;
      long patience = Objects.requireNonNullElse(plan.within(), Durations.SECOND);
      passOn(oldest -> now - oldest.lastArrival >= patience);
    }
    next.tick(tick);
  }

  @Override
  public void end() {
    startTest.end();
    passOn(oldest -> true);
    next.end();
  }

  private void begin(Key key, Event event) {
    if (!starts && plan.dropsOrphans()) {
      orphans.add(event);
      return;
    }
    MergeGroup group = new MergeGroup(key, event, aggregator);
    group.open = starts;
    waiting.add(group);
    waitingEvents++;
    if (starts) {
      open.put(key, group);
    }
  }

  private boolean hasRoom(MergeGroup group, Event event) {
    if (group.size >= plan.most()
        || group.bytes() + event.text().length >= Block.MOST_RECORD_BYTES) {
      return false;
    }
    Long within = plan.within();
    Instant first = within == null ? null : group.first.time();
    Instant time = first == null ? null : event.time();
    return within == null
        || first == null
        || time == null
        || Duration.between(first, time).abs().compareTo(Duration.ofMillis(within)) <= 0;
  }

  private void close(MergeGroup group) {
    if (group.open) {
      group.open = false;
      open.remove(group.key);
    }
  }

  /** Passes on groups from the oldest, for as long as they are complete or overdue. */
  private void passOn(Predicate<MergeGroup> overdue) {
    while (!waiting.isEmpty()
        && !control.hasEnough()
        && (!waiting.element().open
            || waiting.element().size >= plan.most()
            || overdue.test(waiting.element()))) {
      MergeGroup group = waiting.remove();
      waitingEvents -= group.size;
      close(group);
      next.accept(group.merged(!redacts));
    }
  }
}
