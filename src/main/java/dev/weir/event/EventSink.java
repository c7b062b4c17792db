package dev.weir.event;

/** Takes events, ticks of the clock and the end of input, in order and on one thread. */
public interface EventSink {
  void accept(Event event);

  void tick(Tick tick);

  /** No more events will come: pass on whatever is held. */
  void end();
}
