package dev.weir.event;

import dev.weir.text.ControlCharacters;
import dev.weir.text.Words;
import dev.weir.value.Fields;
import java.time.Instant;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * What marks an event as a row of aggregates.
 *
 * @param keys the names of the {@code --by} fields
 * @param results the names of the results
 * @param removed those of these names that {@code -K} removes, and that no message may show
 * @param spanId empty if there is no span
 * @param start null unless the span is one of time
 */
public record Row(
    List<String> keys,
    List<String> results,
    List<String> removed,
    String spanId,
    @Nullable Instant start) {
  /** Names a row by its span, key and numeric results. */
  String describe(Fields fields) {
    StringJoiner text = new StringJoiner(" ", "row ", "").setEmptyValue("the summary row");
    if (!spanId.isEmpty()) {
      text.add(spanId);
    }
    fields.forEach(
        (name, value) -> {
          boolean nested = value.isContainer();
          boolean numeric = value.isNumber() || value.isAbsent();
          if (!removed.contains(name) && (keys.contains(name) ? !nested : numeric)) {
            text.add(name + "=" + ControlCharacters.escape(Words.abridge(value.toString(), 160)));
          }
        });
    return text.toString();
  }
}
