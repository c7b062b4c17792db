package dev.weir.plan;

import dev.weir.aggregate.expression.KeyPart;
import dev.weir.check.Checks;
import dev.weir.diagnostic.UsageError;
import dev.weir.option.Flag;
import dev.weir.option.Option;
import dev.weir.option.Options;
import dev.weir.script.runtime.ScriptSettings;
import dev.weir.script.syntax.Globals;
import dev.weir.script.syntax.Purpose;
import dev.weir.script.syntax.Script;
import dev.weir.script.syntax.ScriptText;
import dev.weir.script.syntax.SharedState;
import dev.weir.stage.PlanContext;
import dev.weir.stage.Trait;
import dev.weir.stage.Traits;
import dev.weir.system.Environment;
import dev.weir.time.Durations;
import dev.weir.value.FieldPath;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Turns options into a checked plan. Throws a UsageError for a wrong command. A script that only
 * GraalJS refuses is found later, when it is loaded.
 */
public final class Planner {
  private static final long DEFAULT_TIMEOUT = 30 * Durations.SECOND;

  private Planner() {}

  public static Plan plan(Options options, Environment environment) {
    Supplier<ZoneId> localZone = environment::zone;
    ZoneId printZone = options.read(Flags.TZ, option -> option.zone(localZone), ZoneOffset.UTC);
    Globals globals = globals(options, environment.workingFolder());
    FormatPlanner.Formats formats = FormatPlanner.plan(options, environment.workingFolder());
    PlanContext context = InputPlanner.context(options, globals, formats, environment);
    StagePlanner planner = new StagePlanner(context);
    List<KeyPart> keys = KeyPlanner.plan(options, globals);
    ComparisonPlan comparison = ComparisonPlanner.plan(context, keys);
    GroupPlan grouping =
        new GroupPlanner(context, printZone)
            .plan(planner.aggregates(), keys, OutputPlanner.isForPeople(options, environment));
    List<Script> endScripts = new ArrayList<>();
    for (Option option : options.all(Flags.END)) {
      endScripts.add(Script.parse(Purpose.END, option.script(), globals));
    }
    List<PlannedStage> stages = planner.eventStages();
    if (options.has(Flags.PARALLEL)) {
      checkParallel(options, stages, globals);
    }
    OutputPlan output = OutputPlanner.plan(options, stages, keys, grouping, environment);
    List<PlannedStage> rowStages = planner.rowStages(grouping);
    grouping = grouping == null ? null : grouping.filledFor(rowStages);
    Traits afterStages =
        afterStages(keys, grouping, comparison, output, context)
            .withFloors(grouping == null ? Set.of() : grouping.floorsOfEvents(rowStages));
    RowColumns.check(options, grouping, comparison, rowStages);
    RedactionPlanner.refuseStrayName(options, environment.workingFolder());
    CheckPlanner.refuseRedirectedLimit(stages, environment);
    CheckPlanner.refuseRedirectedLimit(rowStages, environment);
    if (options.has(Flags.QUIET)) {
      CheckPlanner.refuseIdleFilter(rowStages);
    }
    Checks.Settings checks =
        CheckPlanner.plan(options, environment.workingFolder(), globals, stages, rowStages);
    Plan plan =
        new Plan(
            InputPlanner.plan(
                options,
                formats,
                environment,
                printZone,
                grouping != null && grouping.goesByTimestamp()),
            new ScriptSettings(
                globals,
                options.read(Flags.SCRIPT_TIMEOUT, option -> option.duration(1), DEFAULT_TIMEOUT),
                printZone,
                localZone,
                !environment.variables().getOrDefault("WEIR_GRAAL_ONLY", "").isEmpty(),
                checks.any(),
                checks.hidesValues(),
                environment::took),
            stages,
            grouping,
            comparison,
            rowStages,
            afterStages,
            endScripts,
            output,
            checks,
            options.has(Flags.STRICT),
            options.has(Flags.PARALLEL));
    if (checks.any() && !options.partial()) {
      new MetricNames(plan.allScripts()).checkReads();
    }
    return plan;
  }

