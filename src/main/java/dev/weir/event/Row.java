package dev.weir.event;

import dev.weir.text.Controls;
import dev.weir.text.Words;
import java.time.Instant;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * What marks an event as a row of aggregates.
 *
 * @param keys the names of the {@code --by} fields
 * @param results the names of the results
 * @param spanId empty if there is no span
 * @param start null unless the span is one of time
 */
public record Row(List<String> keys, List<String> results, String spanId, @Nullable Instant start) {
  /** Names a row by its span, key and numeric results. */
  String describe(Fields fields) {
    StringJoiner text = new StringJoiner(" ", "row ", "").setEmptyValue("the total");
    if (!spanId.isEmpty()) {
      text.add(spanId);
    }
    fields.forEach(
        (name, value) -> {
          boolean nested = value instanceof Fields || value instanceof Items;
          boolean numeric = value instanceof Num || value instanceof BigInt || value.isAbsent();
          if (keys.contains(name) ? !nested : numeric) {
            text.add(name + "=" + Controls.escape(Words.abridge(value.toString(), 60)));
          }
        });
    return text.toString();
  }
}
