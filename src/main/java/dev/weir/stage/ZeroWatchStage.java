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
 * is the worst value: under a lower limit, or among HTTP statuses, where it means no response. So
 * does a NaN.
 *
 * @param hasFloor whether a later check demands a least value of the field
 */
public record ZeroWatchStage(List<String> path, boolean hasFloor, boolean mayBeStatus)
    implements WatchStage {
  private static final int LOWEST_STATUS = 100;
  private static final int HIGHEST_STATUS = 599;

  /** The watch for a filter, or null if it needs none. */
  public static @Nullable ZeroWatchStage before(Traits filter, List<Traits> later) {
    for (FieldUse use : filter.fields().uses()) {
      if (use.kind() == FieldUse.Kind.WHOLE_FILTER) {
        boolean hasFloor =
            later.stream().anyMatch(stage -> stage.fields().floors().contains(use.path()));
        String name = use.toString().toLowerCase(Locale.ROOT);
        boolean isCompared =
            later.stream()
                .flatMap(stage -> stage.fields().uses().stream())
                .anyMatch(
                    other ->
                        other.kind() == FieldUse.Kind.NUMBER && other.path().equals(use.path()));
        boolean mayBeStatus = name.endsWith("status") || name.endsWith("code");
        if (hasFloor || isCompared || mayBeStatus) {
          return new ZeroWatchStage(use.path(), hasFloor, mayBeStatus);
        }
      }
    }
    return null;
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    return new Stage(next) {
      private @Nullable String firstZero;
      private @Nullable String firstNan;

      /** Among exit codes, 0 is a success that the filter is meant to drop. */
      private boolean hasHttpStatus;

      @Override
      public void accept(Event event) {
        for (Value value : FieldUse.valuesAt(path, event.fields())) {
          if (value instanceof Num number) {
            hasHttpStatus |= number.value() >= LOWEST_STATUS && number.value() <= HIGHEST_STATUS;
            firstZero = firstZero == null && number.value() == 0 ? event.place() : firstZero;
            firstNan = firstNan == null && Double.isNaN(number.value()) ? event.place() : firstNan;
          }
        }
        next.accept(event);
      }

      @Override
      public void end() {
        if (firstZero != null && (hasFloor || (mayBeStatus && hasHttpStatus))) {
          context.checks().failUnsound(describe(firstZero));
        }
        if (firstNan != null) {
          context
              .checks()
              .failUnsound(
                  "--filter %1$s dropped an event whose %1$s is NaN (%2$s); filter by %1$s != null to keep those"
                      .formatted(FieldUse.spell(path), firstNan));
        }
        next.end();
      }
    };
  }

  private String describe(String place) {
    return "--filter %1$s dropped an event whose %1$s is 0, %2$s (%3$s); filter by %1$s >= 0 to keep those, or %1$s > 0 to drop them"
        .formatted(
            FieldUse.spell(path),
            hasFloor ? "which is below a check's limit" : "as for a request with no response",
            place);
  }
}
