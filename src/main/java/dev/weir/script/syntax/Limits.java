package dev.weir.script.syntax;

import static java.lang.Double.NaN;

import dev.weir.script.syntax.Node.Kind;
import dev.weir.value.Num;
import dev.weir.value.Numbers;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What a script's comparisons with numbers say about the fields in them. */
public final class Limits {
  /**
   * Stands for a variable of the shared code or an entry of a table, whose value is not known yet.
   */
  private static final double SOME_LIMIT = 1000;

  private final FieldScope scope;
  private final Globals globals;
  private final Set<List<String>> withErrorStatus = new LinkedHashSet<>();

  /** The fields in comparisons that hold for 0, such as {@code x < 5}. */
  private final Set<List<String>> trueForZero = new HashSet<>();

  /** The fields in comparisons that do not, such as {@code x > 5}. */
  private final Set<List<String>> falseForZero = new HashSet<>();

  Limits(FieldScope scope, Globals globals) {
    this.scope = scope;
    this.globals = globals;
  }

  /**
   * The fields that it compares with a limit or with each other, in a way that gives this answer if
   * they are 0.
   */
  public Set<List<String>> comparedSoThatZeroGives(boolean answer) {
    return answer ? trueForZero : falseForZero;
  }

  /** The fields that it compares with a limit at which HTTP's errors start. */
  public Set<List<String>> comparedWithErrorStatus() {
    return withErrorStatus;
  }

  void noteEquality(Node comparison) {
    List<String> left = scope.pathOf(comparison.child(0));
    List<String> right = scope.pathOf(comparison.child(1));
    boolean asksForEqual = comparison.text().startsWith("=");
    if (left != null && isConstant(comparison.child(1))) {
      boolean isZero = valueForZero(comparison.child(1), new HashSet<>()) == 0;
      comparedSoThatZeroGives(asksForEqual == isZero).add(left);
    } else if (left != null && right != null) {
      comparedSoThatZeroGives(!asksForEqual).addAll(List.of(left, right));
    }
  }

  void noteOrder(Node comparison) {
    Set<List<String>> fields = new LinkedHashSet<>();
    double left = valueForZero(comparison.child(0), fields);
    boolean limitIsRight = !fields.isEmpty();
    double right = valueForZero(comparison.child(1), fields);
    Node side = withoutConversion(comparison.child(limitIsRight ? 0 : 1));
    double limit = limitIsRight ? right : left;
    // With several fields, only a difference counts: total - failed > 0 needs events, while
    // errors < total / 100 limits a share, and says nothing of a span that has none.
    boolean isDifference =
        fields.size() > 1 && side.is(Kind.BINARY, "-") && isConstant(comparison.child(1));
    if (Double.isNaN(left - right) || (fields.size() != 1 && !isDifference)) {
      return;
    }

    boolean holds =
        left == right
            ? comparison.text().endsWith("=")
            : (left < right) == comparison.text().startsWith("<");
    List<String> path = fields.iterator().next();
    comparedSoThatZeroGives(holds).add(path);
    if (scope.pathOf(side) != null && limit >= 399 && limit <= 500) {
      withErrorStatus.add(path);
    }
  }

  private boolean isConstant(Node node) {
    Set<List<String>> fields = new HashSet<>();
    return !Double.isNaN(valueForZero(node, fields)) && fields.isEmpty();
  }

  /** What the arithmetic gives if its fields are 0, or NaN if that is not known. */
  private double valueForZero(Node given, Set<List<String>> fields) {
    Node node = withoutConversion(given);
    if (Numbers.numeric(globals.valueOf(node)) instanceof Num constant) {
      return constant.value();
    }
    List<String> path = scope.pathOf(node);
    if (path != null) {
      fields.add(path);
      return 0;
    }
    if (isOfVariable(node) && !node.isNothing()) {
      return SOME_LIMIT;
    }
    if (node.is(Kind.UNARY, "-")) {
      return -valueForZero(node.child(0), fields);
    }
    if (node.kind() == Kind.CALL && node.child(0).is(Kind.MEMBER, "abs")) {
      return node.arguments().isEmpty() ? NaN : Math.abs(valueForZero(node.child(1), fields));
    }
    if (node.kind() != Kind.BINARY) {
      return NaN;
    }
    double left = valueForZero(node.child(0), fields);
    double right = valueForZero(node.child(1), fields);
    return switch (node.text()) {
      case "+" -> left + right;
      case "-" -> left - right;
      case "*" -> left * right;
      case "/" -> left / right;
      default -> NaN;
    };
  }

  /** Whether it reads a variable and no field, as {@code limits[service].least} does. */
  private boolean isOfVariable(Node node) {
    return node.isAccess()
        ? isOfVariable(node.child(0))
        : node.kind() == Kind.FREE && scope.pathOrEvent(node) == null;
  }

  private static Node withoutConversion(Node side) {
    boolean converts =
        side.isCallOf("Number") || side.isCallOf("parseInt") || side.isCallOf("parseFloat");
    if (converts && !side.arguments().isEmpty()) {
      return side.arguments().get(0);
    }
    return side.is(Kind.UNARY, "+") ? side.child(0) : side;
  }
}
