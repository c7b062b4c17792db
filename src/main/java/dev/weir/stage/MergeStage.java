package dev.weir.stage;

import dev.weir.aggregate.expression.AggregateList;
import dev.weir.aggregate.expression.Aggregator;
import dev.weir.diagnostic.TroubleKind;
import dev.weir.diagnostic.UsageError;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.HoldQueue;
import dev.weir.event.Key;
import dev.weir.event.Tick;
import dev.weir.option.Flag;
import dev.weir.option.Option;
import dev.weir.option.Options;
import dev.weir.script.syntax.Purpose;
import dev.weir.script.syntax.Script;
import dev.weir.script.syntax.ScriptText;
import dev.weir.source.Block;
import dev.weir.text.Words;
import dev.weir.time.Durations;
import dev.weir.value.FieldPath;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * {@code --merge-start}: joins consecutive events. Groups leave in the order of their first events.
 */
final class MergeStage implements StageSpec {
  private static final Flag START =
      new Flag(
          Flag.Section.STAGES,
          "--merge-start",
          "EXPR",
          "Merge events: one for which this is true starts a group, and those after it join.");
  private static final Flag BY =
      new Flag(
          Flag.Section.MERGING,
          "--merge-by",
          "FIELDS",
          "Keep a separate group for each value of these fields.");
  private static final Flag MAX =
      new Flag(
          Flag.Section.MERGING, "--merge-max", "N", "The most events in a group. Default: 10000.");
  private static final Flag WITHIN =
      new Flag(
          Flag.Section.MERGING,
          "--merge-within",
          "DURATION",
          "An event joins only within this time of the group's first.");
  private static final Flag AGG =
      new Flag(
          Flag.Section.MERGING,
          "--merge-agg",
          "AGGREGATES",
          "The fields to compute for the merged event. Default: the messages, joined.");
  private static final Flag ORPHANS =
      new Flag(
          Flag.Section.MERGING,
          "--merge-orphans",
          "WHAT",
          "keep (the default) or drop an event that can neither start nor join a group.",
          List.of("keep", "drop"));

  static final StageType TYPE =
      new StageType(List.of(START), List.of(BY, MAX, WITHIN, AGG, ORPHANS), MergeStage::new);

  private static final long DEFAULT_MAX = 10_000;
  private static final int MOST_WAITING = 100_000;

  private static final TroubleKind DROPPED_ORPHAN =
      new TroubleKind(
          t ->
              Words.count(t.count(), "event")
                  + " could neither start nor join a group, and --merge-orphans dropped "
                  + (t.count() == 1 ? "it " : "them ")
                  + t.where());
  private static final TroubleKind NO_MESSAGE =
      new TroubleKind(
          t ->
              Words.count(t.count(), "merged event")
                  + " had no message to add "
                  + t.where()
                  + "; say what to keep with --merge-agg");

  private final PlanContext plan;
  private final Script start;
  private final List<FieldPath> by;
  private final long most;
  private final @Nullable Duration within;

  /** Null to join the messages. */
  private final @Nullable AggregateList aggregates;

  private final boolean dropsOrphans;

  private MergeStage(Option option, PlanContext plan) {
    Options options = plan.options();
    if (options.all(START).size() > 1) {
      throw new UsageError(
          "--merge-start is given twice; join the conditions with ||, or pipe to a second weir");
    }
    List<ScriptText> texts = options.all(AGG).stream().map(Option::script).toList();
    aggregates = texts.isEmpty() ? null : AggregateList.parse(texts, plan.globals());
    if (aggregates != null && aggregates.needsTimeSpan()) {
      throw new UsageError(
          "--merge-agg: rate() is per second of span, and a merged event has none; use it in --agg");
    }
    this.plan = plan;
    start = Script.parse(Purpose.FILTER, option.script(), plan.globals()).requireNoFlow();
    by = options.read(BY, Option::paths, List.of());
    most = options.read(MAX, given -> given.count(1), DEFAULT_MAX);
    Option limit = options.last(WITHIN);
    within = limit == null ? null : Duration.ofMillis(limit.duration(0));
    dropsOrphans = options.read(ORPHANS, Option::choice, "").equals("drop");
  }

