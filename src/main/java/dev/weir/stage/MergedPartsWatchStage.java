package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.Level;
import dev.weir.event.Roles;
import dev.weir.script.syntax.Script;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Stands ahead of a merge whose groups are checked. A group has only its first event's level and
 * fields, so the run fails if errors went in and none came out, or if an event would have failed a
 * check that all the groups pass.
 */
public final class MergedPartsWatchStage implements WatchStage {
  private final boolean seeksErrors;

  /** The checks that mean the same for an event as for its group. */
  private final List<Traits> checks;

  private @Nullable String firstError;
  private @Nullable String firstFailure;

  private MergedPartsWatchStage(boolean seeksErrors, List<Traits> checks) {
    this.seeksErrors = seeksErrors;
    this.checks = checks;
  }

  /** The watch for the first of these stages, or null if it needs none. */
  public static @Nullable MergedPartsWatchStage before(List<Traits> stages) {
    Traits merge = stages.get(0);
    if (!merge.has(Trait.HOLDS_EVENTS) || !merge.has(Trait.EDITS_FIELDS)) {
      return null;
    }
    // A group may rightly differ from its events in what the merge goes by, joins or computes.
    Set<String> own = new HashSet<>(Roles.COMMON.messageNames());
    merge.fields().uses().forEach(use -> own.add(use.path().get(0)));
    merge.fields().assigned().forEach(path -> own.add(path.get(0)));
    List<Traits> checks =
        stages.stream()
            .skip(1)
            .takeWhile(stage -> stage.has(Trait.CHECKS) && !stage.has(Trait.EDITS_FIELDS))
            .filter(
                check ->
                    !check.has(Trait.SEARCHES_TEXT)
                        && check.fields().uses().stream()
                            .noneMatch(use -> own.contains(use.path().get(0))))
            .toList();
    boolean seeksErrors =
        stages.stream().anyMatch(later -> later.fields().levels().contains(Level.ERROR));
    return seeksErrors || !checks.isEmpty() ? new MergedPartsWatchStage(seeksErrors, checks) : null;
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    List<Predicate<Event>> failures = new ArrayList<>();
    for (Traits check : checks) {
      for (Script script : SecondRun.scriptsOf(check)) {
        SecondRun run = new SecondRun(script, context);
        failures.add(
            event ->
                script.fieldsRead().stream().allMatch(path -> event.fields().has(path.get(0)))
                    && run.gives(!check.has(Trait.ASSERTS), event));
      }
    }
    return new Stage(next) {
      @Override
      public void accept(Event event) {
        if (seeksErrors && firstError == null && Level.isErrorOrWorse(event.level())) {
          firstError = event.place();
        }
        if (firstFailure == null && failures.stream().anyMatch(fails -> fails.test(event))) {
          firstFailure = event.place();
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
            hasError |= Level.isErrorOrWorse(group.level());
            next.accept(group);
          }

          @Override
          public void end() {
            String hidden = firstError != null && !hasError ? firstError : firstFailure;
            if (hidden != null && !context.checks().anyFailed()) {
              context
                  .checks()
                  .failUnsound(
                      "a merged group has only its first event's level and fields, which hides an event that the check is about ("
                          + hidden
                          + "); write the check before the merge, or keep the field with --merge-agg");
            }
            next.end();
          }
        };
  }
}
