package dev.weir.aggregate;

import com.dynatrace.hash4j.distinctcount.UltraLogLog;
import com.dynatrace.hash4j.hashing.Hashing;
import dev.weir.json.JsonWriter;
import dev.weir.value.Num;
import dev.weir.value.Text;
import dev.weir.value.Value;

/** Estimates how many different hashes there were, once they are too many to count. */
public final class DistinctSketch {
  /** Up to this many different values are counted exactly. */
  static final int MOST_EXACT = 1_000_000;

  /** 2^18 registers give a standard error of 0.15%. */
  private static final int PRECISION = 18;

  private final UltraLogLog registers = UltraLogLog.create(PRECISION);

  /** It is never zero. Equal values have equal hashes. */
  public static long hashOf(Value value) {
    long hash;
    if (value instanceof Text text) {
      hash = Hashing.komihash5_0().hashCharsToLong(text.value());
    } else if (value instanceof Num number && !number.guessed()) {
      hash =
          Hashing.komihash5_0().hashLongToLong(Double.doubleToLongBits(number.value() + 0.0)) + 1;
    } else {
      hash = Hashing.komihash5_0().hashCharsToLong(JsonWriter.toJson(value)) + 2;
    }
    return hash == 0 ? 1 : hash;
  }

  void add(long hash) {
    registers.add(hash);
  }

  void merge(DistinctSketch other) {
    registers.add(other.registers);
  }

  /** The estimate, kept between what is known to be the least and the most. */
  long estimate(long values) {
    return Math.min(
        Math.max(Math.round(registers.getDistinctCountEstimate()), MOST_EXACT + 1), values);
  }
}
