package dev.weir.logformat.definition;

import dev.weir.event.Level;
import dev.weir.event.Roles;
import dev.weir.value.Fields;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** Reads which of a definition's fields hold the time, level and message. */
final class DefinedRoles {
  private DefinedRoles() {}

  static Roles of(Settings settings) {
    String level = settings.text("level", "");
    Roles roles =
        Roles.COMMON.withOwn(
            String.join(" ", settings.list("time")), level, settings.text("message", ""));
    String status = settings.text("status", "");
    if (!status.isEmpty()) {
      return roles.withImpliedLevel(status, DefinedRoles::levelOfStatus);
    }
    Map<String, Level> levels = levels(settings);
    if (levels.isEmpty()) {
      return roles;
    }
    if (level.isEmpty()) {
      throw settings.wrong("levels", "say which field these values are in, as level = 'FIELD'");
    }
    return roles
        .withOnlyLevel(level.equals("level") ? "" : "level")
        .withImpliedLevel(
            level,
            value -> {
              String word = value.toString().toLowerCase(Locale.ROOT);
              return levels.containsKey(word) ? levels.get(word) : Level.named(word);
            });
  }

  /**
   * Envoy writes 0 for a request that got no response, but also for a connection with no request.
   */
  private static Level levelOfStatus(Value status, Fields fields) {
    boolean isRequest = fields.get("method") instanceof Text method && !method.value().equals("-");
    return status.isNumber() && !status.isTruthy() && isRequest
        ? Level.WARN
        : Level.ofStatus(status);
  }

  private static Map<String, Level> levels(Settings settings) {
    Map<String, Level> levels = new HashMap<>();
    for (String name : settings.keysOf("levels")) {
      Level level = Level.named(name);
      if (level == null) {
        throw settings.wrong(
            "levels." + name, "the keys here are trace, debug, info, warn, error and fatal");
      }
      for (String value : settings.list("levels." + name)) {
        levels.put(value.toLowerCase(Locale.ROOT), level);
      }
    }
    return levels;
  }
}
