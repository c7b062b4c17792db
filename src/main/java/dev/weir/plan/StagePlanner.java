package dev.weir.plan;

import dev.weir.aggregate.expression.AggregateList;
import dev.weir.diagnostic.UsageError;
import dev.weir.event.Level;
import dev.weir.option.Flag;
import dev.weir.option.Option;
import dev.weir.option.Options;
import dev.weir.script.syntax.ScriptText;
import dev.weir.span.RowMaker;
import dev.weir.span.SpanPlan;
import dev.weir.stage.FirstPerKeyStage;
import dev.weir.stage.LevelStage;
import dev.weir.stage.PlanContext;
import dev.weir.stage.SortStage;
import dev.weir.stage.StageSpec;
import dev.weir.stage.StageType;
import dev.weir.stage.StageTypes;
import dev.weir.stage.Trait;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plans the stages that the command names, on either side of where rows are made, and orders them.
 */
final class StagePlanner {
  private record Written(Option option, StageSpec spec, boolean seesRows) {}

  private final PlanContext context;
  private final List<Written> written = new ArrayList<>();
  private final IdentityHashMap<StageSpec, PlannedStage> planned = new IdentityHashMap<>();
  private final @Nullable AggregateList aggregates;

  StagePlanner(PlanContext context) {
    this.context = context;
    Options options = context.options();
    for (StageType type : StageTypes.ALL) {
      for (Flag setting : type.settings()) {
        if (options.has(setting) && options.all(type.flags().toArray(new Flag[0])).isEmpty()) {
          List<String> needed = type.flags().stream().map(Flag::toString).toList();
          options.require(setting, false, String.join(" or ", needed));
        }
      }
    }
    List<ScriptText> texts = new ArrayList<>();
    Option rowMaker = rowMaker(options);
    for (Option option : options.given()) {
      StageType type = StageTypes.addedBy(option.flag());
      if (option.flag() == Flags.AGG) {
        texts.add(option.script());
      } else if (type != null) {
        boolean seesRows =
            rowMaker != null && options.positionOf(rowMaker) < options.positionOf(option);
        written.add(
            new Written(
                option,
                type.parser().parse(option, seesRows ? context.forRows() : context),
                seesRows));
      }
    }
    aggregates = texts.isEmpty() ? null : AggregateList.parse(texts, context.globals());
  }

  /** The option at whose place events become rows, or null if they never do. */
  static @Nullable Option rowMaker(Options options) {
    if (options.has(Flags.AGG)) {
      return options.all(Flags.AGG).get(0);
    }
    boolean onlyKeysSpans =
        options.last(Flags.SPAN, Flags.SPAN_IDLE) != null
            && options.last(Flags.PATTERNS, Flags.PIVOT) == null;
    return onlyKeysSpans
        ? null
        : options.last(Flags.BY, Flags.PATTERNS, Flags.PIVOT, Flags.COMPARE, Flags.BASELINE);
  }

  @Nullable AggregateList aggregates() {
    return aggregates;
  }

  /** The stages that see events, in the order they act. Ask once all scripts have been parsed. */
  List<PlannedStage> eventStages() {
    List<PlannedStage> stages = new ArrayList<>();
    for (int i = 0; i < written.size(); i++) {
      PlannedStage stage = plan(written.get(i));
      if (isSelector(stage)) {
        refuseLostLevels(i);
        if (!isOverridden(i) && !selectsRows(i)) {
          int afterChecks = checksBefore(i) > 0 ? PlannedStage.afterLast(stages, Trait.CHECKS) : 0;
          stages.add(Math.max(afterChecks, placeOf(stage, stages)), stage);
        }
      } else if (!written.get(i).seesRows) {
        stages.add(stage);
      }
    }
    if (rowMaker(context.options()) == null) {
      addFirstPerKey(stages);
    }
    return stages;
  }

  private void addFirstPerKey(List<PlannedStage> stages) {
    Options options = context.options();
    options.require(Flags.PER, options.has(Flags.TAKE), "-n, as in -n 3 --per service");
    Option per = options.last(Flags.PER);
    if (per != null) {
      Option other = options.last(Flags.PASSTHROUGH, Flags.AGG_WHERE, Flags.SPAN_CLOSE);
      if (other != null) {
        throw new UsageError(
            "--per incompatible with " + other.flag() + "; pipe the output to a second weir");
      }
      if (per.value().contains("=")) {
        throw per.bad(
            "give fields; to go by an expression, assign it first, as in -e 'e.slow = ms > 100' --per slow");
      }
      StageSpec spec =
          new FirstPerKeyStage(
              per.paths(), options.read(Flags.TAKE, option -> option.count(0), 0L));
      stages.add(new PlannedStage(spec, spec.traits(), Flags.PER));
    }
  }

