package dev.weir.redact;

import dev.weir.event.Event;
import dev.weir.event.Origin;
import dev.weir.value.Fields;
import dev.weir.value.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Hides what plain text has under a name that {@code -K} removes, where an object is printed over
 * several lines. It must be given the events in order, on one thread.
 */
final class RemovedBlocks {
  private final List<RemovedName> names;
  private final Map<Origin, List<ListLines>> followed = new HashMap<>();

  RemovedBlocks(List<RemovedName> names) {
    this.names = names;
  }

  /** Gives the very same event if there is nothing to hide. */
  Event hideIn(Event event) {
    if (names.isEmpty()
        || !event.isPlainText()
        || !(event.fields().get("line") instanceof Text line)) {
      return event;
    }
    List<ListLines> lists =
        followed.computeIfAbsent(
            event.origin(),
            origin -> names.stream().map(name -> new ListLines(name::fits)).toList());
    String text = line.value();
    for (int i = 0; i < names.size(); i++) {
      String item = lists.get(i).secretIn(line.value());
      int start = text.lastIndexOf(item);
      if (start >= 0 && SecretValues.isSecret(item) && !item.matches("<\\w+>")) {
        text = text.substring(0, start) + names.get(i).mask + text.substring(start + item.length());
      }
    }
    if (text.equals(line.value())) {
      return event;
    }
    Fields edited = event.fields().shallowCopy();
    edited.put("line", new Text(text));
    return EditedLines.with(event, edited);
  }
}
