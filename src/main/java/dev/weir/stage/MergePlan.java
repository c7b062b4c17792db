package dev.weir.stage;

import dev.weir.event.FieldPath;
import dev.weir.script.AggregateList;
import dev.weir.script.Script;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code --merge-start} and its options.
 *
 * @param within in milliseconds, or null for no limit
 * @param aggregates null to join the messages
 */
public record MergePlan(
    Script start,
    List<FieldPath> by,
    long most,
    @Nullable Long within,
    @Nullable AggregateList aggregates,
    boolean dropsOrphans) {}
