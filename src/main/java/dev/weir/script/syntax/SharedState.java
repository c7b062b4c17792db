package dev.weir.script.syntax;

import dev.weir.script.syntax.Node.Kind;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a variable from {@code --begin} or {@code --include} that a script might change. Each
 * thread would have its own copy, so results would depend on the number of threads. A variable
 * counts as changing unless it clearly cannot.
 */
public final class SharedState {
  private static final Set<String> READING_METHODS =
      Set.of("has", "get", "includes", "indexOf", "test", "some", "every", "find", "get_path");

  private final Globals globals;

  /** The initial values of the variables that hold nothing that another reference could change. */
  private final Map<String, Node> simple = new HashMap<>();

  /** The variables that hold an object with methods and nothing else. */
  private final Set<String> statelessInstances = new HashSet<>();

  private @Nullable String found;

  private SharedState(Globals globals) {
    this.globals = globals;
  }

  /**
   * The name of the first such variable that the scripts or their shared functions use, or null.
   */
  public static @Nullable String usedBy(List<Script> scripts, Globals globals) {
    SharedState search = new SharedState(globals);
    for (Script setup : globals.setup()) {
      for (Node statement : setup.body().children()) {
        if (!statement.text().isEmpty()
            && statement.children().size() == 1
            && isSimple(statement.child(0))) {
          search.simple.put(statement.text(), statement.child(0));
        } else if (statement.has(Node.Flag.CONSTANT)
            && statement.children().size() == 1
            && search.isStatelessInstance(statement.child(0))) {
          search.statelessInstances.add(statement.text());
        }
      }
    }
    globals.setup().forEach(setup -> setup.body().children().forEach(search::visit));
    scripts.forEach(script -> search.visit(script.body()));
    return search.found;
  }

  private static boolean isSimple(Node value) {
    if (value.kind() == Kind.UNARY
        && value.text().equals("new")
        && value.child(0).kind() == Kind.CALL) {
      Node call = value.child(0);
      return (call.isCallOf("Set") || call.isCallOf("Map"))
          && call.arguments().stream().allMatch(argument -> isFlat(argument, 2));
    }
    return value.isCode() || isFlat(value, 1);
  }

  /**
   * Whether it is {@code new C()}, for a class with no parent, no fields and an empty constructor.
   */
  private boolean isStatelessInstance(Node value) {
    Node type =
        value.is(Kind.UNARY, "new") && value.child(0).kind() == Kind.CALL
            ? simple.get(value.child(0).child(0).text())
            : null;
    if (type == null || type.kind() != Kind.CLASS || value.child(0).child(0).kind() != Kind.LOCAL) {
      return false;
    }
    List<Node> members =
        type.children().stream().filter(part -> !part.is(Kind.LOCAL, type.text())).toList();
    return members.stream()
            .allMatch(member -> member.kind() == Kind.FUNCTION && onlyCallsThis(member))
        && members.get(0).child(0).children().isEmpty();
  }

  private static boolean onlyCallsThis(Node node) {
    boolean callsOwnMethod =
        node.kind() == Kind.CALL
            && node.child(0).kind() == Kind.MEMBER
            && node.child(0).child(0).is(Kind.OTHER, "this");
    return !node.is(Kind.OTHER, "this")
        && (callsOwnMethod ? node.arguments() : node.children())
            .stream().allMatch(SharedState::onlyCallsThis);
  }

  private static boolean isFlat(Node value, int levels) {
    return switch (value.kind()) {
      case LITERAL -> true;
      // With these flags a regex remembers where it last matched.
      case REGEX -> !value.literal().toString().matches(".*[gy].*");
      case PROPERTY, BINARY -> value.children().stream().allMatch(child -> isFlat(child, levels));
      case UNARY -> value.text().equals("-") && isFlat(value.child(0), 0);
      case ARRAY, OBJECT ->
          levels > 0 && value.children().stream().allMatch(child -> isFlat(child, levels - 1));
      default -> false;
    };
  }

  private void visit(Node node) {
    Node owner =
        node.kind() == Kind.CALL && node.child(0).kind() == Kind.MEMBER
            ? node.child(0).child(0)
            : null;
    if (owner != null
        && isShared(owner)
        && statelessInstances.contains(owner.text())
        && !node.child(0).text().startsWith("__")
        && !node.child(0).text().equals("valueOf")) {
      node.arguments().forEach(this::visit);
      return;
    }
    boolean writes = node.isWrite();
    Node root = writes ? node.child(0).root() : node;
    boolean mayChange = isShared(root) && (writes || !isImmutable(root));
    if (mayChange || root.is(Kind.FREE, "globalThis")) {
      noteFirst(root);
    }
    Node subject = node.kind() == Kind.CALL ? node.child(0) : node;
    boolean reads = node.kind() != Kind.CALL || READING_METHODS.contains(subject.text());
    if (subject.isAccess()
        && isShared(subject.child(0))
        && simple.containsKey(subject.child(0).text())) {
      if (!reads && !isImmutable(subject.child(0))) {
        noteFirst(subject.child(0));
      }
      subject.arguments().forEach(this::visit);
      node.arguments().forEach(this::visit);
    } else {
      node.children().forEach(this::visit);
    }
  }

  private void noteFirst(Node variable) {
    if (found == null) {
      found = variable.text();
    }
  }

  private boolean isShared(Node node) {
    return node.has(Node.Flag.TOP_LEVEL)
        || (node.kind() == Kind.FREE
            && globals.isDeclared(node.text())
            && !globals.constants().containsKey(node.text()));
  }

  private boolean isImmutable(Node name) {
    Node value = simple.get(name.text());
    return value != null && (value.isCode() || isFlat(value, 0));
  }
}
