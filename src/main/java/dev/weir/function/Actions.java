package dev.weir.function;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.aggregate.Tracker;
import dev.weir.json.JsonWriter;
import dev.weir.value.Bool;
import dev.weir.value.Fields;
import dev.weir.value.Value;
import java.util.StringJoiner;

/** The functions that act on the run. */
final class Actions {
  private Actions() {}

  static Value print(Call call, Arguments arguments) {
    String line = line(call, arguments);
    call.print(() -> call.effects().print(line));
    return MISSING;
  }

  static Value eprint(Call call, Arguments arguments) {
    String line = line(call, arguments);
    call.print(() -> call.effects().eprint(line));
    return MISSING;
  }

  static Value emit(Call call, Arguments arguments) {
    if (!(arguments.get(0) instanceof Fields fields)) {
      throw arguments.bad("needs an object, such as emit({n: 1})");
    }
    call.emit(fields.copy());
    return MISSING;
  }

  static Value exit(Call call, Arguments arguments) {
    return call.exit(arguments.has(0) ? arguments.whole(0, 0, 255) : 0);
  }

  /**
   * Implements {@code assert()}. weir adds the call's source text as a third argument, to name the
   * check.
   */
  static Value check(Call call, Arguments arguments) {
    call.effects()
        .check(
            arguments.has(2) ? arguments.text(2) : "assert()",
            arguments.get(0).isTruthy(),
            call.place(),
            arguments.has(1) ? arguments.text(1) : "");
    return MISSING;
  }

  static Value track(Tracker tracker, Call call, Arguments arguments) {
    if (!tracker.takesValue() && arguments.count() > 1) {
      throw arguments.bad(
          "takes a name alone; for a count per value use track_freq(name, value), and for a total track_sum(name, value)");
    }
    if (tracker.takesValue() && arguments.count() < 2) {
      throw arguments.bad("needs a name and a value, such as " + tracker + "(\"ms\", e.ms)");
    }
    if (arguments.has(0)) {
      call.effects()
          .track(
              call.event(),
              call.place(),
              tracker,
              arguments.text(0),
              tracker.takesValue() ? arguments.get(1) : Bool.TRUE);
    }
    return MISSING;
  }

  private static String line(Call call, Arguments arguments) {
    StringJoiner line = new StringJoiner(" ");
    for (int i = 0; i < arguments.count(); i++) {
      line.add(JsonWriter.display(call.effects().shown(arguments.get(i))));
    }
    return line.toString();
  }
}
