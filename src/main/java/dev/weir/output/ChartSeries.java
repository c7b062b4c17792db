package dev.weir.output;

import dev.weir.event.Level;
import dev.weir.output.Palette.Style;
import dev.weir.text.ControlCharacters;
import dev.weir.value.Numbers;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The results that a chart stacks, each with a fill of its own. The smallest share the last fill if
 * there are too many. A result keeps its fill while a live chart grows.
 */
final class ChartSeries {
  private static final String FILLS = "█░▓▒#=:";
  private static final int MOST_OWN_FILLS = FILLS.length() - 1;
  private static final int WIDEST_NAME = 30;

  /** Red comes last, since it reads as a warning. */
  private static final List<Style> STYLES =
      List.of(
          Style.NAME, Style.NUMBER, Style.YELLOW, Style.FILE, Style.GOOD, Style.RED, Style.NONE);

  private final Palette palette;

  /** The sum of each result's magnitudes, in the order of the columns. */
  private final Map<String, Double> sizes = new LinkedHashMap<>();

  private final List<String> own = new ArrayList<>();
  private List<String> others = List.of();

  ChartSeries(Palette palette) {
    this.palette = palette;
  }

  void add(String name, Value value) {
    if (value.isNumber()) {
      sizes.merge(name, Math.abs(finite(value)), Double::sum);
    }
  }

  /** Gives the free fills to the largest results that have none. */
  void assignFills() {
    List<String> rest = new ArrayList<>(sizes.keySet());
    rest.removeAll(own);
    List<String> largest =
        rest.stream()
            .sorted(Comparator.comparing(sizes::get, Comparator.reverseOrder()))
            .limit(MOST_OWN_FILLS - own.size())
            .toList();
    rest.stream().filter(largest::contains).forEach(own::add);
    rest.removeAll(largest);
    others = rest;
  }

  /** The name of each part of a bar, for people. */
  List<String> labels() {
    List<String> names = new ArrayList<>(own);
    if (!others.isEmpty()) {
      names.add(others.size() == 1 ? others.get(0) : "other (" + others.size() + ")");
    }
    names.replaceAll(name -> Columns.cut(ControlCharacters.escape(name), WIDEST_NAME));
    return names;
  }

  /** The results that make up each part of a bar. */
  List<List<String>> parts() {
    List<List<String>> parts = new ArrayList<>();
    own.forEach(name -> parts.add(List.of(name)));
    if (!others.isEmpty()) {
      parts.add(others);
    }
    return parts;
  }

  /** As many lines as it takes. */
  List<String> legend(int width) {
    List<String> lines = new ArrayList<>();
    List<String> labels = labels();
    int used = 0;
    for (int part = 0; part < labels.size(); part++) {
      String entry = fill(part, 2) + " " + labels.get(part);
      int needed = Columns.width("██ " + labels.get(part));
      if (part == 0 || used + 2 + needed > width) {
        lines.add(entry);
        used = needed;
      } else {
        lines.set(lines.size() - 1, lines.get(lines.size() - 1) + "  " + entry);
        used += 2 + needed;
      }
    }
    return lines;
  }

  /** Stacks the parts that are above zero. Each of them gets at least one column. */
  String stack(double[] parts, double columnsPerUnit) {
    int[] cells = new int[parts.length];
    double sum = 0;
    int end = 0;
    for (int part = 0; part < parts.length; part++) {
      if (parts[part] > 0) {
        // Rounding the running total keeps the errors of the parts from adding up.
        sum += parts[part];
        int next = (int) Math.round(sum * columnsPerUnit);
        cells[part] = Math.max(1, next - end);
        end = next;
      }
    }
    for (int excess = Arrays.stream(cells).sum() - end; excess > 0; excess--) {
      int widest = 0;
      for (int part = 1; part < cells.length; part++) {
        widest = cells[part] > cells[widest] ? part : widest;
      }
      cells[widest] = Math.max(cells[widest] - 1, Math.min(cells[widest], 1));
    }
    StringBuilder bar = new StringBuilder();
    for (int part = 0; part < cells.length; part++) {
      bar.append(fill(part, cells[part]));
    }
    return bar.toString();
  }

  static double finite(Value value) {
    double number = value.isNumber() ? Numbers.toDouble(value) : 0;
    return Double.isFinite(number) ? number : 0;
  }

  private String fill(int part, int width) {
    return palette.paint(styleOf(part), FILLS.substring(part, part + 1).repeat(width));
  }

  /** Levels have the colours that they have in {@code pretty}. */
  private Style styleOf(int part) {
    Level level = part < own.size() ? Level.named(own.get(part)) : null;
    if (level == null || own.stream().anyMatch(name -> Level.named(name) == null)) {
      return STYLES.get(part);
    }
    // The style of FATAL swaps the colours, which would make a full block look empty.
    return level == Level.FATAL ? Style.NUMBER : Style.of(level);
  }
}
