package dev.weir.aggregate;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.value.BigInt;
import dev.weir.value.Num;
import dev.weir.value.Numbers;
import dev.weir.value.Value;
import java.math.BigDecimal;
import java.math.MathContext;

/** The sum and the mean. */
final class Total extends Accumulator {
  private final ExactSum sum = new ExactSum();
  private long count;
  private boolean hasFractions;

  @Override
  public void add(Value value, EventOrder order) {
    if (value instanceof Num number) {
      addNumber(number.value());
    } else {
      count++;
      sum.add(new BigDecimal(((BigInt) value).value()));
    }
  }

  @Override
  public void addNumbers(double[] numbers, int more) {
    // Small integers are the usual case, and no block has enough of them to overflow a long.
    long whole = 0;
    int i = 0;
    for (; i < more && numbers[i] == (int) numbers[i]; i++) {
      whole += (int) numbers[i];
    }
    count += i;
    sum.addWhole(whole);
    for (; i < more; i++) {
      addNumber(numbers[i]);
    }
  }

  private void addNumber(double number) {
    count++;
    sum.add(number);
    hasFractions |= !Num.isExactInteger(number);
  }

  @Override
  public void merge(Accumulator other) {
    Total that = (Total) other;
    sum.add(that.sum);
    count += that.count;
    hasFractions |= that.hasFractions;
  }

  Value sum() {
    double rounded = sum.rounded();
    return hasFractions || Math.abs(rounded) < (double) Num.MOST_EXACT
        ? new Num(rounded)
        : Numbers.of(sum.exact().toBigInteger());
  }

  Value mean() {
    if (count == 0) {
      return MISSING;
    }
    double rounded = sum.rounded();
    return new Num(
        Double.isFinite(rounded)
            ? rounded / (double) count
            : sum.exact().divide(BigDecimal.valueOf(count), MathContext.DECIMAL128).doubleValue());
  }
}
