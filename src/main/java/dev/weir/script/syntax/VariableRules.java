package dev.weir.script.syntax;

import dev.weir.script.syntax.Node.Kind;
import dev.weir.value.Bool;
import dev.weir.value.Text;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Refuses the uses of {@code --var} and of shared variables that would turn a check or a redaction
 * off.
 */
final class VariableRules {
  private final Script script;
  private final Globals globals;

  VariableRules(Script script, Globals globals) {
    this.script = script;
    this.globals = globals;
  }

  /** Throws a UsageError. */
  void check() {
    script.body().walk(this::checkTruth);
    script.body().walk(this::checkSharedRegex);
    if (script.purpose() != Purpose.SETUP && script.guards()) {
      script.body().children().forEach(this::checkRedeclared);
    }
    if (script.purpose().givesValue() || script.guards()) {
      script.body().find(node -> "".equals(textOf(node))).forEach(this::checkEmpty);
    }
  }

  /** The value of the {@code --var} that the node names, or null. */
  private @Nullable String textOf(Node node) {
    return node.kind() == Kind.FREE && globals.valueOf(node) instanceof Text text
        ? text.value()
        : null;
  }

  /** A variable that the CI job has not set arrives as empty text. */
  private void checkEmpty(Node variable) {
    if (!script.body().contains(node -> allowsForEmpty(variable.text(), node))) {
      throw script.error(
          "--var %1$s is empty; if it may be, say so, as in %1$s == \"\" || …"
              .formatted(variable.text()),
          variable);
    }
  }

  /** As {@code ["", x].includes(s)}, {@code s == ""} and {@code !s} do. */
  private static boolean allowsForEmpty(String variable, Node node) {
    return (node.kind() == Kind.ARRAY
            && node.children().stream().anyMatch(VariableRules::isEmptyText))
        || (node.isComparison() && isEmptyText(node.child(1)) && namesOnly(variable, node))
        || (testsFirstOperand(node) && namesOnly(variable, node.child(0)));
  }

  private static boolean isEmptyText(Node node) {
    return node.kind() == Kind.LITERAL && node.literal().equals(new Text(""));
  }

  /** As {@code s}, {@code s.length == 0} and {@code Number(s)} do. */
  private static boolean namesOnly(String variable, Node test) {
    List<String> names =
        test
            .find(
                node -> node.kind() == Kind.FREE && !Globals.JAVASCRIPT_NAMES.contains(node.text()))
            .stream()
            .map(Node::text)
            .distinct()
            .toList();
    return names.equals(List.of(variable));
  }

  private static boolean testsFirstOperand(Node node) {
    return node.kind() == Kind.IF
        || node.kind() == Kind.CONDITIONAL
        || node.is(Kind.UNARY, "!")
        || node.is(Kind.BINARY, "&&")
        || node.is(Kind.BINARY, "||");
  }

  private void checkTruth(Node node) {
    Node misread = null;
    if (node.isComparison()
        && node.child(1).literal() instanceof Bool
        && List.of("true", "false").contains(String.valueOf(textOf(node.child(0))))) {
      misread = node.child(0);
    } else if (testsFirstOperand(node) && "false".equals(textOf(node.child(0)))) {
      misread = node.child(0);
    }
    if (misread != null) {
      throw script.error(
          "--var gives only text, and any text is true; write %s == \"true\""
              .formatted(misread.text()),
          misread);
    }
  }

  /** With the flag g, a regex starts each test where its last match ended. */
  private void checkSharedRegex(Node call) {
    if (call.kind() != Kind.CALL
        || !call.child(0).is(Kind.MEMBER, "test")
        || script.body().contains(node -> node.is(Kind.MEMBER, "lastIndex"))) {
      return;
    }
    Node name = call.child(0).child(0);
    boolean isOwnShared = name.has(Node.Flag.TOP_LEVEL) && script.purpose() == Purpose.SETUP;
    if (name.kind() != Kind.FREE && !isOwnShared) {
      return;
    }
    Stream<Node> declarations =
        isOwnShared
            ? script.body().declarationsOf(name.text())
            : globals.declarationsOf(name.text());
    if (declarations
        .flatMap(top -> top.children().stream())
        .anyMatch(VariableRules::isGlobalRegex)) {
      throw script.error(
          "with the flag g, this regex would miss the match after each that it finds; leave out the g",
          name);
    }
  }

  private static boolean isGlobalRegex(Node value) {
    Node made = value.is(Kind.UNARY, "new") ? value.child(0) : value;
    boolean hasFlags =
        made.isCallOf("RegExp")
            && made.arguments().size() == 2
            && made.child(2).kind() == Kind.LITERAL;
    return (made.kind() == Kind.REGEX && made.literal().toString().contains("g"))
        || (hasFlags && made.child(2).literal().toString().contains("g"));
  }

  private void checkRedeclared(Node statement) {
    if (statement.kind() != Kind.DECLARATION
        || statement.has(Node.Flag.CONSTANT)
        || !globals.isDeclared(statement.text())) {
      return;
    }
    String name = statement.text();
    // A variable that the shared code itself uses may just have a common name.
    boolean isForStages =
        globals.setup().stream()
                .allMatch(
                    setup ->
                        !setup
                            .body()
                            .contains(
                                node -> node.is(Kind.LOCAL, name) || node.is(Kind.FREE, name)))
            && globals.declarationsOf(name).anyMatch(top -> !top.has(Node.Flag.CONSTANT));
    if (isForStages) {
      throw script.error(
          "this makes a new %s for each call, which hides that of --begin; leave out the let, or choose another name"
              .formatted(name),
          statement);
    }
  }
}
