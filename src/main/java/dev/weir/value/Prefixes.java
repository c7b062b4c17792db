package dev.weir.value;

import java.time.Instant;

/**
 * Spells a list of values as a series of numbers, so that a sort can go by those. Among lists whose
 * earlier numbers are equal, the next never falls as the lists rise in {@link ValueOrder}.
 */
public final class Prefixes {
  /** The earlier numbers have said all there is to say of the list's place. */
  public static final long END = -1;

  /** Only a comparison of the values can say more. */
  public static final long UNKNOWN = -2;

  /** The bits of a number that are left beside the three of the value's rank. */
  private static final int BITS = 60;

  private static final int CHARACTER_BITS = 7;
  private static final int CHARACTERS = BITS / CHARACTER_BITS;
  private static final int LAST_CHARACTER = (1 << CHARACTER_BITS) - 1;
  private static final boolean[] ALL_RISING = {};

  private Prefixes() {}

  /** The number at this depth, from 0, given that none before it was negative. */
  public static long of(Value[] values, int depth) {
    return of(values, depth, ALL_RISING);
  }

  /**
   * The same where some values are sorted from the greatest down.
   *
   * @param falling for each value, whether its order is reversed; an absent one stays last
   */
  public static long of(Value[] values, int depth, boolean[] falling) {
    int part = depth;
    for (int i = 0; i < values.length; i++) {
      Value value = values[i];
      int parts = value instanceof Text text ? text.value().length() / CHARACTERS + 1 : 1;
      if (part > 0 && part <= parts && !isExact(value, part - 1)) {
        return UNKNOWN;
      }
      if (part < parts) {
        return i < falling.length && falling[i] ? reversed(value, part) : of(value, part);
      }
      part -= parts;
    }
    return END;
  }

  /** Whether the first number says all there is to say of the list's place. */
  public static boolean isOne(Value[] values) {
    return values.length == 0
        || (values.length == 1
            && !(values[0] instanceof Text text && text.value().length() >= CHARACTERS)
            && isExact(values[0], 0));
  }

  private static long reversed(Value value, int part) {
    return value.isAbsent() ? Long.MAX_VALUE : Long.MAX_VALUE - 1 - of(value, part);
  }

  private static long of(Value value, int part) {
    long rest = 0;
    if (value.isNumber()) {
      long bits = Double.doubleToLongBits(Numbers.toDouble(value) + 0.0);
      rest = (bits < 0 ? ~bits : bits | Long.MIN_VALUE) >>> (Long.SIZE - BITS);
    } else if (value instanceof DateTime time) {
      rest = time.instant().toEpochMilli() + (1L << (BITS - 1));
    } else if (value instanceof Text text) {
      rest = ofCharacters(text.value(), part * CHARACTERS);
    } else if (value == Bool.TRUE) {
      rest = 1;
    }
    return (long) ValueOrder.rank(value) << BITS | rest;
  }

  /** Seven bits for each character, up to one that does not fit. */
  private static long ofCharacters(String text, int from) {
    long prefix = 0;
    int shift = BITS - CHARACTER_BITS;
    for (int i = from; i < text.length() && shift >= 0; i++, shift -= CHARACTER_BITS) {
      prefix |= (long) Math.min(text.charAt(i), LAST_CHARACTER) << shift;
      if (text.charAt(i) >= LAST_CHARACTER) {
        break;
      }
    }
    return prefix;
  }

  /** Whether the number for this part of a value leaves out nothing of it. */
  private static boolean isExact(Value value, int part) {
    if (value instanceof Text text) {
      int end = Math.min(text.value().length(), (part + 1) * CHARACTERS);
      int at = part * CHARACTERS;
      // A NUL would look like the end of the text.
      while (at < end && text.value().charAt(at) > 0 && text.value().charAt(at) < LAST_CHARACTER) {
        at++;
      }
      return at == end;
    }
    if (value instanceof Num number) {
      return !number.guessed()
          && Long.numberOfTrailingZeros(Double.doubleToLongBits(number.value()))
              >= Long.SIZE - BITS;
    }
    return value.isAbsent()
        || value instanceof Bool
        || (value instanceof DateTime time
            && time.instant().equals(Instant.ofEpochMilli(time.instant().toEpochMilli())));
  }
}
