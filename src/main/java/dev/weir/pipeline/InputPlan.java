package dev.weir.pipeline;

import dev.weir.event.Origin;
import dev.weir.parse.InputFormat;
import dev.weir.parse.Multiline;
import dev.weir.stage.TimeRangeStage;
import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is read, and how.
 *
 * @param files {@code -} is standard input
 * @param range null if events of any time are read
 * @param interleave whether the files are merged by timestamp
 * @param tail how many last lines of each file to start at, or -1 for all
 * @param threads how many threads may parse, the one that runs the stages among them
 */
public record InputPlan(
    List<String> files,
    InputFormat format,
    Multiline multiline,
    Charset encoding,
    Origin.Reading reading,
    TimeRangeStage.@Nullable Range range,
    boolean interleave,
    boolean follow,
    long tail,
    int threads) {}
