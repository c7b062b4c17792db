package dev.weir.aggregate.expression;

import dev.weir.aggregate.AccumulatorType;
import dev.weir.aggregate.Aggregate;
import dev.weir.aggregate.InputType;
import dev.weir.script.syntax.Globals;
import dev.weir.script.syntax.Node;
import dev.weir.script.syntax.Script;
import dev.weir.script.syntax.ScriptText;
import dev.weir.value.Value;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A checked list of aggregates, such as {@code count(), p95=round(perc(95, ms))}.
 *
 * @param inputs what is collected from each event
 * @param results what a row is given
 */
public record AggregateList(List<Input> inputs, List<Result> results) {
  /**
   * One accumulator, and what feeds it.
   *
   * @param argument null where each event counts as 1
   * @param use the source text of the first aggregate that reads it, for messages
   */
  public record Input(AccumulatorType type, @Nullable Script argument, String use) {}

  /**
   * One aggregate in a result.
   *
   * @param field the name that stands for it in the result's formula
   */
  public record Term(Aggregate aggregate, int input, Value constant, String field) {}

  /**
   * One field of a row.
   *
   * @param formula computes it from the terms and earlier results; null for a single bare aggregate
   */
  public record Result(String name, List<Term> terms, @Nullable Script formula) {}

  private static final Set<String> TOTALS = Set.of("count", "sum", "rate", "distinct", "increase");

  /** Throws a UsageError that says how to mend the list. */
  public static AggregateList parse(List<ScriptText> texts, Globals globals) {
    AggregateParser parser = new AggregateParser(globals);
    texts.forEach(parser::add);
    return parser.list();
  }

  public List<String> names() {
    return results.stream().map(Result::name).toList();
  }

  /** The results whose numbers are worked out from many values, and are never one of them. */
  public Set<String> computedNames() {
    return results.stream()
        .filter(
            result ->
                result.terms.stream()
                    .noneMatch(
                        term ->
                            term.aggregate.repeatsValues()
                                || term.aggregate.type() == AccumulatorType.QUANTILES))
        .map(Result::name)
        .collect(Collectors.toSet());
  }

  /**
   * Whether the result of this name is a count, sum or rate, or is added up or scaled from such.
   */
  public boolean isTotal(String name) {
    return results.stream().anyMatch(result -> result.name.equals(name) && isTotal(result));
  }

  /**
   * Whether the result of this name is a test that such a total is large enough, as in {@code
   * count() > 0}.
   */
  public boolean isFloorOfTotal(String name) {
    for (Result result : results) {
      Node test = result.name.equals(name) && result.formula != null ? result.formula.body() : null;
      if (test != null && test.isOrdering() && test.text().startsWith(">")) {
        return hasOnlyTotals(result) && addsUpTotals(test.child(0), result);
      }
    }
    return false;
  }

  private static boolean hasOnlyTotals(Result result) {
    return result.terms.stream().allMatch(term -> TOTALS.contains(term.aggregate.name()));
  }

  private boolean isTotal(Result result) {
    return hasOnlyTotals(result)
        && (result.formula == null || addsUpTotals(result.formula.body(), result));
  }

  private boolean addsUpTotals(Node node, Result result) {
    if (node.is(Node.Kind.BINARY, "+") || node.is(Node.Kind.BINARY, "-")) {
      return node.children().stream().allMatch(part -> addsUpTotals(part, result));
    }
    boolean scales = node.is(Node.Kind.BINARY, "*") || node.is(Node.Kind.BINARY, "/");
    if (scales && node.child(1).kind() == Node.Kind.LITERAL) {
      return addsUpTotals(node.child(0), result);
    }
    boolean rounds =
        node.isCallOf("round")
            || (node.kind() == Node.Kind.CALL && node.child(0).is(Node.Kind.MEMBER, "round"));
    if (rounds && !node.arguments().isEmpty()) {
      return addsUpTotals(node.child(1), result);
    }
    return node.kind() == Node.Kind.FREE
        && (result.terms.stream().anyMatch(term -> term.field.equals(node.text()))
            || results.subList(0, results.indexOf(result)).stream()
                .anyMatch(earlier -> earlier.name.equals(node.text()) && isTotal(earlier)));
  }

  /** The field of which this result is a typical or extreme value, such as the mean; or null. */
  public @Nullable List<String> fieldSummedUpBy(String name) {
    for (Result result : results) {
      if (result.name.equals(name) && result.terms.size() == 1 && !isTotal(name)) {
        Script argument = inputs.get(result.terms.get(0).input).argument;
        return argument == null ? null : argument.analysis().pathOf(argument.body());
      }
    }
    return null;
  }

  /**
   * Whether the result of this name is some count divided by that of all events, and so at most 1.
   */
  public boolean isShare(String name) {
    return results.stream()
        .filter(result -> result.name.equals(name) && result.terms.size() == 2)
        .anyMatch(
            result ->
                result.formula != null
                    && isRatioOfTerms(result.formula.body())
                    && result.terms.stream().allMatch(term -> term.aggregate.name().equals("count"))
                    && inputs.get(result.terms.get(1).input).argument == null);
  }

  /** Whether the first of these results is a count, and the second that of all events. */
  public boolean arePartAndWhole(String part, String whole) {
    List<Input> both =
        Stream.of(part, whole)
            .flatMap(
                name ->
                    results.stream()
                        .filter(result -> result.name.equals(name) && result.formula == null))
            .flatMap(result -> counts(result.name::equals).stream())
            .toList();
    return both.size() == 2 && both.get(1).argument == null;
  }

  private static boolean isRatioOfTerms(Node formula) {
    Node ratio =
        formula.isCallOf("round") && !formula.arguments().isEmpty() ? formula.child(1) : formula;
    return ratio.is(Node.Kind.BINARY, "/")
        && ratio.children().stream().allMatch(side -> side.has(Node.Flag.STANDS_IN));
  }

  /** What feeds the counts in the results whose names pass the test. */
  public List<Input> counts(Predicate<String> isWanted) {
    return results.stream()
        .filter(result -> isWanted.test(result.name))
        .flatMap(result -> result.terms.stream())
        .filter(term -> term.aggregate.name().equals("count"))
        .map(term -> inputs.get(term.input))
        .toList();
  }

  public boolean needsTimeSpan() {
    return results.stream()
        .flatMap(result -> result.terms.stream())
        .anyMatch(term -> term.aggregate.needsTimeSpan());
  }

  public boolean readsTime() {
    return inputs.stream().anyMatch(input -> input.type.readsTime());
  }

  /**
   * Whether some aggregate may parse its values as times, which can include the event's own
   * timestamp.
   */
  public boolean comparesTimes() {
    return inputs.stream().anyMatch(input -> input.type.input() == InputType.NUMBER_OR_TIME);
  }

  /** The scripts that run on each row. */
  public List<Script> formulas() {
    return results.stream().map(Result::formula).filter(Objects::nonNull).toList();
  }
}
