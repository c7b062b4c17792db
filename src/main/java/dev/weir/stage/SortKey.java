package dev.weir.stage;

import dev.weir.diagnostic.Reports;
import dev.weir.event.Event;
import dev.weir.event.TimeTroubles;
import dev.weir.option.Option;
import dev.weir.time.ParsedTime;
import dev.weir.time.TimeProblem;
import dev.weir.value.DateTime;
import dev.weir.value.FieldPath;
import dev.weir.value.Numbers;
import dev.weir.value.Text;
import dev.weir.value.Value;
import dev.weir.value.ValueOrder;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Objects;

/** One field of {@code --sort}. */
record SortKey(FieldPath path, boolean descending) {
  private static final int SHORTEST_TIMESTAMP = 8;

  /** Throws a UsageError. */
  static SortKey parse(Option item) {
    String text = item.value();
    int colon = text.lastIndexOf(':');
    String direction = text.substring(colon + 1).toLowerCase(Locale.ROOT);
    if (colon > 0 && (direction.equals("desc") || direction.equals("asc"))) {
      return new SortKey(new FieldPath(text.substring(0, colon)), direction.equals("desc"));
    }
    if (colon >= 0 || text.startsWith("-") || text.toLowerCase(Locale.ROOT).endsWith(" desc")) {
      throw item.bad(
          "write FIELD, or FIELD:desc for the largest first; a name with a colon in it needs :asc or :desc");
    }
    return new SortKey(new FieldPath(text), false);
  }

  /** What the event sorts by: text that spells a number or a timestamp counts as one. */
  Value of(Event event, Reports reports) {
    Value value = event.get(path);
    if (value instanceof Text text) {
      Value number = Numbers.numeric(text);
      value = number == null ? timeOrText(text, event, reports) : number;
    }
    // A number is a time only in the field that holds the event's time, where units may be mixed.
    if ((value.isNumber() || value.isContainer()) && isTimeField(event)) {
      return new DateTime(Objects.requireNonNull(event.time()), ZoneOffset.UTC);
    }
    // Equal numbers tie however they are spelled, so that the next key or their arrival decides.
    return Numbers.unspelled(value);
  }

  /** Missing values come last in either direction. */
  int compare(Value a, Value b) {
    if (a.isAbsent() || b.isAbsent()) {
      return Boolean.compare(a.isAbsent(), b.isAbsent());
    }
    return descending ? ValueOrder.compare(b, a) : ValueOrder.compare(a, b);
  }

  private static Value timeOrText(Text text, Event event, Reports reports) {
    if (text.value().length() < SHORTEST_TIMESTAMP) {
      return text;
    }
    ParsedTime parsed = event.origin().settings().times().orderOf(text, event);
    TimeProblem problem = parsed.problem();
    if (problem != null && problem != TimeProblem.UNFIT_FOR_PATTERN) {
      TimeTroubles.notice(problem, text, event).addTo(reports);
    }
    Instant time = parsed.instant();
    return time == null ? text : new DateTime(time, ZoneOffset.UTC);
  }

  private boolean isTimeField(Event event) {
    FieldPath timeField = event.timeField();
    return timeField != null && timeField.text().equals(path.text());
  }
}
