package dev.weir.aggregate.expression;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.diagnostic.Located;
import dev.weir.diagnostic.Trouble;
import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.function.BadCall;
import dev.weir.function.Call;
import dev.weir.function.Effects;
import dev.weir.script.Scripting;
import dev.weir.script.runtime.Program;
import dev.weir.script.runtime.ScriptError;
import dev.weir.script.syntax.Script;
import dev.weir.value.Fields;
import dev.weir.value.Value;

/**
 * A script in an aggregate or a key. If it throws, that value is missing, and the run goes on but
 * fails at the end.
 */
public final class Expression {
  private final Program program;
  private final Trouble errors;
  private final Effects effects;
  private final String label;

  public Expression(Script script, TroubleKind errors, Scripting scripting) {
    this.program = scripting.interpreter().load(script);
    this.errors = scripting.reports().of(errors);
    this.label = script.summary();
    this.effects = scripting.effects();
  }

  public Value of(Event event, Located where) {
    try {
      return program.run(new Call(effects, Expression::refuseEmit, event, null, label));
    } catch (ScriptError e) {
      Scripting.count(errors, where, e);
      return MISSING;
    }
  }

  private static void refuseEmit(Fields fields) {
    throw new BadCall("emit() cannot be used in an aggregate");
  }
}
