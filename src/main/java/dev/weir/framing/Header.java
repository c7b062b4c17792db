package dev.weir.framing;

import static dev.weir.value.Nothing.NULL;

import dev.weir.text.Bytes;
import dev.weir.value.Decoder;
import dev.weir.value.Fields;
import dev.weir.value.Shape;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The names of a table's columns. One that has no name is {@code column_N}, and shows only where it
 * has a value.
 */
final class Header {
  private final byte[] text;
  final Cells syntax;
  final Shape shape;
  private final boolean quoted;
  private final BitSet unnamed = new BitSet();

  /**
   * For each byte that a name starts with, has a bit set for the length of that name. So most cells
   * are known to be no name without being decoded.
   */
  private final long[] lengthsByInitial = new long[256];

  /** Null before the first row. */
  private @Nullable Boolean rowsEndInSeparator;

  Header(byte[] text, int[] ranges, Cells syntax) {
    this.text = text;
    this.syntax = syntax;
    this.quoted = Cells.isAllQuoted(text, ranges, false);
    Fields names = new Fields();
    for (int column = 0; column < ranges.length / 2; column++) {
      String name = syntax.text(text, ranges[2 * column], ranges[2 * column + 1]).strip();
      unnamed.set(column, name.isEmpty());
      if (!name.isEmpty()) {
        int start = ranges[2 * column];
        lengthsByInitial[text[start] & 0xff] |= 1L << (ranges[2 * column + 1] - start);
      }
      names.putAside(name.isEmpty() ? nameOf(column) : name, NULL);
    }
    shape = names.shape();
  }

  /**
   * Whether a row counts as a blank line. Spreadsheets may quote every cell of an empty CSV row,
   * but quotes around only the first cell, or any in TSV, mark a record.
   */
  static boolean isEmpty(byte[] row, int[] ranges, Cells syntax) {
    boolean quotesOthers = Bytes.find(row, ranges[1], row.length, '"') < row.length;
    for (int at = 0; at < ranges.length; at += 2) {
      boolean emptyQuotes =
          quotesOthers
              && syntax.separator != '\t'
              && ranges[at + 1] == ranges[at] + 2
              && Bytes.startsWith(row, ranges[at], "\"\"");
      if (!emptyQuotes && Bytes.skipBlanks(row, ranges[at]) < ranges[at + 1]) {
        return false;
      }
    }
    return true;
  }

  /** Whether the file seems to have no header at all. */
  boolean looksLikeData() {
    List<String> names = IntStream.range(0, shape.size()).mapToObj(shape::name).toList();
    return names.stream().noneMatch(HeaderFinder::isName)
        || names.stream().anyMatch(name -> name.contains(":") && !HeaderFinder.isName(name));
  }

  /**
   * Whether the row repeats the header, as happens when files are joined with cat. With only one
   * column, such a row could be data, so it is kept.
   */
  boolean isRepeatedBy(byte[] row) {
    return shape.size() > 1 && Arrays.equals(row, text);
  }

  /**
   * A quick test of whether a row may be a header: one of its first two cells is one of these
   * names.
   *
   * @param first the index in {@code ranges} of the row's first cell
   */
  boolean mayBeReplacedBy(byte[] bytes, int[] ranges, int first) {
    return shape.size() > 1 && (isName(bytes, ranges, first) || isName(bytes, ranges, first + 2));
  }

  private boolean isName(byte[] bytes, int[] ranges, int cell) {
    int length = ranges[cell + 1] - ranges[cell];
    return length > 0
        && (lengthsByInitial[bytes[ranges[cell]] & 0xff] & (1L << length)) != 0
        && shape.has(syntax.text(bytes, ranges[cell], ranges[cell + 1]).strip());
  }

  /** Whether the row is the header of another file, whose columns differ in number or order. */
  boolean isReplacedBy(byte[] row, int[] ranges) {
    if (ranges.length < 4 || !mayBeReplacedBy(row, ranges, 0) || !isQuotedAlike(row, ranges)) {
      return false;
    }
    List<String> cells = syntax.texts(row, ranges);
    Set<String> names = cells.stream().map(String::strip).collect(Collectors.toSet());
    long known = names.stream().filter(shape::has).count();
    return names.size() == cells.size()
        && !names.contains("")
        && names.stream().allMatch(HeaderFinder::isName)
        && known > 1
        && (known == Math.min(names.size(), shape.size()) || shape.name(0).equals(cells.get(0)));
  }

  /** weir's own writer quotes one cell of a record that would otherwise look like a header. */
  private boolean isQuotedAlike(byte[] row, int[] ranges) {
    return quoted ? Cells.isAllQuoted(row, ranges, false) : !Bytes.contains(row, '"');
  }

  /** Whether every column has a name, and no spaces pad the cells. */
  boolean isPlain() {
    return unnamed.isEmpty() && !syntax.trims;
  }

  /** Some programs end each row with a separator, so the first row may set a greater width. */
  boolean isOverflowedBy(int[] ranges) {
    int last = ranges.length / 2 - 1;
    boolean endsEmpty = ranges[2 * last] == ranges[2 * last + 1];
    if (rowsEndInSeparator == null) {
      rowsEndInSeparator = last == shape.size() && endsEmpty;
    }
    return last >= shape.size() + (rowsEndInSeparator && endsEmpty ? 1 : 0);
  }

  boolean hasName(String name) {
    return shape.has(name);
  }

  Fields row(byte[] row, int[] ranges) {
    int[] own = Arrays.copyOf(ranges, 2 * shape.size());
    for (int column = 0; column < shape.size(); column++) {
      boolean pastEndOfRow = 2 * column >= ranges.length;
      boolean empty = own[2 * column] == own[2 * column + 1];
      if (pastEndOfRow || (empty && unnamed.get(column))) {
        own[2 * column] = -1;
      }
    }
    // PowerShell quotes every cell, the header's too, except those that have no value.
    Decoder decoder = Cells.isAllQuoted(row, ranges, quoted) ? syntax.unquoting : syntax;
    Fields fields = new Fields(shape, row, own, decoder);
    for (int at = own.length; at < ranges.length; at += 2) {
      if (ranges[at] < ranges[at + 1]) {
        fields.putAside(nameOf(at / 2), decoder.decode(row, ranges[at], ranges[at + 1]));
      }
    }
    return fields;
  }

  private static String nameOf(int column) {
    return "column_" + (column + 1);
  }
}
