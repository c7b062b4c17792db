package dev.weir.aggregate;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.value.BigInt;
import dev.weir.value.Num;
import dev.weir.value.Numbers;
import dev.weir.value.Value;
import java.math.BigDecimal;
import java.math.MathContext;

/** The variance of a sample. Both sums are exact, so subtracting them loses nothing. */
final class Spread extends Accumulator {
  /**
   * Between these magnitudes, neither a square nor its rounding error can overflow or underflow.
   */
  private static final double SMALLEST = 1e-130;

  private static final double LARGEST = 1e130;

  private final ExactSum sum = new ExactSum();
  private final ExactSum squares = new ExactSum();
  private long count;

  @Override
  public void add(Value value, EventOrder order) {
    count++;
    double x = Numbers.toDouble(value);
    if (value instanceof Num && (x == 0 || (Math.abs(x) > SMALLEST && Math.abs(x) < LARGEST))) {
      double square = x * x;
      sum.add(x);
      squares.add(square);
      squares.add(Math.fma(x, x, -square));
    } else {
      BigDecimal exact =
          value instanceof BigInt big ? new BigDecimal(big.value()) : new BigDecimal(x);
      sum.add(exact);
      squares.add(exact.multiply(exact));
    }
  }

  @Override
  public void merge(Accumulator other) {
    Spread that = (Spread) other;
    sum.add(that.sum);
    squares.add(that.squares);
    count += that.count;
  }

  Value variance() {
    return count < 2 ? MISSING : new Num(preciseVariance().doubleValue());
  }

  Value deviation() {
    if (count < 2) {
      return MISSING;
    }
    BigDecimal variance = preciseVariance();
    double rounded = variance.doubleValue();
    // The root may fit a double where the variance does not, but takes far longer this way.
    boolean fits =
        variance.signum() == 0 || (rounded >= Double.MIN_NORMAL && Double.isFinite(rounded));
    return new Num(fits ? Math.sqrt(rounded) : variance.sqrt(MathContext.DECIMAL128).doubleValue());
  }

  private BigDecimal preciseVariance() {
    BigDecimal n = BigDecimal.valueOf(count);
    BigDecimal scaled = squares.exact().multiply(n).subtract(sum.exact().pow(2));
    return scaled.divide(n.multiply(n.subtract(BigDecimal.ONE)), MathContext.DECIMAL128);
  }
}
