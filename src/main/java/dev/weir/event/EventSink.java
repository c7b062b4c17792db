package dev.weir.event;

import java.util.function.Consumer;

/** Takes events, ticks of the clock and the end of input, in order and on one thread. */
public interface EventSink {
  void accept(Event event);

  void tick(Tick tick);

  /** No more events will come: pass on whatever is held. */
  void end();

  /** A sink that cares only for the events. */
  static EventSink of(Consumer<Event> action) {
    return new EventSink() {
      @Override
      public void accept(Event event) {
        action.accept(event);
      }

      @Override
      public void tick(Tick tick) {}

      @Override
      public void end() {}
    };
  }
}
