package dev.weir.stage;

import dev.weir.event.EventSink;
import dev.weir.redact.Leftovers;
import java.util.List;

/**
 * Stands ahead of a search for secrets that comes after events were merged, split or grouped. The
 * copies of removed values are hidden before that, so the run fails if any were.
 */
public record HiddenSecretWatchStage() implements WatchStage {
  /** The watch for a stage, if it needs one. */
  public static List<HiddenSecretWatchStage> before(Traits stage, boolean followsHiding) {
    return followsHiding
            && stage.scripts().stream().anyMatch(script -> script.footprint().calls("has_secret"))
        ? List.of(new HiddenSecretWatchStage())
        : List.of();
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    return WatchStage.atEnd(
            checks -> {
              if (context.reports().of(Leftovers.HIDDEN_FOR_ROWS).count() > 0) {
                checks.failUnsound(
                    "has_secret saw text in which removed values were already hidden; write the check before the option that merges, splits or groups");
              }
            })
        .open(context, next);
  }
}
