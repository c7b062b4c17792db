package dev.weir.script.syntax;

import dev.weir.diagnostic.UsageError;
import dev.weir.script.syntax.Node.Kind;
import dev.weir.value.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Lifts the conditions out of a longer script, so that the guards of checks can try them on an
 * event without the script's effects. Each is true of the events that fail an {@code assert}, that
 * a branch acts on, or that a hook picks among {@code span.events}. A condition that needs more
 * than the event as it came is left out.
 */
public final class InnerConditions {

  /** These bound the work, since each condition repeats the tests and constants that it needs. */
  private static final int MOST = 20;

  private static final int LONGEST = 2000;

  private final Script script;
  private final Globals globals;
  private final Set<List<String>> assigned;
  private final List<Script> found = new ArrayList<>();
  private final Set<String> asserted = new HashSet<>();

  private InnerConditions(Script script, Globals globals) {
    this.script = script;
    this.globals = globals;
    this.assigned = script.fieldUses(false).edits().assigned();
  }

  static InnerConditions of(Script script, Globals globals) {
    InnerConditions conditions = new InnerConditions(script, globals);
    if (script.purpose() == Purpose.HOOK) {
      script.body().walk(conditions::visitCallback);
    } else if (script.purpose() == Purpose.EXEC && !script.footprint().makesEvents()) {
      conditions.visit(script.body(), "", Map.of());
    }
    return conditions;
  }

  public List<Script> all() {
    return found;
  }

  public boolean isOfAssertion(Script condition) {
    return asserted.contains(condition.text());
  }

  /**
   * @param reached what must hold for the statement to run, ending in {@code &&}; or empty
   * @param variables the code for which each constant stands
   */
  private void visit(Node statement, String reached, Map<String, String> variables) {
    if (statement.kind() == Kind.BLOCK) {
      visitBlock(statement, reached, new HashMap<>(variables));
    } else if (statement.kind() == Kind.IF) {
      String test = codeOf(statement.child(0), variables);
      for (int i = 1; test != null && i < statement.children().size(); i++) {
        visit(statement.child(i), reached + (i == 1 ? "" : "!") + test + " && ", variables);
      }
    } else if (statement.kind() == Kind.STATEMENT && !leaves(statement)) {
      Node action = statement.child(0);
      if (action.isCallOf("assert") && !action.arguments().isEmpty()) {
        String test = codeOf(action.child(1), variables);
        if (test != null) {
          asserted.add(reached + "!" + test);
          add(reached + "!" + test);
        }
      } else if (!reached.isEmpty() && !action.isCallOf("print") && !action.isCallOf("eprint")) {
        add(reached.substring(0, reached.length() - " && ".length()));
      }
    }
  }

  private void visitBlock(Node block, String reachedAtStart, Map<String, String> variables) {
    String reached = reachedAtStart;
    for (Node statement : block.children()) {
      visit(statement, reached, variables);
      if (statement.kind() == Kind.DECLARATION) {
        boolean isConstant = statement.has(Node.Flag.CONSTANT) && !statement.children().isEmpty();
        variables.compute(
            statement.text(),
            (name, old) -> isConstant ? codeOf(statement.child(0), variables) : null);
      } else if (statement.contains(InnerConditions::isWayOut)) {
        boolean isGuard =
            statement.kind() == Kind.IF
                && statement.children().size() == 2
                && leaves(statement.child(1));
        String test = isGuard ? codeOf(statement.child(0), variables) : null;
        if (test == null) {
          return;
        }
        reached += "!" + test + " && ";
      }
    }
  }

  private static boolean leaves(Node statement) {
    return isWayOut(statement)
        || ((statement.kind() == Kind.BLOCK || statement.kind() == Kind.STATEMENT)
            && statement.children().stream().anyMatch(InnerConditions::leaves));
  }

  private static boolean isWayOut(Node node) {
    return node.isCallOf("skip") || (node.kind() == Kind.RETURN && node.children().isEmpty());
  }

  private void visitCallback(Node call) {
    if (CallRules.testsItems(call)
        && call.arguments().size() == 1
        && call.child(0).child(0).is(Kind.MEMBER, "events")) {
      Node arrow = call.child(1);
      List<Node> returns = arrow.find(node -> node.kind() == Kind.RETURN);
      if (arrow.literal() instanceof Text item
          && returns.size() == 1
          && !returns.get(0).children().isEmpty()) {
        String test = codeOf(returns.get(0).child(0), Map.of(item.value(), "e"));
        add(test != null && call.child(0).text().equals("every") ? "!" + test : test);
      }
    }
  }

  /** The expression in brackets and with no variables, or null if one of them is not known. */
  private @Nullable String codeOf(Node expression, Map<String, String> variables) {
    List<Node> uses = expression.find(node -> node.kind() == Kind.LOCAL);
    if (!uses.stream().map(Node::text).allMatch(variables::containsKey)) {
      return null;
    }
    String code =
        Inlining.replace(
            script,
            expression.start(),
            expression.end(),
            uses,
            use -> Objects.requireNonNull(variables.get(use.text())));
    // Constants that each name the one before twice would double the code every time.
    return !uses.isEmpty() && code.length() > LONGEST ? null : "(" + code + ")";
  }

  private void add(@Nullable String code) {
    if (code == null
        || code.length() > LONGEST
        || found.size() == MOST
        || found.stream().anyMatch(other -> other.text().equals(code))) {
      return;
    }
    try {
      Script condition =
          Script.parse(Purpose.FILTER, new ScriptText(script.label(), code), globals);
      if (condition.fieldsRead().stream()
          .allMatch(path -> FieldUses.depthAmong(path, assigned) == 0)) {
        found.add(condition);
      }
    } catch (UsageError ignored) {
      // The rules for a whole condition are stricter than those for a part of a script.
    }
  }
}
