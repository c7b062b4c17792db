package dev.weir.plan;

import dev.weir.aggregate.expression.AggregateList;
import dev.weir.aggregate.expression.Shares;
import dev.weir.event.Level;
import dev.weir.script.syntax.Node;
import dev.weir.script.syntax.Script;
import dev.weir.stage.BuriedRecordWatchStage;
import dev.weir.stage.DilutedShareWatchStage;
import dev.weir.stage.DroppedKeyWatchStage;
import dev.weir.stage.DroppedZeroWatchStage;
import dev.weir.stage.ErrorTextWatchStage;
import dev.weir.stage.FailedTwinWatchStage;
import dev.weir.stage.FlagShareWatchStage;
import dev.weir.stage.FoldedRepeatsWatchStage;
import dev.weir.stage.GrepStage;
import dev.weir.stage.GuardedZeroWatchStage;
import dev.weir.stage.HiddenSecretWatchStage;
import dev.weir.stage.JoinedMatchWatchStage;
import dev.weir.stage.KeyTypeWatchStage;
import dev.weir.stage.MergedPartsWatchStage;
import dev.weir.stage.MessagePartWatchStage;
import dev.weir.stage.MixedCountersWatchStage;
import dev.weir.stage.NamesakeWatchStage;
import dev.weir.stage.NearPathWatchStage;
import dev.weir.stage.NegationWatchStage;
import dev.weir.stage.NoResponseWatchStage;
import dev.weir.stage.ObserveStage;
import dev.weir.stage.RowWidthWatchStage;
import dev.weir.stage.SideCountStage;
import dev.weir.stage.SlipWatchStage;
import dev.weir.stage.SplitSecretWatchStage;
import dev.weir.stage.StageSpec;
import dev.weir.stage.TimedOutWatchStage;
import dev.weir.stage.Trait;
import dev.weir.stage.Traits;
import dev.weir.stage.UnownedCrashWatchStage;
import dev.weir.stage.UnseenErrorWatchStage;
import dev.weir.stage.WorseChangeWatchStage;
import dev.weir.stage.WorseLevelWatchStage;
import dev.weir.stage.ZeroWatchStage;
import dev.weir.text.TextPattern;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Picks the watches that stand ahead of each stage which a check depends on. */
final class CheckWatches {
  private final Plan plan;

  /** The traits of the stages for events that checks depend on; the aggregates' come last. */
  private final List<Traits> checked;

  private final List<Script> onRows;
  private final List<TextPattern> excuses;
  private final Set<Level> sought = EnumSet.noneOf(Level.class);

  /** Null unless a check sees the rows that they make. */
  private final @Nullable AggregateList aggregates;

  /** The results of which a check demands a least value. */
  private final List<String> floors;

  /** The counts that would pass a check wrongly by being too low. */
  private final List<AggregateList.Input> limitedCounts;

  private final List<DilutedShareWatchStage> shares;
  private final List<FoldedRepeatsWatchStage> repeats;
  private final List<DroppedKeyWatchStage> keys;

  /** The watches for the scripts that track counts, by their position. */
  private final Map<Integer, FoldedRepeatsWatchStage> trackedRepeats = new TreeMap<>();

  /** The watches around the merges whose groups are checked, by their position. */
  private final Map<Integer, MergedPartsWatchStage> merges = new HashMap<>();

  CheckWatches(Plan plan) {
    this.plan = plan;
    checked = plan.eventTraits().subList(0, plan.eventReadersChecked());
    checked.forEach(traits -> sought.addAll(traits.fields().levels()));
    onRows = plan.rowStages().stream().flatMap(stage -> stage.traits().scripts().stream()).toList();
    excuses = GrepStage.excuses(plan.stages().stream().map(PlannedStage::spec).toList());
    floors =
        plan.rowStages().stream()
            .filter(stage -> stage.has(Trait.CHECKS))
            .flatMap(stage -> stage.traits().fields().floors().stream())
            .map(path -> path.get(0))
            .toList();
    GroupPlan grouping = plan.rowStagesChecked() == 0 ? null : plan.grouping();
    aggregates = grouping == null ? null : grouping.aggregates();
    shares =
        aggregates == null || grouping == null || grouping.where() != null
            ? List.of()
            : Stream.concat(
                    Shares.comparedFields(aggregates, onRows).stream()
                        .map(path -> new DilutedShareWatchStage(path, true)),
                    Shares.matchedFields(aggregates, onRows).stream()
                        .map(path -> new DilutedShareWatchStage(path, false)))
                .toList();
    limitedCounts =
        aggregates == null ? List.of() : aggregates.counts(name -> !floors.contains(name));
    repeats =
        FoldedRepeatsWatchStage.before(
            aggregates == null ? List.of() : foldableCounts(aggregates), onRows, checked);
    for (int i = 0; i < checked.size(); i++) {
      MergedPartsWatchStage merge =
          MergedPartsWatchStage.before(checked.subList(i, checked.size()));
      if (merge != null) {
        merges.put(i, merge);
      }
      FoldedRepeatsWatchStage tracked =
          FoldedRepeatsWatchStage.beforeTracking(checked.subList(0, i + 1), plan.allScripts());
      if (tracked != null) {
        trackedRepeats.put(i, tracked);
      }
    }
    keys =
        aggregates == null || lastDropping() < 0
            ? List.of()
            : DroppedKeyWatchStage.of(
                plan.keys(),
                checked.get(lastDropping()),
                aggregates,
                floors,
                onRows,
                plan.hasSpans());
  }

