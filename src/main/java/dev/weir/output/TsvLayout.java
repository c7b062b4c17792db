package dev.weir.output;

import dev.weir.json.JsonWriter;
import dev.weir.text.ByteBuilder;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * TSV, for programs. A record is always one line. A cell is quoted only where weir would otherwise
 * lose a record in reading the table back.
 */
final class TsvLayout implements Layout {
  /** A reader tries these on a line that has no tab. */
  private static final Pattern OTHER_SEPARATOR = Pattern.compile("[,;|]");

  /** A reader takes a header that starts so for a hint about the separator or the spacing. */
  private static final Pattern HINT = Pattern.compile("sep=| ");

  /** A reader drops this from the start of a line. */
  private static final String BYTE_ORDER_MARK = "\ufeff";

  private final Output output;
  private List<String> header = List.of();
  private Set<String> names = Set.of();

  TsvLayout(FormatSettings settings) {
    this.output = settings.output();
  }

  @Override
  public String cell(int column, Value value) {
    if (!(value instanceof Text || value.isContainer())) {
      return value.isAbsent() ? "" : value.toString();
    }
    return escape(JsonWriter.display(value));
  }

  @Override
  public void begin(List<String> columns, boolean newColumns) {
    header = new ArrayList<>();
    for (String column : columns) {
      // A header with a blank name may be taken for a title, so write what a reader would call it.
      String name = escape(column).isBlank() ? "column_" + (header.size() + 1) : escape(column);
      boolean quoted = needsQuotes(name, columns.size()) || HINT.matcher(name).lookingAt();
      header.add(quoted ? quote(name) : name);
    }
    names = namesIn(header);
    if (newColumns) {
      write(header);
    }
  }

  @Override
  public void row(List<String> cells) {
    List<String> line = new ArrayList<>(header.size());
    for (int i = 0; i < header.size(); i++) {
      String cell = i < cells.size() ? cells.get(i) : "";
      line.add(needsQuotes(cell, header.size()) ? quote(cell) : cell);
    }
    markAsRecord(line, header, names);
    write(line);
  }

  /**
   * A reader skips blank lines and what looks like a header, so spell such a row in another way.
   */
  static void markAsRecord(List<String> line, List<String> header, Set<String> names) {
    boolean isBlank = line.stream().allMatch(String::isBlank);
    Predicate<String> isName = cell -> names.contains(nameIn(cell));
    boolean mayBeHeader =
        line.size() > 1
            && (isName.test(line.get(0)) || isName.test(line.get(1)))
            && (line.equals(header) || line.stream().filter(isName).count() > 1);
    if (!isBlank && !mayBeHeader) {
      return;
    }
    for (int i = 0; i < line.size(); i++) {
      if (!line.get(i).startsWith("\"") && (isBlank || isName.test(line.get(i)))) {
        line.set(i, quote(line.get(i)));
        boolean isAllQuoted = line.stream().allMatch(cell -> cell.startsWith("\""));
        if (isBlank || !(isAllQuoted || line.equals(header))) {
          return;
        }
      }
    }
    // Quotes do not tell it from a header. A reader ignores an empty cell beyond the header.
    line.add("");
  }

  /** The names that a reader finds in these cells of a header. */
  static Set<String> namesIn(List<String> header) {
    return header.stream().map(TsvLayout::nameIn).collect(Collectors.toSet());
  }

  private static String nameIn(String cell) {
    return (cell.startsWith("\"") ? cell.substring(1, cell.length() - 1) : cell).strip();
  }

  private void write(List<String> cells) {
    ByteBuilder line = output.startLine().add(cells.get(0));
    for (int i = 1; i < cells.size(); i++) {
      line.add('\t').add(cells.get(i));
    }
    output.endLine();
  }

  private static boolean needsQuotes(String cell, int width) {
    return cell.startsWith("\"")
        || cell.startsWith(BYTE_ORDER_MARK)
        || (width == 1 && OTHER_SEPARATOR.matcher(cell).find());
  }

  private static String quote(String cell) {
    return '"' + cell.replace("\"", "\"\"") + '"';
  }

  private static String escape(String text) {
    return text.replace("\t", "\\t").replace("\n", "\\n").replace("\r", "\\r");
  }
}
