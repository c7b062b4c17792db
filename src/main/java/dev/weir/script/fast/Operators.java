package dev.weir.script.fast;

import static dev.weir.value.Nothing.NULL;

import dev.weir.function.NumberSlips;
import dev.weir.function.TimeOperators;
import dev.weir.value.Bool;
import dev.weir.value.DateTime;
import dev.weir.value.Fields;
import dev.weir.value.Num;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.function.DoubleBinaryOperator;

/**
 * JavaScript's operators for the Java evaluator. Each has a lambda of its own, so that the JIT can
 * inline it.
 */
final class Operators {
  private Operators() {}

  static Expr binary(String operator, Expr left, Expr right) {
    return switch (operator) {
      case "&&" ->
          attempt -> {
            Value first = left.eval(attempt);
            return first.isTruthy() ? right.eval(attempt) : first;
          };
      case "||" ->
          attempt -> {
            Value first = left.eval(attempt);
            return first.isTruthy() ? first : right.eval(attempt);
          };
      case "??" ->
          attempt -> {
            Value first = left.eval(attempt);
            return first.isAbsent() ? right.eval(attempt) : first;
          };
      case "==" ->
          attempt -> Bool.of(looselyEqual(left.eval(attempt), right.eval(attempt), attempt));
      case "!=" ->
          attempt -> Bool.of(!looselyEqual(left.eval(attempt), right.eval(attempt), attempt));
      case "===" -> attempt -> Bool.of(strictlyEqual(left.eval(attempt), right.eval(attempt)));
      case "!==" -> attempt -> Bool.of(!strictlyEqual(left.eval(attempt), right.eval(attempt)));
      case "<" -> attempt -> Bool.of(order(left.eval(attempt), right.eval(attempt), attempt) < 0);
      case "<=" -> attempt -> Bool.of(order(left.eval(attempt), right.eval(attempt), attempt) <= 0);
      case ">" -> attempt -> Bool.of(order(left.eval(attempt), right.eval(attempt), attempt) > 0);
      case ">=" -> attempt -> Bool.of(order(left.eval(attempt), right.eval(attempt), attempt) >= 0);
      case "+" -> attempt -> add(left.eval(attempt), right.eval(attempt));
      case "+=" -> attempt -> addToTarget(left.eval(attempt), right.eval(attempt));
      case "-" -> arithmetic(left, right, (a, b) -> a - b);
      case "*" -> arithmetic(left, right, (a, b) -> a * b);
      case "/" -> arithmetic(left, right, (a, b) -> a / b);
      case "%" -> arithmetic(left, right, (a, b) -> a % b);
      case "in" ->
          attempt -> {
            String name = Members.name(left.eval(attempt));
            Fields fields = attempt.ownObject(right.eval(attempt));
            if (Members.isInherited(name)) {
              throw new Deoptimize();
            }
            return Bool.of(fields.has(name));
          };
      default -> throw new Deoptimize();
    };
  }

  /** {@code +} where both sides may be meant as numbers. */
  static Expr sum(Expr left, Expr right) {
    return attempt -> {
      Value a = left.eval(attempt);
      Value b = right.eval(attempt);
      NumberSlips.added(a, b, attempt.call);
      return add(a, b);
    };
  }

  /** {@code -} or {@code /} where one side may be missing, as the end of an unfinished job is. */
  static Expr relation(String operator, Expr left, Expr right) {
    boolean subtracts = operator.equals("-");
    return attempt -> {
      Value a = left.eval(attempt);
      Value b = right.eval(attempt);
      double x = Coercions.toOperand(a, attempt);
      double y = Coercions.toOperand(b, attempt);
      if ((a.isAbsent() || isEmpty(a)) != (b.isAbsent() || isEmpty(b))) {
        attempt.call.noteNoNumber();
      }
      return new Num(subtracts ? x - y : x / y);
    };
  }

