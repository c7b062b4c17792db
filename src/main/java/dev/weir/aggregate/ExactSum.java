package dev.weir.aggregate;

import dev.weir.value.Num;
import java.math.BigDecimal;
import java.util.Arrays;

/**
 * A sum with no rounding error, so that the order of its terms cannot change it. Fractions are kept
 * as a list of doubles, each holding the rounding error of the next larger one (Shewchuk, 1997).
 */
final class ExactSum {
  private static final double[] NO_PARTS = {};

  /** Larger terms go into a BigDecimal. No run can add enough smaller ones to overflow a double. */
  private static final double LARGEST_PART = 1e280;

  private long whole;
  private double[] parts = NO_PARTS;
  private int partCount;
  private BigDecimal large = BigDecimal.ZERO;

  void add(double term) {
    long integer = (long) term;
    if ((double) integer == term && Math.abs(term) <= (double) Num.MOST_EXACT) {
      addWhole(integer);
    } else if (Math.abs(term) > LARGEST_PART) {
      add(new BigDecimal(term));
    } else {
      addPart(term);
    }
  }

  void add(BigDecimal term) {
    large = large.add(term);
  }

  void add(ExactSum other) {
    addWhole(other.whole);
    add(other.large);
    for (int i = 0; i < other.partCount; i++) {
      addPart(other.parts[i]);
    }
  }

  BigDecimal exact() {
    BigDecimal sum = large.add(BigDecimal.valueOf(whole));
    for (int i = 0; i < partCount; i++) {
      sum = sum.add(new BigDecimal(parts[i]));
    }
    return sum;
  }

  double rounded() {
    if (large.signum() == 0 && partCount <= 1 && Math.abs(whole) <= Num.MOST_EXACT) {
      return (double) whole + (partCount == 0 ? 0 : parts[0]);
    }
    if (large.signum() != 0 || Math.abs(whole) > Num.MOST_EXACT) {
      return Double.parseDouble(exact().toString());
    }
    ExactSum all = new ExactSum();
    all.parts = Arrays.copyOf(parts, partCount + 1);
    all.partCount = partCount;
    all.addPart((double) whole);
    return all.roundedParts();
  }

  /** Adds the parts from the largest down, until one no longer fits in whole. */
  private double roundedParts() {
    int next = partCount - 1;
    double sum = parts[next];
    double error = 0;
    while (next > 0 && error == 0) {
      double before = sum;
      sum += parts[--next];
      error = parts[next] - (sum - before);
    }
    // A tie was rounded to even, but the smaller parts show on which side the true sum lies.
    boolean leansOn = next > 0 && Math.signum(error) == Math.signum(parts[next - 1]);
    return leansOn && (sum + 2 * error) - sum == 2 * error ? sum + 2 * error : sum;
  }

  void addWhole(long term) {
    whole += term;
    if (Math.abs(whole) > Long.MAX_VALUE / 4) {
      add(BigDecimal.valueOf(whole));
      whole = 0;
    }
  }

  private void addPart(double term) {
    double carried = term;
    int kept = 0;
    for (int i = 0; i < partCount; i++) {
      double sum = carried + parts[i];
      double fromPart = sum - carried;
      double error = (carried - (sum - fromPart)) + (parts[i] - fromPart);
      if (error != 0) {
        parts[kept++] = error;
      }
      carried = sum;
    }
    if (kept == parts.length) {
      parts = Arrays.copyOf(parts, kept + 2);
    }
    parts[kept] = carried;
    partCount = kept + 1;
  }
}
