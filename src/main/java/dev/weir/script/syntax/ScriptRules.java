package dev.weir.script.syntax;

/** Refuses the scripts that are valid JavaScript, but cannot mean what they say. */
final class ScriptRules {
  /**
   * Longer shared code is taken for someone else's library, which the user cannot be asked to mend.
   */
  private static final int LONGEST_OWN_CODE = 10_000;

  private ScriptRules() {}

  /** Throws a UsageError. */
  static void enforce(Script script, Globals globals) {
    ConditionRules.enforce(script, globals);
    if (script.purpose() == Purpose.SETUP && script.text().length() > LONGEST_OWN_CODE) {
      return;
    }
    OperatorRules operators = new OperatorRules(script, globals);
    operators.checkComment();
    script.body().walk(operators::check);
    script.body().walk(new TextRules(script)::check);
    script.body().walk(new CollectionRules(script, globals)::check);
    script.body().walk(new RangeRules(script, globals)::check);
    script.body().walk(new TimeRules(script)::check);
    script.body().walk(new LookupRules(script, globals)::check);
    script.body().walk(new CallRules(script, globals)::check);
    new VariableRules(script, globals).check();
    new IdleCode(script, globals).check();
  }
}
