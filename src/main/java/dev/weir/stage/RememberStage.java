package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.event.EventSink;

/**
 * Notes the sensitive values that a selection removes, for hiding in other events. It may stand
 * before the filters, since an event that they keep may repeat a value of one that they drop.
 */
public record RememberStage(Selection selection) implements StageSpec {
  @Override
  public Traits traits() {
    return Traits.of();
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    return new Stage(next) {
      @Override
      public void accept(Event event) {
        selection.exclude(event, context.inOrder(), name -> {});
        next.accept(event);
      }
    };
  }
}
