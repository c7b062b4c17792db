package dev.weir.stage;

import dev.weir.aggregate.Accumulator;
import dev.weir.aggregate.expression.Aggregator;
import dev.weir.event.Event;
import dev.weir.event.Form;
import dev.weir.event.Tracked;
import dev.weir.text.ByteBuilder;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The events of one merge so far, folded as they come. */
final class MergeGroup {
  final Event first;

  /** The events that were dropped between this group's start and the next one's. */
  final List<Event> droppedAfter = new ArrayList<>(0);

  long size;
  long lastArrival;

  private final @Nullable Aggregator aggregator;
  private final Accumulator[] accumulators;
  private final ByteBuilder text = new ByteBuilder();
  private final StringJoiner messages = new StringJoiner("\n");
  private final List<Tracked> tracked = new ArrayList<>(0);
  private @Nullable FieldPath messageField;
  private boolean asRead = true;

  MergeGroup(Event first, @Nullable Aggregator aggregator) {
    this.first = first;
    this.aggregator = aggregator;
    this.accumulators = aggregator == null ? new Accumulator[0] : aggregator.open();
    add(first);
  }

  int bytes() {
    return text.length();
  }

  /** Gives whether anything of the event will be in the merged one. */
  boolean add(Event event) {
    (size++ == 0 ? text : text.add('\n')).add(event.text());
    lastArrival = event.arrival();
    asRead &= event.isAsRead();
    if (event.tracked() != null) {
      event.tracked().forEach(tracked::add);
    }
    if (aggregator != null) {
      aggregator.sample(event).addTo(accumulators);
      return true;
    }
    FieldPath field = event.messageField();
    if (field != null) {
      messageField = messageField == null ? field : messageField;
      messages.add(field.in(event.fields()).toString());
    }
    return field != null;
  }

  /**
   * @param mayKeepText whether raw output may show the text of the events
   */
  Event merged(boolean mayKeepText) {
    if (size == 1 && aggregator == null) {
      return first;
    }
    Fields fields = first.fields();
    Event merged =
        first.with(
            text.toBytes(),
            mayKeepText && asRead && aggregator == null ? Form.PARSED : Form.MADE,
            fields);
    tracked.forEach(merged::addTracked);
    if (aggregator != null) {
      aggregator.putResults(accumulators, 0, merged);
    } else if (messageField != null) {
      messageField.set(fields, new Text(messages.toString()));
      fields.asRead();
    }
    return merged;
  }
}
