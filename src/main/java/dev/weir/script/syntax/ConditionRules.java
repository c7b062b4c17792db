package dev.weir.script.syntax;

import dev.weir.event.Level;
import dev.weir.event.Meta;
import dev.weir.event.Roles;
import dev.weir.script.syntax.Node.Kind;
import dev.weir.text.Spelling;
import dev.weir.value.Num;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/**
 * Refuses conditions that are valid JavaScript but cannot mean what they say. Each of them would
 * give the same answer for every event, or a wrong one, with no error.
 */
final class ConditionRules {
  private static final List<String> LEVELS =
      Arrays.stream(Level.values()).map(Level::toString).toList();
  private static final String USE_IS_LEVEL = "; for a level or worse, write is_level(\"warn+\")";

  private final Script script;
  private final ScriptText source;
  private final Globals globals;
  private final Analysis analysis;
  private final boolean namesAnything;

  private ConditionRules(Script script, Globals globals) {
    this.script = script;
    this.source = script.source();
    this.globals = globals;
    this.analysis = script.analysis();
    this.namesAnything = script.body().contains(node -> node.kind() == Kind.FREE);
  }

  /** Throws a UsageError. */
  static void enforce(Script script, Globals globals) {
    ConditionRules rules = new ConditionRules(script, globals);
    if (script.purpose().givesValue()) {
      script.body().walk(rules::checkExpression);
    }
    script.body().walk(rules::checkLevelComparison);

    if (script.purpose() == Purpose.FILTER) {
      rules.checkFilter(script);
    }
    for (Node call : script.analysis().assertions) {
      if (!call.arguments().isEmpty()) {
        call.child(1).walk(rules::checkExpression);
        rules.checkTest(call.child(1));
      }
      if (call.arguments().size() == 2
          && call.child(2).kind() == Kind.LITERAL
          && !(call.child(2).literal() instanceof Text)) {
        throw script.error(
            "the second argument is only a message; write assert(a == b)", call.child(2));
      }
    }
  }

  private void checkFilter(Script script) {
    Node result = script.result();
    if (result == null) {
      return;
    }
    List<Node> statements = script.body().children();
    for (Node statement : statements.subList(0, statements.size() - 1)) {
      if (statement.kind() == Kind.STATEMENT) {
        refuseUnused(statement.child(0));
      }
    }
    checkTest(result);
  }

  /** Checks a node whose truth is asked for. */
  private void checkTest(Node node) {
    if (node.kind() == Kind.REGEX) {
      throw source.error(
          "a regex alone is always true; test something with it, as in /…/.test(line)",
          node.start());
    }
    if (node.kind() == Kind.LITERAL
        && node.literal() instanceof Text text
        && !text.value().isEmpty()) {
      boolean holdsCondition = text.value().matches("(?s).*[=<>!].*");
      throw source.error(
          "text alone is always true; "
              + (holdsCondition
                  ? "leave out the quotes around the condition"
                  : "compare a field with it, as in x == \"…\""),
          node.start());
    }
    if (node.kind() == Kind.LITERAL && node.literal() instanceof Num number && number.value() > 1) {
      throw source.error(
          "a number alone is always true; compare a field with it, as in x == " + number,
          node.start());
    }
    if (node.kind() == Kind.CALL
        && node.child(0).isAccess()
        && !isOwnObject(node.child(0).child(0))) {
      checkTestedMethod(Objects.toString(node.child(0).property()), node);
    }
    if (node.kind() == Kind.FUNCTION) {
      throw source.error(
          "a function alone is always true; write its body, with e or bare names for the event",
          node.start());
    }
    if (node.kind() == Kind.FREE && globals.isFunction(node.text())) {
      throw source.error(
          "a function alone is always true; call it, as in " + node.text() + "(e)", node.start());
    }
    if (node.is(Kind.BINARY, ",")) {
      refuseUnused(node.child(0));
      checkTest(node.child(1));
    } else if (node.is(Kind.UNARY, "!")
        || node.is(Kind.BINARY, "&&")
        || node.is(Kind.BINARY, "||")) {
      node.children().forEach(this::checkTest);
    }
  }

  /** An object of the shared code may have a method of its own with an array method's name. */
  private boolean isOwnObject(Node node) {
    return script.isSharedName(node) && globals.itemsOf(node).isEmpty();
  }

  private void checkTestedMethod(String method, Node call) {
    String problem =
        switch (method) {
          case "indexOf", "search" ->
              "this gives -1, which is true, when nothing is found; write includes(…) or /…/.test(…)";
          case "findIndex" -> "this gives -1, which is true, when nothing is found; write some(…)";
          case "filter", "map", "flatMap" ->
              "an array is true even if it is empty; write some(…) or every(…)";
          case "forEach" -> "forEach gives nothing; write some(…) or every(…)";
          default -> null;
        };
    if (problem != null) {
      throw source.error(problem, call.start());
    }
  }

