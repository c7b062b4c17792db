package dev.weir.script.syntax;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.function.Builtins;
import dev.weir.value.Fields;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The global names that every script can see. Any other undeclared name refers to a field. */
public final class Globals {
  public static final Set<String> WEIR_NAMES = Set.of("e", "meta", "span", "metrics");

  /**
   * JavaScript's own globals, listed here so that scripts can be checked without starting GraalJS.
   * A test compares the list with GraalJS's.
   */
  public static final Set<String> JAVASCRIPT_NAMES =
      Set.of(
          ("globalThis undefined NaN Infinity Object Function Array String Date Number Boolean RegExp Math JSON"
                  + " isNaN isFinite parseFloat parseInt encodeURI encodeURIComponent decodeURI decodeURIComponent"
                  + " eval escape unescape Error EvalError RangeError ReferenceError SyntaxError TypeError URIError"
                  + " AggregateError ArrayBuffer SharedArrayBuffer DataView Atomics Int8Array Uint8Array"
                  + " Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array Float16Array Float32Array"
                  + " Float64Array BigInt64Array BigUint64Array BigInt Map Set WeakMap WeakSet WeakRef"
                  + " FinalizationRegistry Symbol Reflect Proxy Promise Iterator Intl console $weir")
              .split(" "));

  /** What weir adds from browsers. Like its own functions, these hide no field. */
  public static final Set<String> WEB_NAMES =
      Set.of("URL", "URLSearchParams", "atob", "btoa", "structuredClone");

  /** The objects whose methods the Java evaluator has its own copies of. */
  private static final Set<String> COPIED_OBJECTS = Set.of("Math", "Array");

  private static final Set<String> PROTOTYPE_NAMES =
      Set.of("prototype", "__proto__", "getPrototypeOf");

  private final Map<String, Set<String>> methodsCalled = new ConcurrentHashMap<>();
  private boolean builtinsTouched;
  private boolean callsAssert;
  private final Map<String, Value> constants;
  private final Set<String> declared = new HashSet<>();
  private final List<Script> setup = new ArrayList<>();

  /**
   * Throws a UsageError if a name or a script is wrong.
   *
   * @param constants values given on the command line
   * @param setupTexts the scripts that run first, in order
   */
  public Globals(Map<String, Value> constants, List<ScriptText> setupTexts) {
    this.constants = constants;
    List<Syntax> trees = new ArrayList<>();
    for (ScriptText text : setupTexts) {
      Syntax tree = text.parse(false);
      for (String name : tree.declared()) {
        if (WEIR_NAMES.contains(name) || constants.containsKey(name)) {
          throw text.error(
              name
                  + " is taken"
                  + (constants.containsKey(name) ? " by an option" : " by weir")
                  + "; choose another name",
              Math.max(0, text.text().indexOf(" " + name) + 1));
        }
      }
      declared.addAll(tree.declared());
      declareGlobalProperties(tree.body());
      trees.add(tree);
    }
    for (int i = 0; i < trees.size(); i++) {
      setup.add(new Script(Purpose.SETUP, setupTexts.get(i), trees.get(i).body(), this));
    }
  }

  /** Whether a value from the command line may have this name. */
  public static boolean isFreeName(String name) {
    if (!name.matches("[\\p{L}_$][\\p{L}\\p{N}_$]*")
        || WEIR_NAMES.contains(name)
        || JAVASCRIPT_NAMES.contains(name)) {
      return false;
    }
    try {
      return Syntax.parse("'use strict'; let " + name, true).declared().contains(name);
    } catch (Syntax.Invalid reserved) {
      return false;
    }
  }

  /**
   * Whether some script may modify JavaScript's built-in objects. The Java evaluator would not see
   * such a change.
   */
  public boolean areBuiltinsTouched() {
    return builtinsTouched;
  }

  public Set<String> methodsCalledOn(String name) {
    return methodsCalled.computeIfAbsent(name, unused -> new HashSet<>());
  }

  void noteScript(Node node) {
    boolean writes = node.isWrite();
    builtinsTouched |=
        (writes && isBuiltinTarget(node.child(0)))
            || handsOnBuiltin(node)
            || node.is(Node.Kind.FREE, "globalThis")
            || PROTOTYPE_NAMES.contains(Objects.toString(node.property()));
    if (node.kind() == Node.Kind.CALL
        && node.child(0).kind() == Node.Kind.MEMBER
        && node.child(0).child(0).kind() == Node.Kind.FREE) {
      methodsCalledOn(node.child(0).child(0).text()).add(node.child(0).text());
    }
    callsAssert |= node.isCallOf("assert") && !isDeclared("assert");
    node.children().forEach(this::noteScript);
  }

