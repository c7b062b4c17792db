package dev.weir.script.fast;

import static dev.weir.value.Nothing.MISSING;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.function.NumberSlips;
import dev.weir.text.Bytes;
import dev.weir.value.Bool;
import dev.weir.value.Items;
import dev.weir.value.Num;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;

/** The built-in JavaScript functions that the Java evaluator supports. */
final class StandardFunctions {
  private StandardFunctions() {}

  /** Throws Deoptimize if the function is not supported with this number of arguments. */
  static Expr call(String name, List<Expr> arguments) {
    Expr first = arguments.isEmpty() ? attempt -> MISSING : arguments.get(0);
    return switch (name + "/" + arguments.size()) {
      case "Number/1" -> attempt -> new Num(Coercions.toOperand(first.eval(attempt), attempt));
      case "String/1" -> attempt -> new Text(Coercions.toText(first.eval(attempt)));
      case "Boolean/1" -> attempt -> Bool.of(first.eval(attempt).isTruthy());
      case "isNaN/1" -> attempt -> isNaN(first.eval(attempt), attempt);
      case "parseInt/1" -> attempt -> leadingNumber(first.eval(attempt), false, attempt);
      case "parseFloat/1" -> attempt -> leadingNumber(first.eval(attempt), true, attempt);
      case "Array.isArray/1" -> attempt -> Bool.of(first.eval(attempt) instanceof Items);
      case "Math.floor/1" -> numeric(first, Math::floor);
      case "Math.ceil/1" -> numeric(first, Math::ceil);
      case "Math.abs/1" -> numeric(first, Math::abs);
      case "Math.sqrt/1" -> numeric(first, Math::sqrt);
      case "Math.trunc/1" -> numeric(first, x -> x < 0 ? Math.ceil(x) : Math.floor(x));
      case "Math.round/1" ->
          numeric(
              first,
              x -> Math.copySign(x - Math.floor(x) >= 0.5 ? Math.floor(x) + 1 : Math.floor(x), x));
      case "Math.min/2" -> extreme(first, arguments.get(1), Math::min);
      case "Math.max/2" -> extreme(first, arguments.get(1), Math::max);
      default -> throw new Deoptimize();
    };
  }

  private static Value isNaN(Value value, Attempt attempt) {
    Coercions.noteIfEmpty(value, attempt);
    return Bool.of(Double.isNaN(Coercions.toNumber(value)));
  }

  private static Expr extreme(Expr left, Expr right, DoubleBinaryOperator choice) {
    return attempt -> {
      Value a = left.eval(attempt);
      Value b = right.eval(attempt);
      if (NumberSlips.lacksOne(a, b)) {
        attempt.call.noteNoNumber();
      }
      return new Num(
          choice.applyAsDouble(Coercions.toOperand(a, attempt), Coercions.toOperand(b, attempt)));
    };
  }

  private static Expr numeric(Expr argument, DoubleUnaryOperator function) {
    return attempt ->
        new Num(function.applyAsDouble(Coercions.toOperand(argument.eval(attempt), attempt)));
  }

  /**
   * Parses the number at the start of the text, such as the 12 of {@code 12ms}. Signs, exponents
   * and other bases are left to GraalJS.
   */
  private static Value leadingNumber(Value value, boolean withFraction, Attempt attempt) {
    String text = Coercions.toText(value);
    byte[] bytes = text.getBytes(UTF_8);
    int end = Bytes.skipDigits(bytes, 0);
    if (end == 0 && (bytes.length == 0 || (Bytes.isLetter(bytes[0]) && bytes[0] != 'I'))) {
      if (value instanceof Text && !text.isEmpty()) {
        attempt.call.noteNoNumber();
      }
      return new Num(Double.NaN);
    }
    if (withFraction && end > 0 && Bytes.peek(bytes, end) == '.') {
      end = Bytes.skipDigits(bytes, end + 1);
    }
    if (end == 0 || end > 15 || "eExX".indexOf(Bytes.peek(bytes, end)) >= 0) {
      throw new Deoptimize();
    }
    return new Num(Double.parseDouble(text.substring(0, end)));
  }
}
