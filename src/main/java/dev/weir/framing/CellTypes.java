package dev.weir.framing;

import dev.weir.value.Bool;
import dev.weir.value.Numbers;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.List;
import java.util.regex.Pattern;

/** The ways in which spreadsheets write booleans and numbers. */
final class CellTypes {
  private static final int LONGEST_NUMBER = 40;

  private CellTypes() {}

  /** Gives a type to a cell that the rules for all formats have left as text. */
  static Value refine(Value cell, char separator) {
    if (!(cell instanceof Text text)) {
      return cell;
    }
    String word = text.value();
    if (word.equalsIgnoreCase("true")) {
      return Bool.TRUE;
    }
    if (word.equalsIgnoreCase("false")) {
      return Bool.FALSE;
    }
    // Semicolons separate the cells in the countries where the comma is the decimal sign.
    boolean isDecimal =
        separator == ';'
            && word.length() <= LONGEST_NUMBER
            && word.indexOf(',') > 0
            && DecimalComma.NUMBER.matcher(word).matches();
    return isDecimal ? Numbers.infer(word.replace(".", "").replace(',', '.')) : cell;
  }

  /** Whether some of the cells have a decimal comma, and none has what must be a decimal point. */
  static boolean showDecimalComma(List<String> cells) {
    List<String> numbers = cells.stream().filter(cell -> cell.length() <= LONGEST_NUMBER).toList();
    return numbers.stream().anyMatch(DecimalComma.NUMBER.asMatchPredicate())
        && numbers.stream().noneMatch(cell -> withoutGrouping(cell).matches("-?\\d+\\.\\d+"));
  }

  /** Turns 2.500 into 2500. An IP address such as 10.100.200.123 stays. */
  static String withoutGrouping(String cell) {
    return cell.indexOf('.') > 0 && DecimalComma.GROUPED.matcher(cell).matches()
        ? cell.replace(".", "")
        : cell;
  }

  /** A separate class, so that other tables compile no pattern. */
  private static final class DecimalComma {
    static final Pattern GROUPED = Pattern.compile("-?[1-9]\\d{0,2}(\\.\\d{3}){1,2}");
    static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d*|[1-9]\\d{0,2}(\\.\\d{3})+),\\d+");
  }
}
