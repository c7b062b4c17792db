package dev.weir.redact;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.event.Event;
import dev.weir.value.Fields;
import dev.weir.value.Text;
import dev.weir.value.Value;

/**
 * Some formats copy part of a field into a field of its own, such as the client's address in
 * nginx's error message. Removing a sensitive copy has to hide the original too.
 */
public final class CopiedParts {
  private CopiedParts() {}

  /**
   * Edits the text in {@code rest} that repeats a removed or overwritten value.
   *
   * @param all the event's fields before some were removed
   */
  public static void hideOriginals(Event event, Fields all, Fields rest) {
    if (!event.roles().copiesParts()) {
      return;
    }
    for (String name : all.names()) {
      Value after = rest.get(name);
      if ((after == MISSING || rest.isAssigned(name))
          && all.get(name) instanceof Text part
          && !part.equals(after)
          && (name.equals("user") || TextRemains.isSensitive(name, part.value()))
          && !isKept(part, rest)) {
        hide(name, part.value(), rest);
      }
    }
  }

  /** A value that still stands under another name has been renamed or tidied, and not hidden. */
  private static boolean isKept(Text part, Fields rest) {
    return rest.names().stream().anyMatch(name -> part.equals(rest.get(name)));
  }

  private static void hide(String name, String part, Fields rest) {
    String replacement = rest.get(name) instanceof Text own ? own.value() : "<" + name + ">";
    for (String other : rest.names()) {
      if (!other.equals(name)
          && rest.get(other) instanceof Text text
          && TextRemains.indexOfWhole(text.value(), part, 0) >= 0) {
        rest.put(other, new Text(replace(text.value(), part, replacement)));
      }
    }
  }

  private static String replace(String text, String part, String replacement) {
    StringBuilder result = new StringBuilder();
    int copied = 0;
    for (int at = TextRemains.indexOfWhole(text, part, 0);
        at >= 0;
        at = TextRemains.indexOfWhole(text, part, copied)) {
      result.append(text, copied, at).append(replacement);
      copied = at + part.length();
    }
    return result.append(text, copied, text.length()).toString();
  }
}
