package dev.weir.exec;

import dev.weir.event.Event;
import dev.weir.redact.TextMasker;
import dev.weir.stage.Selection;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.Text;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives the text that an event's pattern is made from. It is redacted first, because masking could
 * leave a part of a value that would no longer be recognised.
 *
 * @param withCause whether an error's own text is part of it. Structured loggers put that in a
 *     field apart, under a message such as "request failed" that every kind of error shares.
 */
record Messages(Selection selection, TextMasker masker, boolean withCause)
    implements Function<Event, @Nullable String> {
  private static final List<FieldPath> CAUSES =
      Stream.of("error", "err", "error.message", "err.message", "exception", "Exception", "@x")
          .map(FieldPath::new)
          .toList();

  @Override
  public @Nullable String apply(Event event) {
    Event shown = selection.exclude(event);
    FieldPath field = shown.messageField();
    if (field != null) {
      String message = masker.mask(field.in(shown.fields()).toString());
      return withCause ? addCause(message, shown.fields()) : message;
    }
    Fields fields = shown.fields();
    if (fields.get("method") instanceof Text method && fields.get("path") instanceof Text path) {
      return masker.mask(method + " " + path);
    }
    return fields.get("request") instanceof Text request ? masker.mask(request.value()) : null;
  }

  private String addCause(String message, Fields fields) {
    for (FieldPath path : CAUSES) {
      if (path.in(fields) instanceof Text text) {
        String cause = firstLine(masker.mask(text.value()));
        String first = firstLine(message);
        return first.contains(cause) ? message : first + ": " + cause;
      }
    }
    return message;
  }

  private static String firstLine(String text) {
    return text.strip().lines().findFirst().orElse("");
  }
}
