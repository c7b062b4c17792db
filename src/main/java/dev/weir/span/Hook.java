package dev.weir.span;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.diagnostic.Trouble;
import dev.weir.function.Call;
import dev.weir.function.ClosedSpan;
import dev.weir.script.Scripting;
import dev.weir.script.runtime.Program;
import dev.weir.script.runtime.ScriptError;
import dev.weir.script.syntax.Script;
import dev.weir.value.DateTime;
import dev.weir.value.Fields;
import dev.weir.value.Num;
import dev.weir.value.Shape;
import dev.weir.value.Text;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs the {@code --span-close} script for each group of a closed span. */
public final class Hook {
  private static final Shape SUMMARY = Shape.of(ClosedSpan.SUMMARY.toArray(new String[0]));

  private final Program program;
  private final Scripting scripting;
  private final String label;
  private final SpanPlan plan;
  private final Consumer<Fields> emitted;
  private final Trouble errors;
  final boolean readsEvents;
  boolean exited;

  private final @Nullable String leastCount;

  private @Nullable DateTime latestEnd;

  /**
   * @param readsEvents whether it, or a function that it calls, can reach {@code span.events}
   * @param leastCount an assertion of its own that an empty window would fail, or null
   */
  public Hook(
      Script script,
      boolean readsEvents,
      @Nullable String leastCount,
      SpanPlan plan,
      Scripting scripting,
      Consumer<Fields> emitted) {
    this.readsEvents = readsEvents;
    this.leastCount = leastCount;
    this.plan = plan;
    this.scripting = scripting;
    this.label = script.label();
    this.emitted = emitted;
    this.program = scripting.interpreter().load(script);
    this.errors = scripting.reports().of(Scripting.errorsOf(script, "span", ""));
  }

  private void failIfAfterSilence(Span span, String assertion) {
    DateTime start = span.start();
    if (start != null && latestEnd != null && start.instant().isAfter(latestEnd.instant())) {
      scripting
          .effects()
          .check(
              assertion,
              false,
              () -> "before span " + span.id(),
              "a window had no events, and the hook is not called for those");
    }
    latestEnd = span.end();
  }

  void run(Span span, Group group) {
    boolean runsWhenEmpty = plan.rule() instanceof SpanRule.Aligned && plan.by().isEmpty();
    if (span.late() || (group.size == 0 && !runsWhenEmpty)) {
      return;
    }
    if (leastCount != null && runsWhenEmpty) {
      failIfAfterSilence(span, leastCount);
    }
    Fields summary =
        new Fields(
            SUMMARY,
            new Text(span.id()),
            Objects.requireNonNullElse(span.start(), MISSING),
            Objects.requireNonNullElse(span.end(), MISSING),
            new Num((double) group.size),
            new Num((double) group.filtered),
            group.key.toFields(plan.keyNames()));
    try {
      Call call =
          new Call(
              scripting.effects(),
              emitted,
              null,
              new ClosedSpan(summary, group.metrics(), group.events()),
              label);
      program.runToEnd(call);
      exited |= call.hasExited();
    } catch (ScriptError e) {
      Scripting.count(errors, span::id, e);
    }
  }
}
