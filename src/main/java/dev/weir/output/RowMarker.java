package dev.weir.output;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * weir's reader of tables skips blank rows, and takes a row of column names for a header. This adds
 * quotes to such a row of CSV or TSV, so that it is read back as a record.
 */
final class RowMarker {
  private final List<String> header;
  private final Set<String> names;

  /**
   * @param header its cells as they are written, with their quotes
   */
  RowMarker(List<String> header) {
    this.header = header;
    this.names = header.stream().map(RowMarker::nameIn).collect(Collectors.toSet());
  }

  void markAsRecord(List<String> line) {
    boolean isBlank = line.stream().allMatch(String::isBlank);
    if (!isBlank && !mayBeHeader(line)) {
      return;
    }
    for (int i = 0; i < line.size(); i++) {
      if (!isQuoted(line.get(i)) && (isBlank || isName(line.get(i)))) {
        line.set(i, TsvLayout.quote(line.get(i)));
        if (isBlank || !(line.stream().allMatch(RowMarker::isQuoted) || line.equals(header))) {
          return;
        }
      }
    }
    // Even with quotes it could be a header. An empty cell at the end rules that out, and a reader
    // ignores it.
    line.add("");
  }

  private boolean mayBeHeader(List<String> line) {
    return line.size() > 1
        && (isName(line.get(0)) || isName(line.get(1)))
        && (line.equals(header) || line.stream().filter(this::isName).count() > 1);
  }

  private boolean isName(String cell) {
    return names.contains(nameIn(cell));
  }

  private static String nameIn(String cell) {
    return (isQuoted(cell) ? cell.substring(1, cell.length() - 1) : cell).strip();
  }

  private static boolean isQuoted(String cell) {
    return cell.startsWith("\"");
  }
}
