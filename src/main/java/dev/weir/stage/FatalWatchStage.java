package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.Level;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Stands ahead of a test for the level {@code error} that a check depends on. It fails the run if
 * no error came, but a fatal event did, which nothing in the command asks for. Beside errors, the
 * fatal event is only pointed out.
 */
public record FatalWatchStage() implements WatchStage {
  /**
   * Whether a stage needs the watch. It does not if a test of something else may be meant to leave
   * the fatal event out, such as one for the service.
   */
  public static boolean isNeeded(Traits stage, List<Traits> later, Set<Level> soughtInRun) {
    FieldTraits fields = stage.fields();
    return fields.levels().contains(Level.ERROR)
        && !soughtInRun.contains(Level.FATAL)
        && fields.uses().stream().map(use -> use.path()).distinct().count() <= 1
        && !stage.has(Trait.SEARCHES_TEXT)
        && later.stream().noneMatch(other -> other.has(Trait.FILTERS));
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    return new Stage(next) {
      private boolean hasError;
      private @Nullable String firstFatal;

      @Override
      public void accept(Event event) {
        Level level = event.level();
        hasError |= level == Level.ERROR;
        if (level == Level.FATAL && firstFatal == null) {
          firstFatal = event.place();
        }
        next.accept(event);
      }

      @Override
      public void end() {
        if (hasError && firstFatal != null) {
          context
              .reports()
              .say(
                  "a fatal event (%s) was not counted among the errors; to count it, write error+"
                      .formatted(firstFatal));
        } else if (firstFatal != null) {
          context
              .checks()
              .failUnsound(
                  "no event was an error, but one was fatal, which is worse (%s); ask for both, as in is_level(\"error+\") or -l error+"
                      .formatted(firstFatal));
        }
        next.end();
      }
    };
  }
}
