package dev.weir.redact;

import dev.weir.text.Spelling;
import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Value;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Finds the field that a misspelt name may mean. */
final class CloseNames {
  /** The names of an object with more are not compared, which keeps the search cheap. */
  private static final int MOST_COMPARED = 500;

  private CloseNames() {}

  /**
   * Whoever removes {@code email} would want to hear of {@code user_email}. Null if there is none.
   */
  static @Nullable String endingIn(String name, Fields fields) {
    if (fields.slots() > MOST_COMPARED) {
      return null;
    }
    String letters = name.toLowerCase(Locale.ROOT).replaceAll("\\P{L}", "");
    return fields.names().stream()
        .filter(
            other ->
                !other.equals(name) && !letters.isEmpty() && SecretNames.endsInWord(other, letters))
        .findFirst()
        .orElse(null);
  }

  /**
   * The field with a name that means the same, as {@code username} does for {@code user}; or null.
   */
  static @Nullable String synonymOf(String name, Fields fields) {
    RemovedName removed = fields.slots() > MOST_COMPARED ? null : RemovedName.of(name);
    return removed == null
        ? null
        : fields.names().stream()
            .filter(other -> !other.equals(name) && removed.isOwnName(other))
            .findFirst()
            .orElse(null);
  }

  /** The path with a close name in place of the first that is missing; null if there is none. */
  static @Nullable String respell(List<String> path, Value value) {
    if (value instanceof Items items) {
      return respell(path, items.get(0));
    }
    if (path.isEmpty() || !(value instanceof Fields fields) || fields.slots() > MOST_COMPARED) {
      return null;
    }
    String first = path.get(0);
    List<String> rest = path.subList(1, path.size());
    if (first.equals(KeyPattern.ANY_DEPTH)) {
      String found = respell(rest, fields);
      for (int slot = 0; slot < fields.slots() && found == null; slot++) {
        found = respell(path, fields.value(slot));
      }
      return found == null || found.startsWith(first) ? found : first + "." + found;
    }
    if (fields.has(first)) {
      String inner = respell(rest, fields.get(first));
      return inner == null ? null : first + "." + inner;
    }
    String close = Spelling.closest(first, fields.names());

    if (close == null) {
      return Spelling.closest(String.join(".", path), fields.names());
    }
    return rest.isEmpty() ? close : close + "." + String.join(".", rest);
  }
}
