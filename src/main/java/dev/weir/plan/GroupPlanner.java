package dev.weir.plan;

import dev.weir.aggregate.expression.AggregateList;
import dev.weir.aggregate.expression.KeyPart;
import dev.weir.diagnostic.UsageError;
import dev.weir.option.Flag;
import dev.weir.option.Option;
import dev.weir.option.Options;
import dev.weir.script.syntax.Globals;
import dev.weir.script.syntax.Purpose;
import dev.weir.script.syntax.Script;
import dev.weir.script.syntax.ScriptText;
import dev.weir.span.RowMaker;
import dev.weir.span.SpanPlan;
import dev.weir.span.SpanRule;
import dev.weir.stage.PlanContext;
import dev.weir.stage.TimeRangeStage;
import dev.weir.text.Words;
import dev.weir.time.Period;
import java.time.ZoneId;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Plans spans, keys, the hook and the rows, and refuses flags that make no sense together. */
final class GroupPlanner {
  private static final int MOST_OVERLAP = 100_000;

  private final PlanContext context;
  private final Options options;
  private final Globals globals;
  private final ZoneId zone;

  GroupPlanner(PlanContext context, ZoneId zone) {
    this.context = context;
    this.options = context.options();
    this.globals = context.globals();
    this.zone = zone;
  }

  /**
   * Null if the command has neither spans nor aggregates.
   *
   * @param given the aggregates of {@code --agg}, or null
   * @param showsTrend whether a person will see the rows
   */
  @Nullable GroupPlan plan(@Nullable AggregateList given, List<KeyPart> by, boolean showsTrend) {
    SpanRule rule = rule();
    boolean counts =
        given == null
            && StagePlanner.rowMaker(options) != null
            && options.last(Flags.COMPARE, Flags.BASELINE) == null;
    AggregateList aggregates =
        counts ? AggregateList.parse(List.of(new ScriptText("--agg", "count()")), globals) : given;
    checkCompany(rule, aggregates != null);
    if (aggregates == null && rule instanceof SpanRule.Whole) {
      return null;
    }
    SpanPlan.Summary summary =
        counts ? summary(showsTrend && !rule.isTimed()) : SpanPlan.Summary.NONE;
    if (aggregates != null) {
      checkResults(aggregates, rule, by, summary);
    }
    Option where = options.last(Flags.AGG_WHERE);
    Option hook = options.last(Flags.SPAN_CLOSE);
    boolean byArrival = options.read(Flags.SPAN_CLOCK, Option::choice, "").equals("arrival");
    boolean patient =
        rule.isTimed()
            && aggregates != null
            && hook == null
            && !options.has(Flags.GRACE)
            && !byArrival;
    long grace = options.read(Flags.GRACE, option -> option.duration(0), 0L);
    return new GroupPlan(
        new SpanPlan(
            rule,
            by,
            summary,
            grace,
            patient,
            byArrival,
            zone,
            options.has(Flags.FILL) ? SpanPlan.Fill.ALL : SpanPlan.Fill.NONE,
            options.has(Flags.CUMULATIVE),
            TimeRangeStage.since(context),
            TimeRangeStage.until(context),
            context.now()),
        hook == null ? null : Script.parse(Purpose.HOOK, hook.script(), globals),
        aggregates,
        options.has(Flags.PASSTHROUGH),
        where == null
            ? null
            : Script.parse(Purpose.FILTER, where.script(), globals).requireNoFlow(),
        options.has(Flags.PIVOT));
  }

  private SpanPlan.Summary summary(boolean showsTrend) {
    if (options.has(Flags.PIVOT)) {
      return SpanPlan.Summary.NONE;
    }
    if (!options.has(Flags.PATTERNS)) {
      return SpanPlan.Summary.SHARE;
    }
    return showsTrend ? SpanPlan.Summary.OVERVIEW_WITH_TREND : SpanPlan.Summary.OVERVIEW;
  }

