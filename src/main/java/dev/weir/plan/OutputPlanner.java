package dev.weir.plan;

import dev.weir.aggregate.expression.KeyPart;
import dev.weir.diagnostic.UsageError;
import dev.weir.option.Flag;
import dev.weir.option.Option;
import dev.weir.option.Options;
import dev.weir.output.Display;
import dev.weir.output.OutputFormat;
import dev.weir.output.Palette;
import dev.weir.redact.TextMasker;
import dev.weir.span.SpanRule;
import dev.weir.stage.ContextLines;
import dev.weir.stage.GrepStage;
import dev.weir.stage.Selection;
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
      List<KeyPart> keys,
      @Nullable GroupPlan grouping,
      Environment environment) {
    boolean counts = options.has(Flags.COUNT);
    boolean quiet = counts || isQuiet(options);
    Option rowMaker = StagePlanner.rowMaker(options);
    OutputFormat format = format(options, environment);
    boolean onlyRows = writesOnlyRows(options);
    options.require(Flags.COUNT, !isQuiet(options), "something to write; leave out -q");
    options.require(
        Flags.PER, !options.has(Flags.DESCRIBE), "events or rows; leave out --describe");
    options.require(
        Flags.DESCRIBE,
        rowMaker == null,
        "events, and "
            + (rowMaker == null ? Flags.AGG : rowMaker.flag())
            + " leaves rows; pipe them to a second weir");
    if ((format.writesMetrics() || format == OutputFormat.CHART)
        && !onlyRows
        && !quiet
        && !options.partial()) {
      throw new UsageError(
          "-F "
              + format
              + " writes rows alone; "
              + (rowMaker != null
                  ? "leave out "
                      + (options.has(Flags.AGG_WHERE) ? Flags.AGG_WHERE : Flags.PASSTHROUGH)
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
    TextMasker masker = RedactionPlanner.masker(options, format);
    Selection selection = RedactionPlanner.selection(options, stages, keys, grouping, masker);
    return new OutputPlan(
        format,
        quiet,
        counts,
        selection,
        masker,
        quiet || onlyRows ? List.of() : RedactionPlanner.hiddenByScripts(stages),
        options.has(Flags.PER)
            ? Long.MAX_VALUE
            : options.read(Flags.TAKE, option -> option.count(0), Long.MAX_VALUE),
        palette(options, environment),
        new Display(
            environment.terminal().output(), GrepStage.sought(options), options.files(), masker),
        environment.terminal().output() ? environment.terminal().columns() : 0,
        options.has(Flags.VERBATIM),
        options.read(Flags.METRIC_PREFIX, Option::value, "weir"),
        options.has(Flags.METRICS),
        options.has(Flags.STATS),
        options.has(Flags.DESCRIBE),
        context(options, stages));
  }

  /** Whether records go to a terminal, in a format that is meant for reading. */
  static boolean isForPeople(Options options, Environment environment) {
    OutputFormat format = format(options, environment);
    return environment.terminal().output()
        && (format == OutputFormat.TABLE || format == OutputFormat.PRETTY);
  }

  private static OutputFormat format(Options options, Environment environment) {
    String name = formatName(options);
    if (!name.isEmpty() && !name.equals(Flags.NO_OUTPUT)) {
      return OutputFormat.valueOf(name.toUpperCase(Locale.ROOT));
    }
    if (!environment.terminal().output()) {
      return OutputFormat.JSON;
    }
    boolean hasColumns = writesOnlyRows(options) || options.has(Flags.DESCRIBE);
    return hasColumns && !isQuiet(options) && !options.has(Flags.COUNT)
        ? OutputFormat.TABLE
        : OutputFormat.PRETTY;
  }

  /** Empty if no format is asked for. */
  private static String formatName(Options options) {
    Option chosen = options.last(Flags.OUTPUT_FORMAT, Flags.JSON_OUTPUT);
    if (chosen == null) {
      return "";
    }
    return chosen.flag() == Flags.JSON_OUTPUT ? "json" : chosen.choice();
  }

  private static boolean isQuiet(Options options) {
    return options.has(Flags.QUIET) || formatName(options).equals(Flags.NO_OUTPUT);
  }

  private static boolean writesOnlyRows(Options options) {
    return StagePlanner.rowMaker(options) != null
        && options.last(Flags.PASSTHROUGH, Flags.AGG_WHERE) == null;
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
        options.last(
            Flags.SPAN,
            Flags.SPAN_IDLE,
            Flags.AGG,
            Flags.BY,
            Flags.PATTERNS,
            Flags.PIVOT,
            Flags.COMPARE,
            Flags.BASELINE,
            Flags.DESCRIBE,
            Flags.PARALLEL,
            Flags.COUNT);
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
              + " adds events that a filter dropped, which a later --exec has not seen or redacted; put --exec before the filters, and write --filter 'is_level(…)' for -l, which always acts first");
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
