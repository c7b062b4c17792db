package dev.weir.script.fast;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.event.Meta;
import dev.weir.function.Arguments;
import dev.weir.function.BadCall;
import dev.weir.function.Builtin;
import dev.weir.function.Builtins;
import dev.weir.function.ClosedSpan;
import dev.weir.script.runtime.ScriptError;
import dev.weir.script.runtime.ScriptSettings;
import dev.weir.script.syntax.Globals;
import dev.weir.script.syntax.Node;
import dev.weir.script.syntax.Node.Flag;
import dev.weir.script.syntax.Node.Kind;
import dev.weir.script.syntax.Script;
import dev.weir.value.Bool;
import dev.weir.value.Num;
import dev.weir.value.Numbers;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Compiles property reads and calls. Throws Deoptimize for any that the Java evaluator does not
 * support.
 */
final class AccessCompiler {
  /**
   * One step of a chain such as {@code a?.b.c}. It returns null once a {@code ?.} has
   * short-circuited.
   */
  private interface Link {
    @Nullable Value eval(Attempt attempt);
  }

  private final Script script;
  private final Globals globals;
  private final ZoneId zone;
  private final ExpressionCompiler expressions;

  AccessCompiler(Script script, ScriptSettings settings, ExpressionCompiler expressions) {
    this.script = script;
    this.expressions = expressions;
    this.globals = settings.globals();
    this.zone = settings.printZone();
  }

  Expr compile(Node node) {
    if (!node.has(Flag.IN_OPTIONAL_CHAIN)) {
      Expr special = node.kind() == Kind.CALL ? knownCall(node) : knownProperty(node);
      if (special != null) {
        return special;
      }
    }
    Link chain = link(node);
    Expr general = attempt -> Objects.requireNonNullElse(chain.eval(attempt), MISSING);
    return isPartOfSplit(node) ? partOfSplit(node, general) : general;
  }

  /** Whether it is {@code field.split("/")[3]}, for which the other parts need not be made. */
  private boolean isPartOfSplit(Node node) {
    Node call = node.child(0);
    return node.kind() == Kind.INDEX
        && node.child(1).literal() instanceof Num index
        && node.child(1).kind() == Kind.LITERAL
        && index.isExactInteger()
        && call.kind() == Kind.CALL
        && call.child(0).is(Kind.MEMBER, "split")
        && call.arguments().size() == 1
        && call.child(1).kind() == Kind.LITERAL
        && call.child(1).literal() instanceof Text separator
        && !separator.value().isEmpty()
        && script.analysis().pathOf(call.child(0).child(0)) != null;
  }

  private Expr partOfSplit(Node node, Expr general) {
    Expr subject = expressions.compile(node.child(0).child(0).child(0));
    String separator = node.child(0).child(1).literal().toString();
    int index = (int) Numbers.toDouble(node.child(1).literal());
    return attempt ->
        subject.eval(attempt) instanceof Text text
            ? Methods.part(text.value(), separator, index)
            : general.eval(attempt);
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
      return attempt -> Meta.get(ExpressionCompiler.eventOf(attempt), name);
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
      return regexTest(arguments.get(1), expressions.compile(arguments.get(0)), true);
    }
    if (callee.is(Kind.MEMBER, "test")
        && callee.child(0).kind() == Kind.REGEX
        && arguments.size() == 1) {
      return regexTest(callee.child(0), expressions.compile(arguments.get(0)), false);
    }
    Node owner = callee.kind() == Kind.MEMBER ? callee.child(0) : callee;
    if (owner.kind() == Kind.FREE
        && Globals.JAVASCRIPT_NAMES.contains(owner.text())
        && !globals.isDeclared(owner.text())) {
      return StandardFunctions.call(
          callee.kind() == Kind.FREE ? callee.text() : owner.text() + "." + callee.text(),
          expressions.compileAll(arguments));
    }
    if (call.isCallOf("skip") || call.isCallOf("exit")) {
      throw new Deoptimize();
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
    boolean isPlainMethodCall =
        member.kind() == Kind.MEMBER && !node.has(Flag.OPTIONAL) && !member.has(Flag.PARENTHESIZED);
    if (isCall && !isPlainMethodCall) {
      throw new Deoptimize();
    }
    Node baseNode = member.child(0);
    Link base =
        baseNode.has(Flag.IN_OPTIONAL_CHAIN) && !baseNode.has(Flag.PARENTHESIZED)
            ? link(baseNode)
            : expressions.compile(baseNode)::eval;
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
            : new Deoptimize();
      }
      return read.apply(self, attempt);
    };
  }

  private BiFunction<Value, Attempt, Value> property(Node member) {
    if (member.kind() == Kind.MEMBER) {
      String name = member.text();
      return (self, attempt) -> Members.get(self, name);
    }
    Expr key = expressions.compile(member.child(1));
    return (self, attempt) -> Members.get(self, key.eval(attempt));
  }

  private BiFunction<Value, Attempt, Value> method(String name, List<Node> argumentNodes) {
    if ((name.equals("replace") || name.equals("replaceAll"))
        && argumentNodes.size() == 2
        && argumentNodes.get(0).kind() == Kind.REGEX) {
      BinaryOperator<String> replacer =
          PlainRegex.replacer(argumentNodes.get(0), name.equals("replaceAll"));
      Expr replacement = expressions.compile(argumentNodes.get(1));
      return (self, attempt) ->
          new Text(replacer.apply(Members.name(self), Members.name(replacement.eval(attempt))));
    }
    if (Callbacks.METHODS.contains(name)
        && argumentNodes.size() == 1
        && argumentNodes.get(0).kind() == Kind.FUNCTION) {
      Callbacks callback = new Callbacks(argumentNodes.get(0), expressions);
      return (self, attempt) -> callback.apply(name, self, attempt);
    }
    Methods.Method method = Methods.named(name, argumentNodes.size(), zone);
    List<Expr> arguments = expressions.compileAll(argumentNodes);
    return (self, attempt) ->
        method.call(self, ExpressionCompiler.evalAll(arguments, attempt), attempt);
  }

  Expr builtinCall(Node call) {
    String name = call.child(0).text();
    Builtin builtin = Builtins.named(name);
    if (builtin == null
        || builtin.body() == null
        || globals.isDeclared(name)
        || call.has(Flag.OPTIONAL)) {
      throw new Deoptimize();
    }
    List<Expr> arguments = expressions.compileAll(call.arguments());
    if (name.equals("assert")) {
      arguments.addAll(
          Collections.nCopies(2 - arguments.size(), ExpressionCompiler.constant(MISSING)));
      arguments.add(ExpressionCompiler.constant(new Text(script.sourceOf(call))));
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
            builtin.apply(
                attempt.call,
                new Arguments(name, ExpressionCompiler.evalAll(arguments, attempt), zone)));
      } catch (BadCall explainedByGraal) {
        throw new Deoptimize();
      }
    };
  }

  private static ClosedSpan spanOf(Attempt attempt) {
    return Objects.requireNonNull(attempt.call.span());
  }
}
