package dev.weir.function;

import dev.weir.aggregate.Metrics;
import dev.weir.event.Event;
import dev.weir.event.Fields;
import java.util.List;

/**
 * What a hook sees as {@code span}.
 *
 * @param summary {@code id}, {@code start}, {@code end}, {@code size}, {@code filtered} and {@code
 *     key}
 */
public record ClosedSpan(Fields summary, Metrics metrics, List<Event> events) {}
