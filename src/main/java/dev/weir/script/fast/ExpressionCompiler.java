package dev.weir.script.fast;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.event.Event;
import dev.weir.event.Meta;
import dev.weir.script.runtime.ScriptSettings;
import dev.weir.script.syntax.Globals;
import dev.weir.script.syntax.Node;
import dev.weir.script.syntax.Node.Flag;
import dev.weir.script.syntax.Node.Kind;
import dev.weir.script.syntax.Script;
import dev.weir.script.syntax.TextReads;
import dev.weir.text.Bytes;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Num;
import dev.weir.value.Shape;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Compiles expressions. Throws Deoptimize for any that the Java evaluator does not support. */
final class ExpressionCompiler {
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
  final AccessCompiler accesses;
  private final List<Node> locals = new ArrayList<>();

  ExpressionCompiler(Script script, ScriptSettings settings) {
    this.script = script;
    this.globals = settings.globals();
    this.accesses = new AccessCompiler(script, settings, this);
  }

  int localCount() {
    return locals.size();
  }

  /**
   * Assigns a slot to a local variable. Each name may be declared only once, so that scopes need no
   * tracking.
   */
  int declare(Node declaration) {
    if (NOT_IN_STRICT_MODE.contains(declaration.text())
        || declaration.text().equals("$weir")
        || locals.stream().anyMatch(other -> other.text().equals(declaration.text()))) {
      throw new Deoptimize();
    }
    locals.add(declaration);
    return locals.size() - 1;
  }

  /** The slot of a local that can be assigned to. */
  int variable(Node name) {
    int slot = slotOf(name);
    if (locals.get(slot).has(Flag.CONSTANT)) {
      throw new Deoptimize();
    }
    return slot;
  }

  Expr compile(Node node) {
    Expr plain = compileByKind(node);
    FieldPath field = script.textReads().fieldAt(node);
    if (field == null) {
      return plain;
    }
    return attempt -> {
      Value value = plain.eval(attempt);
      Text written =
          value.isNumber() && attempt.event instanceof Fields fields
              ? TextReads.asWritten(field.in(fields), attempt.call.event())
              : null;
      return written == null ? value : written;
    };
  }

  private Expr compileByKind(Node node) {
    return switch (node.kind()) {
      case LITERAL -> literal(node);
      case LOCAL -> local(slotOf(node));
      case FREE -> freeName(node);
      case TEMPLATE -> template(compileAll(node.children()));
      case ARRAY -> array(node);
      case OBJECT -> object(node);
      case UNARY -> Operators.unary(node.text(), compile(node.child(0)));
      case BINARY -> binary(node, compile(node.child(0)), compile(node.child(1)));
      case CONDITIONAL ->
          conditional(compile(node.child(0)), compile(node.child(1)), compile(node.child(2)));
      case MEMBER, INDEX, CALL -> accesses.compile(node);
      default -> throw new Deoptimize();
    };
  }

  /**
   * Compiles an expression whose value will be stored in an object or array. It deoptimizes if a
   * container that the script created might end up stored in two places.
   */
  Expr storable(Node node) {
    Expr value = compile(node);
    if (node.kind() == Kind.ARRAY
        || node.kind() == Kind.OBJECT
        || (node.kind() == Kind.CALL
            && List.of("split", "map", "filter")
                .contains(Objects.toString(node.child(0).property())))) {
      return value;
    }
    return attempt -> {
      Value result = value.eval(attempt);
      if (attempt.hasMadeContainer && result.isContainer()) {
        throw new Deoptimize();
      }
      return result;
    };
  }

  private int slotOf(Node name) {
    for (int slot = 0; slot < locals.size(); slot++) {
      if (locals.get(slot).text().equals(name.text())) {
        return slot;
      }
    }
    throw new Deoptimize();
  }

  /** Leaves octal escapes to GraalJS, because strict mode refuses them. */
  private static Expr literal(Node node) {
    String spelling = node.text();
    for (int at = spelling.indexOf('\\');
        at >= 0 && at + 1 < spelling.length();
        at = spelling.indexOf('\\', at + 2)) {
      if (Bytes.isDigit(spelling.charAt(at + 1))) {
        throw new Deoptimize();
      }
    }
    return constant(node.literal());
  }

  static Expr constant(Value value) {
    return attempt -> value;
  }

  private static Expr local(int slot) {
    return attempt -> attempt.locals[slot];
  }

  private Expr freeName(Node node) {
    String name = node.text();
    if (script.analysis().isBareName(node)) {
      Expr field = attempt -> Members.get(attempt.event, name);
      if (!name.equals("line")) {
        return field;
      }
      return attempt -> {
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
          throw new Deoptimize();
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

  private static Expr binary(Node node, Expr left, Expr right) {
    if (node.isSumOfUnknowns()) {
      return Operators.sum(left, right);
    }
    return node.relatesUnknowns()
        ? Operators.relation(node.text(), left, right)
        : Operators.binary(node.text(), left, right);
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
      if (property.kind() != Kind.PROPERTY || !isOrdinaryKey(name) || !names.add(name)) {
        throw new Deoptimize();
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

  /**
   * JavaScript lists numeric keys first, and gives inherited names and {@code toJSON} a meaning.
   */
  private static boolean isOrdinaryKey(String name) {
    return !name.isEmpty()
        && !Bytes.isDigit(name.charAt(0))
        && !Members.isInherited(name)
        && !name.equals("toJSON");
  }

  List<Expr> compileAll(List<Node> nodes) {
    List<Expr> compiled = new ArrayList<>();
    for (Node node : nodes) {
      compiled.add(compile(node));
    }
    return compiled;
  }

  static Value[] evalAll(List<Expr> expressions, Attempt attempt) {
    Value[] values = new Value[expressions.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = expressions.get(i).eval(attempt);
    }
    return values;
  }

  static Event eventOf(Attempt attempt) {
    return Objects.requireNonNull(attempt.call.event());
  }
}
