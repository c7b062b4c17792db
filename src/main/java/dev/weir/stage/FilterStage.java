package dev.weir.stage;

import dev.weir.diagnostic.Reports;
import dev.weir.diagnostic.Trouble;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.script.Script;
import dev.weir.script.ScriptError;

/** {@code --filter}. */
public final class FilterStage extends ScriptStage {
  private final Reports reports;
  private final Trouble errors;
  private long seen;

  public FilterStage(Script script, Scripting scripting, EventSink next) {
    super(script, scripting, next);
    this.reports = scripting.reports();
    this.errors =
        reports.strictWarning(
            t ->
                Scripting.threw(
                        script,
                        "event",
                        t.count() == seen && seen > 1 ? ", all that it saw" : ", taken as no match")
                    .apply(t));
  }

  @Override
  public void accept(Event event) {
    seen++;
    boolean matches = false;
    try {
      matches = run(callFor(event)).isTruthy();
    } catch (ScriptError e) {
      Scripting.count(errors, event, e);
    }
    if (matches) {
      pass(event);
    }
  }

  @Override
  public void end() {
    if (seen > 0 && errors.count() == seen) {
      reports.fail();
    }
    next.end();
  }
}
