package dev.weir.script.fast;

import static dev.weir.value.Nothing.MISSING;
import static dev.weir.value.Nothing.NULL;

import dev.weir.text.Bytes;
import dev.weir.value.BigInt;
import dev.weir.value.Bool;
import dev.weir.value.DateTime;
import dev.weir.value.Nothing;
import dev.weir.value.Num;
import dev.weir.value.Numbers;
import dev.weir.value.Text;
import dev.weir.value.Value;

/** JavaScript's type conversions. They throw Deoptimize wherever Java might give another result. */
final class Coercions {
  private Coercions() {}

  /** A value from weir as a script sees it. */
  static Value seen(Value value) {
    return value == Nothing.NO_RESULT ? MISSING : Numbers.unspelled(value);
  }

  static boolean isObject(Value value) {
    return value.isContainer() || value instanceof DateTime;
  }

  static double toNumber(Value value) {
    if (value instanceof Num number) {
      return number.value();
    }
    if (value instanceof Text text) {
      return toNumber(text);
    }
    if (value instanceof DateTime time) {
      return (double) time.instant().toEpochMilli();
    }
    if (value == MISSING) {
      return Double.NaN;
    }
    if (value instanceof Bool || value instanceof Nothing) {
      return value == Bool.TRUE ? 1 : 0;
    }
    throw new Deoptimize();
  }

  /** As {@link #toNumber}, where a script computes with the value. */
  static double toOperand(Value value, Attempt attempt) {
    double number = toNumber(value);
    if (Double.isNaN(number) && value instanceof Text) {
      attempt.call.noteNoNumber();
    }
    return number;
  }

  /** JavaScript takes null and "" for zero, though a log has them for no value, or for NaN. */
  static void noteIfEmpty(Value value, Attempt attempt) {
    if (value == NULL || (value instanceof Text && !value.isTruthy())) {
      attempt.call.noteNoNumber();
    }
  }

  static String toText(Value value) {
    // Subnormal numbers are the only ones that Java and JavaScript print with different digits.
    boolean subnormal =
        value instanceof Num number
            && number.value() != 0
            && Math.abs(number.value()) < Double.MIN_NORMAL;
    if (value.isContainer() || subnormal) {
      throw new Deoptimize();
    }
    return value.toString();
  }

  /**
   * Converts an index for a string or array method: truncated, and clamped to the range of an int.
   */
  static int toIndex(Value value) {
    if (value instanceof DateTime) {
      throw new Deoptimize();
    }
    return (int) toNumber(value);
  }

  static String typeOf(Value value) {
    if (value instanceof Text) {
      return "string";
    }
    if (value instanceof Num) {
      return "number";
    }
    if (value instanceof Bool) {
      return "boolean";
    }
    if (value instanceof BigInt) {
      return "bigint";
    }
    return value == MISSING ? "undefined" : "object";
  }

  static boolean isPlainAscii(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c > '~' || (c < ' ' && c != '\t' && c != '\n')) {
        return false;
      }
    }
    return true;
  }

  private static double toNumber(Text text) {
    String trimmed = text.value().strip();
    if (!trimmed.isEmpty() && Bytes.isLetter(trimmed.charAt(0)) && trimmed.charAt(0) != 'I') {
      return Double.NaN;
    }
    if (!isPlainAscii(text.value())) {
      throw new Deoptimize();
    }
    Value number = Numbers.numeric(text);
    if (number != null) {
      return Numbers.toDouble(number);
    }
    if (trimmed.isEmpty()) {
      return 0;
    }
    if (mightBeJavaScriptNumber(trimmed)) {
      throw new Deoptimize();
    }
    return Double.NaN;
  }

  /** JavaScript reads more spellings than weir does, such as {@code Infinity} and {@code 0x1f}. */
  private static boolean mightBeJavaScriptNumber(String text) {
    boolean hasRadixPrefix =
        text.length() > 1 && text.charAt(0) == '0' && Bytes.isLetter(text.charAt(1));
    return hasRadixPrefix
        || text.endsWith("Infinity")
        || text.chars().allMatch(c -> "0123456789.eE+-".indexOf(c) >= 0);
  }
}
