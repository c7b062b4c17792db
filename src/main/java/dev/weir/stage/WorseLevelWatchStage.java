package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.Level;
import dev.weir.script.syntax.Node;
import dev.weir.script.syntax.Script;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.Text;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Stands ahead of a test for the level {@code error} that a check depends on, or of a check for
 * {@code warn}. It fails the run if an event had a worse level that nothing in the command asks
 * for.
 *
 * @param scripts those of a stage that tests more than the level. Only the events count for which
 *     the level decides their answer.
 */
public record WorseLevelWatchStage(Level sought, List<Script> scripts) implements WatchStage {
  /**
   * The watch for the first of these stages, if it needs one. It does not if a test of something
   * else, such as the service, may be meant to leave the worse event out, and cannot be tried on
   * it.
   */
  public static List<WorseLevelWatchStage> before(
      List<Traits> stages, List<Script> onRows, Set<Level> soughtInRun) {
    Traits stage = stages.get(0);
    FieldTraits fields = stage.fields();
    Level worst = soughtInRun.stream().max(Comparator.naturalOrder()).orElse(Level.FATAL);
    if (stage.has(Trait.SELECTS_BY_LEVEL)
        && fields.levels().equals(List.of(Level.WARN))
        && stages.stream().anyMatch(later -> later.fields().levels().contains(Level.ERROR))) {
      return List.of(new WorseLevelWatchStage(Level.WARN, List.of()));
    }
    // A filter for warnings may feed a budget, while another command judges the errors.
    boolean isWatched =
        !stage.has(Trait.EXPECTS)
            && (worst == Level.ERROR
                || (worst == Level.WARN
                    && (stage.has(Trait.CHECKS) || allowsNone(stages, onRows))));
    if (!isWatched
        || !fields.levels().contains(worst)
        || stages.stream().skip(1).anyMatch(other -> other.has(Trait.FILTERS))) {
      return List.of();
    }
    if (fields.uses().stream().map(use -> use.path()).distinct().count() <= 1
        && !stage.has(Trait.SEARCHES_TEXT)) {
      return List.of(new WorseLevelWatchStage(worst, List.of()));
    }
    List<Script> scripts = SecondRun.scriptsOf(stage);
    return scripts.isEmpty() ? List.of() : List.of(new WorseLevelWatchStage(worst, scripts));
  }

  /** Whether the very first event that is picked or counted fails a check. */
  private static boolean allowsNone(List<Traits> stages, List<Script> onRows) {
    return stages.stream()
            .filter(stage -> stage.has(Trait.CHECKS) && !stage.has(Trait.EXPECTS))
            .flatMap(stage -> stage.scripts().stream())
            .map(Script::result)
            .anyMatch(test -> test != null && test.kind() == Node.Kind.LITERAL)
        || onRows.stream()
            .map(Script::result)
            .anyMatch(test -> test != null && LaterChecks.tellsNoneFromSome(test));
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    List<SecondRun> runs = scripts.stream().map(script -> new SecondRun(script, context)).toList();
    return new Stage(next) {

      private @Nullable String firstWorse;

      @Override
      public void accept(Event event) {
        Level level = event.level();

        if (firstWorse == null
            && level != null
            && level.compareTo(sought) > 0
            && levelMatters(event)) {
          firstWorse = level + " (" + event.place() + ")";
        }
        next.accept(event);
      }

      /** Whether the stage would judge the event otherwise if it had the sought level. */
      private boolean levelMatters(Event event) {
        FieldPath field = event.levelField();
        if (runs.isEmpty() || (field != null && !event.fields().has(field.text()))) {
          return runs.isEmpty();
        }
        Fields changed = event.fields().copy();
        changed.put(field == null ? "level" : field.text(), new Text(sought.toString()));
        return runs.stream().anyMatch(run -> run.differs(event, changed));
      }

      @Override
      public void end() {
        if (firstWorse != null) {
          context
              .checks()
              .failUnsound(
                  "the test for the level %2$s passed over an event with the worse level %1$s; ask for both, as in is_level(\"%2$s+\") or -l %2$s+"
                      .formatted(firstWorse, sought));
        }
        next.end();
      }
    };
  }
}
