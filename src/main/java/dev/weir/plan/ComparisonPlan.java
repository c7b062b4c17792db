package dev.weir.plan;

import dev.weir.aggregate.expression.KeyPart;
import dev.weir.script.syntax.Script;
import dev.weir.stage.OutsideRangeStage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is set against what.
 *
 * @param condition that of {@code --compare}, or null
 * @param baselines the files of {@code --baseline}
 * @param ownBaseline what picks the baseline's events if it is the input itself, or else null
 */
public record ComparisonPlan(
    List<KeyPart> keys,
    @Nullable Script condition,
    List<String> baselines,
    @Nullable OutsideRangeStage ownBaseline) {}
