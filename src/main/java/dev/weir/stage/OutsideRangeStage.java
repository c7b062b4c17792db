package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import java.time.Instant;

/** Keeps the events that {@code --since} and {@code --until} leave out, as a baseline. */
public record OutsideRangeStage(Instant since, Instant until) implements StageSpec {
  @Override
  public Traits traits() {
    return Traits.of(Trait.SELECTS_BY_TIME, Trait.READS_TIME);
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    return new Stage(next) {
      @Override
      public void accept(Event event) {
        Instant time = event.timeInLog();
        if (time != null && (time.isBefore(since) || !time.isBefore(until))) {
          next.accept(event);
        }
      }
    };
  }
}
