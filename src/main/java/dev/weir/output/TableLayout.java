package dev.weir.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.diagnostic.Trouble;
import dev.weir.json.JsonWriter;
import dev.weir.output.Palette.Style;
import dev.weir.text.ControlCharacters;
import dev.weir.text.Words;
import dev.weir.time.Timestamp;
import dev.weir.time.TimestampScanner;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Aligned columns for people. Numbers line up at the decimal point, and only text is cut to fit.
 */
final class TableLayout implements Layout {
  private static final String GAP = "  ";
  private static final int NARROWEST_TEXT = "255.255.255.255".length();

  /** Limits a column's width, so that one huge cell does not add padding to every row. */
  private static final int WIDEST_PADDING = 200;

  /** Marks a held cell as a number. No other cell has a control character. */
  private static final String NUMBER = "\0";

  private static final class Column {
    /** The width of the widest text. */
    int text;

    /** The width of the widest time, which is never cut. */
    int uncut;

    /** The most characters that a number has before its decimal point. */
    int whole;

    /** The most characters that a number has from its decimal point on. */
    int fraction;

    /** How many more of its cells are numbers than are text. */
    long numbersOverTexts;

    /** The width at which the column is shown. */
    int width;
  }

  private final Output output;
  private final Trouble hidden;
  private final Palette palette;

  /** Zero for no limit. */
  private final int mostWidth;

  private int shown;
  private final List<Column> columns = new ArrayList<>();

  TableLayout(FormatSettings settings) {
    this.output = settings.output();
    this.palette = settings.palette();
    this.mostWidth = settings.width();
    this.hidden =
        settings
            .reports()
            .trouble(
                t ->
                    Words.count(t.count(), "column")
                        + " did not fit the terminal "
                        + t.where()
                        + "; choose columns with -k, or use -F pretty");
  }

  @Override
  public boolean measures() {
    return true;
  }

  @Override
  public String cell(int index, Value value) {
    Column column = column(index);
    String text = display(value);
    if (!value.isAbsent()) {
      column.numbersOverTexts += value.isNumber() ? 1 : -1;
    }
    if (value.isNumber()) {
      column.whole = Math.max(column.whole, wholeLength(text));
      column.fraction = Math.max(column.fraction, text.length() - wholeLength(text));
      return NUMBER + text;
    }
    column.text =
        Math.max(column.text, Math.min(Columns.width(text), Math.max(mostWidth, WIDEST_PADDING)));
    if (isTime(text)) {
      column.uncut = Math.max(column.uncut, text.length());
    }
    return text;
  }

  @Override
  public void begin(List<String> names, boolean newColumns) {
    List<String> header = names.stream().map(ControlCharacters::escape).toList();
    int[] widths = fit(header);
    for (int i = widths.length + (int) hidden.count(); i < header.size(); i++) {
      String name = header.get(i);
      hidden.add(() -> name);
    }
    boolean changed = newColumns || shown != widths.length;
    shown = widths.length;
    for (int i = 0; i < widths.length; i++) {
      changed |= widths[i] != column(i).width;
      column(i).width = widths[i];
    }
    if (changed) {
      line(header, Style.STRONG);
    }
  }

  @Override
  public void row(List<String> cells) {
    line(cells, Style.NONE);
  }

  /** The widths of as many columns as can be made to fit. */
  private int[] fit(List<String> header) {
    int[] widths = new int[header.size()];
    int[] least = new int[header.size()];
    int count = 0;
    int total = -GAP.length();
    for (int leastTotal = total; count < widths.length; count++) {
      Column column = column(count);
      int uncut = Math.max(column.uncut, column.whole + column.fraction);
      widths[count] = Math.max(Math.max(Columns.width(header.get(count)), column.text), uncut);
      least[count] = Math.min(widths[count], Math.max(uncut, NARROWEST_TEXT));
      leastTotal += GAP.length() + least[count];
      if (mostWidth > 0 && count > 0 && leastTotal > mostWidth) {
        break;
      }
      total += GAP.length() + widths[count];
    }
    // Narrow the widest columns, one character at a time, until the table fits.
    for (int cap = Arrays.stream(widths).max().orElse(0);
        mostWidth > 0 && total > mostWidth && cap > NARROWEST_TEXT;
        cap--) {
      for (int i = 0; i < count && total > mostWidth; i++) {
        if (widths[i] == cap && cap > least[i]) {
          widths[i]--;
          total--;
        }
      }
    }
    return Arrays.copyOf(widths, count);
  }

  private void line(List<String> cells, Style style) {
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < Math.min(cells.size(), shown); i++) {
      Column column = column(i);
      String cell = cells.get(i);
      String text = cell;
      String after = "";
      if (cell.startsWith(NUMBER)) {
        text = cell.substring(1);
        after = " ".repeat(column.fraction - (text.length() - wholeLength(text)));
      } else if (mostWidth > 0) {
        text = Columns.cut(cell, column.width);
      }
      String padding = Columns.padding(text + after, column.width);
      String painted = palette.paint(cell.equals("-") ? Style.QUIET : style, text);
      line.append(
              column.whole > 0 && column.numbersOverTexts >= 0
                  ? padding + painted + after
                  : painted + padding)
          .append(GAP);
    }
    output.styledLine(line.toString().stripTrailing());
  }

  private String display(Value value) {
    if (value.isAbsent()) {
      return "-";
    }
    return ControlCharacters.escape(
        mostWidth > 0 ? Columns.rounded(value) : JsonWriter.display(value));
  }

  private Column column(int index) {
    while (columns.size() <= index) {
      columns.add(new Column());
    }
    return columns.get(index);
  }

  private static int wholeLength(String number) {
    return number.indexOf('.') < 0 ? number.length() : number.indexOf('.');
  }

  private static boolean isTime(String text) {
    Timestamp timestamp =
        text.length() > 40 ? null : TimestampScanner.scan(text.getBytes(UTF_8), 0);
    return timestamp != null && timestamp.end() == text.length();
  }
}
