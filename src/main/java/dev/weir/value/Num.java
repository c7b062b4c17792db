package dev.weir.value;

import dev.weir.text.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * A JavaScript number.
 *
 * @param spelling the text it was read from, where that may differ from how it would be printed
 * @param guessed whether it has a spelling and weir only guessed that this text is a number. It may
 *     be a version or an id, so it equals only a number that is spelled the same.
 */
public record Num(double value, @Nullable String spelling, boolean guessed) implements Value {
  /** Up to this size a double holds every integer. */
  public static final long MOST_EXACT = 1L << 53;

  public Num(double value) {
    this(value, null);
  }

  public Num(double value, @Nullable String spelling) {
    this(value, spelling, false);
  }

  /** The text that tells it from other keys. */
  public String asKey() {
    return guessed ? toString() : Numbers.format(value);
  }

  /** Orders by value, and then by spelling where that counts. */
  int compare(Num other) {
    // Adding zero turns -0 into 0, so that the two are equal.
    int order = Double.compare(value + 0.0, other.value + 0.0);
    return order == 0 && (guessed || other.guessed) ? asKey().compareTo(other.asKey()) : order;
  }

  public boolean isExactInteger() {
    return isExactInteger(value);
  }

  public static boolean isExactInteger(double number) {
    return number == Math.rint(number) && Math.abs(number) <= (double) MOST_EXACT;
  }

  @Override
  public boolean isTruthy() {
    return value != 0 && !Double.isNaN(value);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Num that && compare(that) == 0;
  }

  @Override
  public int hashCode() {
    // Whole numbers differ only in a double's high bits, which a hash table does not look at.
    return (int) ((Double.doubleToLongBits(value + 0.0) * Bytes.GOLDEN) >>> 32);
  }

  @Override
  public String toString() {
    return spelling == null ? Numbers.format(value) : spelling;
  }
}
