package dev.weir.script.syntax;

import dev.weir.script.syntax.Node.Kind;
import dev.weir.value.Bool;
import java.util.ArrayList;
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

  /** These give a new text, and leave the old one as it is. */
  private static final List<String> TEXT_METHODS =
      List.of("replace", "replaceAll", "slice", "substring", "trim", "toLowerCase", "toUpperCase");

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
        if (node.child(1).is(Kind.UNARY, "-") && node.child(1).child(0).literal().isNumber()) {
          throw source.error(
              "an index does not count from the end; write .at(-1)", node.child(1).start());
        }
      }
      case FOR_EACH -> checkLoop(node);
      case STATEMENT -> checkResultIsUsed(node.child(0));
      default -> {}
    }
  }

  private void checkBinary(Node node, Node left, Node right) {
    if (node.isComparison()) {
      node.children().forEach(this::checkConstant);
      checkExactQuotient(node, left, right);
    }
    String problem =
        switch (node.text()) {
          case "," -> problemWithComma(left, right);
          case "^" -> isDecimal(right) ? "^ is no power in JavaScript; write **" : null;
          case "|", "&" ->
              takesComparison(left, right)
                  ? "the comparison comes before "
                      + node.text()
                      + "; for several values write […].includes(x), and for bits (x & 4) == 4"
                  : null;
          case "in" ->
              right.kind() == Kind.ARRAY || !globals.itemsOf(right).isEmpty()
                  ? "in looks at an array's indexes, not its values; write […].includes(x), or has(x) for a Set"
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
        && left.child(1).text().equals("100")
        && right.kind() == Kind.LITERAL
        && right.text().matches("[1-5]")) {
      throw source.error("/ keeps the fraction; write Math.floor(x / 100)", left.operatorStart());
    }
  }

  private void checkLoop(Node loop) {
    Node variable = loop.child(0);
    int body = loop.children().size() - 1;
    if (variable.kind() != Kind.LOCAL) {
      return;
    }
    List<Node> nodes = new ArrayList<>();
    loop.child(body).walk(nodes::add);
    boolean takesItems =
        loop.child(body - 1).kind() == Kind.ARRAY
            || nodes.stream().anyMatch(node -> isFieldOf(variable, node, nodes));
    if (loop.text().equals("in") && takesItems) {
      throw source.error("for…in gives indexes and names; for the items, write of", variable.end());
    }
    if (nodes.stream().noneMatch(node -> node.is(Kind.LOCAL, variable.text()))) {
      for (Node node : nodes) {
        if (node.is(Kind.MEMBER, variable.text())) {
          throw source.error(
              "this is the field called %1$s; for the one that the variable names, write [%1$s]"
                  .formatted(variable.text()),
              node.start());
        }
      }
    }
  }

  /** A name has only methods and a length. */
  private static boolean isFieldOf(Node variable, Node node, List<Node> all) {
    return node.property() != null
        && !"length".equals(node.property())
        && node.child(0).is(Kind.LOCAL, variable.text())
        && all.stream().noneMatch(call -> call.kind() == Kind.CALL && call.child(0).equals(node));
  }

  private void checkResultIsUsed(Node call) {
    if (script.purpose() != Purpose.EXEC || call.kind() != Kind.CALL) {
      return;
    }
    boolean onlyGivesText =
        call.child(0).kind() == Kind.MEMBER
            ? TEXT_METHODS.contains(call.child(0).text())
                && call.arguments().stream().noneMatch(Node::isCode)
            : FieldEdits.HASHES.stream()
                .anyMatch(name -> call.isCallOf(name) && !globals.isDeclared(name));
    if (onlyGivesText) {
      throw source.error("this changes nothing; assign its result, as in e.x = …", call.start());
    }
  }

  /** In Python, {@code //} divides. A real comment does not read as the rest of a formula. */
  void checkComment() {
    String text = source.text().strip();
    List<Node> statements = script.body().children();
    if (!text.contains("//") || text.contains("\n") || statements.isEmpty()) {
      return;
    }
    Matcher rest =
        Pattern.compile("//\\s*+(?:[\\w.]++\\s*+(?:[<>]=?|[=!]==?)\\s*+[\\w.]++|[\\d.]++)\\s*+;?$")
            .matcher(source.text());
    if (rest.find() && !isWithinText(rest.start())) {
      throw source.error("// starts a comment; to divide, write Math.floor(a / b)", rest.start());
    }
  }

  private boolean isWithinText(int position) {
    List<Node> nodes = new ArrayList<>();
    script.body().walk(nodes::add);
    return nodes.stream()
        .anyMatch(
            node -> node.kind() == Kind.REGEX && node.start() <= position && position < node.end());
  }
}
