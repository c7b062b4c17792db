package dev.weir.plan;

import dev.weir.aggregate.expression.AggregateList;
import dev.weir.aggregate.expression.KeyPart;
import dev.weir.compare.Comparison;
import dev.weir.diagnostic.UsageError;
import dev.weir.option.Option;
import dev.weir.option.Options;
import dev.weir.script.syntax.FieldUse;
import dev.weir.script.syntax.LiteralTest;
import dev.weir.script.syntax.Node;
import dev.weir.script.syntax.Purpose;
import dev.weir.script.syntax.Script;
import dev.weir.span.RowMaker;
import dev.weir.stage.Trait;
import dev.weir.text.Spelling;
import dev.weir.value.Num;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Refuses a stage that sees rows and names a field of the events, which it could never see. */
final class RowColumns {
  private final Option rowMaker;
  private final List<String> columns;

  private RowColumns(Option rowMaker, List<String> columns) {
    this.rowMaker = rowMaker;
    this.columns = columns;
  }

  static void check(
      Options options,
      @Nullable GroupPlan grouping,
      @Nullable ComparisonPlan comparison,
      List<PlannedStage> rowStages) {
    Option rowMaker = StagePlanner.rowMaker(options);
    if (rowMaker != null && grouping != null && grouping.passesEvents()) {
      refuseUnclearTarget(options, grouping, rowStages);
    }
    if (rowMaker == null || options.has(Flags.PIVOT)) {
      return;
    }
    List<String> columns = new ArrayList<>(grouping == null ? List.of() : grouping.columns());
    AggregateList aggregates = grouping == null ? null : grouping.aggregates();
    if (aggregates != null) {
      beforeEdits(rowStages).forEach(stage -> refuseLimitInPercent(stage, aggregates));
    }
    if (comparison != null) {
      refuseUnknownChange(rowStages);
      columns.addAll(Comparison.columns(comparison.keys().stream().map(KeyPart::name).toList()));
    }
    new RowColumns(rowMaker, columns).check(rowStages, grouping != null && grouping.hasSpans());
  }

  /**
   * Stages after {@code --agg} never see the events that are written beside the rows. A check or
   * filter there that reads none of the results was most likely meant for those events.
   */
  private static void refuseUnclearTarget(
      Options options, GroupPlan grouping, List<PlannedStage> rowStages) {
    Set<String> results = new HashSet<>(grouping.columns());
    results.add(RowMaker.LATE);
    grouping.spans().by().forEach(key -> results.remove(key.name()));
    for (PlannedStage stage : beforeEdits(rowStages)) {
      boolean judges =
          stage.has(Trait.CHECKS) || (stage.has(Trait.FILTERS) && options.has(Flags.AGG_WHERE));
      if (judges
          && stage.traits().scripts().stream()
              .flatMap(script -> script.fieldsRead().stream())
              .noneMatch(path -> results.contains(path.get(0)))) {
        throw new UsageError(
            stage.flag()
                + ": after --agg it sees the rows, but not the events that are written beside them; write it before --agg, or name one of the results");
      }
    }
  }

  private static void refuseLimitInPercent(PlannedStage stage, AggregateList aggregates) {
    for (Script script : stage.traits().scripts()) {
      for (Node test : script.body().find(Node::isOrdering)) {
        Node side = test.child(0);
        boolean isRounded = side.isCallOf("round") && !side.arguments().isEmpty();
        if (isRounded && side.arguments().size() == 1 && isShare(side.child(1), aggregates)) {
          throw script.error("this rounds a share to 0 or 1; leave out the round()", side);
        }
        if (isShare(isRounded ? side.child(1) : side, aggregates)
            && test.child(1).literal() instanceof Num limit
            && (limit.value() > 1 || (limit.value() == 1 && meansPercent(test)))) {
          throw script.error(
              script.sourceOf(side)
                  + " is a share, and never over 1; for a percentage, multiply it by 100",
              test.child(1));
        }
      }
    }
  }

  /** For a limit of 1. A share that must be below 1 may well mean "not all of them". */
  private static boolean meansPercent(Node test) {
    return List.of(">", "<=").contains(test.text())
        || test.child(0).text().matches("(?i).*(?:pct|percent).*");
  }