  private static boolean isBuiltinTarget(Node target) {
    return switch (target.kind()) {
      case ARRAY, OBJECT, PROPERTY -> target.children().stream().anyMatch(Globals::isBuiltinTarget);
      default ->
          target.root().kind() == Node.Kind.FREE && JAVASCRIPT_NAMES.contains(target.root().text());
    };
  }

  /**
   * Whether the node lets such an object be known by another name, under which it may be changed.
   */
  private static boolean handsOnBuiltin(Node node) {
    boolean takesApart =
        node.kind() == Node.Kind.ASSIGNMENT && node.child(0).kind() == Node.Kind.OBJECT;
    if (takesApart || node.isAccess() || node.is(Node.Kind.BINARY, "instanceof")) {
      return false;
    }
    for (Node value : node.kind() == Node.Kind.CALL ? node.arguments() : node.children()) {
      if (value.kind() == Node.Kind.FREE && COPIED_OBJECTS.contains(value.text())) {
        return true;
      }
    }
    return false;
  }

  /** Whether weir gives scripts a function of this name, which plain JavaScript lacks. */
  static boolean isAddedFunction(String name) {
    return WEB_NAMES.contains(name) || Builtins.named(name) != null;
  }

  public List<Script> setup() {
    return setup;
  }

  public Map<String, Value> constants() {
    return constants;
  }

  /** Whether the user has given this name a meaning. */
  public boolean isDeclared(String name) {
    return declared.contains(name) || constants.containsKey(name);
  }

  public boolean isKnown(String name) {
    return isDeclared(name) || WEIR_NAMES.contains(name) || JAVASCRIPT_NAMES.contains(name);
  }

  /** Everything that can be called. */
  List<String> functionNames() {
    List<String> names = new ArrayList<>(Builtins.names());
    names.addAll(declared);
    return names;
  }

  private void declareGlobalProperties(Node node) {
    if (node.kind() == Node.Kind.ASSIGNMENT) {
      String property = node.child(0).property();
      if (property != null
          && node.child(0).child(0).is(Node.Kind.FREE, "globalThis")
          && !WEIR_NAMES.contains(property)) {
        declared.add(property);
      }
    }
    node.children().forEach(this::declareGlobalProperties);
  }

  /** The value of a literal or of a {@code --var}; {@code MISSING} for any other node. */
  Value valueOf(Node node) {
    if (node.kind() == Node.Kind.FREE && constants.get(node.text()) instanceof Text text) {
      return text;
    }
    return node.kind() == Node.Kind.LITERAL ? node.literal() : MISSING;
  }

  /**
   * The items of an array or a set that is spelled out, at the node or in the shared code's
   * constant that it names. There are none for any other node.
   */
  List<Node> itemsOf(Node node) {
    if (node.kind() == Node.Kind.FREE) {
      return declarationsOf(node.text())
          .filter(it -> it.has(Node.Flag.CONSTANT))
          .flatMap(declaration -> declaration.children().stream())
          .flatMap(value -> itemsSpelledBy(value).stream())
          .toList();
    }
    return itemsSpelledBy(node);
  }

  /**
   * The {@code let} or {@code const} of this name at the top of the shared code, if there is one.
   */
  Stream<Node> declarationsOf(String name) {
    return setup.stream().flatMap(script -> script.body().declarationsOf(name));
  }

  private static List<Node> itemsSpelledBy(Node node) {
    if (node.is(Node.Kind.UNARY, "new") && node.child(0).isCallOf("Set")) {
      return node.child(0).arguments().isEmpty()
          ? List.of()
          : itemsSpelledBy(node.child(0).child(1));
    }
    return node.kind() == Node.Kind.ARRAY ? node.children() : List.of();
  }

  /** The table of {@code --lookup} that the node names, or null. */
  @Nullable Fields tableOf(Node node) {
    return node.kind() == Node.Kind.FREE && constants.get(node.text()) instanceof Fields table
        ? table
        : null;
  }

  /** Whether the shared code declares a function of this name. */
  boolean isFunction(String name) {
    for (Script script : setup) {
      for (Node statement : script.body().children()) {
        if (statement.text().equals(name)
            && statement.children().size() == 1
            && statement.child(0).kind() == Node.Kind.FUNCTION) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether any script that has been parsed calls {@code assert()}. */
  public boolean callsAssert() {
    return callsAssert;
  }
}
