package dev.weir.script.syntax;

import dev.weir.value.Text;
import java.util.Set;
import java.util.function.Predicate;

/** Finds the code that can take something out of an object or array. */
final class FieldRemovals {
  private static final Set<String> REMOVING_METHODS =
      Set.of("pop", "shift", "splice", "fill", "copyWithin");

  private static final Set<Node.Kind> CONSTANTS =
      Set.of(Node.Kind.LITERAL, Node.Kind.OBJECT, Node.Kind.ARRAY);

  private FieldRemovals() {}

  /** Whether it may do so without assigning. */
  static boolean mayBeIn(Node code) {
    return removes(code) || code.children().stream().anyMatch(FieldRemovals::mayBeIn);
  }

  /**
   * Whether the code may take away the value of a field whose name passes a test. It goes by the
   * names as they are written, whatever object they belong to, and says yes for a computed one.
   *
   * @param ifErased for a field that is deleted, or overwritten with a constant
   * @param ifOverwritten for one that gets a computed value
   */
  static boolean mayTakeAway(
      Node code, Predicate<String> ifErased, Predicate<String> ifOverwritten) {
    boolean found;
    if (code.is(Node.Kind.UNARY, "delete")) {
      found = names(code.child(0), ifErased);
    } else if (code.kind() == Node.Kind.ASSIGNMENT || code.kind() == Node.Kind.PROPERTY) {
      Node value = code.child(code.children().size() - 1);
      Predicate<String> test =
          CONSTANTS.contains(value.kind()) || value.isNothing() ? ifErased : ifOverwritten;
      found =
          code.kind() == Node.Kind.PROPERTY
              ? !value.is(Node.Kind.FREE, code.text()) && test.test(code.text())
              : names(code.child(0), test);
    } else {
      found = removes(code);
    }
    return found
        || code.children().stream().anyMatch(child -> mayTakeAway(child, ifErased, ifOverwritten));
  }

  /**
   * Whether it deletes, masks or hashes a field that it does not name, as {@code delete e[k]} does.
   */
  static boolean blanksByComputedName(Node code) {
    boolean isBlanking =
        code.is(Node.Kind.UNARY, "delete")
            || (code.kind() == Node.Kind.ASSIGNMENT
                && isBlank(code.child(code.children().size() - 1)));
    return (isBlanking && names(code.child(0), name -> false))
        || code.children().stream().anyMatch(FieldRemovals::blanksByComputedName);
  }

  private static boolean isBlank(Node value) {
    return value.isNothing()
        || (value.kind() == Node.Kind.LITERAL && value.literal() instanceof Text)
        || FieldEdits.namesHash(value);
  }

  /**
   * Whether it takes the rest of an object, as {@code const {email, ...rest} = e} does, or deletes
   * from a variable, which may be a copy of the event.
   */
  static boolean takesRest(Node code) {
    boolean isPattern =
        code.kind() == Node.Kind.ASSIGNMENT && code.child(0).kind() == Node.Kind.OBJECT;
    return (isPattern
            && code.child(0).children().stream().anyMatch(part -> part.kind() == Node.Kind.OTHER))
        || (code.is(Node.Kind.UNARY, "delete")
            && code.child(0).isAccess()
            && code.child(0).child(0).kind() == Node.Kind.LOCAL)
        || code.children().stream().anyMatch(FieldRemovals::takesRest);
  }

  private static boolean names(Node target, Predicate<String> test) {
    if (target.kind() == Node.Kind.LOCAL || target.kind() == Node.Kind.FREE) {
      return false;
    }
    String name = target.property();
    if (name == null) {
      return true;
    }
    // The owner counts too, as in user.id.
    Node owner = target.child(0);
    return test.test((owner.isAccess() ? owner.property() : owner.text()) + "." + name);
  }

  private static boolean removes(Node node) {
    if (node.is(Node.Kind.UNARY, "delete") || node.is(Node.Kind.FREE, "Reflect")) {
      return true;
    }
    // What split() gives is the script's own, and split(…).pop() is common.
    String method = node.property();
    return method != null
        && REMOVING_METHODS.contains(method)
        && !(node.child(0).kind() == Node.Kind.CALL
            && "split".equals(node.child(0).child(0).property()));
  }
}
