package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.script.syntax.FieldUse;
import dev.weir.value.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Stands ahead of a {@code distinct} that a check depends on. It fails the run if a value came
 * {@link SplitValue in two forms}, which would be counted twice.
 */
record DistinctWatchStage(List<String> path) implements WatchStage {
  /** A log that mixes the two mostly does so from its start. */
  private static final int MOST_KEPT = 100_000;

  @Override
  public EventSink open(StageContext context, EventSink next) {
    return new Stage(next) {
      private final Map<String, Value> firstForms = new HashMap<>();
      private boolean hasFailed;

      @Override
      public void accept(Event event) {
        for (Value value : FieldUse.valuesAt(path, event.fields())) {
          if (!hasFailed && !value.isAbsent()) {
            observe(value, event);
          }
        }
        next.accept(event);
      }

      private void observe(Value value, Event event) {
        String plain = SplitValue.plain(value);
        Value first =
            firstForms.size() < MOST_KEPT
                ? firstForms.putIfAbsent(plain, value)
                : firstForms.get(plain);
        SplitValue split = first == null ? null : SplitValue.of(first, value);
        if (split != null) {
          hasFailed = true;
          String field = FieldUse.spell(path);
          context
              .checks()
              .failUnsound(
                  "a value of %s came both %s, and so counts twice (%s); write distinct(%s)"
                      .formatted(
                          field, split.forms(), event.place(), split.joining().formatted(field)));
        }
      }
    };
  }
}
