package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.script.syntax.FieldUse;
import dev.weir.value.Numbers;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Stands ahead of a {@code distinct} that a check depends on. It fails the run if a value came both
 * as 1001 and as "1001", which would be counted twice.
 */
record DistinctWatchStage(List<String> path) implements WatchStage {
  /** A log that mixes the two mostly does so from its start. */
  private static final int MOST_KEPT = 100_000;

  @Override
  public EventSink open(StageContext context, EventSink next) {
    return new Stage(next) {
      private final Map<String, Boolean> cameAsText = new HashMap<>();
      private boolean hasFailed;

      @Override
      public void accept(Event event) {
        for (Value value : FieldUse.valuesAt(path, event.fields())) {
          if (!hasFailed && !value.isContainer() && Numbers.numeric(value) != null) {
            observe(value, event);
          }
        }
        next.accept(event);
      }

      private void observe(Value number, Event event) {
        boolean isText = number instanceof Text;
        hasFailed = cameAsText.getOrDefault(number.toString(), isText) != isText;
        if (hasFailed) {
          context
              .checks()
              .failUnsound(
                  "a value of %1$s came both as a number and as text, and so counts twice (%2$s); write distinct(%1$s?.toString())"
                      .formatted(FieldUse.spell(path), event.place()));
        } else if (cameAsText.size() < MOST_KEPT) {
          cameAsText.put(number.toString(), isText);
        }
      }
    };
  }
}
