package dev.weir.script;

import static dev.weir.event.Nothing.MISSING;

import dev.weir.event.Bool;
import dev.weir.event.Event;
import dev.weir.event.Fields;
import dev.weir.event.Items;
import dev.weir.event.Meta;
import dev.weir.event.Num;
import dev.weir.event.Shape;
import dev.weir.event.Text;
import dev.weir.event.Value;
import dev.weir.function.Arguments;
import dev.weir.function.BadCall;
import dev.weir.function.Builtin;
import dev.weir.function.Builtins;
import dev.weir.function.ClosedSpan;
import dev.weir.script.Node.Flag;
import dev.weir.script.Node.Kind;
import dev.weir.text.Bytes;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Compiles the expressions of the subset. Throws Doubt at any that it does not have. */
final class ExpressionCompiler {
  /** A link of an optional chain, which gives null once the chain has been cut short. */
  private interface Link {
    @Nullable Value eval(Attempt attempt);
  }

  private static final Set<String> NOT_IN_STRICT_MODE =
      Set.of(
          "eval",
          "arguments",
          "yield",
          "await",
          "let",
          "static",
          "implements",
          "interface",
          "package",
          "private",
          "protected",
          "public");

  private final Script script;
  private final Globals globals;
  private final ZoneId zone;
  private final List<Node> locals = new ArrayList<>();

  ExpressionCompiler(Script script, ScriptSettings settings) {
    this.script = script;
    this.globals = settings.globals();
    this.zone = settings.printZone();
  }

  int localCount() {
    return locals.size();
  }

  /**
   * Gives a declaration its slot. A name may be declared only once, which spares tracking scopes.
   */
  int declare(Node declaration) {
    if (NOT_IN_STRICT_MODE.contains(declaration.text())
        || declaration.text().equals("$weir")
        || locals.stream().anyMatch(other -> other.text().equals(declaration.text()))) {
      throw new Doubt();
    }
    locals.add(declaration);
    return locals.size() - 1;
  }

  /** The slot of a local that can be assigned to. */
  int variable(Node name) {
    int slot = slotOf(name);
    if (locals.get(slot).has(Flag.CONSTANT)) {
      throw new Doubt();
    }
    return slot;
  }

  Expr compile(Node node) {
    return switch (node.kind()) {
      case LITERAL -> literal(node);
      case LOCAL -> local(slotOf(node));
      case FREE -> freeName(node);
      case TEMPLATE -> template(compileAll(node.children()));
      case ARRAY -> array(node);
      case OBJECT -> object(node);
      case UNARY -> Operators.unary(node.text(), compile(node.child(0)));
      case BINARY -> Operators.binary(node.text(), compile(node.child(0)), compile(node.child(1)));
      case CONDITIONAL ->
          conditional(compile(node.child(0)), compile(node.child(1)), compile(node.child(2)));
      case MEMBER, INDEX, CALL -> access(node);
      default -> throw new Doubt();
    };
  }

  /**
   * An expression whose value is put in an object. One of the script's own must not end up in two
   * places.
   */
  Expr storable(Node node) {
    Expr value = compile(node);
    if (node.kind() == Kind.ARRAY
        || node.kind() == Kind.OBJECT
        || (node.kind() == Kind.CALL && "split".equals(node.child(0).property()))) {
      return value;
    }
    return attempt -> {
      Value result = value.eval(attempt);
      if (attempt.hasMadeContainer && (result instanceof Fields || result instanceof Items)) {
        throw new Doubt();
      }
      return result;
    };
  }

  Expr builtinCall(Node call) {
    String name = call.child(0).text();
    Builtin builtin = Builtins.named(name);
    if (builtin == null
        || builtin.body() == null
        || globals.isDeclared(name)
        || call.has(Flag.OPTIONAL)) {
      throw new Doubt();
    }
    List<Expr> arguments = compileAll(call.arguments());
    if (name.equals("assert")) {
      if (arguments.size() > 2) {
        throw new Doubt();
      }
      arguments.addAll(Collections.nCopies(2 - arguments.size(), constant(MISSING)));
      arguments.add(constant(new Text(script.sourceOf(call))));
    }
    if (builtin.acts()) {
      return attempt -> {
        Value[] values = new Value[arguments.size()];
        for (int i = 0; i < values.length; i++) {
          values[i] = arguments.get(i).eval(attempt).copy();
        }
        attempt.defer(builtin, new Arguments(name, values, zone), call.start());
        return MISSING;
      };
    }
    return attempt -> {
      try {
        return Coercions.seen(
            builtin.apply(attempt.call, new Arguments(name, evalAll(arguments, attempt), zone)));
      } catch (BadCall explainedByGraal) {
        throw new Doubt();
      }
    };
  }

