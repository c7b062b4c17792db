package dev.weir.plan;

import dev.weir.script.syntax.Purpose;
import dev.weir.stage.ContextLines;
import dev.weir.stage.FieldTraits;
import dev.weir.stage.HideCopiesStage;
import dev.weir.stage.InputCounts;
import dev.weir.stage.LookAheadStage;
import dev.weir.stage.MaskInContextStage;
import dev.weir.stage.ObserveStage;
import dev.weir.stage.RehearsalStage;
import dev.weir.stage.RememberStage;
import dev.weir.stage.ReshapedStage;
import dev.weir.stage.SelectAheadStage;
import dev.weir.stage.Selection;
import dev.weir.stage.SettleTimeStage;
import dev.weir.stage.StageSpec;
import dev.weir.stage.Trait;
import dev.weir.stage.Traits;
import dev.weir.stage.WithholdStage;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * The whole chain that events go through, weir's own stages included, and where its parts run. All
 * of it follows from the stages' traits.
 *
 * @param previews see each block's events before any other stage does, only to remember values
 * @param onWorkers how many stages, from the first, run on blocks in any order
 * @param spanEntry how many stages come before an event's time can close a span
 * @param folds whether workers may also do the step that comes after the stages
 * @param selectsTimeLate whether {@code --since} or {@code --until} acts after some other stage
 */
