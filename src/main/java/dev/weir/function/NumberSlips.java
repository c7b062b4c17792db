package dev.weir.function;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.text.Bytes;
import dev.weir.value.Numbers;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.time.Instant;
import java.util.Arrays;
import java.util.regex.Pattern;

/**
 * Notices where JavaScript gives an answer for values that were meant as numbers and are none. A
 * check must not pass on such an answer.
 */
public final class NumberSlips {
  private static final int LONGEST_UNIT = " MiB".length();

  private static final int CLOCK = "2000-01-01T".length();

  private NumberSlips() {}

  /**
   * Amounts such as "90" and "512" or "5ms" and "1s", versions and dates are put in the order of
   * the alphabet.
   */
  public static void ordered(String a, String b, Call call) {
    if ((hasYearLast(a) && hasYearLast(b))
        || (isClock(b)
            && (hasDateAndClock(a) || (isClock(a) && a.indexOf(':') != b.indexOf(':'))))) {
      call.noteNoNumber();
      return;
    }
    if (areTimesSpelledApart(a, b)) {
      Instant first = call.effects().times().timeOf(new Text(a), call.event()).instant();
      Instant second = call.effects().times().timeOf(new Text(b), call.event()).instant();
      if (first != null
          && second != null
          && Integer.signum(first.compareTo(second)) != Integer.signum(a.compareTo(b))) {
        call.noteNoNumber();
      }
      return;
    }
    if (isVersion(a) && isVersion(b)) {
      int byParts = Arrays.compare(partsOf(a), partsOf(b));
      if (Integer.signum(byParts) != Integer.signum(a.compareTo(b))) {
        call.noteNoNumber();
      }
      return;
    }
    Value numberA = Numbers.numeric(new Text(a));
    Value numberB = numberA == null ? null : Numbers.numeric(new Text(b));
    if (numberA != null && numberB != null) {
      if (Double.compare(Numbers.toDouble(numberA), Numbers.toDouble(numberB))
          != Integer.signum(a.compareTo(b))) {
        call.noteNoNumber();
      }
      return;
    }
    int unitOfA = startOfUnit(a);
    int unitOfB = unitOfA < 0 ? -1 : startOfUnit(b);
    if (unitOfB < 0) {
      return;
    }
    int byValue =
        Double.compare(
            Double.parseDouble(a.substring(0, unitOfA)),
            Double.parseDouble(b.substring(0, unitOfB)));
    if (!a.substring(unitOfA).equals(b.substring(unitOfB))
        || Integer.signum(byValue) != Integer.signum(a.compareTo(b))) {
      call.noteNoNumber();
    }
  }

  /** {@code +} joins numbers that came as text, and gives NaN if one of two is missing. */
  public static void added(Value a, Value b, Call call) {
    boolean joinsNumbers =
        (a instanceof Text || b instanceof Text)
            && Numbers.numeric(a) != null
            && Numbers.numeric(b) != null;
    if (joinsNumbers || lacksOne(a, b)) {
      call.noteNoNumber();
    }
  }

  /** Whether one is a number and the other is missing. */
  public static boolean lacksOne(Value a, Value b) {
    return (a == MISSING && b.isNumber()) || (b == MISSING && a.isNumber());
  }

  /** Whether the order of two times as text is decided by anything but a digit of the same zone. */
  private static boolean areTimesSpelledApart(String a, String b) {
    if (!startsWithTime(a) || !startsWithTime(b)) {
      return hasDateAndClock(a) && hasDateAndClock(b);
    }
    if (a.endsWith("M") || b.endsWith("M")) {
      return true;
    }
    int at = 0;
    while (at < a.length() && at < b.length() && a.charAt(at) == b.charAt(at)) {
      at++;
    }
    boolean differInSigns =
        at < a.length()
            && at < b.length()
            && !(Bytes.isDigit(a.charAt(at)) && Bytes.isDigit(b.charAt(at)));
    String offset = offsetOf(a);
    return differInSigns
        || !(offset.isEmpty() || offsetOf(b).isEmpty() || offset.equals(offsetOf(b)));
  }

  /** As in "22:00" and "6:00:30". */
  private static boolean isClock(String text) {
    int colon = text.indexOf(':');
    return (colon == 1 || colon == 2) && text.matches("\\d\\d?(?::\\d\\d){1,2}");
  }

  /** As in "May 6 09:00:00" and "2024-05-06 9:00 AM". */
  private static boolean hasDateAndClock(String text) {
    int colon = text.indexOf(':');
    return colon >= "May 6 9".length() && Bytes.isDigit(text.charAt(colon - 1));
  }

  private static boolean startsWithTime(String text) {
    return text.length() >= "2000-01-01T00:00".length()
        && text.charAt(4) == '-'
        && text.charAt(CLOCK + 2) == ':';
  }

  /** The Z or +01:00 that ends a time; otherwise empty. */
  private static String offsetOf(String text) {
    int start =
        text.endsWith("Z")
            ? text.length() - 1
            : Math.max(text.lastIndexOf('+'), text.lastIndexOf('-'));
    return start > CLOCK ? text.substring(start) : "";
  }

  private static boolean hasYearLast(String text) {
    return text.length() >= "1/1/2000".length()
        && ("./-".indexOf(text.charAt(1)) >= 0 || "./-".indexOf(text.charAt(2)) >= 0)
        && Dates.YEAR_LAST.matcher(text).lookingAt();
  }

  /** Compiled on first use, which most runs never reach. */
  private static final class Dates {
    static final Pattern YEAR_LAST =
        Pattern.compile("\\d\\d?([./-])(\\d\\d?|[A-Za-z]{3})\\1(19|20)\\d\\d\\b");
  }

  private static boolean isVersion(String text) {
    return text.indexOf('.') != text.lastIndexOf('.')
        && Bytes.isDigit(text.charAt(0))
        && text.matches("\\d{1,9}(\\.\\d{1,9}){2,3}");
  }

  private static int[] partsOf(String version) {
    return Arrays.stream(version.split("\\.", -1)).mapToInt(Integer::parseInt).toArray();
  }

  /** Where the number ends, in text that is a number with a short unit or none; otherwise -1. */
  private static int startOfUnit(String text) {
    int end = 0;
    boolean hasPoint = false;
    while (end < text.length()
        && (Bytes.isDigit(text.charAt(end)) || (text.charAt(end) == '.' && end > 0 && !hasPoint))) {
      hasPoint |= text.charAt(end) == '.';
      end++;
    }
    if (end == 0 || text.length() - end > LONGEST_UNIT) {
      return -1;
    }
    return text.substring(end).strip().chars().allMatch(c -> Character.isLetter(c) || c == '%')
        ? end
        : -1;
  }
}
