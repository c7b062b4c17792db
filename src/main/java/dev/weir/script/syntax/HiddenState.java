package dev.weir.script.syntax;

import dev.weir.script.syntax.Node.Kind;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Finds state that no shared variable shows. Functions, classes and JavaScript's own objects
 * outlive a call too, and a script can keep values in their properties.
 */
final class HiddenState {
  private static final Set<String> OTHER_CALLBACK_TAKERS =
      Set.of("reduce", "sort", "toSorted", "replace", "replaceAll");
  private static final Set<String> WAYS_TO_A_CLASS = Set.of("constructor", "setPrototypeOf");
  private static final Set<String> PRIMITIVE_NAMES = Set.of("undefined", "NaN", "Infinity");

  /** The names of the shared functions and classes, inside and outside their own bodies. */
  private final Set<String> codeNames = new HashSet<>();

  private final Globals globals;
  private boolean hasStaticMethod;
  private boolean writesToThis;
  private boolean found;

  private HiddenState(Globals globals) {
    this.globals = globals;
  }

  /**
   * Whether the script may keep such state.
   *
   * @param shared the shared code that the script can reach
   */
  static boolean mayBeIn(Script script, List<Node> shared, Globals globals) {
    HiddenState search = new HiddenState(globals);
    shared.forEach(search::collectCode);
    shared.forEach(statement -> search.visit(statement, true));
    search.visit(script.body(), false);
    return search.found || (search.hasStaticMethod && search.writesToThis);
  }

  private void collectCode(Node statement) {
    if (statement.children().size() == 1 && statement.child(0).isCode()) {
      codeNames.add(statement.text());
    }
    statement.walk(
        node -> {
          if (node.isCode()) {
            codeNames.add(node.text());
          }
          hasStaticMethod |= node.is(Kind.OTHER, Node.STATIC_METHOD);
          found |= node.is(Kind.OTHER, Node.STATIC_FIELD);
          // What a class extends is computed once, and may close over variables.
          found |=
              node.kind() == Kind.CLASS
                  && node.children().stream().anyMatch(part -> part.kind() == Kind.CALL);
        });
  }

  private void visit(Node node, boolean inShared) {
    if (node.isWrite()) {
      node.child(0).walk(target -> noteWrite(target, inShared));
    }
    found |= WAYS_TO_A_CLASS.contains(Objects.toString(node.property()));
    found |= node.is(Kind.OTHER, "new.target");
    // RegExp.$1 and its like hold the last match of any call.
    found |= node.isAccess() && node.child(0).is(Kind.FREE, "RegExp");
    for (int i = 0; i < node.children().size(); i++) {
      found |= outlivesTheCall(node.child(i), inShared) && !isOnlyUsed(node, i);
      visit(node.child(i), inShared);
    }
  }

  private void noteWrite(Node target, boolean inShared) {
    if (!target.isAccess()) {
      return;
    }
    Node root = target.root();
    found |= outlivesTheCall(root, inShared);
    if (inShared && root.is(Kind.OTHER, "this")) {
      writesToThis = true;
      // In this.next.count, this.next may be a method, which all instances share.
      found |= target.child(0).isAccess();
    }
  }

  private boolean outlivesTheCall(Node node, boolean inShared) {
    String name = node.text();
    if (node.kind() == Kind.LOCAL) {
      return inShared && codeNames.contains(name);
    }
    if (node.kind() != Kind.FREE || PRIMITIVE_NAMES.contains(name)) {
      return false;
    }
    return globals.isDeclared(name)
        ? codeNames.contains(name)
        : Globals.JAVASCRIPT_NAMES.contains(name) || (inShared && Globals.isAddedFunction(name));
  }

  /** Whether the child at this index is called or read from, and not handed to unknown code. */
  private static boolean isOnlyUsed(Node parent, int index) {
    return switch (parent.kind()) {
      case CALL ->
          index == 0
              || FunctionNames.ITEM_METHODS.contains(Objects.toString(parent.child(0).property()))
              || OTHER_CALLBACK_TAKERS.contains(Objects.toString(parent.child(0).property()));
      case MEMBER, INDEX, CLASS -> true;
      case BINARY -> parent.text().equals("instanceof");
      default -> false;
    };
  }
}