  private void refuseUnused(Node node) {
    if (node.isComparison() || node.is(Kind.UNARY, "!")) {
      throw source.error(
          "only the last condition would count; join them with && or ||", node.start());
    }
  }

  /** This mistake is plain in any script, and not only in a condition. */
  private void checkLevelComparison(Node node) {
    if (node.isComparison() && node.children().stream().anyMatch(ConditionRules::isMetaLevel)) {
      checkExpression(node);
    }
  }

  private void checkExpression(Node node) {
    checkQuotedName(node);
    if (node.isAccess() && node.child(0).is(Kind.FREE, "meta")) {
      checkMetaName(node);
    } else if (node.isComparison()) {
      checkComparison(node, node.child(0), node.child(1));
      checkComparison(node, node.child(1), node.child(0));
    } else if (node.is(Kind.BINARY, "||")) {
      checkAlternative(node);
    } else if (node.kind() == Kind.CALL
        && node.children().size() == 2
        && node.child(0).is(Kind.MEMBER, "includes")
        && node.child(0).child(0).kind() == Kind.ARRAY
        && isMetaLevel(node.child(1))) {
      node.child(0).child(0).children().forEach(this::checkLevelValue);
    } else if (node.kind() == Kind.CALL && node.children().size() == 2) {
      checkSearch(node.child(0), node.child(1));
    }
  }

  /**
   * SQL puts a column's name in quotes, where JavaScript reads only text. A shell may also have put
   * a word there, as in {@code "$STRICT" == "yes" && is_level("warn")}, so that form is allowed.
   */
  private void checkQuotedName(Node test) {
    List<Node> operands = operandsOf(test);
    if (operands.isEmpty() || !operands.stream().allMatch(ConditionRules::isWrittenOut)) {
      return;
    }
    Node subject = operands.get(0);
    if (subject.literal() instanceof Text name
        && subject.kind() == Kind.LITERAL
        && name.value().matches("[\\p{L}@_].*")
        && (!namesAnything || name.value().contains(" ") || operands.get(1).literal().isNumber())) {
      throw source.quotedName(subject);
    }
  }

  /** What a comparison or a search looks at, and then what it looks for; none for other nodes. */
  private static List<Node> operandsOf(Node test) {
    if (test.kind() == Kind.CALL
        && test.children().size() == 2
        && test.child(0).kind() == Kind.MEMBER) {
      Node receiver = test.child(0).child(0);
      if (List.of("test", "includes", "startsWith", "endsWith", "match")
          .contains(test.child(0).text())) {
        return receiver.kind() == Kind.LITERAL
            ? List.of(receiver, test.child(1))
            : List.of(test.child(1), receiver);
      }
    }
    return test.isComparison() ? test.children() : List.of();
  }

  private static boolean isWrittenOut(Node node) {
    return node.kind() == Kind.LITERAL
        || node.kind() == Kind.REGEX
        || (node.kind() == Kind.ARRAY
            && node.children().stream().allMatch(ConditionRules::isWrittenOut));
  }

  private void checkSearch(Node callee, Node sought) {
    if (callee.is(Kind.MEMBER, "test")
        && callee.child(0).kind() == Kind.REGEX
        && sought.is(Kind.FREE, "e")) {
      throw source.error(
          "the event's text is only [object Object]; search meta.line, or JSON.stringify(e)",
          sought.start());
    }
    if (callee.kind() == Kind.MEMBER
        && List.of("includes", "startsWith", "endsWith").contains(callee.text())
        && callee.child(0).kind() == Kind.CALL
        && globals.valueOf(sought) instanceof Text text) {
      checkLetterCase(Objects.toString(callee.child(0).child(0).property()), text.value(), sought);
    }
  }

  private void checkMetaName(Node access) {
    String name = access.property();
    if (name != null && !Meta.NAMES.contains(name) && !name.equals("get_path")) {
      String suggestion = Spelling.suggestion(name, Meta.NAMES);
      throw source.error(
          "meta has no "
              + name
              + (suggestion.isEmpty()
                  ? "; it has "
                      + String.join(", ", Meta.NAMES)
                      + ", and a field called meta is e.meta"
                  : suggestion),
          access.start());
    }
  }

