package dev.weir.stage;

import dev.weir.diagnostic.Reports;
import dev.weir.diagnostic.Trouble;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.function.Call;
import dev.weir.script.Script;
import dev.weir.script.ScriptError;

/** {@code --filter}. */
public final class FilterStage extends ScriptStage {
  private static final class Counts {
    final Trouble errors;
    long seen;

    Counts(Script script, Reports reports) {
      errors =
          reports.strictWarning(
              t ->
                  Scripting.threw(
                          script,
                          "event",
                          t.count() == seen && seen > 1
                              ? ", all that it saw"
                              : ", taken as no match")
                      .apply(t));
    }
  }

  private final Counts counts;
  private final Runnable countOne;

  private FilterStage(Script script, Counts counts, Scripting scripting, EventSink next) {
    super(script, scripting, next);
    this.counts = counts;
    this.countOne = () -> counts.seen++;
  }

  public static StageMaker maker(Script script, Reports reports) {
    Counts counts = new Counts(script, reports);
    return (scripting, next) -> new FilterStage(script, counts, scripting, next);
  }

  @Override
  void handle(Event event, Call call) {
    scripting.inOrder().execute(countOne);
    boolean matches = false;
    try {
      matches = run(call).isTruthy();
    } catch (ScriptError e) {
      scripting.inOrder().execute(() -> Scripting.count(counts.errors, event, e));
    }
    if (matches) {
      pass(event);
    }
  }

  @Override
  public void end() {
    if (counts.seen > 0 && counts.errors.count() == counts.seen) {
      scripting.reports().fail();
    }
    next.end();
  }
}
