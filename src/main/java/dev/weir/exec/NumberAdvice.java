package dev.weir.exec;

import dev.weir.event.Event;
import dev.weir.event.NoNumber;
import dev.weir.script.syntax.FieldUse;
import dev.weir.script.syntax.Script;
import dev.weir.value.Value;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Says why a script had no number where it needed one, without showing the event's values. */
final class NumberAdvice {
  private NumberAdvice() {}

  /** The end of a sentence that has named the script; it may be empty. */
  static String on(Script script, Event event) {
    if (event.isCrash()) {
      return "; that event is a crash, whose level is a word, so test levels with is_level";
    }
    String lack = script.fieldUses(true).firstLackIn(event.fields());
    if (lack != null) {
      return ", where "
          + lack
          + "; if that is fine, test for it first, or give it a default with ?? or ||";
    }
    Map<NoNumber, String> fields = new EnumMap<>(NoNumber.class);
    String bare = null;
    for (List<String> path : script.fieldsRead()) {
      for (Value value : FieldUse.valuesAt(path, event.fields())) {
        NoNumber kind = NoNumber.kindOf(value);
        if ((value.isNumber() || kind == NoNumber.QUOTED)
            && isConverted(NoNumber.DURATION, script)) {
          bare = FieldUse.spell(path);
        } else if (kind != null && !isConverted(kind, script)) {
          fields.putIfAbsent(kind, FieldUse.spell(path));
        }
      }
    }
    if (fields.isEmpty() && bare != null && script.fieldsRead().size() == 1) {
      return ", where "
          + bare
          + " is a number with no unit, which parse_duration cannot read; compare it with a limit in its own unit";
    }
    return fields.entrySet().stream()
        .findFirst()
        .map(first -> first.getKey().advice(", where " + first.getValue(), first.getValue()))
        .orElse(
            script.footprint().calls("parse_duration")
                ? "; look at that event, since parse_duration reads only forms such as 1m30s, PT4M10S and 00:04:10"
                : "; look at what that event has in the number's place, such as a word or an error's text");
  }

  private static boolean isConverted(NoNumber kind, Script script) {
    return (kind == NoNumber.DURATION && script.footprint().calls("parse_duration"))
        || (kind == NoNumber.TIME && script.footprint().calls("to_datetime"));
  }
}
