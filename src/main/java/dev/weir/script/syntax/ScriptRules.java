package dev.weir.script.syntax;

/** Refuses the scripts that are valid JavaScript, but cannot mean what they say. */
final class ScriptRules {
  private ScriptRules() {}

  /** Throws a UsageError. */
  static void enforce(Script script, Globals globals) {
    ConditionRules.enforce(script, globals);
    OperatorRules operators = new OperatorRules(script, globals);
    operators.checkComment();
    script.body().walk(operators::check);
    script.body().walk(new TextRules(script)::check);
    script.body().walk(new CollectionRules(script, globals)::check);
    script.body().walk(new RangeRules(script, globals)::check);
    script.body().walk(new TimeRules(script)::check);
    script.body().walk(new LookupRules(script, globals)::check);
    new VariableRules(script, globals).check();
    new IdleCode(script, globals).check();
  }
}
