package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.redact.EventMasker;

/**
 * Stands before rows are made. A row has a value without the fields and lines around it, so a
 * secret that only those give away is masked here.
 */
public final class MaskInContextStage implements StageSpec {
  @Override
  public Traits traits() {
    return Traits.of(Trait.KEEPS_STATE);
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    EventMasker masker = context.settings().maskers().get();
    return new Stage(next) {
      @Override
      public void accept(Event event) {
        next.accept(masker.maskInContext(event));
      }
    };
  }
}
