package dev.weir.exec;

import dev.weir.aggregate.InputType;
import dev.weir.aggregate.Metrics;
import dev.weir.aggregate.Tracker;
import dev.weir.check.Checks;
import dev.weir.diagnostic.Located;
import dev.weir.diagnostic.Reports;
import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.BatchItem;
import dev.weir.event.Event;
import dev.weir.event.TimeFinder;
import dev.weir.event.Tracked;
import dev.weir.function.Effects;
import dev.weir.plan.Plan;
import dev.weir.redact.EventMasker;
import dev.weir.script.syntax.Script;
import dev.weir.stage.StopRequest;
import dev.weir.text.Words;
import dev.weir.value.Value;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Carries out what scripts ask for. */
final class ScriptEffects implements Effects {
  private static final TroubleKind NOT_A_NUMBER = InputType.newNotANumber();

  private static final TroubleKind NO_RESULT =
      new TroubleKind(
          t ->
              Words.count(t.count(), "row")
                  + " lacked a number that was needed "
                  + t.where()
                  + ", in "
                  + t.detail()
                  + "; a result is missing if no event of its row had a value for it",
          TroubleKind.Consequence.SKIPS);

  private static final TroubleKind NO_NUMBER =
      new TroubleKind(
          t ->
              Words.count(t.count(), "event")
                  + " had a value that is no number where one was needed "
                  + t.where()
                  + ", in "
                  + t.detail()
                  + t.advice(),
          TroubleKind.Consequence.SKIPS);

  private static final TroubleKind NO_NUMBER_AT_CLOSE =
      new TroubleKind(
          t ->
              "a comparison or a calculation in "
                  + t.detail()
                  + " got something that is no number, such as a missing value or an object "
                  + t.where()
                  + "; print its operands to see which",
          TroubleKind.Consequence.SKIPS);

  private final Plan plan;
  private final Consumer<BatchItem.Printed> printer;
  private final StopRequest stop;
  private final Reports reports;
  private final Checks checks;
  private final Metrics metrics;
  private final boolean tracksPerSpan;
  private final boolean redacts;
  private @Nullable EventMasker masker;
  private long lastNoNumber = -1;

  ScriptEffects(
      Plan plan,
      Consumer<BatchItem.Printed> printer,
      StopRequest stop,
      Reports reports,
      Checks checks,
      Metrics metrics) {
    this.plan = plan;
    this.printer = printer;
    this.stop = stop;
    this.reports = reports;
    this.checks = checks;
    this.metrics = metrics;
    this.redacts = plan.mayRemoveFields();
    this.tracksPerSpan = plan.grouping() != null && plan.grouping().hookReaches("metrics");
  }

  @Override
  public Value shown(Value value) {
    // Each block has effects of its own, and few of them print.
    if (masker == null) {
      masker = plan.newEventMasker();
    }
    return masker.maskPrinted(value);
  }

  @Override
  public void print(String line) {
    printer.accept(new BatchItem.Printed(line, false));
  }

  @Override
  public void eprint(String line) {
    printer.accept(new BatchItem.Printed(line, true));
  }

  @Override
  public void track(
      @Nullable Event event, Located where, Tracker tracker, String name, Value value) {
    InputType.Admission admission = tracker.type().input().admit(value, times(), event);
    if (admission instanceof InputType.Rejected rejected) {
      rejected.report(
          value, where, NOT_A_NUMBER, tracker + "(\"" + Words.abridge(name, 60) + "\")", reports);
    } else if (admission instanceof InputType.Accepted accepted) {
      metrics.add(tracker, name, accepted.value());
      if (tracksPerSpan && event != null) {
        event.addTracked(new Tracked(tracker.name(), name, accepted.value()));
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
  public void report(BatchItem.Notice notice) {
    notice.addTo(reports);
  }

  @Override
  public void noteNoNumber(Located where, String script) {
    // A deoptimized call runs a second time, and a filter may well mean to pass over such values.
    if (plan.checks().any() && where.position() != lastNoNumber) {
      lastNoNumber = where.position();
      boolean isRow = where instanceof Event record && record.row() != null;
      TroubleKind kind = where instanceof Event ? NO_NUMBER : NO_NUMBER_AT_CLOSE;
      reports.of(isRow ? NO_RESULT : kind).add(where, script, () -> adviceOn(script, where));
    }
  }

  @Override
  public Effects muted() {
    return new ScriptEffects(
        plan, line -> {}, new StopRequest(), Reports.silent(), Checks.silent(), Metrics.totals());
  }

  private String adviceOn(String summary, Located where) {
    for (Script script : plan.allScripts()) {
      if (where instanceof Event event && script.summary().equals(summary)) {
        return NumberAdvice.on(script, event);
      }
    }
    return "";
  }

  @Override
  public boolean holdsEmitted() {
    return redacts;
  }

  @Override
  public TimeFinder times() {
    return plan.input().events().times();
  }

  @Override
  public void exit(int status) {
    stop.exit(status);
  }

  @Override
  public Metrics totals() {
    return metrics;
  }
}
