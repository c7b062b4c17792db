package dev.weir.stage;

import static dev.weir.event.Nothing.MISSING;

import dev.weir.check.Check;
import dev.weir.check.Checks;
import dev.weir.diagnostic.Failure;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.Fields;
import dev.weir.event.Value;
import dev.weir.function.Call;
import dev.weir.json.JsonWriter;
import dev.weir.script.Script;
import dev.weir.script.ScriptError;
import dev.weir.text.Words;
import java.util.List;
import java.util.StringJoiner;

/**
 * {@code --assert}. What an event holds may be the very secret that is checked for, so it shows
 * only on request.
 */
public final class AssertStage extends ScriptStage {
  private static final int LONGEST_VALUE = 200;

  private final Script script;
  private final Checks checks;
  private final Check check;

  private AssertStage(
      Script script, Checks checks, Check check, Scripting scripting, EventSink next) {
    super(script, scripting, next);
    this.script = script;
    this.checks = checks;
    this.check = check;
  }

  public static StageMaker maker(Script script, Checks checks, Check check) {
    return (scripting, next) -> new AssertStage(script, checks, check, scripting, next);
  }

  @Override
  void handle(Event event, Call call) {
    try {
      if (run(call).isTruthy() || call.hasSkipped() || call.hasExited()) {
        scripting.inOrder().execute(check::pass);
      } else {
        fail(event, "");
      }
    } catch (ScriptError e) {
      fail(
          event,
          checks.showsValues()
              ? "it threw " + e.getMessage() + "; "
              : "it threw; --show-values shows what");
      if (scripting.reports().isStrict()) {
        throw new Failure("stopped there by --strict");
      }
    }
    if (!call.hasSkipped()) {
      pass(event);
    }
  }

  private void fail(Event event, String remark) {
    // A copy, since later stages may run before a worker's failure is reported.
    Fields fields = checks.showsValues() ? event.fields().copy() : null;
    scripting
        .inOrder()
        .execute(
            () ->
                checks.fail(check, event, () -> fields == null ? remark : remark + values(fields)));
  }

  /** The fields that the expression reads; if it names none, the whole event. */
  private String values(Fields fields) {
    StringJoiner text = new StringJoiner(" ");
    for (List<String> names : script.fieldsRead()) {
      Value value = fields;
      int depth = 0;
      while (depth < names.size() && value instanceof Fields object) {
        value = object.get(names.get(depth++));
      }
      text.add(
          String.join(".", names.subList(0, depth))
              + "="
              + (value == MISSING
                  ? value
                  : Words.abridge(JsonWriter.toJson(value), LONGEST_VALUE)));
    }
    return text.length() == 0
        ? Words.abridge(JsonWriter.toJson(fields), 2 * LONGEST_VALUE)
        : text.toString();
  }
}
