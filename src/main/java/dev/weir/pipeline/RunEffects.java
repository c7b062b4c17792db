package dev.weir.pipeline;

import static dev.weir.event.Nothing.MISSING;

import dev.weir.aggregate.Metrics;
import dev.weir.aggregate.Tracker;
import dev.weir.check.Checks;
import dev.weir.diagnostic.Located;
import dev.weir.diagnostic.Reports;
import dev.weir.diagnostic.Trouble;
import dev.weir.event.Event;
import dev.weir.event.Origin;
import dev.weir.event.Value;
import dev.weir.function.BadCall;
import dev.weir.function.Effects;
import dev.weir.stage.Aggregator;
import dev.weir.stage.Control;
import dev.weir.text.Words;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Carries out what scripts ask for. */
final class RunEffects implements Effects {
  private final Console console;
  private final Control control;
  private final Reports reports;
  private final Checks checks;
  private final Origin origin;
  private final boolean tracksPerSpan;
  private final Metrics totals = Metrics.totals();
  private final Trouble unfit;

  RunEffects(
      Console console,
      Control control,
      Reports reports,
      Checks checks,
      Origin origin,
      boolean tracksPerSpan) {
    this.console = console;
    this.control = control;
    this.reports = reports;
    this.checks = checks;
    this.origin = origin;
    this.tracksPerSpan = tracksPerSpan;
    this.unfit =
        reports.warning(
            t ->
                Words.countWas(t.count(), "value")
                    + " not a number and skipped by "
                    + t.detail()
                    + " "
                    + t.where());
  }

  @Override
  public void print(String line) {
    console.output().line(line);
  }

  @Override
  public void eprint(String line) {
    console.error(line);
  }

  @Override
  public void track(@Nullable Event event, Tracker tracker, String name, Value value) {
    Tracker earlier = totals.trackerOf(name);
    if (earlier != null && earlier != tracker) {
      throw new BadCall(tracker + "() cannot use a name that " + earlier + "() has: " + name);
    }
    Value admitted = tracker.store().diet().admit(value, event);
    if (admitted == null) {
      unfit.add(
          event == null ? () -> "in a hook, --begin or --end" : event,
          tracker + "(\"" + Words.abridge(name, 60) + "\")");
    } else if (admitted != MISSING) {
      totals.add(tracker, name, admitted);
      if (tracksPerSpan && event != null) {
        event.addTracked(Metrics.note(tracker, name, admitted));
      }
    }
  }

  @Override
  public void check(String source, boolean holds, Located where, String message) {
    if (holds) {
      checks.called(source).pass();
    } else {
      checks.fail(checks.called(source), where, () -> Words.abridge(message, 1000));
    }
  }

  @Override
  public Origin origin() {
    return origin;
  }

  @Override
  public void exit(int status) {
    control.exit(status);
  }

  @Override
  public Metrics totals() {
    return totals;
  }

  void reportEstimates() {
    for (String name : totals.estimates()) {
      reports.say(
          Aggregator.estimateNotice(
              "the metric \"" + name + "\"",
              Objects.requireNonNull(totals.trackerOf(name)).store()));
    }
  }
}
