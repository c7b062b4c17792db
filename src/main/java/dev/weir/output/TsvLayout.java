package dev.weir.output;

import dev.weir.json.JsonWriter;
import dev.weir.text.ByteBuilder;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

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
  private RowMarker marker = new RowMarker(header);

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
    marker = new RowMarker(header);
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
    marker.markAsRecord(line);
    write(line);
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

  static String quote(String cell) {
    return '"' + cell.replace("\"", "\"\"") + '"';
  }

  private static String escape(String text) {
    return text.replace("\t", "\\t").replace("\n", "\\n").replace("\r", "\\r");
  }
}
