package dev.weir.aggregate.expression;

import static dev.weir.value.Nothing.NULL;

import dev.weir.diagnostic.Reports;
import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.event.Key;
import dev.weir.pattern.Masking;
import dev.weir.script.Scripting;
import dev.weir.text.Words;
import dev.weir.value.FieldPath;
import dev.weir.value.Num;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads the keys of events. Each thread makes a reader of its own. */
public final class Keys {
  private static final TroubleKind NO_MESSAGE =
      new TroubleKind(
          t ->
              Words.count(t.count(), "event")
                  + " had no message, and so no pattern "
                  + t.where()
                  + "; say what to go by, as in --exec 'e.message = text'",
          TroubleKind.Consequence.SKIPS);

  private final List<KeyPart> parts;
  private final Function<Event, @Nullable String> messages;
  private final List<@Nullable TroubleKind> errors = new ArrayList<>();

  /**
   * @param messages gives the text that an event's pattern is made from
   */
  public Keys(List<KeyPart> parts, Function<Event, @Nullable String> messages) {
    this.parts = parts;
    this.messages = messages;
    for (KeyPart part : parts) {
      errors.add(
          part.script() == null
              ? null
              : Scripting.errorsOf(part.script(), "event", ", so its key is null"));
    }
  }

  public List<String> names() {
    return parts.stream().map(KeyPart::name).toList();
  }

  /** The fields that make the key, if all are at the top level; otherwise null. */
  public @Nullable List<FieldPath> topLevelFields() {
    List<FieldPath> fields = new ArrayList<>();
    for (KeyPart part : parts) {
      if (part.field() == null || part.field().text().contains(".")) {
        return null;
      }
      fields.add(part.field());
    }
    return fields;
  }

  public @Nullable String messageOf(Event event) {
    return messages.apply(event);
  }

  /** What makes patterns of the masked messages in these keys, or null if they have none. */
  public @Nullable PatternKeys newPatternKeys(Reports reports) {
    for (int i = 0; i < parts.size(); i++) {
      if (parts.get(i).isPattern()) {
        return new PatternKeys(i, reports);
      }
    }
    return null;
  }

  /** In the keys that it gives, a masked message stands for the pattern. */
  public Function<Event, Key> reader(Scripting scripting) {
    List<Function<Event, Value>> readers = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      readers.add(reader(parts.get(i), errors.get(i), scripting));
    }
    return event -> {
      Value[] values = new Value[readers.size()];
      for (int i = 0; i < values.length; i++) {
        values[i] = readers.get(i).apply(event);
      }
      return Key.of(values);
    };
  }

  private Function<Event, Value> reader(
      KeyPart part, @Nullable TroubleKind thrown, Scripting scripting) {
    FieldPath field = part.field();
    if (field != null) {
      return event -> event.get(field);
    }
    if (part.script() == null || thrown == null) {
      return event -> maskedMessage(event, scripting.reports());
    }
    Expression expression = new Expression(part.script(), thrown, scripting);
    return event -> {
      Value value = expression.of(event, event);
      // NaN comes of computing with a missing field, and would be written as a second null.
      return value instanceof Num number && !Double.isFinite(number.value()) ? NULL : value;
    };
  }

  private Value maskedMessage(Event event, Reports reports) {
    String message = messages.apply(event);
    if (message == null) {
      reports.of(NO_MESSAGE).add(event);
      return NULL;
    }
    return new Text(Masking.mask(message));
  }
}