  private static Traits afterStages(
      List<KeyPart> keys,
      @Nullable GroupPlan grouping,
      @Nullable ComparisonPlan comparison,
      OutputPlan output,
      PlanContext context) {
    Traits traits = Traits.of().keyedBy(keys, context);
    for (Option option : context.options().all(Flags.TS_FIELD, Flags.LEVEL_FIELD)) {
      traits = traits.reading(List.of(new FieldPath(option.value())));
    }
    if (grouping != null && grouping.hook() != null) {
      traits = traits.closedBy(grouping.hook());
    }
    if (comparison != null) {
      // The time's field is left out of a comparison of fields, and a baseline goes by durations.
      traits = traits.withIf(keys.isEmpty() || comparison.condition() == null, Trait.PARSES_TIMES);
      return comparison.condition() == null
          ? traits
          : traits.running(comparison.condition(), context);
    }
    if (grouping != null && grouping.aggregates() != null) {
      traits =
          traits
              .aggregating(grouping.aggregates(), context)
              .withIf(grouping.spans().summary().hasOverview(), Trait.READS_TIME);
      traits = grouping.where() == null ? traits : traits.running(grouping.where(), context);
      // With --passthrough, -k names the fields of both events and rows.
      boolean showsTime = output.selection().kept().contains(new FieldPath("meta.ts"));
      return traits.withIf(grouping.passesEvents() && showsTime, Trait.READS_TIME);
    }
    return traits.showing(output.describe() ? List.of() : output.selection().kept());
  }

  /** Refuses {@code --parallel} beside what plainly depends on the order of events. */
  private static void checkParallel(Options options, List<PlannedStage> stages, Globals globals) {
    Option span = options.last(Flags.SPAN, Flags.SPAN_IDLE);
    Flag ordered = span == null ? null : span.flag();
    List<Script> scripts = new ArrayList<>();
    for (PlannedStage stage : stages) {
      scripts.addAll(stage.traits().scripts());
      if (stage.has(Trait.HOLDS_EVENTS) && !stage.has(Trait.WAITS_FOR_END)) {
        ordered = stage.flag();
      }
    }
    if (ordered != null) {
      throw new UsageError(
          ordered
              + " incompatible with --parallel, since it takes events one after another; leave out --parallel");
    }
    String shared = SharedState.usedBy(scripts, globals);
    if (shared != null) {
      throw new UsageError(
          "the shared variable "
              + shared
              + " is incompatible with --parallel, since each thread would change its own;"
              + " share only functions, classes and plain constants, and count with track_*");
    }
    for (Script script : scripts) {
      if (script.footprint().mayKeepState()) {
        throw new UsageError(
            script.label()
                + " is incompatible with --parallel, since it may keep state between events, as in a static field or a built-in object; leave out --parallel");
      }
    }
  }

  private static Globals globals(Options options, Path folder) {
    Map<String, Value> constants = new HashMap<>();
    for (Option option : options.all(Flags.VAR)) {
      constants.put(
          name(option), new Text(option.value().substring(option.value().indexOf('=') + 1)));
    }
    for (Option option : options.all(Flags.LOOKUP)) {
      constants.put(name(option), Lookups.read(option, folder, InputPlanner.encoding(options)));
    }
    List<ScriptText> setup = new ArrayList<>();
    for (Option option : options.all(Flags.INCLUDE)) {
      setup.add(option.scriptFile(folder));
    }
    for (Option option : options.all(Flags.BEGIN)) {
      setup.add(option.script());
    }
    return new Globals(constants, setup);
  }

  private static String name(Option option) {
    int equals = option.value().indexOf('=');
    if (equals < 1) {
      throw option.bad("write it as " + option.flag().parameter);
    }
    String name = option.value().substring(0, equals);
    if (!Globals.isFreeName(name)) {
      throw new Option(option.flag(), name)
          .bad("this cannot name a JavaScript variable here; choose another name");
    }
    return name;
  }
}
