package dev.weir.stage;

import dev.weir.event.EventSink;

/** Makes a stage, or several copies for different threads that keep one set of counts. */
public interface StageMaker {
  EventSink make(Scripting scripting, EventSink next);
}
