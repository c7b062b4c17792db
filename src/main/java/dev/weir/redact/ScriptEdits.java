package dev.weir.redact;

import java.util.Map;
import java.util.Set;

/**
 * What the text of a command's scripts says about the fields that they write.
 *
 * @param hashed the dotted paths that are replaced by a digest or a masked form of themselves
 * @param derived for each top-level field, the others that are given a value computed from it
 */
public record ScriptEdits(Set<String> hashed, Map<String, Set<String>> derived) {
  public static final ScriptEdits NONE = new ScriptEdits(Set.of(), Map.of());

  boolean hashes(String path) {
    return hashed.contains(path);
  }

  Set<String> madeFrom(String name) {
    return derived.getOrDefault(name, Set.of());
  }
}
