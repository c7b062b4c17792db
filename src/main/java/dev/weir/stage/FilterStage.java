package dev.weir.stage;

import dev.weir.diagnostic.Trouble;
import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.function.Call;
import dev.weir.option.Flag;
import dev.weir.script.Scripting;
import dev.weir.script.runtime.LineTest;
import dev.weir.script.runtime.ScriptError;
import dev.weir.script.syntax.FieldUse;
import dev.weir.script.syntax.Purpose;
import dev.weir.script.syntax.Script;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code --filter}. */
final class FilterStage implements StageSpec {
  static final StageType TYPE =
      new StageType(
          new Flag(
              Flag.Section.STAGES,
              "--filter",
              "EXPR",
              "Keep the events for which a JavaScript expression is true."),
          (option, context) ->
              new FilterStage(
                  Script.parse(Purpose.FILTER, option.script(), context.globals()), context));

  private final Script script;
  private final PlanContext plan;
  private final TroubleKind errors;

  FilterStage(Script script, PlanContext plan) {
    this.script = script;
    this.plan = plan;
    this.errors =
        new TroubleKind(
            t ->
                Scripting.threw(
                    t,
                    script,
                    "event",
                    t.isAlways() && t.count() > 1 ? ", all that it saw" : ", taken as no match"),
            TroubleKind.Consequence.FAILS_IF_ALWAYS,
            TroubleKind.Consequence.SKIPS,
            TroubleKind.Consequence.STOPS_IF_STRICT);
  }

  @Override
  public Traits traits() {
    List<String> field = script.fieldUses(true).wholeResult();
    Traits traits = Traits.of(Trait.FILTERS).running(script, plan);
    return field == null
        ? traits
        : traits.with(FieldTraits.using(List.of(FieldUse.of(field, FieldUse.Kind.WHOLE_FILTER))));
  }

  @Override
  public @Nullable Shortcut shortcut(StageContext context) {
    LineTest test = context.scripting().interpreter().lineTest(script);
    return test == null
        ? null
        : new Shortcut(test, (lines, times) -> context.reports().of(errors).addTried(lines));
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    Trouble thrown = context.reports().of(errors);
    return new ScriptStage(script, context, next) {
      @Override
      boolean handle(Event event, Call call) {
        thrown.tryOne();
        try {
          return run(call).isTruthy();
        } catch (ScriptError e) {
          count(thrown, event, e);
          return false;
        }
      }
    };
  }
}
