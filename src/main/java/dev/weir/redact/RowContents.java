package dev.weir.redact;

import dev.weir.event.Row;
import dev.weir.value.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What the fields of rows hold, which their names alone do not show.
 *
 * @param computed the results whose numbers are counts and sums, and so no log's values
 * @param secret for the keys and results that repeat a field with a secret's name, that name
 * @param pivoted the results that stand in columns that are named after a key's values
 */
public record RowContents(Set<String> computed, Map<String, String> secret, List<String> pivoted) {
  public static final RowContents NONE = new RowContents(Set.of(), Map.of(), List.of());

  /**
   * Works out which fields of a row are secrets.
   *
   * @param copied the path of the field that each key or result repeats, by its name
   */
  public static RowContents of(
      Set<String> computed, Map<String, String> copied, List<String> pivoted) {
    Map<String, String> secret = new HashMap<>(copied);
    secret.values().removeIf(path -> !SecretNames.isSecretPath(path));
    return new RowContents(computed, secret, pivoted);
  }

  /** The fields of a row that hold this result. */
  public static List<String> columnsOf(String result, List<String> pivoted, Row row) {
    return pivoted.isEmpty()
        ? List.of(result)
        : row.results().stream().filter(column -> holds(column, result, pivoted)).toList();
  }

  private static boolean holds(String column, String result, List<String> pivoted) {
    return pivoted.size() == 1 || column.endsWith("_" + result);
  }

  boolean isComputed(Row row, String name) {
    return isAmong(computed, row, name);
  }

  boolean isSecret(Row row, String name, Value value) {
    return isAmong(secret.keySet(), row, name)
        && !SecretNames.isInnocent(secret.getOrDefault(name, ""), value.toString());
  }

  private boolean isAmong(Set<String> names, Row row, String name) {
    if (pivoted.isEmpty() || !row.results().contains(name)) {
      return names.contains(name);
    }
    return pivoted.stream()
        .anyMatch(result -> names.contains(result) && holds(name, result, pivoted));
  }
}
