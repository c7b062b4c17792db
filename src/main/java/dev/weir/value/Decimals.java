package dev.weir.value;

import java.math.BigDecimal;

/** For arithmetic on numbers as they are printed, in which 0.3 - 0.1 is 0.2. */
public final class Decimals {
  private Decimals() {}

  /** The number must be finite. */
  public static BigDecimal of(Value number) {
    return number instanceof BigInt big
        ? new BigDecimal(big.value())
        : new BigDecimal(Numbers.format(Numbers.toDouble(number)));
  }
}