  private SpanRule rule() {
    Option span = options.last(Flags.SPAN);
    Option idle = options.last(Flags.SPAN_IDLE);
    if (span != null && idle != null) {
      throw new UsageError("--span and --span-idle are two kinds of span; give one of them");
    }
    if (span == null) {
      return idle == null ? new SpanRule.Whole() : new SpanRule.Idle(idle.duration(1));
    }
    if (span.value().matches("[\\d_]+")) {
      return new SpanRule.Counted(span.count(1));
    }
    Period length = Period.parse(span.value());
    if (length == null) {
      throw span.bad(
          "give a number of events, such as 100, or a duration, such as 30s, 5m, 1h30m, 1d, 1w or 1mo");
    }
    return new SpanRule.Aligned(
        length, options.read(Flags.SPAN_SLIDE, option -> slide(option, length), length));
  }

  private static Period slide(Option option, Period length) {
    Period slide = Period.parse(option.value());
    if (slide == null) {
      throw option.bad("give a duration, such as 1m");
    }
    if ((slide.months() > 0) != (length.months() > 0)) {
      throw option.bad(
          "months differ in length, so give both --span and --span-slide in months, or neither");
    }
    if (slide.months() > length.months() || slide.millis() > length.millis()) {
      throw option.bad(
          "this would leave gaps between spans; give at most the span's length, " + length.text());
    }
    if (length.millis() > slide.millis() * MOST_OVERLAP) {
      throw option.bad(
          "each event would be in over " + Words.count(MOST_OVERLAP, "span") + "; slide further");
    }
    return slide;
  }

  private void checkCompany(SpanRule rule, boolean rows) {
    boolean spans = !(rule instanceof SpanRule.Whole);
    String timeSpan = "a time span, such as --span 1m";
    String agg = "--agg, as in --agg 'count()'";
    options.require(
        Flags.SPAN_CLOSE,
        spans,
        "a span, such as --span 100 or --span 5m; to run once at the end, use --end");
    for (Flag flag : List.of(Flags.PATTERNS, Flags.PIVOT)) {
      options.require(
          flag,
          !spans || rule instanceof SpanRule.Aligned,
          "spans that are the same for every key; give " + timeSpan + ", or none");
    }
    options.require(
        Flags.PIVOT,
        !options.has(Flags.CUMULATIVE) || options.has(Flags.FILL),
        "--fill beside --cumulative, so that every column has its total in every row");
    options.require(Flags.AGG_WHERE, options.has(Flags.AGG), agg);
    options.require(
        Flags.AGG_WHERE,
        !options.has(Flags.PASSTHROUGH),
        "no --passthrough, which writes every event; for that, write count(EXPR) and the like");
    options.require(Flags.GRACE, rule.isTimed(), timeSpan);
    options.require(Flags.SPAN_CLOCK, rule.isTimed(), timeSpan);
    options.require(Flags.SPAN_SLIDE, rule instanceof SpanRule.Aligned, timeSpan);
    options.require(Flags.FILL, rows, agg);
    options.require(Flags.FILL, rule instanceof SpanRule.Aligned, timeSpan);
    options.require(Flags.CUMULATIVE, options.has(Flags.AGG), agg);
    options.require(Flags.CUMULATIVE, spans, "a span, such as --span 1m");
    options.require(
        Flags.CUMULATIVE,
        !options.has(Flags.SPAN_SLIDE),
        "spans that do not overlap, or it would count events twice; leave out --span-slide");
    options.require(Flags.PASSTHROUGH, rows, agg);
  }

  private static void checkResults(
      AggregateList aggregates, SpanRule rule, List<KeyPart> by, SpanPlan.Summary summary) {
    if (aggregates.needsTimeSpan() && !rule.isTimed()) {
      throw new UsageError(
          "--agg: rate() is per second of span, so it needs a time span, such as --span 1m");
    }
    Set<String> columns = new HashSet<>(RowMaker.spanFields(rule));
    if (summary != SpanPlan.Summary.NONE) {
      columns.add("count");
    }
    // A key named level says more than the worst level would, and takes its place.
    summary.names().stream().filter(name -> !name.equals("level")).forEach(columns::add);
    for (KeyPart key : by) {
      if (!columns.add(key.name())) {
        throw new UsageError(
            "--by "
                + key.name()
                + ": each row has a field of that name; give the key another, as in other="
                + key.name());
      }
    }
    for (String name : summary == SpanPlan.Summary.NONE ? aggregates.names() : List.<String>of()) {
      if (!columns.add(name)) {
        throw new UsageError(
            "the result "
                + name
                + " has the name of a key or of the span's field; give it another, or name the key, as in other=…");
      }
    }
  }
}
