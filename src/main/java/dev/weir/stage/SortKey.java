package dev.weir.stage;

import dev.weir.event.DateTime;
import dev.weir.event.Event;
import dev.weir.event.FieldPath;
import dev.weir.event.Numbers;
import dev.weir.event.Text;
import dev.weir.event.Value;
import dev.weir.event.ValueOrder;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Objects;

/** One field of {@code --sort}. */
public record SortKey(FieldPath path, boolean descending) {
  private static final int SHORTEST_TIMESTAMP = 8;

  /** What the event sorts by: text that spells a number or a timestamp counts as one. */
  Value of(Event event) {
    Value value = path.in(event);
    if (value instanceof Text text) {
      Value number = Numbers.numeric(text);
      Instant time =
          number == null && text.value().length() >= SHORTEST_TIMESTAMP
              ? event.origin().timeOf(text)
              : null;
      value = number != null ? number : time != null ? new DateTime(time, ZoneOffset.UTC) : text;
    }
    // Epoch numbers are times only in the field that holds the event's time, where units may be
    // mixed.
    if (!value.isAbsent() && !(value instanceof Text) && isTimeField(event)) {
      return new DateTime(Objects.requireNonNull(event.time()), ZoneOffset.UTC);
    }
    return value;
  }

  /** Missing values come last in either direction. */
  int compare(Value a, Value b) {
    if (a.isAbsent() || b.isAbsent()) {
      return Boolean.compare(a.isAbsent(), b.isAbsent());
    }
    return descending ? ValueOrder.compare(b, a) : ValueOrder.compare(a, b);
  }

  private boolean isTimeField(Event event) {
    FieldPath timeField = event.timeField();
    return timeField != null && timeField.text().equals(path.text());
  }
}
