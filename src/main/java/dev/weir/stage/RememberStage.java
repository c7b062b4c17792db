package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.event.EventSink;

/**
 * Notes the sensitive values that {@code -K} will remove, for hiding in other events. It may stand
 * before the filters, since an event that they keep may repeat a value of one that they drop.
 */
public final class RememberStage implements StageSpec {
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
        selection.exclude(event, context.inOrder(), name -> {});
        next.accept(event);
      }
    };
  }
}