  private int slotOf(Node name) {
    for (int slot = 0; slot < locals.size(); slot++) {
      if (locals.get(slot).text().equals(name.text())) {
        return slot;
      }
    }
    throw new Doubt();
  }

  private static Expr literal(Node node) {
    String spelling = node.text();
    for (int at = spelling.indexOf('\\');
        at >= 0 && at + 1 < spelling.length();
        at = spelling.indexOf('\\', at + 2)) {
      if (Bytes.isDigit(spelling.charAt(at + 1))) {
        throw new Doubt();
      }
    }
    return constant(node.literal());
  }

  private static Expr constant(Value value) {
    return attempt -> value;
  }

  private static Expr local(int slot) {
    return attempt -> attempt.locals[slot];
  }

  private Expr freeName(Node node) {
    String name = node.text();
    if (script.analysis().isBareName(node)) {
      Expr field = attempt -> Members.get(attempt.event, name);
      return !name.equals("line")
          ? field
          : attempt -> {
            Value own = field.eval(attempt);
            return own == MISSING ? Meta.get(eventOf(attempt), "line") : own;
          };
    }
    return switch (name) {
      case "e" -> attempt -> attempt.event;
      case "undefined" -> constant(MISSING);
      case "NaN" -> constant(new Num(Double.NaN));
      case "Infinity" -> constant(new Num(Double.POSITIVE_INFINITY));
      default -> {
        if (!(globals.constants().get(name) instanceof Text text)) {
          throw new Doubt();
        }
        yield constant(text);
      }
    };
  }

  private static Expr template(List<Expr> parts) {
    return attempt -> {
      StringBuilder text = new StringBuilder();
      for (Expr part : parts) {
        text.append(Coercions.toText(part.eval(attempt)));
      }
      return new Text(text.toString());
    };
  }

  private static Expr conditional(Expr test, Expr then, Expr otherwise) {
    return attempt -> (test.eval(attempt).isTruthy() ? then : otherwise).eval(attempt);
  }

  private Expr array(Node node) {
    List<Expr> items = node.children().stream().map(this::storable).toList();
    return attempt -> {
      Items made = Items.of(evalAll(items, attempt));
      attempt.hasMadeContainer = true;
      return made;
    };
  }

  private Expr object(Node node) {
    Set<String> names = new LinkedHashSet<>();
    List<Expr> values = new ArrayList<>();
    for (Node property : node.children()) {
      String name = property.text();
      // JavaScript lists the keys that are numbers first.
      if (property.kind() != Kind.PROPERTY
          || name.isEmpty()
          || Bytes.isDigit(name.charAt(0))
          || Members.isInherited(name)
          || name.equals("toJSON")
          || !names.add(name)) {
        throw new Doubt();
      }
      values.add(storable(property.child(0)));
    }
    Shape shape = Shape.of(names.toArray(new String[0]));
    return attempt -> {
      Fields made = new Fields(shape, evalAll(values, attempt));
      attempt.hasMadeContainer = true;
      return made;
    };
  }

  private Expr access(Node node) {
    Expr special =
        node.has(Flag.IN_OPTIONAL_CHAIN)
            ? null
            : node.kind() == Kind.CALL ? knownCall(node) : knownProperty(node);
    if (special != null) {
      return special;
    }
    Link chain = link(node);
    return attempt -> Objects.requireNonNullElse(chain.eval(attempt), MISSING);
  }

  /** A property of {@code e}, {@code meta}, {@code span} or {@code metrics}; null for any other. */
  private @Nullable Expr knownProperty(Node node) {
    String name = node.property();
    Node base = node.child(0);
    if (name == null || Members.isInherited(name)) {
      return null;
    }
    if (base.is(Kind.FREE, "e")) {
      return attempt -> Members.get(attempt.event, name);
    }
    if (base.is(Kind.FREE, "meta")) {
      return attempt -> {
        attempt.requireNoActionOvertaken();
        return Meta.get(eventOf(attempt), name);
      };
    }
    if (base.is(Kind.FREE, "span") && ClosedSpan.SUMMARY.contains(name)) {
      return attempt -> spanOf(attempt).summary().get(name);
    }
    if (base.is(Kind.FREE, "span") && name.equals("metrics")) {
      return attempt -> spanOf(attempt).metrics().toFields();
    }
    return null;
  }