  /**
   * The counts with which a check could pass wrongly, if folded messages made them too low. A
   * divisor that is too low only makes a share look worse.
   */
  private List<AggregateList.Input> foldableCounts(AggregateList list) {
    Predicate<String> isLimited =
        name ->
            isNamedOnRows(node -> node.text().equals(name))
                && (!floors.contains(name) || isExact(name) || equalsResult(name));
    Predicate<String> isDivisor =
        name ->
            isNamedOnRows(
                node -> node.is(Node.Kind.BINARY, "/") && node.child(1).text().equals(name));
    List<AggregateList.Input> counts =
        new ArrayList<>(list.counts(isLimited.and(isDivisor.negate()).and(list::isTotal)));
    list.counts(name -> !floors.contains(name) && !list.isTotal(name)).stream()
        .filter(count -> count.argument() != null && count.argument().asField() == null)
        .forEach(counts::add);
    return counts;
  }

  private boolean isNamedOnRows(Predicate<Node> use) {
    return onRows.stream().anyMatch(script -> script.body().contains(use));
  }

  private boolean equalsResult(String name) {
    return isNamedOnRows(
        node ->
            node.isComparison()
                && !node.isOrdering()
                && node.children().stream().allMatch(side -> side.kind() == Node.Kind.FREE)
                && node.children().stream().anyMatch(side -> side.text().equals(name)));
  }

  /** Whether a check on the rows compares this result for equality with a number above 0. */
  private boolean isExact(String name) {
    return onRows.stream()
        .flatMap(script -> script.fieldUses(true).literalTests().stream())
        .anyMatch(
            test ->
                test.path().equals(List.of(name))
                    && test.literal().isNumber()
                    && test.literal().isTruthy());
  }

  /** The watches that see each event as it was read. */
  List<StageSpec> first() {
    return plan.checks().any() ? List.of(RowWidthWatchStage.before(checked)) : List.of();
  }

  /** The watches that go ahead of the first filter or check, and so see all events. */
  List<StageSpec> beforeJudging() {
    List<StageSpec> watches = new ArrayList<>();
    if (sought.contains(Level.ERROR)) {
      watches.add(new UnseenErrorWatchStage(excuses));
    }
    Script condition = plan.comparison() == null ? null : plan.comparison().condition();
    if (condition != null && !plan.changesChecked().isEmpty() && lastDropping() >= 0) {
      watches.addAll(SideCountStage.of(condition));
    }
    return watches;
  }

  /**
   * The watches for a stage of the command. The position after the last is that of the aggregates.
   */
  List<StageSpec> beforeEventStage(int position) {
    List<StageSpec> watches = new ArrayList<>();
    Optional.ofNullable(merges.get(position - 1)).ifPresent(merge -> watches.add(merge.verdict()));
    Optional.ofNullable(merges.get(position)).ifPresent(watches::add);
    Optional.ofNullable(trackedRepeats.get(position)).ifPresent(watches::add);
    if (position < checked.size()) {
      watches.addAll(
          HiddenSecretWatchStage.before(
              checked.get(position),
              checked.subList(0, position).stream()
                  .anyMatch(stage -> stage.has(Trait.MOVES_MESSAGES))));
      addForChecked(checked.subList(position, checked.size()), watches);
      watches.addAll(askedFor(checked.get(position), position));
    }
    if (position == plan.stages().size()) {
      addForAggregates(watches);
      return watches;
    }
    StageSpec stage = plan.stages().get(position).spec();
    if (position == lastDropping()) {
      watches.addAll(keys);
    }
    if (demandsSome(position + 1)) {
      watches.addAll(NegationWatchStage.before(stage));
    }
    TextPattern counted = GrepStage.soughtBy(stage);
    if (counted != null && plan.rowStagesChecked() > 0) {
      watches.add(new JoinedMatchWatchStage(counted));
    } else if (stage.traits().has(Trait.FILTERS) && !limitedCounts.isEmpty()) {
      stage.traits().scripts().stream()
          .filter(script -> !isNegated(script))
          .forEach(script -> watches.addAll(JoinedMatchWatchStage.before(script)));
    }
    return watches;
  }

