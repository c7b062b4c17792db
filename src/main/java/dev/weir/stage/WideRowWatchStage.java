package dev.weir.stage;

import dev.weir.diagnostic.Trouble;
import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Damage;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.text.Words;

/**
 * Stands first in a run with checks. A comma that was not quoted moves the cells after it into the
 * wrong columns, so a row with too many counts as skipped.
 */
public final class WideRowWatchStage implements StageSpec {
  private static final TroubleKind WIDE =
      new TroubleKind(
          t ->
              Words.count(t.count(), "row")
                  + " had more cells than the header "
                  + t.where()
                  + ", so its values may stand in the wrong columns",
          TroubleKind.Consequence.SKIPS);

  @Override
  public Traits traits() {
    return Traits.of();
  }

  /** No line that takes a shortcut is damaged. */
  @Override
  public Shortcut shortcut(StageContext context) {
    return new Shortcut(null, Shortcut.NOTHING);
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    Trouble wide = context.reports().of(WIDE);
    return new Stage(next) {
      @Override
      public void accept(Event event) {
        if (event.damage() == Damage.BROKEN_ROW && !event.form().isUnparsed()) {
          wide.add(event);
        }
        next.accept(event);
      }
    };
  }
}
