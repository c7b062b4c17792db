package dev.weir.logformat.definition;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a field of a pattern may hold. docs/definitions.md describes each. */
enum FieldType {
  ANY,
  TEXT,
  WORD,
  NUMBER,
  /** A number, where -1 says that the step never ended. */
  TIMER,
  BOOLEAN,
  TIME,
  HOST,
  ADDRESS,
  ENDPOINT,
  CLIENTS,
  REQUEST,
  URL,
  VALUES,
  LIST,
  PERCENT_ENCODED,
  PLUS_ENCODED,
  PAIRS,
  LABELS,
  /** One of several words, written as {@code GET|PUT}. */
  CHOICE,
  /** Text of a fixed shape, written as {@code 0000-00-00}. */
  SHAPE;

  /** The names that a pattern may use. */
  static List<String> names() {
    List<String> names = new ArrayList<>();
    for (FieldType type : values()) {
      if (type != CHOICE && type != SHAPE) {
        names.add(type.label);
      }
    }
    return names;
  }

  static @Nullable FieldType named(String name) {
    for (FieldType type : values()) {
      if (type.label.equals(name) && type != CHOICE && type != SHAPE) {
        return type;
      }
    }
    return null;
  }

  private final String label = name().toLowerCase(Locale.ROOT).replace('_', '-');

  /** Whether a value shows where it ends, so that no text need follow it. */
  boolean endsByItself() {
    return switch (this) {
      case NUMBER, TIMER, TIME, HOST, ADDRESS, ENDPOINT, VALUES, CHOICE, SHAPE -> true;
      default -> false;
    };
  }

  /** Whether the line names the fields. */
  boolean holdsPairs() {
    return this == PAIRS || this == LABELS;
  }
}
