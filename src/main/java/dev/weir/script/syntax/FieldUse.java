package dev.weir.script.syntax;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A field that a command reads. It is worth a word if no event has it.
 *
 * @param path the names that lead to it; {@code meta.ts} and {@code meta.level} count as fields
 * @param alternatives fields that stand in for it, as {@code a} does in {@code a ?? b}
 * @param optionalDepth how many of the names a script has tested for, so that they may be absent
 */
public record FieldUse(
    List<String> path, Kind kind, List<List<String>> alternatives, int optionalDepth) {
  /** In a path, it stands for any item of an array. No name can be mistaken for it. */
  public static final String ANY_ITEM = "\0";

  /** Who reads it, which decides how much its absence matters. */
  public enum Kind {
    /** A script compares it, or computes with it. */
    COMPUTED,
    /** As {@link #COMPUTED}, but as a number, so that {@code null} and {@code ""} do not count. */
    NUMBER,
    /** It is all that a filter says. That is a test of presence, unless later stages compute. */
    WHOLE_FILTER,
    /** A script only prints it, or reads it in a branch that may never be taken. */
    INCIDENTAL,
    /** A script reads it in a way that allows for its absence, so only a misspelling is told. */
    GUARDED,
    /**
     * A script tests whether it is there. A check fails only if it came in another case or style.
     */
    OPTIONAL,
    /** A script deletes it. That is told only if something remains that may have been meant. */
    REMOVED,
    /** An option goes by it. A dotted name may be one key, or lead into objects. */
    OPTION,
    /** The path is two top-level names, which a gate needs in one event. */
    TOGETHER,
    /** An option only shows it. */
    SHOWN
  }

  public static FieldUse of(List<String> path, Kind kind) {
    return new FieldUse(path, kind, List.of(), 0);
  }

  /** Whether the script allows for its absence. */
  public boolean isGuarded() {
    return kind == Kind.GUARDED || kind == Kind.OPTIONAL;
  }

  /** Says that the field is missing, null or empty, if it is and the script computes with it. */
  @Nullable String lackIn(Fields fields) {
    boolean isNeeded = (kind == Kind.NUMBER || kind == Kind.COMPUTED) && alternatives.isEmpty();
    if (!isNeeded
        || path.contains(ANY_ITEM)
        || path.contains("length")
        || path.get(0).equals("meta")) {
      return null;
    }
    List<Value> values = valuesAt(path, fields);
    Value value = values.isEmpty() ? MISSING : values.get(0);
    if (value.isAbsent()) {
      return this + (value == MISSING ? " is missing" : " is null");
    }
    return value.equals(new Text("")) ? this + " is empty" : null;
  }

  public boolean isMeta() {
    return path.size() == 2
        && path.get(0).equals("meta")
        && List.of("ts", "level").contains(path.get(1));
  }

  @Override
  public String toString() {
    return spell(path);
  }

  /** The values that a path leads to, which are several if it goes through an array. */
  public static List<Value> valuesAt(List<String> path, Value from) {
    List<Value> found = new ArrayList<>(1);
    collect(from, path, found);
    return found;
  }

  private static void collect(Value value, List<String> path, List<Value> found) {
    if (path.isEmpty()) {
      found.add(value);
    } else if (value instanceof Fields fields) {
      collect(fields.get(path.get(0)), path.subList(1, path.size()), found);
    } else if (value instanceof Items items && path.get(0).equals(ANY_ITEM)) {
      items.forEach(item -> collect(item, path.subList(1, path.size()), found));
    }
  }

  /** Such as {@code calls[].ms}. */
  public static String spell(List<String> path) {
    return String.join(".", path).replace("." + ANY_ITEM, "[]");
  }
}
