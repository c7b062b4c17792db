package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.Row;
import dev.weir.value.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Stands ahead of the checks on rows. It fails the run if a key came {@link SplitValue in two
 * forms}, since each of its two rows then has only a part of its events.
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
        List<Value> earlier = keys.putIfAbsent(key.stream().map(SplitValue::plain).toList(), key);
        for (int i = 0; earlier != null && i < key.size() && !hasFailed; i++) {
          SplitValue split = SplitValue.of(earlier.get(i), key.get(i));
          if (split != null) {
            hasFailed = true;
            String name = row.keys().get(i);
            context
                .checks()
                .failUnsound(
                    "%1$s came both %2$s, and so has two rows (%3$s); to join them, write --by '%1$s=%4$s'"
                        .formatted(
                            name, split.forms(), event.place(), split.joining().formatted(name)));
          }
        }
      }
    };
  }
}
