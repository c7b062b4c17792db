package dev.weir.redact;

import java.util.Map;
import java.util.Set;

/**
 * What a command shows of why it removes and overwrites fields.
 *
 * @param isPrivacy whether it evidently redacts. The other fields that it removes are then taken to
 *     be private too, since no list of sensitive names knows every trade's.
 * @param hashed the dotted paths that scripts replace by a digest or a masked form of themselves
 * @param derived for each top-level field, the others that scripts give a value computed from it
 */
public record EditIntent(boolean isPrivacy, Set<String> hashed, Map<String, Set<String>> derived) {
  public static final EditIntent NONE = new EditIntent(false, Set.of(), Map.of());

  boolean hashes(String path) {
    return hashed.contains(path);
  }

  Set<String> madeFrom(String name) {
    return derived.getOrDefault(name, Set.of());
  }
}