  /** A call of a function rather than of a method; null for a method. */
  private @Nullable Expr knownCall(Node call) {
    Node callee = call.child(0);
    List<Node> arguments = call.arguments();
    if (callee.is(Kind.FREE, "match_regex")
        && arguments.size() == 2
        && arguments.get(1).kind() == Kind.REGEX
        && !globals.isDeclared("match_regex")) {
      return regexTest(arguments.get(1), compile(arguments.get(0)), true);
    }
    if (callee.is(Kind.MEMBER, "test")
        && callee.child(0).kind() == Kind.REGEX
        && arguments.size() == 1) {
      return regexTest(callee.child(0), compile(arguments.get(0)), false);
    }
    Node owner = callee.kind() == Kind.MEMBER ? callee.child(0) : callee;
    if (owner.kind() == Kind.FREE
        && Globals.JAVASCRIPT_NAMES.contains(owner.text())
        && !globals.isDeclared(owner.text())) {
      return StandardFunctions.call(
          callee.kind() == Kind.FREE ? callee.text() : owner.text() + "." + callee.text(),
          compileAll(arguments));
    }
    if (call.isCallOf("skip") || call.isCallOf("exit")) {
      throw new Doubt();
    }
    return callee.kind() == Kind.FREE ? builtinCall(call) : null;
  }

  private static Expr regexTest(Node regex, Expr subject, boolean missingGivesMissing) {
    Predicate<String> test = PlainRegex.of(regex);
    return attempt -> {
      Value value = subject.eval(attempt);
      return missingGivesMissing && value.isAbsent()
          ? MISSING
          : Bool.of(test.test(Coercions.toText(value)));
    };
  }

  private Link link(Node node) {
    boolean isCall = node.kind() == Kind.CALL;
    Node member = isCall ? node.child(0) : node;
    if (isCall
        && (member.kind() != Kind.MEMBER
            || node.has(Flag.OPTIONAL)
            || member.has(Flag.PARENTHESIZED))) {
      throw new Doubt();
    }
    Node baseNode = member.child(0);
    Link base =
        baseNode.has(Flag.IN_OPTIONAL_CHAIN) && !baseNode.has(Flag.PARENTHESIZED)
            ? link(baseNode)
            : compile(baseNode)::eval;
    BiFunction<Value, Attempt, Value> read =
        isCall ? method(member.text(), node.arguments()) : property(member);
    boolean optional = member.has(Flag.OPTIONAL);
    return attempt -> {
      Value self = base.eval(attempt);
      if (self == null || (optional && self.isAbsent())) {
        return null;
      }
      if (self.isAbsent()) {
        throw member.kind() == Kind.MEMBER
            ? new ScriptError(
                "TypeError: Cannot read property '" + member.text() + "' of " + self,
                script.source(),
                member.start())
            : new Doubt();
      }
      return read.apply(self, attempt);
    };
  }

  private BiFunction<Value, Attempt, Value> property(Node member) {
    if (member.kind() == Kind.MEMBER) {
      String name = member.text();
      return (self, attempt) -> Members.get(self, name);
    }
    Expr key = compile(member.child(1));
    return (self, attempt) -> Members.get(self, key.eval(attempt));
  }

  private BiFunction<Value, Attempt, Value> method(String name, List<Node> argumentNodes) {
    Methods.Method method = Methods.named(name, argumentNodes.size(), zone);
    List<Expr> arguments = compileAll(argumentNodes);
    return (self, attempt) -> method.call(self, evalAll(arguments, attempt), attempt);
  }

  private List<Expr> compileAll(List<Node> nodes) {
    List<Expr> compiled = new ArrayList<>();
    for (Node node : nodes) {
      compiled.add(compile(node));
    }
    return compiled;
  }

  private static Value[] evalAll(List<Expr> expressions, Attempt attempt) {
    Value[] values = new Value[expressions.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = expressions.get(i).eval(attempt);
    }
    return values;
  }

  private static Event eventOf(Attempt attempt) {
    return Objects.requireNonNull(attempt.call.event());
  }

  private static ClosedSpan spanOf(Attempt attempt) {
    return Objects.requireNonNull(attempt.call.span());
  }
}
