package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.value.FieldPath;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Stands ahead of a {@code count(ok) / count()} that a check depends on. A 0 is counted too, so the
 * run fails if every event has the field as a 0 or a 1, which makes the share 1 whatever happened.
 */
public record FlagShareWatchStage(List<String> path) implements WatchStage {
  @Override
  public EventSink open(StageContext context, EventSink next) {
    FieldPath field = new FieldPath(String.join(".", path));
    return new Stage(next) {
      private boolean isFlag = true;
      private @Nullable String firstZero;

      @Override
      public void accept(Event event) {
        if (isFlag) {
          String value = event.get(field).toString();
          isFlag = value.equals("0") || value.equals("1");
          if (firstZero == null && value.equals("0")) {
            firstZero = event.place();
          }
        }
        next.accept(event);
      }

      @Override
      public void end() {
        if (isFlag && firstZero != null) {
          context
              .checks()
              .failUnsound(
                  "%1$s is always 0 or 1, and count(%1$s) counts a 0 too (%2$s); write count(%1$s == 1)"
                      .formatted(field.text(), firstZero));
        }
        next.end();
      }
    };
  }
}
