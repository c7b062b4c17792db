package dev.weir.logformat.definition;

import dev.weir.diagnostic.UsageError;
import dev.weir.text.Spelling;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The keys of one definition, as they were written. A key of an inner table has a dot in it. */
final class Settings {
  private static final List<String> KEYS =
      List.of(
          ("about patterns needs loose absent escapes time time_format level status message duration"
                  + " duration_unit started framing further same until confirm header types_header separator"
                  + " comments samples")
              .split(" "));
  private static final List<String> TABLES =
      List.of("levels", "inside", "joined", "columns", "types");

  final String name;
  final Map<String, List<String>> values = new LinkedHashMap<>();
  private final UnaryOperator<String> placeOfKey;

  /**
   * @param placeOfKey says where a key was written, for a message
   */
  Settings(String name, UnaryOperator<String> placeOfKey) {
    this.name = name;
    this.placeOfKey = placeOfKey;
  }

  Settings add(String key, String value) {
    List<String> known = values.get(key);
    if (known == null) {
      known = new ArrayList<>();
      values.put(key, known);
    }
    known.add(value);
    return this;
  }

  List<String> list(String key) {
    return values.getOrDefault(key, List.of());
  }

  String text(String key, String otherwise) {
    List<String> given = list(key);
    if (given.size() > 1) {
      throw wrong(key, "give one value, not a list");
    }
    return given.isEmpty() ? otherwise : given.get(0);
  }

  /** The first of the choices is the default. */
  String choice(String key, String... choices) {
    String value = text(key, choices[0]);
    if (!List.of(choices).contains(value)) {
      throw wrong(key, "choose from " + String.join(", ", choices));
    }
    return value;
  }

  Map<String, String> table(String table) {
    Map<String, String> entries = new LinkedHashMap<>();
    for (String key : keysOf(table)) {
      entries.put(key, text(table + "." + key, ""));
    }
    return entries;
  }

  List<String> keysOf(String table) {
    List<String> keys = new ArrayList<>();
    String start = table + ".";
    for (String key : values.keySet()) {
      if (key.startsWith(start)) {
        keys.add(key.substring(start.length()));
      }
    }
    return keys;
  }

  List<LinePattern> patterns(String key, ValueSyntax syntax) {
    List<LinePattern> patterns = new ArrayList<>();
    for (String source : list(key)) {
      try {
        patterns.add(new LinePattern(source, syntax));
      } catch (IllegalArgumentException e) {
        String which = list(key).size() > 1 ? "in number " + (patterns.size() + 1) + " " : "";
        throw wrong(key, which + e.getMessage());
      }
    }
    return patterns;
  }

  void refuseUnknownKeys() {
    for (String key : values.keySet()) {
      int dot = key.indexOf('.');
      if (TABLES.contains(key)) {
        throw wrong(key, "write this as a table, under [" + name + "." + key + "]");
      }
      if (dot < 0 ? !KEYS.contains(key) : !TABLES.contains(key.substring(0, dot))) {
        String suggestion = Spelling.suggestion(key, KEYS);
        throw wrong(
            key,
            "there is no such key"
                + (suggestion.isEmpty() ? "; choose from " + String.join(", ", KEYS) : suggestion));
      }
    }
  }

  UsageError wrong(String key, String problem) {
    return new UsageError(placeOfKey.apply(key) + ": " + problem);
  }
}