  static Expr unary(String operator, Expr operand) {
    return switch (operator) {
      case "!" -> attempt -> Bool.of(!operand.eval(attempt).isTruthy());
      case "-" -> attempt -> new Num(-Coercions.toOperand(operand.eval(attempt), attempt));
      case "+" -> attempt -> new Num(Coercions.toOperand(operand.eval(attempt), attempt));
      case "typeof" -> attempt -> new Text(Coercions.typeOf(operand.eval(attempt)));
      default -> throw new Deoptimize();
    };
  }

  static boolean strictlyEqual(Value a, Value b) {
    if (a instanceof Num x && b instanceof Num y) {
      return x.value() == y.value();
    }
    if (Coercions.isObject(a) && Coercions.isObject(b)) {
      throw new Deoptimize();
    }
    return a.getClass() == b.getClass() && a.equals(b);
  }

  private static boolean looselyEqual(Value a, Value b, Attempt attempt) {
    if (a instanceof Text x && b instanceof Text y) {
      return x.value().equals(y.value());
    }
    if (a.isAbsent() || b.isAbsent()) {
      return a.isAbsent() && b.isAbsent();
    }
    if (isEmptyAndNumber(a, b) && !a.isTruthy() && !b.isTruthy()) {
      attempt.call.noteNoNumber();
    }
    if (TimeOperators.areComparable(a, b)) {
      return TimeOperators.order(a, b, attempt.call) == 0;
    }
    if (Coercions.isObject(a) || Coercions.isObject(b)) {
      throw new Deoptimize();
    }
    return Coercions.toNumber(a) == Coercions.toNumber(b);
  }

  /**
   * Compares like {@code compareTo}, but returns NaN if the values have no order, so that every
   * comparison is false.
   */
  private static double order(Value a, Value b, Attempt attempt) {
    if (a instanceof Text x && b instanceof Text y) {
      NumberSlips.ordered(x.value(), y.value(), attempt.call);
      return x.value().compareTo(y.value());
    }
    if (!(a instanceof Num && b instanceof Num)) {
      if (a == NULL || b == NULL || isEmptyAndNumber(a, b)) {
        return Double.NaN;
      }
      if (TimeOperators.areComparable(a, b)) {
        return TimeOperators.order(a, b, attempt.call);
      }
    }
    double x = Coercions.toNumber(a);
    double y = Coercions.toNumber(b);
    if (x == y) {
      return 0;
    }
    if (x < y) {
      return -1;
    }
    if (x > y) {
      return 1;
    }
    if ((a instanceof Text && Double.isNaN(x) && b.isNumber())
        || (b instanceof Text && Double.isNaN(y) && a.isNumber())) {
      attempt.call.noteNoNumber();
    }
    return Double.NaN;
  }

  /** JavaScript would take an empty cell for zero. */
  private static boolean isEmptyAndNumber(Value a, Value b) {
    return (isEmpty(a) && b.isNumber()) || (isEmpty(b) && a.isNumber());
  }

  private static boolean isEmpty(Value value) {
    return value instanceof Text text && text.value().isEmpty();
  }

  /** On GraalJS, only some targets of {@code +=} can have a time added to. */
  private static Value addToTarget(Value a, Value b) {
    if (a instanceof DateTime || b instanceof DateTime) {
      throw new Deoptimize();
    }
    return add(a, b);
  }

  private static Value add(Value a, Value b) {
    if (a instanceof DateTime time && b instanceof Num millis) {
      return TimeOperators.plus(time, millis.value());
    }
    if (b instanceof DateTime && a instanceof Num) {
      return add(b, a);
    }
    return a instanceof Text || b instanceof Text || a instanceof DateTime || b instanceof DateTime
        ? new Text(Coercions.toText(a) + Coercions.toText(b))
        : new Num(Coercions.toNumber(a) + Coercions.toNumber(b));
  }

  private static Expr arithmetic(Expr left, Expr right, DoubleBinaryOperator operation) {
    return attempt -> {
      Value a = left.eval(attempt);
      Value b = right.eval(attempt);
      return new Num(operation.applyAsDouble(amount(a, attempt), amount(b, attempt)));
    };
  }

  private static double amount(Value value, Attempt attempt) {
    Coercions.noteIfEmpty(value, attempt);
    return Coercions.toOperand(value, attempt);
  }
}
