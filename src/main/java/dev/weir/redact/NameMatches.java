package dev.weir.redact;

import dev.weir.event.Event;
import dev.weir.value.Fields;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Notes which names of {@code -K} the input has, also in the events that are never written. Any
 * thread may use it.
 */
public final class NameMatches {
  /** A deeper field is sought in this many lines of each file. */
  private static final int MOST_SEARCHED = 500;

  private final Set<String> matched = ConcurrentHashMap.newKeySet();
  private final Map<String, String> deeper = new ConcurrentHashMap<>();

  public void noteMatch(KeyPattern pattern) {
    if (!hasMatched(pattern)) {
      matched.add(pattern.toString());
    }
  }

  /**
   * Looks for what the patterns that have not yet matched may mean.
   *
   * @param rest what the patterns have left of the event
   */
  public void noteMisses(List<KeyPattern> patterns, Event event, Fields rest) {
    if (event.row() != null || event.lineNumber() > MOST_SEARCHED) {
      return;
    }
    for (KeyPattern pattern : patterns) {
      if (!hasMatched(pattern)
          && !pattern.lastSegment().equals("*")
          && SensitiveNames.includes(pattern.toString())) {
        String path =
            new KeyPattern(KeyPattern.ANY_DEPTH + "." + pattern.lastSegment()).firstMatchIn(rest);
        if (path != null) {
          // The least is kept, so that the message does not depend on which thread came first.
          deeper.merge(pattern.toString(), path, BinaryOperator.minBy(Comparator.naturalOrder()));
        }
      }
    }
  }

  boolean hasMatched(KeyPattern pattern) {
    return matched.contains(pattern.toString());
  }

  /** Another path that ends in the pattern's last name, or null. */
  @Nullable String elsewhere(KeyPattern pattern) {
    return deeper.get(pattern.toString());
  }
}
