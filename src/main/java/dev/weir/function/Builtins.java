package dev.weir.function;

import static dev.weir.event.Nothing.MISSING;

import dev.weir.aggregate.Tracker;
import dev.weir.event.Value;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The table of functions, from which help and the reference are made. */
public final class Builtins {
  private static final Map<String, Builtin> TABLE = new LinkedHashMap<>();

  static {
    action(
        "print", "…", "Writes a line to standard output; objects print as JSON.", Actions::print);
    action("eprint", "…", "Writes a line to standard error.", Actions::eprint);
    action("emit", "object", "Adds an event, ahead of the current one.", Actions::emit);
    action("skip", "", "Drops the event and ends the script.", (call, arguments) -> call.skip());
    action(
        "exit", "code", "Ends the script, stops reading and closes what is open.", Actions::exit);
    for (Tracker tracker : Tracker.values()) {
      action(
          tracker.toString(),
          tracker == Tracker.COUNT ? "name" : "name, value",
          tracker.help(),
          (call, arguments) -> Actions.track(tracker, call, arguments));
    }
    TABLE.put(
        "match_regex",
        new Builtin(
            "match_regex",
            "text, regex",
            "Whether the regex matches anywhere in the text.",
            false,
            null));
    helper(
        "round",
        "x, digits",
        "Rounds half away from zero, to 0 digits unless told.",
        Arithmetic::round);
  }

  private Builtins() {}

  public static Collection<Builtin> all() {
    return Collections.unmodifiableCollection(TABLE.values());
  }

  public static Set<String> names() {
    return Collections.unmodifiableSet(TABLE.keySet());
  }

  public static @Nullable Builtin named(String name) {
    return TABLE.get(name);
  }

  private static void action(String name, String parameters, String help, Builtin.Body body) {
    TABLE.put(name, new Builtin(name, parameters, help, true, body));
  }

  /** A function of its arguments alone, which gives {@code undefined} if the first is missing. */
  private static void helper(
      String name, String parameters, String help, Function<Arguments, Value> body) {
    TABLE.put(
        name,
        new Builtin(
            name,
            parameters,
            help,
            false,
            (call, arguments) -> arguments.has(0) ? body.apply(arguments) : MISSING));
  }
}
