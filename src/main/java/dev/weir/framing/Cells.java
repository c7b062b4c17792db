package dev.weir.framing;

import dev.weir.text.Bytes;
import dev.weir.value.Decoder;
import dev.weir.value.Numbers;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Splits a row of CSV or TSV into cells, and decodes them. */
final class Cells implements Decoder {
  private static final String SEPARATORS = ",;\t|";

  final char separator;
  final boolean trims;
  private final boolean groupsWithDots;

  /** Decodes the cells of a row that quotes them all, where quotes say nothing of a cell's type. */
  final Decoder unquoting = this::decodeUnquoted;

  /**
   * @param trims whether the file puts spaces after its separators
   */
  Cells(char separator, boolean trims) {
    this(separator, trims, false);
  }

  private Cells(char separator, boolean trims, boolean groupsWithDots) {
    this.separator = separator;
    this.trims = trims;
    this.groupsWithDots = groupsWithDots;
  }

  /** This syntax, with 2.500 read as 2500 if the rows have decimal commas and no decimal points. */
  Cells withNumbersAsIn(List<byte[]> rows) {
    if (separator != ';') {
      return this;
    }
    List<String> texts = rows.stream().flatMap(row -> texts(row, split(row)).stream()).toList();
    return CellTypes.showDecimalComma(texts) ? new Cells(separator, trims, true) : this;
  }

  /** The row's cells without their quotes. */
  List<String> texts(byte[] row, int[] ranges) {
    List<String> texts = new ArrayList<>();
    for (int at = 0; at < ranges.length; at += 2) {
      texts.add(text(row, ranges[at], ranges[at + 1]));
    }
    return texts;
  }

  /**
   * Detects the separator and spacing from a header. A semicolon wins over the usual comma if it is
   * more frequent. Any other separator is chosen only if the header has none of the earlier
   * candidates.
   */
  static Cells of(byte[] header, char usual) {
    int[] counts = new int[SEPARATORS.length()];
    int[] spaced = new int[SEPARATORS.length()];
    boolean quoted = false;
    for (int at = 0; at < header.length; at++) {
      quoted ^= header[at] == '"';
      // In TSV a quote may be an ordinary character, so it hides no tab.
      boolean hidden = quoted && !(usual == '\t' && header[at] == '\t');
      int which = hidden ? -1 : SEPARATORS.indexOf(header[at]);
      if (which >= 0) {
        counts[which]++;
        if (Bytes.peek(header, at + 1) == ' ') {
          spaced[which]++;
        }
      }
    }
    int best = SEPARATORS.indexOf(usual);
    for (int which = 0; which < counts.length; which++) {
      boolean eligible = counts[best] == 0 || (usual == ',' && SEPARATORS.charAt(which) == ';');
      if (eligible && counts[which] > counts[best]) {
        best = which;
      }
    }
    return new Cells(SEPARATORS.charAt(best), counts[best] > 0 && spaced[best] == counts[best]);
  }

  /**
   * Where each cell starts and ends, quotes included. A quote that never closes is just a
   * character.
   */
  int[] split(byte[] row) {
    int[] ranges = new int[16];
    int count = 0;
    for (int at = 0; at <= row.length; count += 2) {
      int start = trims ? skipSpaces(row, at) : at;
      int close =
          Bytes.peek(row, start) == '"' ? closingQuote(row, start + 1, row.length) : row.length;
      at = Bytes.find(row, close < row.length ? close : start, row.length, separator);
      int end = at++;
      while (trims && end > start && row[end - 1] == ' ') {
        end--;
      }
      if (count == ranges.length) {
        ranges = Arrays.copyOf(ranges, 2 * count);
      }
      ranges[count] = start;
      ranges[count + 1] = end;
    }
    return Arrays.copyOf(ranges, count);
  }

  /** The state of a row at the end of one of its lines. */
  enum State {
    COMPLETE,
    IN_QUOTES,
    /**
     * A quote from an earlier line closed in the middle of a cell, so it never opened a quoted
     * cell.
     */
    MISQUOTED
  }

  /**
   * @param inQuotes whether the line starts inside a quoted cell
   */
  State scan(byte[] line, boolean inQuotes) {
    boolean quoted = inQuotes;
    for (int at = 0; at < line.length || quoted; quoted = false) {
      boolean continued = quoted;
      int start = trims ? skipSpaces(line, at) : at;
      if (continued || Bytes.peek(line, start) == '"') {
        at = closingQuote(line, continued ? 0 : start + 1, line.length);
        if (at == line.length) {
          return State.IN_QUOTES;
        }
        int after = skipSpaces(line, at + 1);
        if (continued && after < line.length && line[after] != separator) {
          return State.MISQUOTED;
        }
      }
      at = Bytes.find(line, at, line.length, separator) + 1;
    }
    return State.COMPLETE;
  }

  @Override
  public Value decode(byte[] row, int from, int to) {
    if (isQuoted(row, from, to)) {
      return new Text(text(row, from, to));
    }
    return groupsWithDots
        ? decodeUnquoted(row, from, to)
        : CellTypes.refine(Numbers.infer(row, from, to), separator);
  }

  @Override
  public boolean readsNumbers(int slot) {
    return !groupsWithDots;
  }

  private Value decodeUnquoted(byte[] row, int from, int to) {
    String text = text(row, from, to);
    return CellTypes.refine(
        Numbers.infer(groupsWithDots ? CellTypes.withoutGrouping(text) : text), separator);
  }

  /** The cell without its quotes. */
  String text(byte[] row, int from, int to) {
    return isQuoted(row, from, to)
        ? Bytes.decode(row, from + 1, to - 1).replace("\"\"", "\"")
        : Bytes.decode(row, from, to);
  }

  /**
   * @param exceptEmpty whether an empty cell may go without quotes
   */
  static boolean isAllQuoted(byte[] row, int[] ranges, boolean exceptEmpty) {
    for (int at = 0; at < ranges.length; at += 2) {
      if (ranges[at] == ranges[at + 1] ? !exceptEmpty : row[ranges[at]] != '"') {
        return false;
      }
    }
    return true;
  }

  private static boolean isQuoted(byte[] row, int from, int to) {
    return to > from + 1 && row[from] == '"' && closingQuote(row, from + 1, to) == to - 1;
  }

  private static int closingQuote(byte[] row, int from, int to) {
    int at = Bytes.find(row, from, to, '"');
    while (at + 1 < to && row[at + 1] == '"') {
      at = Bytes.find(row, at + 2, to, '"');
    }
    return at;
  }

  private static int skipSpaces(byte[] row, int from) {
    int at = from;
    while (Bytes.peek(row, at) == ' ') {
      at++;
    }
    return at;
  }
}
