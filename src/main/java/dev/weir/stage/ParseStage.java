package dev.weir.stage;

import static dev.weir.event.Nothing.MISSING;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.FieldPath;
import dev.weir.event.Fields;
import dev.weir.event.Meta;
import dev.weir.event.Text;
import dev.weir.event.Value;
import dev.weir.parse.InputFormat;
import dev.weir.parse.RecordParser;

/** {@code --parse}. */
public final class ParseStage extends Stage {
  private final FieldPath field;
  private final RecordParser parser;

  public ParseStage(FieldPath field, InputFormat format, EventSink next) {
    super(next);
    this.field = field;
    this.parser = format.newParser();
  }

  @Override
  public void accept(Event event) {
    Value value = field.in(event);
    value = value == MISSING && field.text().equals("line") ? Meta.get(event, "line") : value;
    Fields found =
        value instanceof Text text ? parser.parse(text.value().getBytes(UTF_8)).found() : null;
    if (found != null) {
      found.forEach(event.fields()::putAside);
    }
    next.accept(event);
  }
}
