package dev.weir.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.NumberOutput;
import dev.weir.text.Bytes;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Numbers to and from text. */
public final class Numbers {
  /**
   * Longer integers are read as doubles, because reading them exactly takes quadratic time. They
   * still print as they were written.
   */
  private static final int MOST_INTEGER_DIGITS = 1000;

  private static final int EXACT_DIGITS = 15;
  private static final double[] POWERS_OF_TEN = {
    1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
  };

  private Numbers() {}

  public static Value of(BigInteger integer) {
    return integer.abs().compareTo(BigInteger.valueOf(Num.MOST_EXACT)) <= 0
        ? new Num(integer.doubleValue())
        : new BigInt(integer);
  }

  /** Reads text that is known to be a JSON number. */
  public static Value parse(byte[] text, int from, int to) {
    boolean negative = text[from] == '-';
    int first = negative ? from + 1 : from;
    long digits = 0;
    int point = -1;
    for (int at = first; at < to; at++) {
      int digit = text[at] - '0';
      if (digit >= 0 && digit <= 9) {
        digits = digits * 10 + digit;
      } else if (text[at] == '.') {
        point = at;
      } else {
        return spelled(text, from, to);
      }
    }
    if (to - first > EXACT_DIGITS) {
      return point < 0 && to - first <= MOST_INTEGER_DIGITS
          ? of(new BigInteger(Bytes.decode(text, from, to)))
          : spelled(text, from, to);
    }
    // Both sides of the division are exact, so it rounds once, as a full parse would.
    double size = point < 0 ? (double) digits : (double) digits / POWERS_OF_TEN[to - point - 1];
    boolean printsTheSame =
        point < 0 ? !negative || digits != 0 : text[to - 1] != '0' && size >= 1e-6;
    return new Num(negative ? -size : size, printsTheSame ? null : Bytes.decode(text, from, to));
  }

  /**
   * Reads a plain decimal of up to fifteen characters with no sign, or else gives NaN. Eight bytes
   * must follow its start.
   */
  public static double parseShort(byte[] text, int from, int to) {
    int length = to - from;
    long word = Bytes.word(text, from);
    if (length < 1
        || length > Long.BYTES
        || (Bytes.nonDigits(word) & Bytes.mask(length)) != 0
        || (text[from] == '0' && length > 1)) {
      return parseDecimal(text, from, to);
    }
    return Bytes.eightDigits(word << (Byte.SIZE * (Long.BYTES - length)));
  }

  private static double parseDecimal(byte[] text, int from, int to) {
    long digits = 0;
    int point = to;
    for (int at = from; at < to; at++) {
      int digit = text[at] - '0';
      if (digit >= 0 && digit <= 9) {
        digits = digits * 10 + digit;
      } else if (text[at] == '.' && point == to && at + 1 < to) {
        point = at;
      } else {
        return Double.NaN;
      }
    }
    if (point == from || to - from > EXACT_DIGITS || (text[from] == '0' && point > from + 1)) {
      return Double.NaN;
    }
    return point == to ? (double) digits : (double) digits / POWERS_OF_TEN[to - point - 1];
  }

  /**
   * Infers the type of unquoted text: a plain decimal is a number, {@code true} and {@code false}
   * are booleans, and anything else is text.
   */
  public static Value infer(byte[] text, int from, int to) {
    if (isPlainDecimal(text, from, to)) {
      Value parsed = parse(text, from, to);
      return parsed instanceof Num number && number.spelling() != null
          ? new Num(number.value(), number.spelling(), true)
          : parsed;
    }
    Text known = ShortTexts.find(text, from, to);
    Text word = known == null ? new Text(Bytes.decode(text, from, to)) : known;
    if (word.value().equals("true")) {
      return Bool.TRUE;
    }
    return word.value().equals("false") ? Bool.FALSE : word;
  }

  public static Value infer(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    return infer(bytes, 0, bytes.length);
  }

  /**
   * The value as a number, if it is one or is the text of a decimal number; otherwise null. An
   * exponent counts only after a point or with a sign, so that an id such as {@code 1e3} stays
   * text.
   */
  public static @Nullable Value numeric(Value value) {
    if (value instanceof Num number) {
      return Double.isNaN(number.value()) ? null : number;
    }
    if (!(value instanceof Text text)) {
      return value instanceof BigInt ? value : null;
    }
    byte[] bytes = text.value().strip().getBytes(UTF_8);
    int from = Bytes.peek(bytes, 0) == '+' ? 1 : 0;
    int whole = Bytes.peek(bytes, 0) == '-' ? 1 : from;
    int point = Bytes.skipDigits(bytes, whole);
    int end = Bytes.peek(bytes, point) == '.' ? Bytes.skipDigits(bytes, point + 1) : point;
    boolean hasDigits = end > point + 1 || (end == point && point > whole);
    if (hasDigits && (Bytes.peek(bytes, end) | 0x20) == 'e') {
      boolean hasSign = "+-".indexOf(Bytes.peek(bytes, end + 1)) >= 0;
      int exponent = hasSign ? end + 2 : end + 1;
      if ((hasSign || end > point) && Bytes.isDigit(Bytes.peek(bytes, exponent))) {
        end = Bytes.skipDigits(bytes, exponent);
      }
    }
    return hasDigits && end == bytes.length ? unspelled(parse(bytes, from, end)) : null;
  }

  /** Drops a number's original spelling, as a script does. Other values are unchanged. */
  public static Value unspelled(Value value) {
    return value instanceof Num number && number.spelling() != null
        ? new Num(number.value())
        : value;
  }

  /** Whether two values are equal, however a number among them is spelled. */
  public static boolean equalByValue(Value a, Value b) {
    return a.equals(b) || unspelled(a).equals(unspelled(b));
  }

  /** A {@link Num} or {@link BigInt} as a double; NaN for any other value. */
  public static double toDouble(Value value) {
    if (value instanceof Num number) {
      return number.value();
    }
    return value instanceof BigInt big ? big.value().doubleValue() : Double.NaN;
  }

  /** Prints a number as JavaScript does. */
  public static String format(double number) {
    if (Num.isExactInteger(number)) {
      return Long.toString((long) number);
    }
    if (!Double.isFinite(number)) {
      return Double.toString(number);
    }
    String shortest = NumberOutput.toString(number, true);
    if (shortest.indexOf('E') < 0) {
      return shortest;
    }
    BigDecimal decimal = new BigDecimal(shortest).stripTrailingZeros();
    return Math.abs(number) >= 1e-6 && Math.abs(number) < 1e21
        ? decimal.toPlainString()
        : decimal.toString().replace('E', 'e');
  }

  private static Num spelled(byte[] text, int from, int to) {
    String spelling = Bytes.decode(text, from, to);
    return new Num(Double.parseDouble(spelling), spelling);
  }

  private static boolean isPlainDecimal(byte[] text, int from, int to) {
    int whole = from < to && text[from] == '-' ? from + 1 : from;
    int at = whole;
    while (at < to && Bytes.isDigit(text[at])) {
      at++;
    }
    if (at == whole || (text[whole] == '0' && at > whole + 1)) {
      return false;
    }
    return at == to || (text[at] == '.' && at + 1 < to && Bytes.skipDigits(text, at + 1) >= to);
  }
}
