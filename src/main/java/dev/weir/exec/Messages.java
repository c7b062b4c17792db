package dev.weir.exec;

import dev.weir.event.Event;
import dev.weir.redact.TextMasker;
import dev.weir.stage.Selection;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.Text;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Gives the text that an event's pattern is made from. It is redacted first, because masking could
 * leave a part of a value that would no longer be recognised.
 *
 * @param withCause whether an error's {@linkplain Causes cause} is part of it
 */
record Messages(Selection selection, TextMasker masker, boolean withCause)
    implements Function<Event, @Nullable String> {

  @Override
  public @Nullable String apply(Event event) {
    Event shown = selection.exclude(event);
    FieldPath field = shown.messageField();
    if (field != null) {
      String message = masker.mask(field.in(shown.fields()).toString().stripLeading());
      return withCause ? Causes.addTo(message, shown.fields(), masker::mask) : message;
    }
    Fields fields = shown.fields();
    if (fields.get("method") instanceof Text method && fields.get("path") instanceof Text path) {
      return masker.mask(method + " " + path);
    }
    return fields.get("request") instanceof Text request ? masker.mask(request.value()) : null;
  }
}
