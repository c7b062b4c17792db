package dev.weir.cli;

import dev.weir.diagnostic.UsageError;
import dev.weir.event.FieldPath;
import dev.weir.format.OutputFormat;
import dev.weir.format.Palette;
import dev.weir.pipeline.Environment;
import dev.weir.pipeline.OutputPlan;
import dev.weir.pipeline.StagePlan;
import dev.weir.stage.ContextLines;
import dev.weir.stage.Selection;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Plans what is written, and how. */
final class OutputPlanner {
  private OutputPlanner() {}

  static OutputPlan plan(Options options, List<StagePlan> stages, Environment environment) {
    Option chosen = options.last(Flag.OUTPUT_FORMAT, Flag.JSON_OUTPUT);
    String name =
        chosen == null ? "" : chosen.flag() == Flag.JSON_OUTPUT ? "json" : chosen.choice();
    boolean quiet = options.has(Flag.QUIET) || name.equals(Choices.NO_OUTPUT);
    boolean onlyRows = options.has(Flag.AGG) && !options.has(Flag.PASSTHROUGH);
    OutputFormat format;
    if (!name.isEmpty() && !name.equals(Choices.NO_OUTPUT)) {
      format = OutputFormat.valueOf(name.toUpperCase(Locale.ROOT));
    } else if (environment.terminal().output()) {
      format =
          (onlyRows || options.has(Flag.DESCRIBE)) && !quiet
              ? OutputFormat.TABLE
              : OutputFormat.PRETTY;
    } else {
      format = OutputFormat.JSON;
    }
    options.require(
        Flag.DESCRIBE,
        !options.has(Flag.AGG),
        "events, and --agg leaves rows; pipe them to a second weir");
    if ((format.writesMetrics() || format == OutputFormat.CHART)
        && !onlyRows
        && !quiet
        && !options.partial()) {
      throw new UsageError(
          "-F "
              + format
              + " writes rows alone; "
              + (options.has(Flag.AGG)
                  ? "leave out --passthrough"
                  : "add --agg, as in --agg 'count()'"));
    }
    options.require(
        Flag.METRIC_PREFIX, format.writesMetrics() || quiet, "-F statsd, graphite or openmetrics");
    // Leaving a field out is often a redaction, so a later -K never undoes an earlier one.
    List<FieldPath> excluded = new ArrayList<>();
    for (Option option : options.all(Flag.EXCLUDE_KEYS)) {
      excluded.addAll(option.paths());
    }
    return new OutputPlan(
        format,
        quiet,
        new Selection(options.read(Flag.KEYS, Option::paths, List.of()), excluded),
        options.read(Flag.TAKE, option -> option.count(0), Long.MAX_VALUE),
        palette(options, environment),
        options.has(Flag.VERBATIM),
        options.read(Flag.METRIC_PREFIX, Option::value, "weir"),
        options.has(Flag.METRICS),
        options.has(Flag.STATS),
        options.has(Flag.DESCRIBE),
        context(options, stages));
  }

  private static ContextLines.@Nullable Reach context(Options options, List<StagePlan> stages) {
    Option asked = options.last(Flag.AFTER, Flag.BEFORE, Flag.CONTEXT);
    if (asked == null) {
      return null;
    }
    String flag = asked.flag().names().get(0);
    Option clash =
        options.last(
            Flag.SPAN,
            Flag.SPAN_IDLE,
            Flag.AGG,
            Flag.SORT,
            Flag.MERGE_START,
            Flag.DESCRIBE,
            Flag.PARALLEL);
    if (clash != null) {
      throw new UsageError(
          flag
              + " incompatible with "
              + clash.flag()
              + "; pick the events with one weir, and pipe them to a second");
    }
    if (stages.stream()
        .dropWhile(stage -> !stage.isFilter())
        .anyMatch(stage -> stage instanceof StagePlan.Exec)) {
      throw new UsageError(
          flag
              + " adds events that a filter dropped, which a later --exec has not seen or redacted; put --exec first, and use --filter in place of -l");
    }
    Option before = options.last(Flag.BEFORE, Flag.CONTEXT);
    Option after = options.last(Flag.AFTER, Flag.CONTEXT);
    return new ContextLines.Reach(
        before == null ? 0 : before.count(0), after == null ? 0 : after.count(0));
  }

  private static Palette palette(Options options, Environment environment) {
    String when = options.read(Flag.COLOR, Option::choice, "auto");
    Map<String, String> variables = environment.variables();
    boolean wanted =
        when.equals("auto")
            ? environment.terminal().output()
                && variables.getOrDefault("NO_COLOR", "").isEmpty()
                && !"dumb".equals(variables.get("TERM"))
            : when.equals("always");
    return wanted ? Palette.COLOURED : Palette.PLAIN;
  }
}
