package dev.weir.script.syntax;

import dev.weir.script.syntax.Node.Kind;
import dev.weir.value.Bool;
import dev.weir.value.Text;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Refuses, in any script, the operators and statements that are written as in Python, SQL or awk.
 * JavaScript runs them, but with another meaning or with no effect.
 */
final class OperatorRules {
  private static final Map<String, String> CONSTANTS =
      Map.of(
          "True", "true", "TRUE", "true", "False", "false", "FALSE", "false", "None", "null",
          "NULL", "null", "nil", "null");

  /** No field is likely to have these names, so they are methods whose brackets were left out. */
  private static final List<String> BARE_METHODS = List.of("toLowerCase", "toUpperCase", "getTime");

  private final Script script;
  private final ScriptText source;
  private final Globals globals;

  OperatorRules(Script script, Globals globals) {
    this.script = script;
    this.source = script.source();
    this.globals = globals;
  }

  /** Throws a UsageError. */
  void check(Node node) {
    switch (node.kind()) {
      case BINARY -> checkBinary(node, node.child(0), node.child(1));
      case INDEX -> {
        if (node.child(1).is(Kind.UNARY, "-")
            && node.child(1).child(0).literal().isNumber()
            && (script.fieldOf(node.child(0)) != null || node.child(0).kind() == Kind.CALL)) {
          throw source.error(
              "an index does not count from the end; write .at(-1)", node.child(1).start());
        }
      }
      case ASSIGNMENT -> node.arguments().forEach(this::checkConstant);
      case FOR_EACH -> checkLoop(node);
      case FUNCTION -> {
        if (node.literal() instanceof Text parameter) {
          checkVariableAsName(parameter.value(), node);
        }
      }
      case CALL -> {
        if (node.child(0).is(Kind.MEMBER, "abs")
            && node.arguments().stream().anyMatch(Node::isComparison)) {
          throw source.error(
              "the comparison is within the brackets; write Math.abs(a - b) < x",
              node.child(1).start());
        }
      }
      case MEMBER -> {
        if (node.text().equals("assert") && node.child(0).is(Kind.FREE, "console")) {
          throw source.error("write assert(…), with no console before it", node.start());
        }
      }
      default -> {}
    }
  }

  private void checkBinary(Node node, Node left, Node right) {
    if (node.isComparison()) {
      node.children().forEach(this::checkConstant);
      checkExactQuotient(node, left, right);
      if (right.is(Kind.FREE, "NaN") && script.purpose().givesValue()) {
        throw source.error("nothing equals NaN; write Number.isNaN(x)", right.start());
      }
    }
    if (node.isComparison() || node.text().equals("-")) {
      node.children().forEach(this::checkIsCalled);
    }
    String problem =
        switch (node.text()) {
          case "??", "||" ->
              startsWithDefault(right)
                      && (node.text().equals("??")
                          || right.children().stream().allMatch(OperatorRules::isConstant))
                  ? "the right side is worked out first; write (x "
                      + node.text()
                      + " 0) in brackets"
                  : null;
          case "," -> problemWithComma(left, right);
          case "^" ->
              isDecimal(right)
                      && (left.isComparison()
                          || left.is(Kind.BINARY, "*")
                          || left.text().matches("2|10|1000|1024"))
                  ? "^ is no power in JavaScript; write **"
                  : null;
          case "|", "&" ->
              takesComparison(left, right)
                  ? "the comparison comes before "
                      + node.text()
                      + "; for several values write […].includes(x), and for bits (x & 4) == 4"
                  : null;
          default -> null;
        };
    if (problem != null) {
      throw source.error(problem, node.operatorStart());
    }
  }

  /**
   * As in {@code x == 1 | 2} and {@code x & 4 == 4}. Between two real tests, the sign does work.
   */
  private static boolean takesComparison(Node left, Node right) {
    return (left.isComparison() && isConstant(right))
        || (right.isComparison() && right.children().stream().allMatch(OperatorRules::isConstant));
  }

  /** As the right side of {@code x ?? 0 > 5} does. */
  private static boolean startsWithDefault(Node operation) {
    if (operation.kind() != Kind.BINARY
        || operation.has(Node.Flag.PARENTHESIZED)
        || FieldScope.isChoice(operation)) {
      return false;
    }
    Node first = operation.child(0);
    return (isConstant(first) && !first.literal().isTruthy() && !operation.text().equals("+"))
        || startsWithDefault(first);
  }

