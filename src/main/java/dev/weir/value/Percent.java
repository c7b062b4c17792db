package dev.weir.value;

import java.math.BigDecimal;
import java.math.MathContext;

/** A share, as rows show it. */
public final class Percent {
  public static final String NAME = "percent";

  private static final MathContext TWO_DIGITS = new MathContext(2);

  private Percent() {}

  /** With one decimal, or with two digits if it is under 1, so that only nothing is 0. */
  public static Num of(long part, long whole) {
    double percent = part == 0 ? 0 : 100.0 * (double) part / (double) whole;
    return new Num(
        percent < 1
            ? BigDecimal.valueOf(percent).round(TWO_DIGITS).doubleValue()
            : (double) Math.round(percent * 10) / 10);
  }
}
