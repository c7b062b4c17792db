package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.event.Level;
import dev.weir.script.syntax.Node;
import dev.weir.script.syntax.Purpose;
import dev.weir.script.syntax.Script;
import dev.weir.value.FieldPath;
import dev.weir.value.Num;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;

/**
 * What follows a filter, to tell whether an event that it passes over could have failed a check.
 *
 * @param stages those after a filter; none after a check
 * @param limit the greatest number with which a check on the rows compares a result
 */
record LaterChecks(List<Traits> stages, double limit) {
  /** What follows the first of these stages. */
  static LaterChecks after(List<Traits> stages, List<Script> onRows) {
    return new LaterChecks(
        stages.get(0).has(Trait.FILTERS) ? stages.subList(1, stages.size()) : List.of(),
        limitsIn(onRows).max().orElse(Double.POSITIVE_INFINITY));
  }

  /** The numbers with which these scripts compare by size. */
  static DoubleStream limitsIn(List<Script> scripts) {
    return scripts.stream()
        .flatMap(script -> script.body().find(Node::isOrdering).stream())
        .filter(node -> node.child(1).kind() == Node.Kind.LITERAL)
        .mapToDouble(
            node ->
                node.child(1).literal() instanceof Num number
                    ? number.value()
                    : Double.POSITIVE_INFINITY);
  }

  /** Whether it is a test such as {@code n > 0} or {@code n == 0}. */
  static boolean tellsNoneFromSome(Node test) {
    return test.isComparison()
        && List.of(">0", ">=1", "<1", "<=0", "==0", "===0", "!=0", "!==0")
            .contains(test.text() + test.child(1).literal());
  }

  /** Whether the event has a field that a later stage reads. */
  boolean readFrom(Event event) {
    return stages.stream()
        .flatMap(stage -> stage.scripts().stream())
        .flatMap(script -> script.fieldsRead().stream())
        .anyMatch(path -> event.fields().has(path.get(0)));
  }

  /**
   * What an aggregate would make of one event cannot be tried, so there an outlier counts.
   *
   * @param countsErrors whether any event with the level error counts there too
   */
  Predicate<Event> mayFail(StageContext context, boolean countsErrors) {
    if (stages.isEmpty()) {
      return event -> true;
    }
    Predicate<Event> fails = event -> false;
    for (Traits stage : stages) {
      for (Script judge : SecondRun.scriptsOf(stage)) {
        SecondRun run = new SecondRun(judge, context);
        if (stage.has(Trait.CHECKS)) {
          fails = fails.or(event -> run.gives(!stage.has(Trait.ASSERTS), event));
        } else if (judge.purpose() == Purpose.VALUE) {
          fails =
              fails.or(
                  event ->
                      (countsErrors && Level.isErrorOrWorse(event.level()))
                          || weighs(judge, run, event));
        }
      }
    }
    return fails;
  }

  /** Whether the event would have made an aggregate of this argument worse. */
  private boolean weighs(Script argument, SecondRun run, Event event) {
    FieldPath field = argument.asField();
    if (field == null) {
      boolean isRefused =
          argument.fieldsRead().contains(List.of("status"))
              && event.fields().get("status") instanceof Num status
              && status.value() >= 400;
      return isRefused || (argument.body().isOrdering() && run.gives(true, event));
    }
    return event.get(field) instanceof Num number && number.value() > limit;
  }
}
