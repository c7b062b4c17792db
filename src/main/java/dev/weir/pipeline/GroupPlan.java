package dev.weir.pipeline;

import dev.weir.script.AggregateList;
import dev.weir.script.Script;
import dev.weir.span.SpanPlan;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Spans, keys, and what is made of them.
 *
 * @param rowStages the stages written after {@code --agg}
 * @param passthrough whether the events are written beside the rows
 */
public record GroupPlan(
    SpanPlan spans,
    @Nullable Script hook,
    @Nullable AggregateList aggregates,
    List<StagePlan> rowStages,
    boolean passthrough) {}
