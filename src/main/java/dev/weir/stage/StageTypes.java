package dev.weir.stage;

import dev.weir.option.Flag;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The table of stages, in the order of the help. */
public final class StageTypes {
  public static final List<StageType> ALL =
      List.of(
          TimeRangeStage.TYPE,
          LevelStage.TYPE,
          FilterStage.TYPE,
          GrepStage.TYPE,
          ExecStage.TYPE,
          ParseStage.TYPE,
          UnnestStage.TYPE,
          MergeStage.TYPE,
          CheckStage.TYPE,
          UniqStage.TYPE,
          SortStage.TYPE);

  private StageTypes() {}

  /** The type that a flag adds a stage of, or null. */
  public static @Nullable StageType addedBy(Flag flag) {
    for (StageType type : ALL) {
      if (type.flags().contains(flag)) {
        return type;
      }
    }
    return null;
  }
}
