package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.value.Text;
import org.jspecify.annotations.Nullable;

/** Puts back the word that a text log's message has lost by being read as its level. */
final class LevelAndMessage {
  private LevelAndMessage() {}

  /** The event's text from its level on, or null if it is no such record. */
  static @Nullable String of(Event event) {
    int start =
        "app".equals(event.format()) && event.fields().get("level") instanceof Text level
            ? event.line().indexOf(level.value())
            : -1;
    String rest = start < 0 ? "" : event.line().substring(start);
    String level = event.fields().get("level").toString();
    String message = event.fields().get("message").toString();
    boolean areNeighbours =
        rest.endsWith(message)
            && rest.length() - message.length() - level.length() <= "]: ".length();
    return start >= 0 && areNeighbours ? rest : null;
  }
}