  @Override
  public Traits traits() {
    Traits traits =
        Traits.of(Trait.KEEPS_STATE, Trait.HOLDS_EVENTS, Trait.EDITS_FIELDS, Trait.MOVES_MESSAGES)
            .withIf(within != null, Trait.READS_TIME)
            .reading(by)
            .running(start, plan);
    if (aggregates == null) {
      return traits;
    }
    return traits
        .aggregating(aggregates, plan)
        .with(FieldTraits.assigning(aggregates.names().stream().map(List::of).toList()))
        .withIf(hasResultAmong(aggregates, plan.timeNames()), Trait.SETS_TIME)
        .withIf(hasResultAmong(aggregates, plan.levelNames()), Trait.SETS_LEVEL);
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    return new Merger(context, next);
  }

  private static boolean hasResultAmong(AggregateList list, Set<String> names) {
    return list.names().stream()
        .anyMatch(result -> names.stream().anyMatch(result::equalsIgnoreCase));
  }

  private final class Merger extends Stage {
    private final StageContext context;
    private final @Nullable Aggregator aggregator;
    private final EventSink startTest;
    private final HoldQueue<Key, MergeGroup> waiting = new HoldQueue<>();
    private @Nullable MergeGroup newest;
    private long waitingEvents;
    private long waitingDropped;
    private long lastArrival;
    private boolean starts;

    Merger(StageContext context, EventSink next) {
      super(next);
      this.context = context;
      this.aggregator = aggregates == null ? null : new Aggregator(aggregates, context.scripting());
      this.startTest = new FilterStage(start, plan).open(context, event -> starts = true);
    }

    @Override
    public void accept(Event event) {
      starts = false;
      startTest.accept(event);
      lastArrival = event.arrival();
      Key key = Key.of(by, event);
      MergeGroup group = waiting.openGroup(key);
      if (!starts && group != null && hasRoom(group, event)) {
        waitingEvents++;
        if (!group.add(event)) {
          context.reports().of(NO_MESSAGE).add(event);
        }
      } else {
        begin(key, event);
      }
      passOn(oldest -> waitingEvents - oldest.size >= MOST_WAITING);
    }

    /** A dropped event waits behind the groups that began before it, or they would be late. */
    @Override
    public void dropped(Event event) {
      if (!context.settings().needsDropped()) {
        return;
      }
      if (newest == null || waiting.isEmpty() || waitingDropped >= MOST_WAITING) {
        next.dropped(event);
      } else {
        newest.droppedAfter.add(event);
        waitingDropped++;
      }
    }

    @Override
    public void tick(Tick tick) {
      if (tick.isLiveOrPaused()) {
        // While events queue up unread, the time that counts is when the latest was read.
        long now = tick.waited() > 0 ? tick.now() : lastArrival;
        long patience = within == null ? Durations.SECOND : within.toMillis();
        passOn(oldest -> now - oldest.lastArrival >= patience);
      }
      next.tick(tick);
    }

    @Override
    public void end() {
      passOn(oldest -> true);
      next.end();
    }

    private void begin(Key key, Event event) {
      waiting.close(key);
      if (!starts && dropsOrphans) {
        context.reports().of(DROPPED_ORPHAN).add(event);
        dropped(event);
        return;
      }
      MergeGroup group = new MergeGroup(event, aggregator);
      newest = group;
      waitingEvents++;
      if (starts) {
        waiting.addOpen(key, group);
      } else {
        waiting.addClosed(group);
      }
    }

    private boolean hasRoom(MergeGroup group, Event event) {
      if (group.size >= most || group.bytes() + event.text().length >= Block.MOST_RECORD_BYTES) {
        return false;
      }
      if (within == null) {
        return true;
      }
      Instant first = group.first.time();
      Instant time = event.time();
      return first == null
          || time == null
          || Duration.between(first, time).abs().compareTo(within) <= 0;
    }

    /** Passes on groups from the oldest, for as long as they are complete or overdue. */
    private void passOn(Predicate<MergeGroup> overdue) {
      while (!context.stop().hasEnough()) {
        MergeGroup group = waiting.poll(oldest -> oldest.size >= most || overdue.test(oldest));
        if (group == null) {
          return;
        }
        waitingEvents -= group.size;
        waitingDropped -= group.droppedAfter.size();
        // The merged text has fields that the merged event lacks, which no redaction would reach.
        next.accept(group.merged(!context.settings().mayRemoveFields()));
        group.droppedAfter.forEach(next::dropped);
      }
    }
  }
}