  /** The watches that see all rows, or give their verdict once the rows have come. */
  List<StageSpec> beforeRows() {
    List<StageSpec> watches = new ArrayList<>();
    if (plan.rowStagesChecked() > 0) {
      watches.add(new KeyTypeWatchStage());
      shares.forEach(each -> watches.add(each.verdict()));
      repeats.forEach(each -> watches.add(each.verdict()));
      keys.forEach(each -> watches.add(each.verdict()));
    }
    return watches;
  }

  List<StageSpec> beforeRowStage(int position) {
    List<StageSpec> watches = new ArrayList<>();
    if (position < plan.rowStagesChecked()) {
      Traits traits = plan.rowStages().get(position).traits();
      // A pivot's columns are named after the log's values, which may be in another letter case.
      watches.addAll(NamesakeWatchStage.before(List.of(traits)));
      watches.addAll(WorseLevelWatchStage.before(List.of(traits), List.of(), soughtOnRows()));
      watches.addAll(askedFor(traits, position));
      watches.addAll(HiddenSecretWatchStage.before(traits, true));
      if (plan.comparison() != null) {
        watches.addAll(WorseChangeWatchStage.before(traits, onRows));
      }
    }
    return watches;
  }

  private Set<Level> soughtOnRows() {
    Set<Level> levels = EnumSet.noneOf(Level.class);
    plan.rowStages().forEach(stage -> levels.addAll(stage.traits().fields().levels()));
    return levels;
  }

  /** Whether the first of these stages needs a watch may depend on the stages after it. */
  private void addForChecked(List<Traits> rest, List<StageSpec> watches) {
    Traits stage = rest.get(0);
    if (sought.contains(Level.FATAL)) {
      watches.addAll(UnownedCrashWatchStage.before(stage, excuses));
    }
    watches.addAll(WorseLevelWatchStage.before(rest, onRows, sought));
    watches.addAll(ZeroWatchStage.before(rest));
    watches.addAll(DroppedZeroWatchStage.before(rest));
    watches.addAll(GuardedZeroWatchStage.before(stage));
    watches.addAll(SlipWatchStage.before(stage));
    watches.addAll(NamesakeWatchStage.before(rest));
    watches.addAll(BuriedRecordWatchStage.before(rest));
    watches.addAll(NoResponseWatchStage.before(rest));
    watches.addAll(MessagePartWatchStage.before(stage));
    watches.addAll(ErrorTextWatchStage.before(stage));
    watches.addAll(NearPathWatchStage.before(rest, onRows));
    watches.addAll(FailedTwinWatchStage.before(rest, onRows));
    watches.addAll(TimedOutWatchStage.before(stage, checked));
    watches.addAll(SplitSecretWatchStage.before(stage));
  }

  private void addForAggregates(List<StageSpec> watches) {
    watches.addAll(shares);
    watches.addAll(repeats);
    trackedRepeats.values().forEach(each -> watches.add(each.verdict()));
    limitedCounts.stream()
        .map(AggregateList.Input::argument)
        .filter(test -> test != null && !isNegated(test))
        .forEach(test -> watches.addAll(JoinedMatchWatchStage.before(test)));
    if (aggregates != null) {
      watches.addAll(NegationWatchStage.before(aggregates, floors));
      watches.addAll(MixedCountersWatchStage.before(aggregates, plan.keys()));
      Shares.countedFields(aggregates, onRows)
          .forEach(path -> watches.add(new FlagShareWatchStage(path)));
    }
  }

  /** The watches that a stage's own traits name, behind a note that it was reached. */
  private static List<StageSpec> askedFor(Traits traits, int position) {
    return Stream.concat(
            Stream.of(ObserveStage.reaching(position)),
            traits.fields().watches().stream().distinct())
        .toList();
  }

  private static boolean isNegated(Script test) {
    Node result = test.result();
    return result != null && result.is(Node.Kind.UNARY, "!");
  }

  /** The last filter or, if there is none, {@code --unnest}, which drops an event with no items. */
  private int lastDropping() {
    int filter = PlannedStage.afterLast(plan.stages(), Trait.FILTERS) - 1;
    return filter >= 0
        ? filter
        : IntStream.range(0, plan.stages().size())
            .filter(i -> !plan.stages().get(i).traits().fields().lifted().isEmpty())
            .max()
            .orElse(-1);
  }

  /** Whether a check from this stage on only asks that some events come, whatever they hold. */
  private boolean demandsSome(int from) {
    return (aggregates != null && floors.stream().anyMatch(aggregates::isTotal))
        || plan.stages().stream()
            .skip(from)
            .filter(stage -> stage.has(Trait.EXPECTS))
            .flatMap(stage -> stage.traits().scripts().stream())
            .anyMatch(script -> script.summary().equals("true"));
  }
}