  /** The stages that see rows. Ask once all scripts have been parsed. */
  List<PlannedStage> rowStages(@Nullable GroupPlan grouping) {
    List<PlannedStage> stages = new ArrayList<>();
    if (grouping != null && grouping.spans().summary() != SpanPlan.Summary.NONE) {
      String order = (grouping.hasSpans() ? RowMaker.WINDOW_START + "," : "") + "count:desc";
      stages.add(PlannedStage.own(new SortStage(new Option(Flags.BY, order))));
    }
    Option lastAgg = context.options().last(Flags.AGG);
    for (int i = 0; i < written.size(); i++) {
      Written each = written.get(i);
      PlannedStage stage = plan(each);
      if (each.seesRows && (!isSelector(stage) || selectsRows(i))) {
        if (lastAgg != null
            && context.options().positionOf(each.option) < context.options().positionOf(lastAgg)) {
          throw new UsageError(
              "--agg follows a stage that sees rows; write all --agg flags together, or pipe the rows to a second weir");
        }
        stages.add(stage);
      }
    }
    if (rowMaker(context.options()) != null) {
      addFirstPerKey(stages);
    }
    return stages;
  }

  /**
   * A stage that selects by time or level acts first, unless an earlier stage can set what it goes
   * by. Then it acts right after the last such stage. Time comes before level.
   */
  private static int placeOf(PlannedStage selector, List<PlannedStage> earlier) {
    boolean byTime = selector.has(Trait.SELECTS_BY_TIME);
    int place =
        PlannedStage.afterLast(
            earlier, byTime ? Trait.SETS_TIME : Trait.SETS_LEVEL, Trait.MAKES_EVENTS);
    while (place < earlier.size()
        && (byTime
            ? earlier.get(place).has(Trait.SELECTS_BY_TIME)
            : isSelector(earlier.get(place)))) {
      place++;
    }
    return place;
  }

  /** Whoever writes {@code -l error -l warn} before a check may well mean both. */
  private void refuseLostLevels(int index) {
    Written first = written.get(index);
    if (first.option.flag() != LevelStage.LEVELS
        || !isOverridden(index)
        || written.stream().noneMatch(this::isCheck)) {
      return;
    }
    List<Level> lost = new ArrayList<>(plan(first).traits().fields().levels());
    written.subList(index + 1, written.size()).stream()
        .filter(later -> later.option.flag() == first.option.flag())
        .forEach(later -> lost.removeAll(plan(later).traits().fields().levels()));
    if (lost.contains(Level.ERROR) || lost.contains(Level.FATAL)) {
      throw first.option.bad(
          "a later -l replaces this one, so the checks would not see its errors; give all the levels to one -l");
    }
  }

  /** A later {@code -l} or {@code --since} replaces an earlier one, unless a check parts them. */
  private boolean isOverridden(int index) {
    for (int later = index + 1; later < written.size(); later++) {
      if (written.get(later).option.flag() == written.get(index).option.flag()
          && checksBefore(later) == checksBefore(index)) {
        return true;
      }
    }
    return false;
  }

  /**
   * How many checks a {@code -l} or {@code -L} must come after. One that stands between two checks
   * acts there, so as not to disarm the first. Any other comes after none.
   */
  private long checksBefore(int index) {
    boolean standsBetween =
        plan(written.get(index)).has(Trait.SELECTS_BY_LEVEL)
            && written.subList(index, written.size()).stream().anyMatch(this::isCheck);
    return standsBetween ? written.subList(0, index).stream().filter(this::isCheck).count() : 0;
  }

  private boolean selectsRows(int index) {
    return checksBefore(index) > 0
        && written.subList(0, index).stream()
            .anyMatch(earlier -> earlier.seesRows && isCheck(earlier));
  }

  private boolean isCheck(Written stage) {
    return plan(stage).has(Trait.CHECKS);
  }

  private static boolean isSelector(PlannedStage stage) {
    return stage.traits().hasAny(Trait.SELECTS_BY_TIME, Trait.SELECTS_BY_LEVEL);
  }

  private PlannedStage plan(Written stage) {
    return planned.computeIfAbsent(
        stage.spec, spec -> new PlannedStage(spec, spec.traits(), stage.option.flag()));
  }
}
