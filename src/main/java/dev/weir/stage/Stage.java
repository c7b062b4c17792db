package dev.weir.stage;

import dev.weir.event.EventSink;
import dev.weir.event.Tick;

/** A step of the pipeline, which passes what it does not handle to the next. */
public abstract class Stage implements EventSink {
  protected final EventSink next;

  protected Stage(EventSink next) {
    this.next = next;
  }

  @Override
  public void tick(Tick tick) {
    next.tick(tick);
  }

  @Override
  public void end() {
    next.end();
  }
}
