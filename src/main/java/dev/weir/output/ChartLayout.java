package dev.weir.output;

import dev.weir.output.Palette.Style;
import dev.weir.text.Bars;
import dev.weir.value.Nothing;
import dev.weir.value.Num;
import dev.weir.value.Numbers;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** Draws the lines of a chart. Its columns and its scale only grow, so that live rows line up. */
final class ChartLayout {
  /** A row, or a span that has none. */
  record Line(String span, String key, Map<String, Value> numbers) {}

  /** Stands for the empty spans that are too many to draw. */
  static final Line ELLIPSIS = new Line("…", "", Map.of());

  private static final int USUAL_WIDTH = 80;
  private static final int NARROWEST_BAR = 10;
  private static final String BEFORE_NEGATIVES = " -";

  private final FormatSettings settings;
  private final Palette palette;
  private final int width;
  private final ChartSeries series;
  private List<List<String>> parts = List.of();
  private List<String> shownLabels = List.of();
  private int headingLines;
  private double largest;
  private boolean hasNegatives;
  private int spanWidth;
  private int keyWidth;
  private int[] numberWidths = {};
  private boolean showsTotals;

  ChartLayout(FormatSettings settings) {
    this.settings = settings;
    this.palette = settings.palette();
    this.width = settings.width() > 0 ? settings.width() : USUAL_WIDTH;
    this.series = new ChartSeries(palette);
  }

  int headingLines() {
    return headingLines;
  }

  /**
   * @param keyNames what stands above the keys on a terminal
   */
  void draw(List<Line> lines, String keyNames) {
    for (Line line : lines) {
      line.numbers.forEach(series::add);
    }
    series.assignFills();
    parts = series.parts();
    lines.forEach(this::measure);
    boolean headed = settings.display().onTerminal();
    keyWidth = Math.max(keyWidth, headed ? Columns.width(keyNames) : 0);
    // Each part shows its own number, unless that would leave less than a third for the bars.
    measureNumbers(lines);
    if (isStacked()
        && !showsTotals
        && fixedWidth() + Math.min(keyWidth, width / 4) > width * 2 / 3) {
      showsTotals = true;
      numberWidths = new int[0];
      measureNumbers(lines);
    }
    List<String> labels = series.labels();
    if (!labels.equals(shownLabels)) {
      shownLabels = labels;
      List<String> heading = new ArrayList<>(isStacked() ? series.legend(width) : List.of());
      if (headed) {
        String span = spanWidth > 0 ? Columns.cut("span", spanWidth) : "";
        String names = columns(span, Style.NONE, keyNames, numberNames());
        heading.add(palette.paint(Style.STRONG, names.stripTrailing()));
      }
      heading.forEach(settings.output()::styledLine);
      headingLines = heading.size();
    }
    for (Line line : lines) {
      String text = columns(line.span, Style.QUIET, line.key, numbers(line)) + bar(line);
      settings.output().styledLine(text.stripTrailing());
    }
  }

  private boolean isStacked() {
    return parts.size() > 1;
  }

  private void measure(Line line) {
    double[] sizes = sizes(line);
    largest = Math.max(largest, Arrays.stream(sizes).map(Math::abs).sum());
    hasNegatives |= Arrays.stream(sizes).anyMatch(size -> size < 0);
    spanWidth = Math.max(spanWidth, line.span.length());
    keyWidth = Math.max(keyWidth, Columns.width(line.key));
  }

  private void measureNumbers(List<Line> lines) {
    if (settings.display().onTerminal()) {
      widen(numberNames());
    }
    lines.forEach(line -> widen(numbers(line)));
  }

  private void widen(List<String> cells) {
    numberWidths = Arrays.copyOf(numberWidths, Math.max(numberWidths.length, cells.size()));
    for (int i = 0; i < cells.size(); i++) {
      numberWidths[i] = Math.max(numberWidths[i], Columns.width(cells.get(i)));
    }
  }

  private List<String> numberNames() {
    return showsTotals ? List.of("total") : series.labels();
  }

  private List<String> numbers(Line line) {
    if (line.equals(ELLIPSIS)) {
      return List.of();
    }
    if (showsTotals || parts.isEmpty()) {
      return List.of(shown(sum(line, line.numbers.keySet())));
    }
    return parts.stream().map(names -> shown(sum(line, names))).toList();
  }

  private static String shown(Value number) {
    return number.isAbsent() ? "-" : Columns.rounded(number);
  }

  private double[] sizes(Line line) {
    return parts.stream().mapToDouble(names -> ChartSeries.finite(sum(line, names))).toArray();
  }

  /** A number that stands alone keeps all its digits. */
  private static Value sum(Line line, Collection<String> names) {
    Value sum = Nothing.MISSING;
    for (String name : names) {
      Value value = line.numbers.getOrDefault(name, Nothing.MISSING);
      if (value.isNumber()) {
        sum = sum.isAbsent() ? value : new Num(Numbers.toDouble(sum) + Numbers.toDouble(value));
      }
    }
    return sum;
  }

  /** The width of the spans and the numbers, which are never cut. */
  private int fixedWidth() {
    int numbers = Arrays.stream(numberWidths).sum() + 2 * numberWidths.length - 1;
    return (spanWidth == 0 ? 0 : spanWidth + 2) + numbers;
  }

  private int keyRoom() {
    return Math.min(keyWidth, Math.max(NARROWEST_BAR, (width - fixedWidth()) * 3 / 5));
  }

  private String columns(String span, Style spanStyle, String key, List<String> numbers) {
    StringBuilder text = new StringBuilder();
    if (spanWidth > 0) {
      text.append(palette.paint(spanStyle, span)).append(Columns.padding(span, spanWidth + 2));
    }
    int keyRoom = keyRoom();
    if (keyRoom > 0) {
      String cut = Columns.cut(key, keyRoom);
      text.append(cut).append(Columns.padding(cut, keyRoom + 2));
    }
    for (int i = 0; i < numbers.size(); i++) {
      text.append(i == 0 ? "" : " ").append(Columns.padding(numbers.get(i), numberWidths[i]));
      text.append(numbers.get(i)).append(' ');
    }
    return text.toString();
  }

  private String bar(Line line) {
    int room = Math.max(NARROWEST_BAR, width - fixedWidth() - (keyWidth == 0 ? 0 : keyRoom() + 2));
    if (!isStacked()) {
      double size = Numbers.toDouble(sum(line, line.numbers.keySet()));
      return palette.paint(
          size < 0 ? Style.BAD : Style.NAME, Bars.bar(Math.abs(size) / largest, room));
    }
    // Each of the two stacks is rounded on its own, which may take one more column.
    double scale = (room - (hasNegatives ? BEFORE_NEGATIVES.length() + 1 : 0)) / largest;
    double[] sizes = sizes(line);
    String negatives = series.stack(Arrays.stream(sizes).map(size -> -size).toArray(), scale);
    return series.stack(sizes, scale) + (negatives.isEmpty() ? "" : BEFORE_NEGATIVES + negatives);
  }
}
