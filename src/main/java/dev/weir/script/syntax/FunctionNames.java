package dev.weir.script.syntax;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.function.Builtin;
import dev.weir.function.Builtins;
import dev.weir.script.syntax.Node.Flag;
import dev.weir.script.syntax.Node.Kind;
import dev.weir.value.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * A function that weir adds hides no field, so its name reads the field unless it is called. This
 * finds the other places where only the function can be meant, and rewrites the tree to say so.
 */
final class FunctionNames {
  static final Set<String> ITEM_METHODS =
      Set.of(
          "map",
          "flatMap",
          "forEach",
          "filter",
          "some",
          "every",
          "find",
          "findLast",
          "findIndex",
          "findLastIndex");

  /** The functions whose second argument is a callback, as in {@code Array.from(items, f)}. */
  private static final Set<String> ITEM_FUNCTIONS =
      Set.of("Array.from", "Object.groupBy", "Map.groupBy");

  private final ScriptText source;
  private final Globals globals;

  FunctionNames(ScriptText source, Globals globals) {
    this.source = source;
    this.globals = globals;
  }

  Node resolve(Node node) {
    List<Node> children = new ArrayList<>();
    for (Node child : node.children()) {
      if (isAdded(child) && takesCallback(node, children.size())) {
        children.add(callback(child));
      } else if (isAdded(child) && Globals.WEB_NAMES.contains(child.text()) && isClassIn(node)) {
        children.add(at(child, Kind.FREE, child.text(), Set.of(Flag.NO_FIELD), List.of()));
      } else {
        children.add(resolve(child));
      }
    }
    return new Node(
        node.kind(), node.text(), node.literal(), node.start(), node.end(), node.flags(), children);
  }

  private boolean isAdded(Node node) {
    return node.kind() == Kind.FREE
        && !globals.isDeclared(node.text())
        && Globals.isAddedFunction(node.text());
  }

  private static boolean takesCallback(Node call, int position) {
    if (call.kind() != Kind.CALL || !call.child(0).isAccess()) {
      return false;
    }
    String method = Objects.toString(call.child(0).property());
    return (position == 1 && ITEM_METHODS.contains(method))
        || (position == 2 && ITEM_FUNCTIONS.contains(call.child(0).child(0).text() + "." + method));
  }

  /** Whether a name such as {@code URL} is used as a class where it is a child of this node. */
  private static boolean isClassIn(Node parent) {
    return parent.kind() == Kind.CLASS
        || parent.is(Kind.BINARY, "instanceof")
        || parent.is(Kind.MEMBER, "canParse")
        || parent.is(Kind.MEMBER, "parse");
  }

  /** Turns {@code round} into {@code item => round(item)}, which every analysis understands. */
  private Node callback(Node name) {
    Builtin builtin = Builtins.named(name.text());
    if (builtin != null && !builtin.takesOneArgument()) {
      throw source.error(
          "%1$s cannot be given just the item; write an arrow that calls %1$s(%2$s)"
              .formatted(builtin.name(), builtin.parameters().replace("?", "")),
          name.start());
    }
    // The Java evaluator needs a different name for each variable.
    String parameter = "$item" + name.start();
    Node item = at(name, Kind.LOCAL, parameter, Set.of(), List.of());
    Node call = at(name, Kind.CALL, "", Set.of(), List.of(name, item));
    Node result = at(name, Kind.RETURN, "", Set.of(), List.of(call));
    return new Node(
        Kind.FUNCTION,
        "",
        new Text(parameter),
        name.start(),
        name.end(),
        Set.of(Flag.PASSED_BY_NAME),
        List.of(at(name, Kind.BLOCK, "", Set.of(), List.of(result))));
  }

  private static Node at(Node place, Kind kind, String text, Set<Flag> flags, List<Node> children) {
    return new Node(kind, text, MISSING, place.start(), place.end(), flags, children);
  }
}
