package dev.weir.function;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.value.Decimals;
import dev.weir.value.Num;
import dev.weir.value.Numbers;
import dev.weir.value.Value;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** {@code bucket()}. It goes by a number's printed digits, so that 0.3 is a multiple of 0.1. */
final class Buckets {
  /** Below this size, a bound is an integer that a double holds exactly. */
  private static final double SMALL = 1e15;

  private static final int[] SCALE = {-10, -5, -2, -1, 1, 2, 5};

  private Buckets() {}

  static Value lowerBound(Arguments arguments) {
    double step = arguments.numberOrNaN(1);
    if (arguments.has(1) && !(step > 0 && Double.isFinite(step))) {
      throw arguments.bad("needs a number above 0 as its step");
    }
    Value number = Numbers.numeric(arguments.get(0));
    if (number == null || !Double.isFinite(Numbers.toDouble(number))) {
      return MISSING;
    }
    return arguments.has(1) ? multiple(number, step) : onScale(number);
  }

  private static Value multiple(Value number, double step) {
    double x = Numbers.toDouble(number);
    if (Math.abs(x) < SMALL && step < SMALL && Num.isExactInteger(step)) {
      long whole = (long) Math.floor(x);
      return new Num((double) (whole - Math.floorMod(whole, (long) step)));
    }
    BigDecimal width = Decimals.of(new Num(step));
    return like(number, Decimals.of(number).divide(width, 0, RoundingMode.FLOOR).multiply(width));
  }

  private static Value onScale(Value number) {
    double x = Numbers.toDouble(number);
    if (x == 0) {
      return new Num(0);
    }
    if (x >= 1 && x < SMALL) {
      long power = 1;
      while (power * 10 <= (long) x) {
        power *= 10;
      }
      return new Num((double) (power * stepAtOrBelow((long) x / power)));
    }
    BigDecimal exact = Decimals.of(number);
    int exponent = exact.precision() - exact.scale() - 1;
    long leading = exact.movePointLeft(exponent).setScale(0, RoundingMode.FLOOR).longValue();
    return like(number, BigDecimal.valueOf(stepAtOrBelow(leading), -exponent));
  }

  private static int stepAtOrBelow(long leadingDigit) {
    int index = SCALE.length - 1;
    while (SCALE[index] > leadingDigit) {
      index--;
    }
    return SCALE[index];
  }

  /** The bound of a large integer keeps all its digits. */
  private static Value like(Value number, BigDecimal bound) {
    return number instanceof Num
        ? new Num(Double.parseDouble(bound.toString()))
        : Numbers.of(bound.toBigInteger());
  }
}
