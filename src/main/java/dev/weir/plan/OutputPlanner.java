package dev.weir.plan;

import dev.weir.diagnostic.UsageError;
import dev.weir.option.Flag;
import dev.weir.option.Option;
import dev.weir.option.Options;
import dev.weir.output.OutputFormat;
import dev.weir.output.Palette;
import dev.weir.span.SpanRule;
import dev.weir.stage.ContextLines;
import dev.weir.stage.Trait;
import dev.weir.system.Environment;
import dev.weir.time.Durations;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Plans what is written, and how. */
final class OutputPlanner {
  private OutputPlanner() {}

  static OutputPlan plan(
      Options options,
      List<PlannedStage> stages,
      @Nullable GroupPlan grouping,
      Environment environment) {
    Option chosen = options.last(Flags.OUTPUT_FORMAT, Flags.JSON_OUTPUT);
    String name =
        chosen == null ? "" : chosen.flag() == Flags.JSON_OUTPUT ? "json" : chosen.choice();
    boolean quiet = options.has(Flags.QUIET) || name.equals(Flags.NO_OUTPUT);
    boolean onlyRows = options.has(Flags.AGG) && !options.has(Flags.PASSTHROUGH);
    OutputFormat format;
    if (!name.isEmpty() && !name.equals(Flags.NO_OUTPUT)) {
      format = OutputFormat.valueOf(name.toUpperCase(Locale.ROOT));
    } else if (environment.terminal().output()) {
      format =
          (onlyRows || options.has(Flags.DESCRIBE)) && !quiet
              ? OutputFormat.TABLE
              : OutputFormat.PRETTY;
    } else {
      format = OutputFormat.JSON;
    }
    options.require(
        Flags.DESCRIBE,
        !options.has(Flags.AGG),
        "events, and --agg leaves rows; pipe them to a second weir");
    if ((format.writesMetrics() || format == OutputFormat.CHART)
        && !onlyRows
        && !quiet
        && !options.partial()) {
      throw new UsageError(
          "-F "
              + format
              + " writes rows alone; "
              + (options.has(Flags.AGG)
                  ? "leave out --passthrough"
                  : "add --agg, as in --agg 'count()'"));
    }
    options.require(
        Flags.METRIC_PREFIX, format.writesMetrics() || quiet, "-F statsd, graphite or openmetrics");
    if (format == OutputFormat.GRAPHITE
        && grouping != null
        && startsWithinASecond(grouping.spans().rule())) {
      throw new UsageError(
          "-F graphite keeps one value a second, so these spans would overwrite each other; give spans that start at least 1s apart, or use -F openmetrics");
    }
    return new OutputPlan(
        format,
        quiet,
        RedactionPlanner.selection(options, stages, grouping),
        RedactionPlanner.masker(options, format),
        options.read(Flags.TAKE, option -> option.count(0), Long.MAX_VALUE),
        palette(options, environment),
        DisplayPlanner.plan(options, stages, environment),
        options.has(Flags.VERBATIM),
        options.read(Flags.METRIC_PREFIX, Option::value, "weir"),
        options.has(Flags.METRICS),
        options.has(Flags.STATS),
        options.has(Flags.DESCRIBE),
        context(options, stages));
  }

  private static boolean startsWithinASecond(SpanRule rule) {
    if (rule instanceof SpanRule.Aligned aligned) {
      return aligned.slide().months() == 0 && aligned.slide().millis() < Durations.SECOND;
    }
    return rule instanceof SpanRule.Idle idle && idle.gap() < Durations.SECOND;
  }

  private static ContextLines.@Nullable Reach context(Options options, List<PlannedStage> stages) {
    Option asked = options.last(Flags.AFTER, Flags.BEFORE, Flags.CONTEXT);
    if (asked == null) {
      return null;
    }
    String flag = asked.flag().names().get(0);
    Option grouping =
        options.last(Flags.SPAN, Flags.SPAN_IDLE, Flags.AGG, Flags.DESCRIBE, Flags.PARALLEL);
    int holder = PlannedStage.first(stages, 0, Trait.HOLDS_EVENTS);
    Flag clash = grouping == null ? null : grouping.flag();
    if (holder < stages.size()) {
      clash = stages.get(holder).flag();
    }
    if (clash != null) {
      throw new UsageError(
          flag
              + " incompatible with "
              + clash
              + "; pick the events with one weir, and pipe them to a second");
    }
    if (PlannedStage.first(stages, 0, Trait.FILTERS)
        < PlannedStage.afterLast(stages, Trait.CENSORS)) {
      throw new UsageError(
          flag
              + " adds events that a filter dropped, which a later --exec has not seen or redacted; put --exec first, and use --filter in place of -l");
    }
    Option before = options.last(Flags.BEFORE, Flags.CONTEXT);
    Option after = options.last(Flags.AFTER, Flags.CONTEXT);
    return new ContextLines.Reach(
        before == null ? 0 : before.count(0), after == null ? 0 : after.count(0));
  }

  private static Palette palette(Options options, Environment environment) {
    String when = options.read(Flags.COLOR, Option::choice, "auto");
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