public record StageLayout(
    List<PlannedStage> events,
    List<PlannedStage> rows,
    List<PlannedStage> previews,
    int onWorkers,
    int spanEntry,
    boolean folds,
    boolean selectsTimeLate) {
  /** What makes a stage tell the difference if events reach it out of turn. */
  private static final Trait[] NEED_ORDER = {
    Trait.KEEPS_STATE, Trait.READS_SPAN, Trait.CHECKS, Trait.EXITS
  };

  public static StageLayout of(Plan plan) {
    List<PlannedStage> events = new ArrayList<>();
    addOwn(RedactionPlanner.unreadTables(plan), events);
    if (!plan.withheld().isEmpty()) {
      events.add(PlannedStage.own(new WithholdStage(plan.withheld(), plan.writesEvents())));
    }
    CheckWatches watches = new CheckWatches(plan);
    addOwn(watches.first(), events);
    events.add(PlannedStage.own(ObserveStage.FIELDS));
    List<PlannedStage> named = plan.stages();
    int beforeRange = events.size();
    int leading = 0;
    while (leading < named.size() && named.get(leading).has(Trait.SELECTS_BY_TIME)) {
      events.add(named.get(leading++));
    }
    events.add(PlannedStage.own(ObserveStage.COUNT));
    int firstNamed = events.size();
    addNamed(plan, leading, watches, events);
    if (plan.output().masker().masksSecrets() && plan.writesRows()) {
      events.add(PlannedStage.own(new MaskInContextStage()));
    }
    if (plan.remembersValues()) {
      addRemembering(plan, events, firstNamed);
      // A run that may not hold events has previews, which do this job.
      if (mayHold(plan)) {
        for (StageSpec first : rememberingAsRead(plan, events, plan.checks().showsValues())) {
          events.add(beforeRange, PlannedStage.own(first));
          firstNamed++;
        }
      }
    } else if (plan.output().masker().isActive() && writesEventsAlone(plan)) {
      events.add(PlannedStage.own(new SelectAheadStage(false)));
    }
    HideCopiesStage hiding = plan.hidingInRows();
    if (hiding != null && RedactionPlanner.hidesCopies(plan)) {
      events.add(PlannedStage.own(hiding));
    }
    int afterRange = PlannedStage.afterLast(events, Trait.SELECTS_BY_TIME);
    boolean selectsTimeLate = afterRange > firstNamed;
    if (selectsTimeLate) {
      events.add(afterRange, PlannedStage.own(ObserveStage.IN_RANGE));
    }
    addTimeObserver(plan, events, firstNamed);
    if (plan.output().context() != null) {
      events.add(
          PlannedStage.first(events, 0, Trait.FILTERS), PlannedStage.own(ContextLines.START));
    }
    List<PlannedStage> rows = new ArrayList<>(List.of(PlannedStage.own(ObserveStage.FIELDS)));
    addOwn(watches.beforeRows(), rows);
    for (int i = 0; i < plan.rowStages().size(); i++) {
      addOwn(watches.beforeRowStage(i), rows);
      addStage(plan.rowStages().get(i), rows);
    }
    int spanEntry = plan.hasSpans() ? spanEntry(plan, events) : events.size();
    int onWorkers = onWorkers(plan, events.subList(0, spanEntry));
    return new StageLayout(
        events,
        rows,
        previews(plan),
        onWorkers,
        spanEntry,
        onWorkers == events.size() && mayFold(plan),
        selectsTimeLate);
  }

  /** How many events were read, within {@code --since} and {@code --until}. */
  public long eventsInRange(InputCounts counts) {
    return selectsTimeLate ? counts.eventsInRange() : counts.events();
  }

  /** Adds the command's stages from this one on, each behind the watches that checks need. */
  private static void addNamed(
      Plan plan, int from, CheckWatches watches, List<PlannedStage> events) {
    List<PlannedStage> named = plan.stages();
    int firstJudge = PlannedStage.first(named, from, Trait.FILTERS, Trait.CHECKS);
    // The position after the last stage is that of the aggregates, which may need watches too.
    for (int i = from; i <= named.size(); i++) {
      if (i == firstJudge) {
        addOwn(watches.beforeJudging(), events);
      }
      addOwn(watches.beforeEventStage(i), events);
      if (i < named.size()) {
        addEventStage(plan, named.get(i), events);
      }
    }
  }

  private static void addEventStage(Plan plan, PlannedStage stage, List<PlannedStage> events) {
    if (stage.has(Trait.MOVES_MESSAGES) && RedactionPlanner.hidesCopies(plan)) {
      if (plan.remembersValues()) {
        events.add(PlannedStage.own(new LookAheadStage(0)));
      }
      Set<String> gathered = new TreeSet<>();
      stage.traits().scripts().stream()
          .filter(script -> script.purpose() == Purpose.VALUE)
          .forEach(script -> script.fieldsRead().forEach(path -> gathered.add(path.get(0))));
      events.add(PlannedStage.own(new HideCopiesStage(gathered, HideCopiesStage.Also.MESSAGE)));
    }
    addStage(stage, events);
    if (stage.has(Trait.SETS_TIME) && plan.settlesTime()) {
      events.add(PlannedStage.own(new SettleTimeStage(plan.readsTime())));
    }
  }

  /** Adds the stages that let a value which is removed from one event be hidden in others. */
  private static void addRemembering(Plan plan, List<PlannedStage> events, int firstNamed) {
    Selection selection = plan.output().selection();
    int afterEdits = PlannedStage.afterLast(events, Trait.EDITS_FIELDS);
    int afterDrops = PlannedStage.afterLast(events, Trait.FILTERS, Trait.HOLDS_EVENTS);

    boolean isPreviewed = !mayHold(plan) && afterEdits == 0;
    boolean early =
        (isPreviewed || afterDrops > Math.max(firstNamed, afterEdits))
            && selection.mayExcludeSensitiveValue();
    if (early && !isPreviewed) {
      events.add(
          Math.max(firstNamed, afterEdits), PlannedStage.own(new RememberStage(selection, false)));
    }
    if (writesEventsAlone(plan)) {
      events.add(PlannedStage.own(new SelectAheadStage(!early)));
    } else if (!early && RedactionPlanner.excludesFromEvents(plan)) {
      events.add(PlannedStage.own(new RememberStage(selection, false)));
    }
    events.add(PlannedStage.own(new LookAheadStage(mayHold(plan) ? LookAheadStage.USUAL : 0)));
  }

  /**
   * The stages that note each event's values as soon as it is read, if any are needed. The later
   * stages would miss the events that are dropped.
   *
   * @param isShownEarly whether text may be shown before the later stages have seen an event
   */
  private static List<StageSpec> rememberingAsRead(
      Plan plan, List<PlannedStage> events, boolean isShownEarly) {
    // A stage that merges events or makes new ones loses fields as surely as a filter does.
    int firstDrop =
        PlannedStage.first(events, 0, Trait.FILTERS, Trait.SELECTS_BY_TIME, Trait.MAKES_EVENTS);
    if (PlannedStage.any(plan.stages(), Trait.HOLDS_EVENTS)) {
      firstDrop = Math.min(firstDrop, PlannedStage.first(events, 0, Trait.HOLDS_EVENTS));
    }
    for (int i = 0; i < firstDrop; i++) {
      if (events.get(i).traits().scripts().stream()
          .anyMatch(script -> script.footprint().calls("skip"))) {
        firstDrop = i;
      }
    }
    Selection asRead = RedactionPlanner.sensitiveAsRead(plan);
    int afterEdits = PlannedStage.afterLast(events, Trait.EDITS_FIELDS, Trait.SELECTS_BY_TIME);
    boolean losesFields =
        asRead.mayExcludeSensitiveValue() && (isShownEarly || firstDrop < afterEdits);
    boolean drops = firstDrop < events.size();
    boolean losesSecrets =
        plan.output().masker().masksSecrets()
            && (isShownEarly || plan.showsValuesApart() || (writesEventsAlone(plan) && drops));
    List<StageSpec> stages = new ArrayList<>();
    if (losesFields || losesSecrets) {
      stages.add(
          new RememberStage(losesFields ? asRead : Selection.excluding(List.of()), losesSecrets));
    }
    if (isShownEarly || firstDrop < PlannedStage.afterLast(events, Trait.HIDES_VALUES)) {
      RedactionPlanner.rehearsed(plan.stages())
          .forEach(script -> stages.add(new RehearsalStage(script)));
    }
    List<StageSpec> reshaping =
        plan.stages().stream()
            .filter(stage -> bringsValues(stage, asRead))
            .map(PlannedStage::spec)
            .toList();
    if (!reshaping.isEmpty() && !stages.isEmpty()) {
      stages.add(new ReshapedStage(Stream.concat(reshaping.stream(), stages.stream()).toList()));
    }
    return stages;
  }

  /** Whether the stage may give an event a field to be removed, and can run twice without harm. */
  private static boolean bringsValues(PlannedStage stage, Selection removal) {
    FieldTraits fields = stage.traits().fields();
    return stage.has(Trait.PARSES_TEXT)
        || !fields.lifted().isEmpty()
        || (!stage
                .traits()
                .hasAny(Trait.KEEPS_STATE, Trait.TRACKS, Trait.READS_SPAN, Trait.HOLDS_EVENTS)
            && (fields.assigned().stream().anyMatch(removal::reachesInto)
                || mayCopyFromLookup(stage))
            && RedactionPlanner.hiddenByScripts(List.of(stage)).isEmpty());
  }

  private static boolean mayCopyFromLookup(PlannedStage stage) {
    return stage.has(Trait.EDITS_FIELDS)
        && stage.traits().scripts().stream()
            .anyMatch(script -> script.body().contains(script::isLookup));
  }

  /** A run that cannot hold events back learns their values by going over each block twice. */
  private static List<PlannedStage> previews(Plan plan) {
    List<PlannedStage> previews = new ArrayList<>();
    if (plan.remembersValues() && !mayHold(plan)) {
      addOwn(RedactionPlanner.unreadTables(plan), previews);
      addOwn(rememberingAsRead(plan, List.of(), true), previews);
    }
    return previews;
  }

  private static boolean writesEventsAlone(Plan plan) {
    return plan.writesEvents() && plan.grouping() == null;
  }

  /**
   * Whether the run can learn values ahead by holding events back. Nothing may show the delay. It
   * is no help under {@code --tail}, whose earlier events never enter the stages, or with {@code
   * --follow}, where held events are let go at once.
   */
  private static boolean mayHold(Plan plan) {
    return !mayStopEarly(plan)
        && plan.input().tail() < 0
        && !plan.input().follow()
        && !plan.hasSpans()
        && !plan.needsDropped()
        && !PlannedStage.any(plan.stages(), Trait.PRINTS);
  }

  private static void addOwn(List<? extends StageSpec> specs, List<PlannedStage> stages) {
    specs.forEach(spec -> stages.add(PlannedStage.own(spec)));
  }

  private static void addStage(PlannedStage stage, List<PlannedStage> stages) {
    stages.add(stage);
    if (stage.has(Trait.EDITS_FIELDS)) {
      stages.add(PlannedStage.own(ObserveStage.FIELDS));
    }
  }

  /** Times are observed once they are final, but before a stage can hold events back. */
  private static void addTimeObserver(Plan plan, List<PlannedStage> events, int firstNamed) {
    List<PlannedStage> prompt =
        events.subList(0, PlannedStage.first(events, 0, Trait.HOLDS_EVENTS));
    int place =
        Math.max(
            firstNamed, PlannedStage.afterLast(prompt, Trait.SETS_TIME, Trait.SELECTS_BY_TIME));
    events.add(
        place, PlannedStage.own(plan.settlesTime() ? ObserveStage.TIMES : ObserveStage.LATEST));
  }

  /**
   * An event enters its span once its time and its order are final. It may then wait for the first
   * stage that could tell whether the span before it has closed.
   */
  private static int spanEntry(Plan plan, List<PlannedStage> events) {
    int earliest = PlannedStage.afterLast(events, Trait.HOLDS_EVENTS);
    if (plan.grouping() != null && plan.grouping().goesByTimestamp()) {
      earliest = Math.max(earliest, PlannedStage.afterLast(events, Trait.SETS_TIME));
    }
    return Math.min(
        PlannedStage.first(events, earliest, NEED_ORDER),
        PlannedStage.first(events, earliest, Trait.PRINTS, Trait.TRACKS));
  }

  private static int onWorkers(Plan plan, List<PlannedStage> candidates) {
    // A block's counts are added all at once, so the run must not be able to stop inside one.
    if (plan.input().interleave() || mayStopEarly(plan)) {
      return 0;
    }
    int count = 0;
    int ordered = PlannedStage.first(candidates, 0, NEED_ORDER);
    while (count < ordered && isRepeatable(candidates.get(count).traits(), plan)) {
      count++;
    }
    List<PlannedStage> leading = candidates.subList(0, count);
    long trackingHere = leading.stream().filter(stage -> stage.has(Trait.TRACKS)).count();
    return trackingHere > 0 && usesMetricsElsewhere(plan, trackingHere)
        ? PlannedStage.first(leading, 0, Trait.TRACKS)
        : count;
  }

  private static boolean mayStopEarly(Plan plan) {
    boolean writesOnlyAtTheEnd =
        plan.output().describe()
            || PlannedStage.any(plan.stages(), Trait.WAITS_FOR_END)
            || (!plan.passesEvents()
                && (!plan.hasSpans() || PlannedStage.any(plan.rowStages(), Trait.WAITS_FOR_END)));
    return plan.strict()
        || (plan.output().take() != Long.MAX_VALUE && !writesOnlyAtTheEnd)
        || PlannedStage.any(plan.stages(), Trait.EXITS)
        || plan.closingScripts().stream().anyMatch(script -> script.footprint().calls("exit"));
  }

  /** If so, a block's metrics cannot be added all at once. */
  private static boolean usesMetricsElsewhere(Plan plan, long trackingOnWorkers) {
    long tracking = plan.eventTraits().stream().filter(traits -> traits.has(Trait.TRACKS)).count();
    return tracking > trackingOnWorkers
        || plan.hook() != null
        || plan.closingScripts().stream().anyMatch(script -> script.footprint().tracks());
  }

  /** Each worker runs the shared code for itself, so it must give them all the same. */
  private static boolean isRepeatable(Traits traits, Plan plan) {
    return plan.parallel()
        || traits.scripts().stream().noneMatch(script -> script.footprint().mayDependOnChance());
  }

  private static boolean mayFold(Plan plan) {
    Traits after = plan.afterStages();
    boolean needsOrder =
        Stream.of(NEED_ORDER).anyMatch(after::has)
            || after.has(Trait.PRINTS)
            || after.has(Trait.TRACKS);
    return plan.input().fastPaths()
        && !needsOrder
        && isRepeatable(after, plan)
        && plan.hook() == null
        && plan.output().context() == null;
  }
}