  private void checkIsCalled(Node operand) {
    if (operand.kind() == Kind.MEMBER
        && (BARE_METHODS.contains(operand.text())
            || (operand.text().equals("now") && operand.child(0).is(Kind.FREE, "Date")))) {
      throw source.error(
          "this is a function; call it, as in " + operand.text() + "()", operand.start());
    }
  }

  private static boolean isConstant(Node node) {
    return node.kind() == Kind.LITERAL && !(node.literal() instanceof Bool);
  }

  /** A mask for bits is written in hex or binary. */
  private static boolean isDecimal(Node node) {
    return node.kind() == Kind.LITERAL && node.text().matches("[2-9]|[1-9]\\d");
  }

  private static @Nullable String problemWithComma(Node left, Node right) {
    if (left.is(Kind.UNARY, "delete") && right.isAccess()) {
      return "delete takes one field, so the next would stay; write delete e.a; delete e.b";
    }
    // Bundled libraries call a method without its object as (0, a.b)().
    boolean isIdle =
        (left.kind() == Kind.LITERAL && !left.text().equals("0"))
            || (left.isAccess() && left.root().is(Kind.FREE, "e"));
    return isIdle
        ? "only the last of these would count, since JavaScript has no tuples; test with […].includes(x), and give each field its own delete"
        : null;
  }

  private void checkConstant(Node side) {
    String meant =
        side.kind() == Kind.FREE && !globals.isDeclared(side.text())
            ? CONSTANTS.get(side.text())
            : null;
    if (meant != null) {
      throw source.error(
          "in JavaScript this is %s; the text is \"%s\", and a field of that name e.%2$s"
              .formatted(meant, side.text()),
          side.start());
    }
  }

  private void checkExactQuotient(Node comparison, Node left, Node right) {
    if (!comparison.isOrdering()
        && left.is(Kind.BINARY, "/")
        && script.sourceOf(left.child(0)).matches("(?i).*(?:status|code).*")
        && left.child(1).text().equals("100")
        && right.kind() == Kind.LITERAL
        && right.text().matches("[1-5]")) {
      throw source.error("/ keeps the fraction; write Math.floor(x / 100)", left.operatorStart());
    }
  }

  private void checkLoop(Node loop) {
    Node variable = loop.child(0);
    Node collection = loop.child(loop.children().size() - 2);
    Node body = loop.child(loop.children().size() - 1);
    if (variable.kind() != Kind.LOCAL) {
      return;
    }
    boolean takesItems =
        collection.kind() == Kind.ARRAY
            || body.contains(node -> isFieldOf(variable, node) && !body.calls(node));
    if (loop.text().equals("in") && takesItems) {
      throw source.error("for…in gives indexes and names; for the items, write of", variable.end());
    }
    checkVariableAsName(variable.text(), body);
  }

  /** As in {@code delete e.k}, where nothing else uses the variable {@code k}. */
  private void checkVariableAsName(String variable, Node code) {
    List<Node> members = code.find(node -> node.is(Kind.MEMBER, variable));
    if (!members.isEmpty() && !code.contains(node -> node.is(Kind.LOCAL, variable))) {
      throw source.error(
          "this is the field called %1$s; for the one that the variable names, write [%1$s]"
              .formatted(variable),
          members.get(0).start());
    }
  }

  /** The variable of a for…in loop is text, which has a length but no fields. */
  private static boolean isFieldOf(Node variable, Node node) {
    return node.property() != null
        && !"length".equals(node.property())
        && node.child(0).is(Kind.LOCAL, variable.text());
  }

  /** In Python, {@code //} divides. A real comment does not read as the rest of a formula. */
  void checkComment() {
    String text = source.text().strip();
    if (!text.contains("//") || text.contains("\n") || script.body().children().isEmpty()) {
      return;
    }
    Matcher rest =
        Pattern.compile("//\\s*+(?:[\\w.]++\\s*+(?:[<>]=?|[=!]==?)\\s*+[\\w.]++|[\\d.]++)\\s*+;?$")
            .matcher(source.text());
    // A number alone may be a remark on a comparison or a shift that is already whole.
    if (rest.find()
        && !isWithinRegex(rest.start())
        && !(rest.group().matches("[^<>=]*")
            && text.substring(0, text.lastIndexOf("//")).matches(".*(?:[<>]|[=!]=).*"))) {
      throw source.error("// starts a comment; to divide, write Math.floor(a / b)", rest.start());
    }
  }

  private boolean isWithinRegex(int position) {
    return script
        .body()
        .contains(
            node -> node.kind() == Kind.REGEX && node.start() <= position && position < node.end());
  }
}
