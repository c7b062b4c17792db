package dev.weir.cli;

import dev.weir.event.Text;
import dev.weir.event.Value;
import dev.weir.pipeline.Environment;
import dev.weir.pipeline.GroupPlan;
import dev.weir.pipeline.Plan;
import dev.weir.script.Globals;
import dev.weir.script.Purpose;
import dev.weir.script.Script;
import dev.weir.script.ScriptSettings;
import dev.weir.script.ScriptText;
import dev.weir.time.Durations;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Turns options into a checked plan. Everything that is wrong with a command comes out here, as a
 * UsageError.
 */
final class Planner {
  private static final long DEFAULT_TIMEOUT = 30 * Durations.SECOND;

  private Planner() {}

  static Plan plan(Options options, Environment environment) {
    ZoneId localZone = environment.clock().getZone();
    ZoneId printZone = options.read(Flag.TZ, option -> option.zone(localZone), ZoneOffset.UTC);
    Globals globals = globals(options, environment.workingFolder());
    StagePlanner stages = new StagePlanner(options, globals, environment.workingFolder());
    GroupPlan grouping =
        new GroupPlanner(options, globals, printZone).plan(stages.aggregates(), stages.rowStages());
    if (options.has(Flag.PARALLEL)) {
      ParallelCheck.check(options, stages.eventStages(), globals);
    }
    List<Script> endScripts = new ArrayList<>();
    for (Option option : options.all(Flag.END)) {
      endScripts.add(Script.parse(Purpose.END, option.script(), globals));
    }
    return new Plan(
        InputPlanner.plan(
            options,
            environment,
            printZone,
            grouping != null && grouping.spans().rule().isTimed() && !grouping.spans().byArrival()),
        new ScriptSettings(
            globals,
            options.read(Flag.SCRIPT_TIMEOUT, option -> option.duration(1), DEFAULT_TIMEOUT),
            printZone,
            localZone,
            !environment.variables().getOrDefault("WEIR_GRAAL_ONLY", "").isEmpty(),
            options.has(Flag.SHOW_VALUES)),
        stages.eventStages(),
        grouping,
        endScripts,
        OutputPlanner.plan(options, stages.eventStages(), environment),
        CheckPlanner.plan(options, environment.workingFolder()),
        options.has(Flag.STRICT),
        options.has(Flag.PARALLEL));
  }

  private static Globals globals(Options options, Path folder) {
    Map<String, Value> constants = new HashMap<>();
    for (Option option : options.all(Flag.VAR)) {
      constants.put(
          name(option), new Text(option.value().substring(option.value().indexOf('=') + 1)));
    }
    for (Option option : options.all(Flag.LOOKUP)) {
      constants.put(name(option), Lookups.read(option, folder));
    }
    List<ScriptText> setup = new ArrayList<>();
    for (Option option : options.all(Flag.INCLUDE)) {
      setup.add(option.scriptFile(folder));
    }
    for (Option option : options.all(Flag.BEGIN)) {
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
