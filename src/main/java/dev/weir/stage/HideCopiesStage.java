package dev.weir.stage;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.diagnostic.Trouble;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.redact.EventMasker;
import dev.weir.redact.Leftovers;
import dev.weir.redact.SensitiveNames;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Stands before rows are made, and before events are merged or split. The result may show a message
 * without the field that {@code -K} names, so what the message repeats of that field, or of a
 * secret, is hidden here. No field is removed, since aggregates work with the real values.
 *
 * @param shown the top-level fields whose text the rows show
 */
public record HideCopiesStage(Set<String> shown, Also also) implements StageSpec {
  /** What the output may show beside the fields in {@code shown}. */
  public enum Also {
    NOTHING,
    /** The message, whichever field holds it. */
    MESSAGE,
    /** Any field, as a hook that reads a span's events may. */
    ALL
  }

  @Override
  public Traits traits() {
    return Traits.of();
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    Selection selection = context.settings().selection();
    Trouble changed = context.reports().of(Leftovers.HIDDEN_FOR_ROWS);
    EventMasker masker = context.settings().maskers().get();
    return new Stage(next) {
      @Override
      public void accept(Event event) {
        Fields hidden = selection.excludeWithKnown(event).fields();
        Set<String> names = namesShown(event);
        for (String name : names) {
          if (takeText(event.fields(), hidden, name)) {
            changed.add(event, name);
          }
        }
        Fields masked =
            masker.maskCopies(event, selection.leftovers().secretsKnownIn(event, null)).fields();
        names.forEach(name -> takeText(event.fields(), masked, name));
        next.accept(event);
      }
    };
  }

  private Set<String> namesShown(Event event) {
    FieldPath message = also == Also.MESSAGE ? event.messageField() : null;
    // With no message, a pattern is made of other fields, such as a request's path.
    if (also == Also.ALL || (also == Also.MESSAGE && message == null)) {
      return new TreeSet<>(event.fields().names());
    }
    if (message == null) {
      return shown;
    }
    Set<String> names = new TreeSet<>(shown);
    names.add(message.text());
    names.add(message.text().split("\\.", -1)[0]);
    return names;
  }

  /** Gives whether the field has changed. */
  private static boolean takeText(Fields fields, Fields hidden, String name) {
    Value merged = withText(name, fields.get(name), hidden.get(name));
    boolean differs = !merged.equals(fields.get(name));
    if (differs) {
      fields.put(name, merged);
    }
    return differs;
  }

  /** The value with all its parts, and the text that each has in {@code hidden} if it is there. */
  private static Value withText(String name, Value value, Value hidden) {
    if (hidden == MISSING || value.equals(hidden)) {
      return value;
    }
    if (value instanceof Fields fields && hidden instanceof Fields inner) {
      Fields merged = fields.shallowCopy();
      if (!inner.names().stream().allMatch(fields::has)) {
        // Some key was a copy of a removed value, so the masked keys replace the old ones. A key
        // with a sensitive name stays, since -K only removed it and an aggregate may still need it.
        fields.names().stream()
            .filter(key -> !inner.has(key) && !SensitiveNames.includes(key))
            .forEach(merged::remove);
        inner.names().stream()
            .filter(key -> !fields.has(key))
            .forEach(key -> merged.put(key, inner.get(key)));
      }
      inner.names().forEach(each -> takeText(merged, inner, each));
      return merged;
    }
    if (value instanceof Items items && hidden instanceof Items inner) {
      List<Value> merged = new ArrayList<>();
      items.forEach(item -> merged.add(withText(name, item, inner.get(merged.size()))));
      return new Items(merged, true);
    }
    // Whoever writes --by owner -K user asks for people, and also for an owner who is the user.
    boolean isAskedFor =
        SensitiveNames.mayHoldSomeone(name)
            && hidden instanceof Text text
            && text.value().matches("<(?!secret>)[^<>]*>");
    return hidden instanceof Text && !isAskedFor ? hidden : value;
  }
}
