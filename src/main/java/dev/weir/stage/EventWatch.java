package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import java.util.function.Consumer;

/**
 * Stands ahead of a stage that a check depends on, and reports the events that the stage would
 * misjudge. Unlike a {@link WatchStage}, it looks at each event alone, and so on any thread.
 */
interface EventWatch extends StageSpec {
  Consumer<Event> watcher(StageContext context);

  @Override
  default Traits traits() {
    return Traits.of();
  }

  @Override
  default EventSink open(StageContext context, EventSink next) {
    Consumer<Event> watcher = watcher(context);
    return new Stage(next) {
      @Override
      public void accept(Event event) {
        watcher.accept(event);
        next.accept(event);
      }
    };
  }
}
