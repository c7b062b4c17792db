package dev.weir.script.syntax;

import dev.weir.script.syntax.Node.Kind;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Refuses, in any script, the use of an array, an object, a Set or a Map as one of the others,
 * where the script's text shows which it is. JavaScript gives {@code undefined} for that.
 */
final class CollectionRules {
  /** The kinds of collection, with how to count and to search each. */
  enum Type {
    ARRAY("an array", "x.length", "[…].includes(x)"),
    OBJECT("an object", "Object.keys(x).length", "key in x"),
    SET("a Set", "x.size", "x.has(value)"),
    MAP("a Map", "x.size", "x.has(key), x.get(key) and x.set(key, value)");

    private final String noun;
    private final String count;
    private final String search;

    Type(String noun, String count, String search) {
      this.noun = noun;
      this.count = count;
      this.search = search;
    }
  }

  private static final List<String> ARRAY_METHODS = List.of("filter", "map", "flatMap", "split");

  private final Script script;
  private final Globals globals;

  CollectionRules(Script script, Globals globals) {
    this.script = script;
    this.globals = globals;
  }

  /** The collection that an expression makes, or null. */
  static @Nullable Type typeMadeBy(Node value) {
    if (value.is(Kind.UNARY, "new")) {
      return value.child(0).isCallOf("Set")
          ? Type.SET
          : value.child(0).isCallOf("Map") ? Type.MAP : null;
    }
    if (value.kind() == Kind.ARRAY
        || (value.kind() == Kind.CALL
            && value.child(0).kind() == Kind.MEMBER
            && ARRAY_METHODS.contains(value.child(0).text()))) {
      return Type.ARRAY;
    }
    return value.kind() == Kind.OBJECT ? Type.OBJECT : null;
  }

  private @Nullable Type typeOf(Node node) {
    if (node.kind() != Kind.FREE && node.kind() != Kind.LOCAL) {
      return typeMadeBy(node);
    }
    // Only a name at the top of a script is sure to be no parameter.
    if (node.kind() == Kind.LOCAL
        && script.purpose() == Purpose.SETUP
        && !node.has(Node.Flag.TOP_LEVEL)) {
      return null;
    }
    Stream<Node> declarations =
        node.kind() == Kind.FREE
            ? globals.declarationsOf(node.text())
            : script.body().declarationsOf(node.text());
    return declarations
        .filter(top -> top.has(Node.Flag.CONSTANT) && !top.children().isEmpty())
        .map(top -> top.child(0))
        // An object with members of its own may well have a size or a length.
        .filter(value -> value.kind() != Kind.OBJECT || value.children().isEmpty())
        .findFirst()
        .map(CollectionRules::typeMadeBy)
        .orElse(null);
  }

  /** Throws a UsageError. */
  void check(Node node) {
    if (node.is(Kind.MEMBER, "length") || node.is(Kind.MEMBER, "size")) {
      checkCount(node);
    } else if (node.kind() == Kind.INDEX
        && typeOf(node.child(0)) != null
        && !script.body().calls(node)) {
      refuseIfAmong(node.child(0), Type.SET, Type.MAP);
    } else if (node.is(Kind.BINARY, "in")) {
      refuseIfAmong(node.child(1), Type.SET, Type.MAP, Type.ARRAY);
    } else if (node.kind() == Kind.CALL
        && node.child(0).kind() == Kind.MEMBER
        && node.arguments().size() == 1) {
      checkCall(node.child(0), node.child(1));
    }
  }

  private void checkCount(Node access) {
    Type type = typeOf(access.child(0));
    // Scripts often keep such a count in an object themselves.
    boolean isOwnCount = type == Type.OBJECT && access.text().equals("size");
    if (type != null && !isOwnCount && !type.count.equals("x." + access.text())) {
      throw script.error(
          "%s has no %s; write %s".formatted(type.noun, access.text(), type.count), access);
    }
  }

  private void checkCall(Node callee, Node argument) {
    if (callee.child(0).is(Kind.FREE, "Object")
        && List.of("keys", "values", "entries").contains(callee.text())) {
      Type type = typeOf(argument);
      if (type == Type.SET || type == Type.MAP) {
        throw script.error(
            "Object.%1$s finds nothing in %2$s; write [...x.%1$s()]"
                .formatted(callee.text(), type.noun),
            callee);
      }
    } else if (callee.child(0).is(Kind.FREE, "Math") && typeOf(argument) == Type.ARRAY) {
      throw script.error("Math takes no array; write Math." + callee.text() + "(...x)", argument);
    } else if (List.of("sort", "toSorted").contains(callee.text())
        && argument.contains(
            node ->
                node.kind() == Kind.RETURN
                    && !node.children().isEmpty()
                    && node.child(0).isOrdering())) {
      throw script.error(
          "a sort needs a number, and not true or false; write (a, b) => a - b", argument);
    }
  }

  private void refuseIfAmong(Node collection, Type... types) {
    Type type = typeOf(collection);
    if (type != null && List.of(types).contains(type)) {
      throw script.error(
          "this does not look at the values of %s; write %s".formatted(type.noun, type.search),
          collection);
    }
  }
}
