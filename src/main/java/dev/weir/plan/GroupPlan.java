package dev.weir.plan;

import dev.weir.aggregate.expression.AggregateList;
import dev.weir.script.syntax.Script;
import dev.weir.span.RowMaker;
import dev.weir.span.SpanPlan;
import dev.weir.span.SpanRule;
import dev.weir.stage.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Spans, keys, and what is made of them.
 *
 * @param passthrough whether the events that are summed up are written beside the rows
 * @param where tells which events are summed up, if not all. The others are written.
 * @param pivots whether the last key gives columns
 */
public record GroupPlan(
    SpanPlan spans,
    @Nullable Script hook,
    @Nullable AggregateList aggregates,
    boolean passthrough,
    @Nullable Script where,
    boolean pivots) {
  /** Whether any event goes on to the output. */
  public boolean passesEvents() {
    return aggregates == null || passthrough || where != null;
  }

  /**
   * This plan, with rows for empty spans if a check demands a least count. A span with no events
   * would otherwise have no row, and so pass.
   */
  GroupPlan filledFor(List<PlannedStage> rowStages) {
    boolean needsFill =
        aggregates != null
            && !spans.fills()
            && spans.rule() instanceof SpanRule.Aligned
            && floorsOfRows(rowStages)
                .anyMatch(
                    name ->
                        aggregates.isTotal(name)
                            || aggregates.isFloorOfTotal(name)
                            || isPivotedTotal(name, aggregates));
    return needsFill
        ? new GroupPlan(
            spans.with(SpanPlan.Fill.WHOLE_SPANS), hook, aggregates, passthrough, where, pivots)
        : this;
  }

  /** A pivot's columns are named after the log's values, so any unknown name may be one. */
  private boolean isPivotedTotal(String name, AggregateList results) {
    return pivots
        && !columns().contains(name)
        && results.names().stream().allMatch(results::isTotal);
  }

  /** The results whose 0 fails a check, or gets a row past a filter that stands before one. */
  private static Stream<String> floorsOfRows(List<PlannedStage> rowStages) {
    Stream<List<String>> picked =
        rowStages.subList(0, PlannedStage.afterLast(rowStages, Trait.CHECKS)).stream()
            .filter(stage -> stage.has(Trait.FILTERS))
            .flatMap(stage -> stage.traits().scripts().stream())
            .flatMap(
                filter -> filter.fieldUses(true).limits().comparedSoThatZeroGives(true).stream());
    return Stream.concat(
            picked, rowStages.stream().flatMap(stage -> stage.traits().fields().floors().stream()))
        .map(path -> originOf(path.get(0), rowStages));
  }

  /**
   * The one result from which scripts compute a field, as in {@code e.rps = n / 60}; or the field.
   */
  private static String originOf(String field, List<PlannedStage> rowStages) {
    String name = field;
    for (int i = rowStages.size() - 1; i >= 0; i--) {
      for (Script script : rowStages.get(i).traits().scripts()) {
        List<String> sources = script.fieldUses(false).edits().sourcesOf(name);
        name = sources.size() == 1 ? sources.get(0) : name;
      }
    }
    return name;
  }

  /**
   * The fields of the events whose least or mean value a check on the rows sets a lower limit to.
   */
  Set<List<String>> floorsOfEvents(List<PlannedStage> rowStages) {
    return rowStages.stream()
        .flatMap(stage -> stage.traits().fields().floors().stream())
        .map(path -> aggregates == null ? null : aggregates.fieldSummedUpBy(path.get(0)))
        .filter(Objects::nonNull)
        .collect(Collectors.toSet());
  }

  boolean hasSpans() {
    return !(spans.rule() instanceof SpanRule.Whole);
  }

  boolean goesByTimestamp() {
    return spans.rule().isTimed() && !spans.byArrival();
  }

  /** The fields of a row, but for those of a pivot. */
  List<String> columns() {
    List<String> columns = new ArrayList<>(spans.keyNames());
    columns.addAll(RowMaker.spanFields(spans.rule()));
    columns.addAll(aggregates == null ? List.of() : aggregates.names());
    columns.addAll(spans.summary().names());
    return columns;
  }

  /** Whether the hook may emit a span's key or its events within another object. */
  boolean mayEmitNested() {
    return hook != null
        && hook.footprint().calls("emit")
        && (hookReaches("key") || hookReaches("events"));
  }

  /** Whether the hook can get at this property of {@code span}. */
  public boolean hookReaches(String property) {
    return hook != null && hook.footprint().reaches("span", property);
  }
}
