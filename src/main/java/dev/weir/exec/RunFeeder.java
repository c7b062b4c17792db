package dev.weir.exec;

import dev.weir.event.EventSink;
import dev.weir.event.LineRun;
import dev.weir.plan.PlannedStage;
import dev.weir.script.runtime.LineTest;
import dev.weir.stage.Fold;
import dev.weir.stage.Shortcut;
import dev.weir.stage.StageContext;
import dev.weir.stage.Trait;
import dev.weir.time.TimeRange;
import dev.weir.value.Column;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes runs of lines through one block's stages, and makes events only of the lines that need one.
 */
final class RunFeeder {
  private final EventSink stages;
  private final @Nullable Fold fold;
  private final boolean keepsDropped;
  private final List<Shortcut> shortcuts = new ArrayList<>();
  private final LineTest[] tests;
  private final int[] testedStages;
  private final boolean coversAllStages;

  /** By stage, the lines whose way ended there. The last are those that passed every stage. */
  private final long[] counts;

  private final TimeRange[] times;

  /** The lines that have passed every stage, and wait to be folded. */
  private final int[] passed = new int[Column.MOST_LINES];

  private int passedCount;

  /**
   * @param stages the first of {@code planned}, opened
   * @param keepsDropped whether the ordered thread wants the events that stages drop, if there is
   *     no fold
   */
  RunFeeder(
      List<PlannedStage> planned,
      StageContext context,
      EventSink stages,
      @Nullable Fold fold,
      boolean keepsDropped) {
    this.stages = stages;
    this.fold = fold;
    this.keepsDropped = keepsDropped;
    for (PlannedStage stage : planned) {
      Shortcut shortcut = stage.spec().shortcut(context);
      if (shortcut == null) {
        break;
      }
      shortcuts.add(shortcut);
    }
    // A line can end at a filter only if no later stage would have heard of it.
    int lastListener = PlannedStage.afterLast(planned, Trait.SEES_DROPPED);
    if (PlannedStage.any(planned.subList(0, lastListener), Trait.FILTERS)) {
      shortcuts.clear();
    }
    coversAllStages = shortcuts.size() == planned.size();
    // No streams here: this runs for each block, and they would take long to be compiled.
    List<LineTest> found = new ArrayList<>();
    testedStages = new int[shortcuts.size()];
    for (int i = 0; i < shortcuts.size(); i++) {
      LineTest test = shortcuts.get(i).test();
      if (test != null) {
        testedStages[found.size()] = i;
        found.add(test);
      }
    }
    tests = found.toArray(new LineTest[0]);
    counts = new long[shortcuts.size() + 1];
    times = new TimeRange[counts.length];
    Arrays.setAll(times, i -> new TimeRange());
  }

  void feed(LineRun run) {
    boolean hasTimes = run.hasTimes();
    // A time from the future is left out of some counts, so its line takes the plain path.
    long latest = run.arrival();
    if (tests.length == 0 && coversAllStages && fold != null) {
      TimeRange all = hasTimes ? run.times() : new TimeRange();
      if (all.isEmpty() || all.latest() <= latest) {
        times[shortcuts.size()].merge(all);
        foldAll(run);
        return;
      }
    }
    for (int line = run.from(); line < run.to(); line++) {
      long millis = hasTimes ? run.millis(line) : 0;
      int end = millis > latest ? -1 : takeShortcut(run, line);
      if (end < 0) {
        foldPassed(run);
        stages.accept(run.event(line));
      } else if (end == shortcuts.size()) {
        passed[passedCount++] = line;
        if (passedCount == passed.length) {
          foldPassed(run);
        }
      } else {
        counts[end]++;
      }
      if (end >= 0 && hasTimes) {
        times[end].add(millis);
      }
    }
    foldPassed(run);
  }

  private void foldAll(LineRun run) {
    for (int line = run.from(); line < run.to(); ) {
      while (line < run.to() && passedCount < passed.length) {
        passed[passedCount++] = line++;
      }
      foldPassed(run);
    }
  }

  private void foldPassed(LineRun run) {
    for (int from = 0; from < passedCount && fold != null; ) {
      int to = fold.acceptLines(run, passed, from, passedCount);
      counts[shortcuts.size()] += to - from;

      if (to == from) {
        stages.accept(run.event(passed[to++]));
      }
      from = to;
    }
    passedCount = 0;
  }

  /** Tells each stage of the lines that it has dealt with, and gives whether there were any. */
  boolean finish() {
    long reached = counts[shortcuts.size()];
    TimeRange range = times[shortcuts.size()];
    for (int stage = shortcuts.size() - 1; stage >= 0; stage--) {
      reached += counts[stage];
      range.merge(times[stage]);
      if (reached > 0) {
        shortcuts.get(stage).account().add(reached, range);
      }
    }
    return reached > 0;
  }

  /** The stage at which the line's way has ended, or -1 if it needs an event. */
  private int takeShortcut(LineRun run, int line) {
    for (int i = 0; i < tests.length; i++) {
      LineTest.Answer answer = tests[i].test(run, line);
      if (answer == LineTest.Answer.UNKNOWN) {
        return -1;
      }
      if (answer == LineTest.Answer.NO) {
        return (fold == null ? !keepsDropped : fold.droppedLine(run, line)) ? testedStages[i] : -1;
      }
    }
    return coversAllStages && fold != null ? shortcuts.size() : -1;
  }
}
