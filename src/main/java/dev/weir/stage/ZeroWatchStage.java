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
 * meant to pick the events that have the field, but it also drops a 0. That fails the run where 0
 * is the worst value: under a lower limit, or among HTTP statuses, where it means no response.
 *
 * @param hasFloor whether a later check demands a least value of the field
 */
public record ZeroWatchStage(List<String> path, boolean hasFloor) implements StageSpec {
  private static final int LOWEST_STATUS = 100;
  private static final int HIGHEST_STATUS = 599;

  /** The watch for a filter, or null if it needs none. */
  public static @Nullable ZeroWatchStage before(Traits filter, List<Traits> later) {
    for (FieldUse use : filter.fields().uses()) {
      if (use.kind() == FieldUse.Kind.WHOLE_FILTER) {
        boolean hasFloor =
            later.stream().anyMatch(stage -> stage.fields().floors().contains(use.path()));
        String name = use.toString().toLowerCase(Locale.ROOT);
        if (hasFloor || name.endsWith("status") || name.endsWith("code")) {
          return new ZeroWatchStage(use.path(), hasFloor);
        }
      }
    }
    return null;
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
        if (firstZero != null && (hasFloor || hasHttpStatus)) {
          context.checks().failUnsound(describe(firstZero));
        }
        next.end();
      }
    };
  }

  private String describe(String place) {
    return "--filter %1$s dropped an event whose %1$s is 0, %2$s (%3$s); write %1$s >= 0 to keep those, or %1$s > 0 to drop them"
        .formatted(
            FieldUse.spell(path),
            hasFloor ? "which is below a check's limit" : "as for a request with no response",
            place);
  }
}
