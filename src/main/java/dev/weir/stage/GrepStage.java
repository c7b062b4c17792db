package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.json.JsonWriter;
import dev.weir.text.TextPattern;

/** {@code --grep}. A row has no input text, so its JSON is searched. */
public final class GrepStage extends Stage {
  private final TextPattern pattern;

  public GrepStage(TextPattern pattern, EventSink next) {
    super(next);
    this.pattern = pattern;
  }

  @Override
  public void accept(Event event) {
    if (pattern.isFoundIn(event.row() == null ? event.line() : JsonWriter.toJson(event.fields()))) {
      next.accept(event);
    }
  }
}
