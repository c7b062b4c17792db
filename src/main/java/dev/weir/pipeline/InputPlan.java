package dev.weir.pipeline;

import dev.weir.event.Origin;
import dev.weir.parse.InputFormat;
import dev.weir.stage.TimeRangeStage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is read, and how.
 *
 * @param files {@code -} is standard input
 * @param threads how many threads may parse, the one that runs the stages among them
 */
public record InputPlan(
    List<String> files,
    InputFormat format,
    Origin.Reading reading,
    TimeRangeStage.@Nullable Range range,
    int threads) {}
