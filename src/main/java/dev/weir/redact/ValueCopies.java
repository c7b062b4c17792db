package dev.weir.redact;

import dev.weir.event.Event;
import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds a value that {@code -K} removed within the text of a field that stays. */
final class ValueCopies {
  /** A shorter value turns up in other text by chance. */
  private static final int SHORTEST = 4;

  /** More of one record's values are not searched for, which keeps the time linear. */
  private static final int MOST_SOUGHT = 20;

  private static final TextMasker SENSITIVE = new TextMasker(Sensitive.NAMED);

  private record Removed(String name, String value) {
    /** Words such as a level or a service's name are repeated in messages all the time. */
    boolean isCopiedIn(String text) {
      int at = text.indexOf(value);
      if (at < 0) {
        return false;
      }
      int separator = Chars.skipBack(text, at, 0, c -> Chars.isOneOf(c, "=:\"' \\"));
      boolean followsName =
          text.startsWith(name, separator - name.length())
              && !text.substring(separator, at).isBlank();
      return followsName || SecretNames.isSecretPath(name) || !SENSITIVE.hitsIn(value).isEmpty();
    }
  }

  private ValueCopies() {}

  /** The path of a field of {@code written} that repeats what the pattern removes, or null. */
  static @Nullable String find(KeyPattern pattern, Event record, Fields written) {
    List<Removed> removed = new ArrayList<>();
    pattern.forEachMatch(record.fields(), (name, value) -> gather(name, value, removed));
    // The search decodes every value, so a record that is as it was read is judged by its text.
    removed.removeIf(one -> record.isAsRead() && !isRepeated(one.value, record.line()));
    return removed.isEmpty() ? null : holder(written, removed);
  }

  private static void gather(String name, Value value, List<Removed> removed) {
    if (value instanceof Fields fields) {
      fields.forEach((inner, part) -> gather(inner, part, removed));
    } else if (value instanceof Items items) {
      items.forEach(item -> gather(name, item, removed));
    } else if ((value instanceof Text || value.isNumber())
        && value.toString().length() >= SHORTEST
        && removed.size() < MOST_SOUGHT) {
      removed.add(new Removed(name, value.toString()));
    }
  }

  private static boolean isRepeated(String value, String line) {
    return line.indexOf(value, line.indexOf(value) + 1) >= 0;
  }

  private static @Nullable String holder(Fields fields, List<Removed> removed) {
    for (String name : fields.names()) {
      if (holds(fields.get(name), removed)) {
        return name;
      }
    }
    return null;
  }

  private static boolean holds(Value value, List<Removed> removed) {
    if (value instanceof Fields fields) {
      return holder(fields, removed) != null;
    }
    if (value instanceof Items items) {
      return IntStream.range(0, items.size()).anyMatch(index -> holds(items.get(index), removed));
    }
    return value instanceof Text text
        && removed.stream().anyMatch(one -> one.isCopiedIn(text.value()));
  }
}
