package dev.weir.stage;

import dev.weir.aggregate.expression.AggregateList;
import dev.weir.event.Event;
import dev.weir.script.syntax.Node;
import dev.weir.script.syntax.Script;
import dev.weir.text.Words;
import dev.weir.value.Num;
import dev.weir.value.Numbers;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Stands ahead of counts that a check limits. rsyslog and {@code --uniq} fold equal messages into
 * one, which makes a count too low. The run fails if all of them together could have reached a
 * limit.
 */
public final class FoldedRepeatsWatchStage implements EventWatch {
  /** The conditions of the counts. Empty if one of them has none, and so counts every event. */
  private final List<Script> tests;

  /** The least number with which a check on the rows compares a result. */
  private final double limit;

  /** The workers and the run's own thread all add to these. */
  private final LongAdder messages = new LongAdder();

  private final LongAdder folded = new LongAdder();

  /** Whether the command has {@code --uniq}. */
  private final boolean isUniq;

  private FoldedRepeatsWatchStage(List<Script> tests, double limit, boolean isUniq) {
    this.isUniq = isUniq;
    this.tests = tests;
    this.limit = limit;
  }

  /**
   * The watch for these counts, if there are any.
   *
   * @param counts those that would pass a check wrongly by being too low
   */
  public static List<FoldedRepeatsWatchStage> before(
      List<AggregateList.Input> counts, List<Script> onRows, List<Traits> stages) {
    List<Script> conditions =
        counts.stream().map(AggregateList.Input::argument).filter(Objects::nonNull).toList();
    List<Script> tests = conditions.size() == counts.size() ? conditions : List.of();
    return !counts.isEmpty() && tests.stream().allMatch(SecondRun::onlyGivesValue)
        ? List.of(
            new FoldedRepeatsWatchStage(
                tests, LaterChecks.limitsIn(onRows).min().orElse(0), hasUniq(stages)))
        : List.of();
  }

  /**
   * The watch for the last of these stages, if it calls {@code track_count} and some script asserts
   * that a metric stays below a limit; otherwise null.
   */
  public static @Nullable FoldedRepeatsWatchStage beforeTracking(
      List<Traits> stages, List<Script> all) {
    Traits stage = stages.get(stages.size() - 1);
    OptionalDouble limit =
        all.stream()
            .flatMap(script -> script.body().find(FoldedRepeatsWatchStage::limitsMetric).stream())
            .mapToDouble(test -> Numbers.toDouble(test.child(1).literal()))
            .min();
    boolean counts =
        stage.scripts().stream()
            .anyMatch(
                script ->
                    script.footprint().calls("track_count") && !script.text().contains("repeat"));
    return counts && limit.isPresent()
        ? new FoldedRepeatsWatchStage(
            SecondRun.scriptsOf(stage), limit.getAsDouble(), hasUniq(stages))
        : null;
  }

  private static boolean limitsMetric(Node test) {
    return test.isOrdering()
        && test.text().startsWith("<")
        && test.child(1).literal().isNumber()
        && test.child(0).contains(node -> node.text().equals("metrics"));
  }

  private static boolean hasUniq(List<Traits> stages) {
    return stages.stream()
        .anyMatch(stage -> stage.fields().assigned().contains(List.of(UniqStage.REPEATS)));
  }

  /**
   * Syslog's lines are never indexed, and no line comes through {@code --uniq} without an event.
   */
  @Override
  public Shortcut shortcut(StageContext context) {
    return new Shortcut(null, Shortcut.NOTHING);
  }

  @Override
  public Consumer<Event> watcher(StageContext context) {
    List<SecondRun> runs = tests.stream().map(test -> new SecondRun(test, context)).toList();
    return event -> {
      if ((isUniq || "syslog".equals(event.format()))
          && (runs.isEmpty() || runs.stream().anyMatch(run -> run.isTrueOf(event)))) {
        long times =
            event.fields().get(isUniq ? UniqStage.REPEATS : "repeated") instanceof Num count
                ? (long) count.value()
                : 1;
        messages.add(times);
        folded.add(times - 1);
      }
    };
  }

  /** The stage that gives the verdict, once all events have been counted. */
  public WatchStage verdict() {
    return WatchStage.atEnd(
        checks -> {
          if (folded.sum() > 0 && messages.sum() >= limit) {
            checks.failUnsound(
                (isUniq
                        ? "a count lacks %s that --uniq has folded; leave that out, or add up repeats ?? 1, as in sum(repeats ?? 1) behind a filter"
                        : "a count lacks %s that syslog has folded into \"message repeated\"; to count them all, add up repeated ?? 1, as in sum(repeated ?? 1) behind a filter")
                    .formatted(Words.count(folded.sum(), "message")));
          }
        });
  }
}
