package dev.weir.output;

import dev.weir.json.JsonWriter;
import dev.weir.text.ByteBuilder;
import dev.weir.value.Numbers;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.List;

/** CSV, for spreadsheets. */
final class CsvLayout implements Layout {
  private final Output output;
  private final boolean guardsFormulas;
  private List<String> header = List.of();
  private RowMarker marker = new RowMarker(header);

  CsvLayout(FormatSettings settings) {
    this.output = settings.output();
    this.guardsFormulas = !settings.verbatim();
  }

  @Override
  public String cell(int column, Value value) {
    if (!(value instanceof Text || value.isContainer())) {
      return value.isAbsent() ? "" : value.toString();
    }
    String text = JsonWriter.display(value);
    return quoteIfNeeded(guardsFormulas && isFormula(text) ? "'" + text : text);
  }

  @Override
  public void begin(List<String> columns, boolean newColumns) {
    header = columns.stream().map(name -> cell(0, new Text(name))).toList();
    marker = new RowMarker(header);
    if (newColumns) {
      write(header.equals(List.of("")) ? List.of("\"\"") : header);
    }
  }

  @Override
  public void row(List<String> cells) {
    List<String> line = new ArrayList<>(header.size());
    for (int i = 0; i < header.size(); i++) {
      line.add(i < cells.size() ? cells.get(i) : "");
    }
    marker.markAsRecord(line);
    write(line);
  }

  private void write(List<String> cells) {
    ByteBuilder line = output.startLine();
    for (int i = 0; i < cells.size(); i++) {
      if (i > 0) {
        line.add(',');
      }
      line.add(cells.get(i));
    }
    output.endLine();
  }

  /** A spreadsheet may be set to split at semicolons or tabs, so those are quoted too. */
  private static String quoteIfNeeded(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == ',' || c == '"' || c == ';' || c < ' ') {
        return '"' + text.replace("\"", "\"\"") + '"';
      }
    }
    return text;
  }

  private static boolean isFormula(String text) {
    String rest = text.stripLeading();
    if (text.startsWith("\t") || text.startsWith("\r")) {
      return true;
    }
    if (rest.length() < 2 || "=+-@＝＋－＠".indexOf(rest.charAt(0)) < 0) {
      return false;
    }
    return Numbers.numeric(new Text(rest)) == null && !rest.matches("@[\\w.]+|-+");
  }
}