  /** As decimals, 2.10 equals 2.1 and is less than 2.9. */
  private void checkVersion(Node comparison, Node side, Node other) {
    List<String> path = analysis.pathOf(side);
    String written = other.kind() == Node.Kind.LITERAL ? other.text().replaceAll("[\"']", "") : "";
    if (path == null
        || !String.join(".", path).toLowerCase(Locale.ROOT).endsWith("version")
        || !written.matches("\\d+\\.[1-9]\\d")) {
      return;
    }
    if (comparison.isOrdering()) {
      throw source.error(
          "versions do not compare as numbers; compare the parts, from String(x).split(\".\")",
          other.start());
    }
    if (other.literal().isNumber() && written.endsWith("0")) {
      throw source.error("as a number this loses its last 0; write it in quotes", other.start());
    }
  }

  /** Checks one side of a comparison against the other. */
  private void checkComparison(Node comparison, Node side, Node other) {
    checkVersion(comparison, side, other);
    if (side.kind() == Kind.FREE
        && other.is(Kind.FREE, side.text())
        && globals.isDeclared(side.text())) {
      throw source.error(
          "both sides are the variable; the field is e." + side.text(), side.start());
    }
    Value constant = globals.valueOf(other);
    if (side.isComparison()
        && !side.has(Node.Flag.PARENTHESIZED)
        && side.isOrdering() == comparison.isOrdering()) {
      throw source.error(
          "comparisons cannot be chained; write a <= x && x < b", comparison.operatorStart());
    }
    if (side.is(Kind.UNARY, "!")
        && !side.has(Node.Flag.PARENTHESIZED)
        && (constant instanceof Num || constant instanceof Text)) {
      throw source.error(
          "! applies before the comparison; write !(a " + comparison.text() + " b)", side.start());
    }
    if (other.is(Kind.BINARY, "||") && other.child(0).kind() == Kind.LITERAL) {
      throw source.error(
          "only the first of these would count; write […].includes(x)", other.start());
    }
    if (comparison.isOrdering()
        && constant instanceof Text amount
        && amount.value().matches("[\\d.]+ ?([mµun]?s|[mh]|[KMG]i?B)")) {
      throw source.error(
          "amounts would be compared in the order of the alphabet; compare numbers, as in parse_duration(x) > 1000",
          other.start());
    }
    if (other.kind() == Kind.REGEX || other.kind() == Kind.ARRAY) {
      throw source.error(
          other.kind() == Kind.REGEX
              ? "nothing equals a regex; write /…/.test(x)"
              : "nothing equals an array; write "
                  + (other.children().isEmpty() ? "x.length == 0" : "[…].includes(x)"),
          other.start());
    }
    if (comparison.isOrdering()
        && (isMetaLevel(side) || (isLevelField(side) && isLevelWord(constant)))) {
      throw source.error(
          "levels would be compared in the order of the alphabet" + USE_IS_LEVEL,
          comparison.operatorStart());
    }
    if (isMetaLevel(side)) {
      checkLevelValue(other);
    }
    if (!comparison.isOrdering() && side.kind() == Kind.CALL && constant instanceof Text text) {
      checkLetterCase(Objects.toString(side.child(0).property()), text.value(), other);
    }
  }

  private void checkLetterCase(String method, String text, Node literal) {
    if ((method.equals("toLowerCase") && !text.equals(text.toLowerCase(Locale.ROOT)))
        || (method.equals("toUpperCase") && !text.equals(text.toUpperCase(Locale.ROOT)))) {
      throw source.error(method + "() never gives text in this letter case", literal.start());
    }
  }

  /** Refuses {@code x == "a" || "b"}. */
  private void checkAlternative(Node logical) {
    Node right = logical.child(1);
    boolean isValue =
        right.kind() == Kind.LITERAL
            && (right.literal() instanceof Text || right.literal() instanceof Num);
    Node left = logical.child(0);
    if (isValue && right.literal().isTruthy() && left.isComparison()) {
      throw source.error("this value alone is always true; write […].includes(x)", right.start());
    }
  }

  private void checkLevelValue(Node node) {
    Value constant = globals.valueOf(node);
    if (!constant.isAbsent() && !LEVELS.contains(constant.toString())) {
      throw source.error(
          "meta.level is one of " + String.join(", ", LEVELS) + ", in lower case" + USE_IS_LEVEL,
          node.start());
    }
  }

  private boolean isLevelField(Node node) {
    List<String> path = analysis.pathOf(node);
    return path != null
        && Roles.COMMON.levelNames().stream().anyMatch(String.join(".", path)::equalsIgnoreCase);
  }

  private static boolean isLevelWord(Value value) {
    return value instanceof Text word
        && word.value().length() > 1
        && Level.named(word.value()) != null;
  }

  private static boolean isMetaLevel(Node node) {
    return "level".equals(node.property()) && node.child(0).is(Kind.FREE, "meta");
  }
}
