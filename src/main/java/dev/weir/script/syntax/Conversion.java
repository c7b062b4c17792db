package dev.weir.script.syntax;

import java.util.List;

/**
 * A way in which a script reads a field that is right for some values, and silently wrong for
 * others.
 */
public record Conversion(List<String> path, Kind kind) {
  /** What the script takes from the value. */
  public enum Kind {
    /** The number that it starts with, as parseInt and parseFloat do. */
    LEADING_NUMBER,
    /** Its text, as a regex does. */
    TEXT,
    /** Whether it is less or greater than another. */
    ORDER,
    /** Its item or character at a position. */
    ITEM,
    /** Whether it has a name, as {@code in} asks. */
    NAME,
    LENGTH
  }
}
