package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.Level;
import dev.weir.script.syntax.Script;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.Text;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Stands ahead of a test for the level {@code error} that a check depends on. It fails the run if
 * no error came, but a fatal event did, which nothing in the command asks for. Beside errors, the
 * fatal event is only pointed out.
 *
 * @param scripts those of a stage that tests more than the level. Only the events count for which
 *     the level decides their answer.
 */
public record FatalWatchStage(List<Script> scripts) implements WatchStage {
  /**
   * The watch for the first of these stages, if it needs one. It does not if a test of something
   * else, such as the service, may be meant to leave the fatal event out, and cannot be tried on
   * it.
   */
  public static List<FatalWatchStage> before(List<Traits> stages, Set<Level> soughtInRun) {
    Traits stage = stages.get(0);
    FieldTraits fields = stage.fields();
    if (!fields.levels().contains(Level.ERROR)
        || soughtInRun.contains(Level.FATAL)
        || stages.stream().skip(1).anyMatch(other -> other.has(Trait.FILTERS))) {
      return List.of();
    }
    if (fields.uses().stream().map(use -> use.path()).distinct().count() <= 1
        && !stage.has(Trait.SEARCHES_TEXT)) {
      return List.of(new FatalWatchStage(List.of()));
    }
    List<Script> scripts = SecondRun.scriptsOf(stage);
    return scripts.isEmpty() ? List.of() : List.of(new FatalWatchStage(scripts));
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    List<SecondRun> runs = scripts.stream().map(script -> new SecondRun(script, context)).toList();
    return new Stage(next) {
      private boolean hasError;
      private @Nullable String firstFatal;

      @Override
      public void accept(Event event) {
        Level level = event.level();
        hasError = hasError || (level == Level.ERROR && mattersAgainst(Level.FATAL, event));
        if (level == Level.FATAL && firstFatal == null && mattersAgainst(Level.ERROR, event)) {
          firstFatal = event.place();
        }
        next.accept(event);
      }

      /** Whether the stage would judge the event otherwise if it had the other level. */
      private boolean mattersAgainst(Level other, Event event) {
        FieldPath field = event.levelField();
        if (runs.isEmpty() || (field != null && !event.fields().has(field.text()))) {
          return runs.isEmpty();
        }
        Fields changed = event.fields().copy();
        changed.put(field == null ? "level" : field.text(), new Text(other.toString()));
        return runs.stream().anyMatch(run -> run.differs(event, changed));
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
