package dev.weir.plan;

import dev.weir.aggregate.expression.KeyPart;
import dev.weir.check.Checks;
import dev.weir.compare.Comparison;
import dev.weir.event.Damage;
import dev.weir.output.OutputFormat;
import dev.weir.redact.EventMasker;
import dev.weir.redact.RowContents;
import dev.weir.script.runtime.ScriptSettings;
import dev.weir.script.syntax.Script;
import dev.weir.span.SpanRule;
import dev.weir.stage.GrepStage;
import dev.weir.stage.HideCopiesStage;
import dev.weir.stage.Trait;
import dev.weir.stage.Traits;
import dev.weir.text.TextPattern;
import dev.weir.time.Grid;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A command, checked and ready to run.
 *
 * @param stages the stages that the command names for events, in the order they act
 * @param grouping null if there are no spans and no aggregates
 * @param comparison null unless the rows are those of a comparison
 * @param rowStages the stages that see rows
 * @param afterStages what grouping and output ask of the events that leave the stages
 */
public record Plan(
    InputPlan input,
    ScriptSettings scripts,
    List<PlannedStage> stages,
    @Nullable GroupPlan grouping,
    @Nullable ComparisonPlan comparison,
    List<PlannedStage> rowStages,
    Traits afterStages,
    List<Script> endScripts,
    OutputPlan output,
    Checks.Settings checks,
    boolean strict,
    boolean parallel) {
  public boolean writesRows() {
    return comparison != null || (grouping != null && grouping.aggregates() != null);
  }

  /** Whether events, and not only rows, go on from the stages. */
  public boolean passesEvents() {
    return comparison == null && (grouping == null || grouping.passesEvents());
  }

  public boolean writesEvents() {
    return !output.quiet() && !output.describe() && passesEvents();
  }

  public List<KeyPart> keys() {
    if (comparison != null) {
      return comparison.keys();
    }
    return grouping == null ? List.of() : grouping.spans().by();
  }

  /** Whether rows are made that nothing shows or judges. */
  public boolean hidesAllResults() {
    return output.quiet()
        && writesRows()
        && !output.counts()
        && !output.stats()
        && !output.metrics()
        && !checks.any()
        && closingScripts().isEmpty()
        && Stream.concat(stages.stream(), rowStages.stream())
            .noneMatch(stage -> stage.traits().hasAny(Trait.PRINTS, Trait.TRACKS, Trait.EXITS));
  }

  /** The plan for reading the baseline: the same stages, but no checks and no time range. */
  public Plan forBaseline(ComparisonPlan sides) {
    List<PlannedStage> kept = new ArrayList<>();
    for (PlannedStage stage : stages) {
      boolean isOnlyCheck =
          stage.has(Trait.CHECKS) && !stage.traits().hasAny(Trait.EDITS_FIELDS, Trait.FILTERS);
      if (stage.has(Trait.SELECTS_BY_TIME) && sides.ownBaseline() != null) {
        kept.add(PlannedStage.own(sides.ownBaseline()));
      } else if (!stage.has(Trait.SELECTS_BY_TIME) && !isOnlyCheck) {
        kept.add(stage);
      }
    }
    return new Plan(
        input.forWholeFiles(sides.baselines()),
        scripts,
        kept,
        null,
        sides,
        List.of(),
        afterStages,
        List.of(),
        output,
        checks,
        strict,
        parallel);
  }

  public boolean hasSpans() {
    return grouping != null && grouping.hasSpans();
  }

  public @Nullable Script hook() {
    return grouping == null ? null : grouping.hook();
  }

  /** Whether something may be meant to remove secrets from events. */
  public boolean mayRemoveFields() {
    return !output.selection().excluded().isEmpty()
        || PlannedStage.any(stages, Trait.REDACTS)
        || PlannedStage.any(rowStages, Trait.REDACTS);
  }

  /** The fields of the rows that are no keys. */
  public List<String> results() {
    if (comparison != null) {
      return Comparison.columns(List.of());
    }
    return grouping == null || !writesRows()
        ? List.of()
        : grouping.columns().stream()
            .filter(name -> !grouping.spans().keyNames().contains(name))
            .toList();
  }

  /** What would hide copies in the text that rows show, or null if there is no such text. */
  @Nullable HideCopiesStage hidingInRows() {
    return writesRows() || hook() != null ? RowTexts.of(this).hiding() : null;
  }

  /** Whether a sensitive value that is removed from one event is hidden in others. */
  public boolean remembersValues() {
    return output.selection().leftovers().isActive()
        && (output.masker().masksSecrets()
            || RedactionPlanner.excludesFromEvents(this)
            || PlannedStage.any(stages, Trait.HIDES_VALUES)
            || RedactionPlanner.hashedInPlaceOfEvent(this).findAny().isPresent())
        && (writesEvents() || showsValuesApart());
  }

  /** Whether something other than written events shows the text of events. */
  boolean showsValuesApart() {
    return output.describe()
        || checks.showsValues()
        || PlannedStage.any(stages, Trait.TRACKS)
        || PlannedStage.any(stages, Trait.PRINTS)
        || !endScripts.isEmpty()
        || hidingInRows() != null;
  }

  /**
   * The damage that puts a record out of a redaction's reach. {@code --redact} reaches any text,
   * but needs a table's header to know which cell is a secret.
   */
  public Set<Damage> withheld() {
    if (mayRemoveFields()) {
      return EnumSet.complementOf(EnumSet.of(Damage.NONE));
    }
    return output.masker().masksSecrets()
        ? EnumSet.of(Damage.BROKEN_ROW)
        : EnumSet.noneOf(Damage.class);
  }

  /** The patterns of the {@code -v} that stand before every other stage but filters. */
  public List<TextPattern> droppedAtOnce() {
    return GrepStage.excuses(
        stages.stream()
            .takeWhile(stage -> stage.has(Trait.FILTERS))
            .map(PlannedStage::spec)
            .toList());
  }

  /** Makes what masks the records of this run. */
  public EventMasker newEventMasker() {
    return new EventMasker(
        output.masker(),
        output.format() == OutputFormat.RAW && !output.describe(),
        output.masker().isActive() ? RowTexts.of(this).contents() : RowContents.NONE);
  }

  /** Whether something goes by the events' times, so that one that cannot be read is reported. */
  public boolean readsTime() {
    return input.interleave()
        || output.stats()
        || output.describe()
        || (grouping != null && grouping.goesByTimestamp())
        || (writesEvents() && output.format() == OutputFormat.PRETTY)
        || anyEventStageHas(Trait.READS_TIME);
  }

  /** Whether anything may ask for an event's time, which is then settled as the event is read. */
  public boolean settlesTime() {
    return readsTime() || anyEventStageHas(Trait.PARSES_TIMES);
  }

  /** Whether a result depends on the events that stages drop, even where those must be held. */
  public boolean needsDropped() {
    return output.context() != null
        || (grouping != null
            && hasSpans()
            && (hook() != null || output.stats() || grouping.spans().fills()));
  }

  /** Whether a line of plain text can make a difference to a span by what it says. */
  public boolean spansSearchText() {
    return afterStages.has(Trait.SEARCHES_TEXT)
        || stages.stream()
            .map(PlannedStage::traits)
            .anyMatch(
                stage ->
                    stage.has(Trait.SEARCHES_TEXT)
                        && stage.hasAny(Trait.FILTERS, Trait.EDITS_FIELDS));
  }

  /** The traits of all that sees events rather than rows. */
  public List<Traits> eventTraits() {
    List<Traits> all = new ArrayList<>();
    stages.forEach(stage -> all.add(stage.traits()));
    all.add(afterStages);
    return all;
  }

  /** How many of {@link #eventTraits}, from the first, some check depends on. */
  public int eventReadersChecked() {
    boolean checksLater =
        afterStages.has(Trait.CHECKS) || rowStagesChecked() > 0 || checksAtClose();
    return checksLater ? stages.size() + 1 : PlannedStage.afterLast(stages, Trait.CHECKS);
  }

  /** How many of the row stages, from the first, some check depends on. */
  public int rowStagesChecked() {
    return PlannedStage.afterLast(rowStages, Trait.CHECKS);
  }

  /** The kinds of change that the checks on a comparison's rows name. */
  public List<String> changesChecked() {
    return rowStages.subList(0, rowStagesChecked()).stream()
        .flatMap(stage -> stage.traits().scripts().stream())
        .flatMap(script -> script.fieldUses(true).literalTests().stream())
        .filter(test -> test.path().equals(List.of(Comparison.CHANGE)))
        .map(test -> test.literal().toString())
        .toList();
  }

  private boolean checksAtClose() {
    return Stream.concat(closingScripts().stream(), endScripts.stream())
        .anyMatch(script -> script.footprint().calls("assert"));
  }

  /** Where spans start, if rows come unfiltered and in the order of clock-aligned spans. */
  public @Nullable Grid spanStarts() {
    boolean disturbed = PlannedStage.any(rowStages, Trait.HOLDS_EVENTS, Trait.FILTERS);
    return grouping != null
            && !disturbed
            && grouping.spans().rule() instanceof SpanRule.Aligned aligned
        ? new Grid(aligned.slide(), grouping.spans().zone())
        : null;
  }

  public List<Script> allScripts() {
    List<Script> all = new ArrayList<>(scripts.globals().setup());
    eventTraits().forEach(traits -> all.addAll(traits.scripts()));
    all.addAll(closingScripts());
    all.addAll(endScripts);
    return all;
  }

  /** The scripts that run while spans close: the hook, and those that make or see rows. */
  List<Script> closingScripts() {
    List<Script> all = new ArrayList<>();
    Optional.ofNullable(hook()).ifPresent(all::add);
    all.addAll(rowScripts());
    return all;
  }

  /**
   * Whether the rows can be worked out ahead of time, again and again, with no effect on the run.
   */
  public boolean canPreviewRows() {
    return writesRows()
        && !passesEvents()
        && (grouping == null || !grouping.spans().cumulative())
        && !output.quiet()
        && (output.format() == OutputFormat.TABLE || output.format() == OutputFormat.CHART)
        && rowScripts().stream().noneMatch(script -> script.footprint().mayKeepState());
  }

  private List<Script> rowScripts() {
    List<Script> all = new ArrayList<>();
    if (grouping != null && grouping.aggregates() != null) {
      all.addAll(grouping.aggregates().formulas());
    }
    rowStages.forEach(stage -> all.addAll(stage.traits().scripts()));
    return all;
  }

  private boolean anyEventStageHas(Trait trait) {
    return afterStages.has(trait) || PlannedStage.any(stages, trait);
  }
}
