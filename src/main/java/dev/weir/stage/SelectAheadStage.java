package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.event.EventSink;

/**
 * Lets the workers apply {@code -k} and {@code -K} in a run that must write its events in order, on
 * one thread. No stage after it may change an event.
 *
 * @param remembers whether it also does the job of a {@link RememberStage}
 */
public record SelectAheadStage(boolean remembers) implements StageSpec {
  @Override
  public Traits traits() {
    return Traits.of();
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    Selection selection = context.settings().selection();
    return new Stage(next) {
      @Override
      public void accept(Event event) {
        event.setSelected(selection.select(event, remembers ? context.inOrder() : null));
        next.accept(event);
      }
    };
  }
}
