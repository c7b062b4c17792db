package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.Row;
import dev.weir.value.Numbers;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Stands ahead of the checks on rows. It fails the run if a key came both as a number and as text,
 * such as 1001 and "1001", or with and without a blank at its end, since each of its two rows then
 * has only a part of its events.
 */
public final class KeyTypeWatchStage implements WatchStage {
  @Override
  public EventSink open(StageContext context, EventSink next) {
    return new Stage(next) {
      /** The keys of the current span, by how they read. */
      private final Map<List<String>, List<Value>> keys = new HashMap<>();

      private String spanId = "";
      private boolean hasFailed;

      @Override
      public void accept(Event event) {
        Row row = event.row();
        if (row != null && !row.keys().isEmpty() && !hasFailed) {
          observe(row, event);
        }
        next.accept(event);
      }

      private void observe(Row row, Event event) {
        if (!row.spanId().equals(spanId)) {
          keys.clear();
          spanId = row.spanId();
        }
        List<Value> key = row.keys().stream().map(event.fields()::get).toList();
        List<Value> earlier =
            keys.putIfAbsent(key.stream().map(part -> part.toString().strip()).toList(), key);
        for (int i = 0; earlier != null && i < key.size() && !hasFailed; i++) {
          boolean differsInType = (earlier.get(i) instanceof Text) != (key.get(i) instanceof Text);
          if (!differsInType && key.get(i) instanceof Text && !earlier.get(i).equals(key.get(i))) {
            hasFailed = true;
            context
                .checks()
                .failUnsound(
                    "%1$s came both with and without blanks around it, and so has two rows (%2$s); to join them, write --by '%1$s=%1$s.trim()'"
                        .formatted(row.keys().get(i), event.place()));
          } else if (differsInType
              && !key.get(i).isContainer()
              && Numbers.numeric(key.get(i)) != null) {
            hasFailed = true;
            context
                .checks()
                .failUnsound(
                    "%1$s came both as a number and as text, and so has two rows (%2$s); to join them, write --by '%1$s=String(%1$s)'"
                        .formatted(row.keys().get(i), event.place()));
          }
        }
      }
    };
  }
}
