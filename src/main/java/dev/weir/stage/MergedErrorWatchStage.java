package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.Level;
import org.jspecify.annotations.Nullable;

/**
 * Stands ahead of a merge whose groups a check tests for errors. A group has the level of its first
 * event, so the run fails if errors went in and none came out.
 */
public final class MergedErrorWatchStage implements WatchStage {
  private @Nullable String firstError;

  private static boolean isError(Event event) {
    return event.level() == Level.ERROR || event.level() == Level.FATAL;
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    return new Stage(next) {
      @Override
      public void accept(Event event) {
        if (firstError == null && isError(event)) {
          firstError = event.place();
        }
        next.accept(event);
      }
    };
  }

  /** The stage behind the merge that gives the verdict. */
  public WatchStage verdict() {
    return (context, next) ->
        new Stage(next) {
          private boolean hasError;

          @Override
          public void accept(Event group) {
            hasError |= isError(group);
            next.accept(group);
          }

          @Override
          public void end() {
            if (firstError != null && !hasError) {
              context
                  .checks()
                  .failUnsound(
                      "a merged group has the level of its first event, which hides an error ("
                          + firstError
                          + "); write the check before the merge");
            }
            next.end();
          }
        };
  }
}
