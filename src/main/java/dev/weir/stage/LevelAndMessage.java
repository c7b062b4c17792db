package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.value.Text;
import org.jspecify.annotations.Nullable;

/** Puts back the word that a text log's message has lost by being read as its level. */
final class LevelAndMessage {
  private LevelAndMessage() {}

  /**
   * The event's text from its level on, or null unless it is an {@code app} record whose message
   * directly follows the level.
   */
  static @Nullable String of(Event event) {
    if (!"app".equals(event.format()) || !(event.fields().get("level") instanceof Text level)) {
      return null;
    }
    String line = event.line();
    String message = event.fields().get("message").toString();
    int start = line.indexOf(level.value());
    if (start < 0 || !line.endsWith(message) || line.length() - start < message.length()) {
      return null;
    }
    int gap = line.length() - message.length() - start - level.value().length();
    // Monolog joins its channel to the level, as in "staging.ERROR".
    int word = line.startsWith(".", start - 1) ? line.lastIndexOf(' ', start) + 1 : start;
    return gap <= "]: ".length() ? line.substring(word) : null;
  }
}
