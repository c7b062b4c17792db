package dev.weir.script.syntax;

import dev.weir.script.syntax.Node.Kind;
import dev.weir.text.Words;
import dev.weir.value.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Refuses the code that has no effect: a value that nothing takes, and a change to a variable that
 * nothing reads. Such code looks as if it checked or redacted something.
 */
final class IdleCode {
  /** These methods only give a value, as long as their callback does no more. */
  private static final List<String> PURE_METHODS =
      Words.in(
          "replace replaceAll slice substring trim toLowerCase toUpperCase split includes startsWith endsWith"
              + " map flatMap filter forEach some every find concat");

  private static final List<String> ADDING_METHODS = List.of("add", "set", "push");

  private final Script script;
  private final Globals globals;

  IdleCode(Script script, Globals globals) {
    this.script = script;
    this.globals = globals;
  }

  /** Throws a UsageError. */
  void check() {
    script.body().walk(this::checkStatement);
    // A stage may read what the shared code assigns, so only the stages' own scripts are searched.
    if (script.purpose() != Purpose.SETUP && mayCheckOrRedact()) {
      checkChanges(script.body(), script.body(), 0);
    }
    if (script.purpose() == Purpose.EXEC) {
      checkReturns(script.body());
    }
  }

  /** Elsewhere a change that nothing reads does no harm. */
  private boolean mayCheckOrRedact() {
    return script.guards()
        || script
            .body()
            .contains(
                node -> node.is(Kind.ASSIGNMENT, "=") && node.child(1).literal() instanceof Text);
  }

  @SuppressWarnings("ReferenceEquality") // An equal node elsewhere is not the result.
  private void checkStatement(Node statement) {
    Node value = statement.kind() == Kind.STATEMENT ? statement.child(0) : null;
    if (value == null || value == script.result() || !isPure(value)) {
      return;
    }
    if (value.isComparison()) {
      throw script.error(
          "nothing takes the result of this comparison; write assert(…) to check it, return in a callback with braces, or = to assign",
          value);
    }
    if (value.kind() == Kind.CALL) {
      throw script.error(
          "this changes nothing; assign its result, as in e.x = …, or return it", value);
    }
  }

  private boolean isPure(Node node) {
    if (node.kind() == Kind.CALL) {
      Node callee = node.child(0);
      boolean onlyGives =
          callee.kind() == Kind.MEMBER
              ? PURE_METHODS.contains(callee.text())
                  && takesNoUnknownCode(node)
                  && !script.isSharedName(callee.child(0))
              : FieldEdits.HASHES.contains(callee.text()) && !globals.isDeclared(callee.text());
      if (!onlyGives) {
        return false;
      }
    }
    return !node.isWrite()
        && node.kind() != Kind.OTHER
        && node.children().stream().allMatch(this::isPure);
  }

  /** A function that is passed by its name may do anything. */
  private static boolean takesNoUnknownCode(Node call) {
    return call.arguments().stream()
        .noneMatch(
            argument ->
                argument.kind() == Kind.LOCAL
                    || argument.kind() == Kind.FREE
                    || argument.isAccess());
  }

  private void checkReturns(Node node) {
    if (node.kind() == Kind.RETURN
        && !node.children().isEmpty()
        && node.child(0).kind() == Kind.OBJECT) {
      throw script.error("what a stage returns is not used; write e = {…}", node);
    }
    if (!node.isCode()) {
      node.children().forEach(this::checkReturns);
    }
  }

  /**
   * @param scope the code around the node that runs from top to bottom: the script, a function, or
   *     anything that may be a loop
   * @param functions how many functions are around the node
   */
  private void checkChanges(Node node, Node scope, int functions) {
    Node target = targetOf(node);
    if (target != null
        && target.kind() == Kind.LOCAL
        && functions <= 1
        && isLastUse(target.text(), node, scope)) {
      boolean isReplaced =
          node.kind() == Kind.ASSIGNMENT
              && node.child(0).kind() == Kind.LOCAL
              && !node.child(1).isNothing();
      if (isReplaced || isOnlyCopy(target.text(), scope)) {
        throw script.error(
            "this changes only the variable %s, which nothing reads afterwards; assign to a field, as in e.list = list.map(…), or declare it in --begin to keep it between events"
                .formatted(target.text()),
            node);
      }
    }
    boolean startsScope =
        node.isCode() || node.kind() == Kind.FOR_EACH || node.kind() == Kind.OTHER;
    for (Node child : node.children()) {
      checkChanges(child, startsScope ? node : scope, functions + (node.isCode() ? 1 : 0));
    }
  }

  /** What a statement or an arrow's body replaces, or changes a member of; or null. */
  private static @Nullable Node targetOf(Node node) {
    if (node.is(Kind.ASSIGNMENT, "=") || node.is(Kind.UNARY, "delete")) {
      return node.child(0).isAccess() ? node.child(0).child(0) : node.child(0);
    }
    return node.kind() == Kind.CALL
            && node.child(0).kind() == Kind.MEMBER
            && ADDING_METHODS.contains(node.child(0).text())
        ? node.child(0).child(0)
        : null;
  }

  /**
   * Whether the variable lives only within the scope, and nothing there names it after the change.
   */
  private boolean isLastUse(String name, Node change, Node scope) {
    List<Node> within = usesOf(name, scope);
    boolean isLoopVariable = scope.kind() == Kind.FOR_EACH && scope.child(0).is(Kind.LOCAL, name);
    boolean isOwn =
        isLoopVariable
            || (scope.kind() != Kind.OTHER && within.size() == usesOf(name, script.body()).size());
    return isOwn
        && isResultDropped(change, scope)
        && within.stream().allMatch(use -> use.start() < change.end())
        && scope.children().stream()
            .flatMap(child -> child.find(Node::isCode).stream())
            .allMatch(code -> usesOf(name, code).isEmpty());
  }

  /** In {@code list.map(a => a = f(a))} the value of the assignment is still used. */
  private boolean isResultDropped(Node change, Node scope) {
    List<Node> parents = script.body().find(node -> node.children().contains(change));
    if (parents.stream().anyMatch(parent -> parent.kind() == Kind.STATEMENT)) {
      return !change.equals(script.result());
    }
    return parents.stream().anyMatch(parent -> parent.kind() == Kind.RETURN)
        && script
            .body()
            .contains(
                call ->
                    call.kind() == Kind.CALL
                        && call.child(0).is(Kind.MEMBER, "forEach")
                        && call.arguments().contains(scope));
  }

  private static List<Node> usesOf(String name, Node code) {
    return code.find(
        node ->
            node.text().equals(name)
                && List.of(Kind.LOCAL, Kind.DECLARATION, Kind.OTHER).contains(node.kind()));
  }

  /** Whether the variable holds a new object, which the code hands to nothing else. */
  private static boolean isOnlyCopy(String name, Node scope) {
    List<Node> declarations =
        scope.find(node -> node.is(Kind.DECLARATION, name) && !node.children().isEmpty());
    return declarations.size() == 1
        && isNewObject(declarations.get(0).child(0))
        && scope.find(node -> node.is(Kind.LOCAL, name)).size()
            == scope.find(node -> node.isAccess() && node.child(0).is(Kind.LOCAL, name)).size();
  }

  private static boolean isNewObject(Node value) {
    return CollectionRules.typeMadeBy(value) != null || value.isCallOf("structuredClone");
  }
}
