package dev.weir.parse;

import dev.weir.diagnostic.Located;
import dev.weir.event.Event;
import dev.weir.event.Fields;
import dev.weir.event.Form;
import dev.weir.event.Origin;
import dev.weir.event.Text;
import dev.weir.json.JsonScanner;
import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Makes the events of one file from its lines, in order. */
public final class Assembler {
  private final Origin origin;
  private final InputTroubles troubles;
  private final Framer framer;
  private final Queue<Event> ready = new ArrayDeque<>();
  private final JsonScanner scanner = new JsonScanner();

  private long linesRead;
  private boolean first = true;

  /**
   * @param stream whether the input comes as it is written
   */
  public Assembler(
      Origin origin,
      InputFormat format,
      Multiline multiline,
      boolean stream,
      InputTroubles troubles) {
    this.origin = origin;
    this.troubles = troubles;
    Framer records =
        new Framer() {
          @Override
          void accept(Parsed record) {
            add(record);
          }
        };
    JoinRule rule = multiline.rule(format);
    Framer joined = rule == null ? records : new JoinFramer(rule, stream, records);
    if (format.hasHeader()) {
      framer =
          new TableFramer(
              format.is(InputFormat.Kind.TSV) ? '\t' : ',', troubles, this::place, records);
    } else {
      Framer whole = new PieceFramer(format, joined);
      boolean mayBeDocument =
          (format.is(InputFormat.Kind.AUTO) || format.is(InputFormat.Kind.JSON))
              && multiline == Multiline.DEFAULT;
      framer = mayBeDocument ? new DocumentFramer(format, whole) : whole;
    }
  }

  public void accept(Batch batch, int index) {
    Parsed line = batch.lines.get(index);
    if (index == 0) {
      // All at once, which lets the processor fetch the lines from the worker's cache side by side.
      for (int i = 0; i < batch.size(); i++) {
        batch.lines.get(i).number = linesRead + 1 + i;
      }
    }
    linesRead++;
    if (line.mended) {
      troubles.badBytes.add(place(line));
    }
    if (line.number == 1
        && line.text.length > 3
        && (line.text[0] | line.text[2]) * (line.text[1] | line.text[3]) == 0) {
      troubles.nulls.add(place(line));
    }
    framer.accept(line);
  }

  public long linesRead() {
    return linesRead;
  }

  /** Passes on a record that more lines could still have continued. */
  public void pause() {
    framer.pause();
  }

  public void end() {
    framer.end();
  }

  /** The next finished event, or null if that needs another line. */
  public @Nullable Event poll() {
    boolean more = true;
    while (ready.isEmpty() && more) {
      more = framer.resume();
    }
    return ready.poll();
  }

  private void add(Parsed record) {
    switch (record.kind) {
      case BLANK -> {}
      case TOO_LONG -> troubles.tooLong.add(place(record));
      case TOO_DEEP -> troubles.tooDeep.add(place(record));
      case JSON_ARRAY -> addArray(record);
      default -> ready.add(event(record, record.text, record.kind.form, record.fields));
    }
    first &= record.kind == Parsed.Kind.BLANK;
  }

  /**
   * An export with nothing in it is no events; anywhere else, {@code []} is a line like any other.
   */
  private void addArray(Parsed array) {
    if (array.elements.isEmpty() && !first) {
      ready.add(event(array, array.text, Form.LINE, array.fields));
    }
    array.elements.forEach(
        text ->
            ready.add(
                event(array, text, Form.PARSED, Objects.requireNonNull(scanner.object(text, 0)))));
  }

  private Event event(Parsed record, byte[] text, Form form, Fields fields) {
    Parsed.Wrapper wrapper = record.wrapper;
    boolean wrapped =
        wrapper.source() != null || wrapper.stream() != null || wrapper.time() != null;
    if (wrapped) {
      unwrap(wrapper, fields);
    }
    Event event =
        new Event(
            origin,
            record.number,
            text,
            wrapped && form == Form.JSON_LINE ? Form.PARSED : form,
            fields.asRead());
    event.setArrival(record.arrival);
    event.setLevel(record.level, null);
    return event;
  }

  private void unwrap(Parsed.Wrapper wrapper, Fields fields) {
    boolean addsTime =
        wrapper.time() != null && (wrapper.stream() == null || !origin.hasTime(fields));
    if (wrapper.source() != null) {
      fields.putAside("source", new Text(wrapper.source()));
    }
    if (wrapper.stream() != null) {
      fields.putAside("stream", new Text(wrapper.stream()));
    }
    if (addsTime && wrapper.time() != null) {
      fields.putAside("timestamp", new Text(wrapper.time()));
    }
  }

  private Located place(Parsed record) {
    return () -> origin.place(record.number);
  }
}
