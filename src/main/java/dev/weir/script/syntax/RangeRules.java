package dev.weir.script.syntax;

import dev.weir.script.syntax.Node.Kind;
import dev.weir.value.Num;
import dev.weir.value.Value;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Refuses two tests of one value that together are always true, or never. */
final class RangeRules {
  private final Script script;
  private final Globals globals;

  RangeRules(Script script, Globals globals) {
    this.script = script;
    this.globals = globals;
  }

  /** Throws a UsageError. */
  void check(Node node) {
    if (!node.is(Kind.BINARY, "&&") && !node.is(Kind.BINARY, "||")) {
      return;
    }
    List<Node> tests = partsOf(node, node.text()).filter(this::comparesWithConstant).toList();
    for (int i = 0; i < tests.size(); i++) {
      for (Node later : tests.subList(i + 1, tests.size())) {
        if (subjectOf(tests.get(i)).equals(subjectOf(later))) {
          checkPair(tests.get(i), later, node);
        }
      }
    }
  }

  /** A field's path, so that {@code x} and {@code e.x} are the same; otherwise the source text. */
  private List<String> subjectOf(Node test) {
    return Objects.requireNonNullElse(
        script.analysis().pathOf(test.child(0)), List.of("", script.sourceOf(test.child(0))));
  }

  private static Stream<Node> partsOf(Node node, String operator) {
    return node.is(Kind.BINARY, operator)
        ? node.children().stream().flatMap(part -> partsOf(part, operator))
        : Stream.of(node);
  }

  private boolean comparesWithConstant(Node test) {
    return test.isComparison() && !globals.valueOf(test.child(1)).isAbsent();
  }

  private void checkPair(Node one, Node other, Node logical) {
    boolean isOr = logical.text().equals("||");
    Value first = globals.valueOf(one.child(1));
    Value second = globals.valueOf(other.child(1));
    // With one constant or a 0, as in x < 5 || x >= 0, it asks whether x is a number at all.
    if (first.toString().equals(second.toString())
        || (isOr && one.isOrdering() && List.of(first, second).contains(new Num(0)))) {
      return;
    }
    boolean isFixed;
    if (one.child(1).literal() instanceof Num a && other.child(1).literal() instanceof Num b) {
      double low = Math.min(a.value(), b.value());
      double high = Math.max(a.value(), b.value());
      isFixed =
          DoubleStream.of(low - 1, low, (low + high) / 2, high, high + 1)
              .allMatch(
                  x -> holds(one, x, a.value()) == isOr || holds(other, x, b.value()) == isOr);
    } else {
      String operator = isOr ? "!=" : "==";
      // Under ==, one value may well equal both a number and a text.
      isFixed =
          one.text().startsWith(operator)
              && other.text().startsWith(operator)
              && (isOr || first.getClass() == second.getClass());
    }
    if (isFixed) {
      throw script
          .source()
          .error(
              isOr
                  ? "every value meets one of these two; join them with &&"
                  : "no value meets both of these; join them with ||",
              logical.operatorStart());
    }
  }

  private static boolean holds(Node test, double value, double limit) {
    if (value == limit) {
      return test.text().endsWith("=") && !test.text().startsWith("!");
    }
    return test.text().startsWith("!") || test.text().startsWith(value < limit ? "<" : ">");
  }
}
