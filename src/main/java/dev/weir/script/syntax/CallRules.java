package dev.weir.script.syntax;

import dev.weir.script.syntax.Node.Kind;
import dev.weir.text.Words;
import dev.weir.value.Num;
import java.util.List;

/** Refuses the calls that cannot do what they seem to. */
final class CallRules {
  private static final List<String> TESTING_METHODS = Words.in("some every filter find");

  private final Script script;
  private final Globals globals;

  CallRules(Script script, Globals globals) {
    this.script = script;
    this.globals = globals;
  }

  /** Throws a UsageError. */
  void check(Node node) {
    if (isBuiltin(node, "percentile")
        && node.arguments().size() == 2
        && node.child(2).literal() instanceof Num p
        && p.value() >= 0.9
        && p.value() < 1) {
      throw script.error(
          "a percentile goes from 0 to 100, as in percentile(list, 95)", node.child(2));
    }
    if (isBuiltin(node, "is_level")
        && !script.purpose().hasEvent()
        && script.purpose() != Purpose.SETUP) {
      throw script.error(
          "is_level goes by the current event, and there is none here; keep its answer first, as in --exec 'e.bad = is_level(\"error+\")'",
          node);
    }
    if (testsItems(node)
        && node.child(1).kind() == Kind.FUNCTION
        && script
            .sourceOf(node)
            .matches("(?s).*\\.\\s*" + node.child(0).text() + "\\(\\s*async\\s.*")) {
      throw script.error(
          "an async function gives a promise, which is always true; leave out async", node);
    }
    if (node.kind() == Kind.STATEMENT
        && script.purpose() != Purpose.FILTER
        && node.child(0).kind() == Kind.FREE
        && globals.isDeclared(node.child(0).text())) {
      throw script.error(
          "a name alone does nothing; to call it, write " + node.child(0).text() + "()", node);
    }
  }

  /** Whether it is a call such as {@code list.some(test)}. */
  static boolean testsItems(Node call) {
    return call.kind() == Kind.CALL
        && call.child(0).kind() == Kind.MEMBER
        && TESTING_METHODS.contains(call.child(0).text())
        && !call.arguments().isEmpty();
  }

  private boolean isBuiltin(Node call, String name) {
    return call.isCallOf(name) && !globals.isDeclared(name);
  }
}
