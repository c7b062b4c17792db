package dev.weir.parse;

import dev.weir.event.Event;
import dev.weir.event.Fields;
import dev.weir.event.Form;
import dev.weir.event.Origin;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Makes the events of one file from its lines, in order. */
public final class Assembler {
  private final Origin origin;
  private final RecordParser parser;
  private final InputTroubles troubles;
  private final Queue<Event> ready = new ArrayDeque<>();
  private boolean first = true;

  public Assembler(Origin origin, InputFormat format, InputTroubles troubles) {
    this.origin = origin;
    this.parser = format.newParser();
    this.troubles = troubles;
  }

  public void accept(Batch batch, int index) {
    long number = batch.lines.firstNumber() + index;
    byte[] text = batch.lines.texts().get(index);
    Parsed parsed = batch.parsed[index];
    if (batch.lines.mended().get(index)) {
      troubles.badBytes.add(() -> origin.name() + ":" + number);
    }
    if (text == null || parsed == null || parsed.kind == Parsed.Kind.TOO_DEEP) {
      (text == null ? troubles.tooLong : troubles.tooDeep).add(() -> origin.name() + ":" + number);
    } else if (parsed.kind == Parsed.Kind.JSON_ARRAY && (first || !parsed.elements.isEmpty())) {
      parsed.elements.forEach(
          element -> add(number, element, Form.PARSED, parser.parse(element).fields, batch));
    } else if (parsed.kind != Parsed.Kind.BLANK) {
      add(number, text, parsed.kind.form, parsed.fields, batch);
    }
  }

  /** Passes on a record that more lines could still have continued. */
  public void flush() {}

  public void end() {}

  /** The next finished event, or null. */
  public @Nullable Event poll() {
    return ready.poll();
  }

  private void add(long number, byte[] text, Form form, Fields fields, Batch batch) {
    Event event = new Event(origin, number, text, form, fields);
    event.setArrival(batch.arrival);
    ready.add(event);
    first = false;
  }
}
