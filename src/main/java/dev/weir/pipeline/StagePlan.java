package dev.weir.pipeline;

import dev.weir.event.FieldPath;
import dev.weir.parse.InputFormat;
import dev.weir.script.AggregateList;
import dev.weir.script.Script;
import dev.weir.stage.LevelStage;
import dev.weir.stage.MergePlan;
import dev.weir.stage.SortKey;
import dev.weir.text.TextPattern;
import java.util.List;
import java.util.stream.Stream;

/** One stage, as the command line gave it. */
public sealed interface StagePlan {
  /** Whether it can hold events back, so that they leave at another time than they came. */
  default boolean holdsEvents() {
    return this instanceof Sort || this instanceof Merge;
  }

  default boolean isFilter() {
    return this instanceof Filter || this instanceof Grep || this instanceof Levels;
  }

  /** The scripts that it runs on each event. */
  default List<Script> scripts() {
    return List.of();
  }

  /** The fields that it names. */
  default List<FieldPath> paths() {
    return List.of();
  }

  /** {@code --filter}. */
  record Filter(Script script) implements StagePlan {
    @Override
    public List<Script> scripts() {
      return List.of(script);
    }
  }

  /** {@code --exec} and {@code --exec-file}. */
  record Exec(Script script) implements StagePlan {
    @Override
    public List<Script> scripts() {
      return List.of(script);
    }
  }

  /** {@code --assert}. */
  record Assert(Script script) implements StagePlan {
    @Override
    public List<Script> scripts() {
      return List.of(script);
    }
  }

  /** {@code --levels} and {@code --exclude-levels}. */
  record Levels(LevelStage.Levels levels) implements StagePlan {}

  /** {@code --grep}. */
  record Grep(TextPattern pattern) implements StagePlan {}

  /** {@code --parse}. */
  record Parse(FieldPath field, InputFormat format) implements StagePlan {
    @Override
    public List<FieldPath> paths() {
      return field.text().equals("line") ? List.of() : List.of(field);
    }
  }

  /** {@code --merge-start}. */
  record Merge(MergePlan merge) implements StagePlan {
    @Override
    public List<Script> scripts() {
      AggregateList aggregates = merge.aggregates();
      return Stream.concat(
              Stream.of(merge.start()),
              aggregates == null ? Stream.of() : aggregates.arguments().stream())
          .toList();
    }

    @Override
    public List<FieldPath> paths() {
      return merge.by();
    }
  }

  /** {@code --sort}. */
  record Sort(List<SortKey> keys) implements StagePlan {
    @Override
    public List<FieldPath> paths() {
      return keys.stream().map(SortKey::path).toList();
    }
  }
}