  private static boolean isShare(Node node, AggregateList aggregates) {
    return node.is(Node.Kind.BINARY, "/")
        ? aggregates.arePartAndWhole(node.child(0).text(), node.child(1).text())
        : aggregates.isShare(node.text());
  }

  /** A gate on a kind of change that does not exist would always pass. */
  private static void refuseUnknownChange(List<PlannedStage> rowStages) {
    for (PlannedStage stage : beforeEdits(rowStages)) {
      for (Script script : stage.traits().scripts()) {
        for (LiteralTest test :
            script.fieldUses(script.purpose() == Purpose.FILTER).literalTests()) {
          if (test.path().equals(List.of(Comparison.CHANGE))
              && !Comparison.KINDS_OF_CHANGE.contains(test.literal().toString())) {
            throw new UsageError(
                "%s: change is never \"%s\"; choose from %s"
                    .formatted(
                        stage.flag(),
                        test.literal(),
                        String.join(", ", Comparison.KINDS_OF_CHANGE)));
          }
        }
      }
    }
  }

  /** The stages that see rows as they were made. After an edit, a row may hold anything. */
  private static List<PlannedStage> beforeEdits(List<PlannedStage> rowStages) {
    return rowStages.subList(0, PlannedStage.first(rowStages, 0, Trait.EDITS_FIELDS));
  }

  private void check(List<PlannedStage> stages, boolean mayBeLate) {
    // After --agg, the place of a stage is plainly meant, and a missing field is pointed out later.
    boolean checksAll = rowMaker.flag() != Flags.AGG;
    Set<String> known = new HashSet<>(columns);
    known.addAll(mayBeLate ? List.of(RowMaker.LATE) : List.of());
    for (PlannedStage stage : stages) {
      if (columns.contains("e")) {
        stage
            .traits()
            .scripts()
            .forEach(script -> script.body().walk(node -> refuseRowAsNumber(node, stage)));
      }
      stage.traits().fields().assigned().forEach(path -> known.add(path.get(0)));
      if (checksAll || (stage.has(Trait.CHECKS) && !stage.has(Trait.EDITS_FIELDS))) {
        for (List<String> path : fieldsNamedBy(stage)) {
          if (!known.contains(path.get(0))) {
            throw new UsageError(
                stage.flag()
                    + ": after "
                    + rowMaker.flag()
                    + " it sees rows, which have no "
                    + path.get(0)
                    + advice(path, stage));
          }
        }
      }
      if (stage.has(Trait.EDITS_FIELDS)) {
        return;
      }
    }
  }

  private static void refuseRowAsNumber(Node node, PlannedStage stage) {
    boolean computes =
        node.isComparison() || (node.kind() == Node.Kind.BINARY && "+-*/".contains(node.text()));
    if (computes && node.children().stream().anyMatch(side -> side.is(Node.Kind.FREE, "e"))) {
      throw new UsageError(
          stage.flag() + ": e is the whole row; give the result e another name, or write e.e");
    }
  }

  private List<List<String>> fieldsNamedBy(PlannedStage stage) {
    List<List<String>> paths = new ArrayList<>();
    stage.traits().scripts().forEach(script -> paths.addAll(script.fieldsRead()));
    for (FieldUse use : stage.traits().fields().uses()) {
      if (use.kind() == FieldUse.Kind.OPTION
          && !use.isMeta()
          && !columns.contains(use.toString())) {
        paths.add(use.path());
      }
    }
    return paths;
  }

  private String advice(List<String> path, PlannedStage stage) {
    String dotted = String.join(".", path);
    if (columns.contains(dotted)) {
      return "; write e[\"" + dotted + "\"]";
    }
    if (dotted.equals("count") && rowMaker.flag() == Flags.AGG) {
      return "; add count() to --agg";
    }
    String suggestion = Spelling.suggestion(path.get(0), columns);
    String remedy =
        stage.flag() == Flags.PER
            ? "add it to --by"
            : "to "
                + (stage.has(Trait.CHECKS) ? "check" : "act on")
                + " the events, write it before "
                + rowMaker.flag();
    return suggestion.isEmpty()
        ? ", only " + String.join(", ", new LinkedHashSet<>(columns)) + "; " + remedy
        : suggestion;
  }
}
