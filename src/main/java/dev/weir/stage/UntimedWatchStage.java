package dev.weir.stage;

import dev.weir.diagnostic.Trouble;
import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.event.TimeTroubles;
import dev.weir.text.Words;
import java.util.function.Consumer;

/**
 * Stands ahead of an aggregate of {@code meta.ts} that a check depends on. An event with no time
 * counts as skipped, as it does in a time span.
 */
record UntimedWatchStage() implements EventWatch {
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
  public Consumer<Event> watcher(StageContext context) {
    Trouble untimed = context.reports().of(UNTIMED);
    return event -> {
      if (event.time() == null && !event.mayBeBanner()) {
        untimed.add(event, untimed.count() == 0 ? TimeTroubles.adviceFor(event) : "");
      }
    };
  }
}
