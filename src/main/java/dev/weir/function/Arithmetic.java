package dev.weir.function;

import static dev.weir.event.Nothing.MISSING;

import dev.weir.event.BigInt;
import dev.weir.event.Num;
import dev.weir.event.Numbers;
import dev.weir.event.Value;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** The functions on numbers. */
final class Arithmetic {
  private Arithmetic() {}

  /** Rounds the number as it prints, so that 1.005 goes up, as a person would expect. */
  static Value round(Arguments arguments) {
    int digits = arguments.has(1) ? arguments.whole(1, -308, 308) : 0;
    Value number = Numbers.numeric(arguments.get(0));
    if (number instanceof BigInt big) {
      return Numbers.of(
          new BigDecimal(big.value()).setScale(digits, RoundingMode.HALF_UP).toBigInteger());
    }
    if (!(number instanceof Num x) || !Double.isFinite(x.value())) {
      return number == null ? MISSING : number;
    }
    return new Num(
        new BigDecimal(Numbers.format(x.value()))
            .setScale(digits, RoundingMode.HALF_UP)
            .doubleValue());
  }
}
