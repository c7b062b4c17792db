package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.script.syntax.FieldUse;
import dev.weir.value.Num;
import dev.weir.value.Value;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Stands ahead of a filter such as {@code --filter status} that a check depends on. The filter is
 * meant to pick the requests, but it also drops those with the status 0, which got no response.
 */
record ZeroStatusWatchStage(List<String> path) implements StageSpec {
  private static final int LOWEST_STATUS = 100;
  private static final int HIGHEST_STATUS = 599;

  static boolean mayBeStatus(List<String> path) {
    String name = path.get(path.size() - 1).toLowerCase(Locale.ROOT);
    return name.endsWith("status") || name.endsWith("code");
  }

  @Override
  public Traits traits() {
    return Traits.of(Trait.KEEPS_STATE);
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    return new Stage(next) {
      private @Nullable String firstZero;

      /** Among exit codes, 0 is a success that the filter is meant to drop. */
      private boolean hasHttpStatus;

      @Override
      public void accept(Event event) {
        for (Value value : FieldUse.valuesAt(path, event.fields())) {
          if (value instanceof Num number) {
            hasHttpStatus |= number.value() >= LOWEST_STATUS && number.value() <= HIGHEST_STATUS;
            firstZero = firstZero == null && number.value() == 0 ? event.place() : firstZero;
          }
        }
        next.accept(event);
      }

      @Override
      public void end() {
        if (hasHttpStatus && firstZero != null) {
          context
              .checks()
              .failUnsound(
                  "--filter %1$s dropped an event whose %1$s is 0, as for a request with no response (%2$s); write %1$s >= 0 to keep those, or %1$s > 0 to drop them"
                      .formatted(FieldUse.spell(path), firstZero));
        }
        next.end();
      }
    };
  }
}
