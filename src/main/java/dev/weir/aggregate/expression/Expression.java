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
import dev.weir.script.syntax.Node;
import dev.weir.script.syntax.Script;
import dev.weir.value.Bool;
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
  private final boolean isFalseMissing;

  public Expression(Script script, TroubleKind errors, Scripting scripting) {
    this(script, errors, scripting, false);
  }

  /**
   * For an aggregate's argument. There, {@code status == 200 && id} has no value if its test is
   * false.
   */
  static Expression ofArgument(Script script, TroubleKind errors, Scripting scripting) {
    Node body = script.body();
    return new Expression(
        script,
        errors,
        scripting,
        body.is(Node.Kind.BINARY, "&&") && script.fieldOf(body.child(1)) != null);
  }

  private Expression(
      Script script, TroubleKind errors, Scripting scripting, boolean isFalseMissing) {
    this.isFalseMissing = isFalseMissing;
    this.program = scripting.interpreter().load(script);
    this.errors = scripting.reports().of(errors);
    this.label = script.summary();
    this.effects = scripting.effects();
  }

  public Value of(Event event, Located where) {
    try {
      Value value = program.run(new Call(effects, Expression::refuseEmit, event, null, label));
      return isFalseMissing && value == Bool.FALSE ? MISSING : value;
    } catch (ScriptError e) {
      Scripting.count(errors, where, e);
      return MISSING;
    }
  }

  private static void refuseEmit(Fields fields) {
    throw new BadCall("emit() cannot be used in an aggregate");
  }
}
