package dev.weir.output;

import dev.weir.diagnostic.Trouble;
import dev.weir.event.Event;
import dev.weir.event.Row;
import dev.weir.json.JsonWriter;
import dev.weir.output.ChartLayout.Line;
import dev.weir.text.ControlCharacters;
import dev.weir.text.Words;
import dev.weir.time.Grid;
import dev.weir.time.Iso;
import dev.weir.value.DateTime;
import dev.weir.value.Fields;
import dev.weir.value.Nothing;
import dev.weir.value.Value;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A bar per row, made of its numeric results. Rows wait, like a table's, until their scale is
 * known.
 */
final class ChartFormatter implements Formatter {
  private static final int MOST_EMPTY_SPANS = 500;

  private final FormatSettings settings;
  private final Formatter others;
  private final ChartLayout layout;
  private final Trouble unplotted;
  private final List<Line> held = new ArrayList<>();
  private @Nullable DateTime lastStart;
  private String keyNames = "";
  private List<String> results = List.of();

  /** The names of the results after {@code --redact}, which may mask those of a pivot. */
  private Set<String> maskedResults = Set.of();

  ChartFormatter(FormatSettings settings) {
    this.settings = settings;
    this.others = new PrettyFormatter(settings);
    this.layout = new ChartLayout(settings);
    this.unplotted =
        settings
            .reports()
            .trouble(
                t ->
                    Words.count(t.count(), "row")
                        + " had no number to draw "
                        + t.where()
                        + "; add one, such as count(), or use -F table");
  }

  @Override
  public void write(Event record) {
    Row row = record.row();
    if (row == null) {
      release();
      others.write(record);
      return;
    }
    Fields fields = record.fields();
    Instant start = row.start();
    DateTime time =
        start == null ? null : new DateTime(start, record.origin().settings().printZone());
    if (time != null) {
      showEmptySpansBefore(time);
    }
    Map<String, Value> numbers = numbersOf(row, fields);
    if (numbers.isEmpty()) {
      unplotted.add(record);
    }
    List<String> keys = row.keys().stream().filter(fields::has).toList();
    keyNames = ControlCharacters.escape(String.join(" ", keys));
    String key =
        keys.stream()
            .map(name -> JsonWriter.display(fields.get(name)))
            .collect(Collectors.joining(" "));
    String span = time == null ? row.spanId() : time.toString();
    if (span.isEmpty() && row.keys().isEmpty()) {
      // Nothing else names the result if there is neither a heading nor a legend.
      key = settings.display().onTerminal() ? "" : nameOfOnly(numbers);
    } else if (record.isLate()) {
      key += " (late)";
    }
    held.add(new Line(span, ControlCharacters.escape(key), numbers));
  }

  @Override
  public void release() {
    if (!held.isEmpty()) {
      layout.draw(held, keyNames);
      held.clear();
    }
  }

  @Override
  public int headingLines() {
    return layout.headingLines();
  }

  /** A row's numeric results or, if stages have left it none, its first other number. */
  private Map<String, Value> numbersOf(Row row, Fields fields) {
    if (!row.results().equals(results)) {
      results = row.results();
      maskedResults = new HashSet<>();
      results.forEach(name -> maskedResults.add(settings.display().masker().mask(name)));
    }
    Map<String, Value> numbers = new LinkedHashMap<>();
    Map<String, Value> firstOther = Map.of();
    for (int slot = 0; slot < fields.slots(); slot++) {
      String name = fields.name(slot);
      Value value = fields.value(slot);
      if (!isPlottable(value) || row.keys().contains(name)) {
        continue;
      }
      if (maskedResults.contains(name)
          || maskedResults.contains(fields.shape().originalName(slot))) {
        numbers.put(name, value);
      } else if (firstOther.isEmpty()) {
        firstOther = Map.of(name, value);
      }
    }
    return numbers.isEmpty() ? firstOther : numbers;
  }

  /** The name of the one result that a bar shows, or nothing if it stacks several. */
  private static String nameOfOnly(Map<String, Value> numbers) {
    Map<String, Value> drawn = new LinkedHashMap<>(numbers);
    drawn.values().removeIf(value -> numbers.size() > 1 && !value.isNumber());
    return drawn.size() == 1 ? drawn.keySet().iterator().next() : "";
  }

  private static boolean isPlottable(Value value) {
    return value.isNumber() || value == Nothing.NO_RESULT;
  }

  /**
   * Draws the spans that had no events. They are not made as rows, because rows would reach later
   * stages and could change the result of a check.
   */
  private void showEmptySpansBefore(DateTime time) {
    Grid starts = settings.spanStarts();
    DateTime last = lastStart;
    if (last == null || time.instant().isAfter(last.instant())) {
      lastStart = time;
    }
    if (starts == null || last == null) {
      return;
    }
    long empty = starts.next(last.instant().toEpochMilli());
    for (int count = 0; empty < time.instant().toEpochMilli(); empty = starts.next(empty)) {
      if (count++ == MOST_EMPTY_SPANS) {
        held.add(ChartLayout.ELLIPSIS);
        return;
      }
      held.add(new Line(Iso.format(Instant.ofEpochMilli(empty), time.zone()), "", Map.of()));
    }
  }
}
