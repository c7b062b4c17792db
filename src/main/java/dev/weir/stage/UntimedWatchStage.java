package dev.weir.stage;

import dev.weir.diagnostic.Trouble;
import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.TimeTroubles;
import dev.weir.text.Words;

/**
 * Stands ahead of an aggregate of {@code meta.ts} that a check depends on. An event with no time
 * counts as skipped, as it does in a time span.
 */
record UntimedWatchStage() implements StageSpec {
  private static final TroubleKind UNTIMED =
      new TroubleKind(
          t ->
              Words.count(t.count(), "event")
                  + " had no timestamp, and so no part in an aggregate of meta.ts "
                  + t.where()
                  + "; "
                  + t.detail()
                  + ", or put --filter meta.ts first",
          TroubleKind.Consequence.SKIPS);

  @Override
  public Traits traits() {
    return Traits.of();
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    Trouble untimed = context.reports().of(UNTIMED);
    return new Stage(next) {
      @Override
      public void accept(Event event) {
        if (event.time() == null && !event.mayBeBanner()) {
          untimed.add(event, untimed.count() == 0 ? TimeTroubles.adviceFor(event) : "");
        }
        next.accept(event);
      }
    };
  }
}
