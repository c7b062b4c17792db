package dev.weir.pipeline;

import dev.weir.check.Checks;
import dev.weir.event.FieldPath;
import dev.weir.format.OutputFormat;
import dev.weir.script.Script;
import dev.weir.script.ScriptSettings;
import dev.weir.script.SharedState;
import dev.weir.span.SpanRule;
import dev.weir.time.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A command, checked and ready to run.
 *
 * @param stages the stages that see events, in order
 * @param grouping null if there are no spans and no aggregates
 */
public record Plan(
    InputPlan input,
    ScriptSettings scripts,
    List<StagePlan> stages,
    @Nullable GroupPlan grouping,
    List<Script> endScripts,
    OutputPlan output,
    Checks.Settings checks,
    boolean strict,
    boolean parallel) {
  boolean writesRows() {
    return grouping != null && grouping.aggregates() != null;
  }

  boolean writesEvents() {
    return !output.quiet()
        && !output.describe()
        && (grouping == null || grouping.aggregates() == null || grouping.passthrough());
  }

  List<StagePlan> rowStages() {
    return grouping == null ? List.of() : grouping.rowStages();
  }

  /** Whether something may be meant to remove secrets from events. */
  boolean redacts() {
    return !output.selection().excluded().isEmpty()
        || Stream.concat(stages.stream(), rowStages().stream())
            .anyMatch(stage -> stage instanceof StagePlan.Exec);
  }

  /**
   * Whether a hook can get at this property of {@code span}, itself or through shared functions.
   */
  boolean hookReaches(String property) {
    Script hook = grouping == null ? null : grouping.hook();
    return hook != null
        && (hook.reaches("span", property)
            || scripts.globals().setup().stream()
                .anyMatch(script -> script.reaches("span", property)));
  }

  /**
   * Whether anything looks at an event's time, which is then read before any stage can change it.
   */
  boolean readsTime() {
    boolean spans =
        grouping != null
            && ((grouping.spans().rule().isTimed() && !grouping.spans().byArrival())
                || (grouping.aggregates() != null && grouping.aggregates().readsTime()));
    return spans
        || input.interleave()
        || stages.stream().anyMatch(StagePlan::holdsEvents)
        || input.range() != null
        || output.stats()
        || output.describe()
        || (writesEvents() && output.format() == OutputFormat.PRETTY)
        || readsMeta("ts");
  }

  boolean readsMeta(String name) {
    return eventScripts().stream().anyMatch(script -> script.reaches("meta", name))
        || scripts.globals().setup().stream().anyMatch(script -> script.reaches("meta", name))
        || eventPaths().stream().anyMatch(path -> path.text().equals("meta." + name));
  }

  /** The scripts that see events rather than rows. */
  List<Script> eventScripts() {
    List<Script> all = new ArrayList<>();
    stages.forEach(stage -> all.addAll(stage.scripts()));
    if (grouping != null && grouping.aggregates() != null) {
      all.addAll(grouping.aggregates().arguments());
    }
    return all;
  }

  /** The fields of events that options name. */
  List<FieldPath> eventPaths() {
    List<FieldPath> all = new ArrayList<>(grouping == null ? List.of() : grouping.spans().by());
    stages.forEach(stage -> all.addAll(stage.paths()));
    if (!writesRows()) {
      all.addAll(output.describe() ? List.of() : output.selection().kept());
      all.addAll(output.selection().excluded());
    }
    Stream.of(input.reading().timeField(), input.reading().levelField())
        .filter(Objects::nonNull)
        .forEach(all::add);
    return all;
  }

  /** Where spans start, if rows come unfiltered and in the order of clock-aligned spans. */
  @Nullable Grid spanStarts() {
    boolean disturbed =
        rowStages().stream().anyMatch(stage -> stage.holdsEvents() || stage.isFilter());
    return grouping != null
            && !disturbed
            && grouping.spans().rule() instanceof SpanRule.Aligned aligned
        ? new Grid(aligned.slide(), grouping.spans().zone())
        : null;
  }

  /**
   * Whether the rows can be worked out ahead of time, again and again, with no effect on the run.
   */
  boolean canPreviewRows() {
    if (grouping == null
        || grouping.aggregates() == null
        || grouping.passthrough()
        || grouping.spans().cumulative()
        || output.quiet()) {
      return false;
    }
    List<Script> rowScripts = new ArrayList<>(grouping.aggregates().formulas());
    rowStages().forEach(stage -> rowScripts.addAll(stage.scripts()));
    return (output.format() == OutputFormat.TABLE || output.format() == OutputFormat.CHART)
        && SharedState.usedBy(rowScripts, scripts.globals()) == null;
  }
}
