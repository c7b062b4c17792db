package dev.weir.spill;

import static dev.weir.time.ParsedTime.None.NO_TIME;
import static dev.weir.value.Nothing.MISSING;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.event.Event;
import dev.weir.event.EventTime;
import dev.weir.event.Origin;
import dev.weir.event.Placement;
import dev.weir.event.Row;
import dev.weir.event.Tracked;
import dev.weir.text.ByteBuilder;
import dev.weir.text.ByteReader;
import dev.weir.text.Bytes;
import dev.weir.time.ParsedTime;
import dev.weir.value.BigInt;
import dev.weir.value.DateTime;
import dev.weir.value.Decoder;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Num;
import dev.weir.value.Shape;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes events to a temporary file and reads them back, within one run. Values that were never
 * decoded stay as text, and things that many events share stay in memory.
 */
public final class EventCodec {
  private enum Tag {
    UNDECODED,
    SHARED,
    NUMBER,
    SPELLED_NUMBER,
    BIG_INTEGER,
    TEXT,
    WIDE_TEXT,
    TIME,
    ITEMS,
    FIELDS
  }

  private static final List<Tag> TAGS = List.of(Tag.values());

  private static final int MOST_SHARED_SHAPES = 4096;

  private final SharedObjects shared;
  private Shape lastShape = Shape.EMPTY;
  private @Nullable Shape lastShared = Shape.EMPTY;

  public EventCodec() {
    this(new SharedObjects());
  }

  private EventCodec(SharedObjects shared) {
    this.shared = shared;
  }

  /** A codec for another thread. This one can read what that writes. */
  public EventCodec sibling() {
    return new EventCodec(shared);
  }

  public void write(Event event, ByteBuilder out) {
    writeShared(event.origin(), out);
    out.addCount(event.lineRead());
    out.addCounted(event.text());
    writeShared(event.form(), out);
    writeShared(event.roles(), out);
    writeFields(event.fields(), event.text(), out);
    writeShared(event.format(), out);
    out.addCounted(event.item().getBytes(UTF_8));
    out.addCount(event.arrival());
    writeTime(event.settledTime(), out);
    writeShared(event.rememberedLevel(), out);
    writeShared(event.lastLevelField(), out);
    writeValue(event.tracked() == null ? null : flatten(event.tracked()), out);
    Placement placement = event.placement();
    writeShared(placement == null ? null : placement.status(), out);
    if (placement != null) {
      writeValue(Items.of(placement.id(), placement.start(), placement.end()), out);
    }
    Row row = event.row();
    writeShared(row == null ? null : row.keys(), out);
    if (row != null) {
      writeShared(row.results(), out);
      writeShared(row.removed(), out);
      writeValue(Items.of(new Text(row.spanId()), timeOrMissing(row.start())), out);
    }
  }

  public Event read(ByteReader in) {
    Origin origin = readRequired(in);
    long lineNumber = in.readLong();
    byte[] text = in.readCounted();
    Event event =
        new Event(
            origin, lineNumber, text, readRequired(in), readRequired(in), readFields(text, in));
    event.setFormat(readShared(in));
    event.setItem(new String(in.readCounted(), UTF_8));
    event.setArrival(in.readLong());
    event.setSettledTime(readTime(in));
    event.setRememberedLevel(readShared(in), readShared(in));
    if (readSlot(in) instanceof Items tracked) {
      for (int i = 0; i < tracked.size(); i += 3) {
        event.addTracked(
            new Tracked(
                tracked.get(i).toString(), tracked.get(i + 1).toString(), tracked.get(i + 2)));
      }
    }
    Placement.Status status = readShared(in);
    if (status != null) {
      Items span = (Items) readValue(in);
      event.setPlacement(new Placement(status, span.get(0), span.get(1), span.get(2)));
    }
    List<String> keys = readShared(in);
    if (keys != null) {
      List<String> results = readRequired(in);
      List<String> removed = readRequired(in);
      Items span = (Items) readValue(in);
      event.setRow(
          new Row(
              keys,
              results,
              removed,
              span.get(0).toString(),
              span.get(1) instanceof DateTime start ? start.instant() : null));
    }
    return event;
  }

  @SuppressWarnings("EnumOrdinal") // It is read back within the same run.
  public void writeValue(@Nullable Value value, ByteBuilder out) {
    Tag tag = tagOf(value);
    out.addCount(tag.ordinal());
    if (tag == Tag.SHARED) {
      writeShared(value, out);
    } else if (tag == Tag.NUMBER && value instanceof Num number) {
      // Reversed, the zeros at the end of a short number take no room.
      out.addCount(Long.reverse(Double.doubleToRawLongBits(number.value())));
    } else if (tag == Tag.SPELLED_NUMBER && value instanceof Num number) {
      out.addCounted(number.toString().getBytes(UTF_8));
      out.addFlag(number.guessed());
    } else if (tag == Tag.WIDE_TEXT && value instanceof Text text) {
      ByteBuffer characters = ByteBuffer.allocate(Character.BYTES * text.value().length());
      characters.asCharBuffer().put(text.value());
      out.addCounted(characters.array());
    } else if (value instanceof DateTime time) {
      Instant instant = time.instant();
      out.addCount(instant.getEpochSecond());
      out.addCount(instant.getNano());
      writeShared(time.zone(), out);
    } else if (value instanceof Items items) {
      out.addFlag(items.isChanged());
      out.addCount(items.size());
      for (Value item : items) {
        writeValue(item, out);
      }
    } else if (value instanceof Fields fields) {
      writeFields(fields, Bytes.NONE, out);
    } else if (value != null) {
      out.addCounted(value.toString().getBytes(UTF_8));
    }
  }

  public Value readValue(ByteReader in) {
    return Objects.requireNonNull(readSlot(in));
  }

  @SuppressWarnings("ReferenceEquality") // UNREAD is known by its identity.
  private void writeTime(EventTime time, ByteBuilder out) {
    out.addFlag(time != EventTime.UNREAD);
    if (time != EventTime.UNREAD) {
      writeShared(time.field(), out);
      writeShared(time.dateField(), out);
      writeValue(time.source(), out);
      writeValue(timeOrMissing(time.instant()), out);
      out.addFlag(time.parsed() instanceof ParsedTime.Kept);
      out.addFlag(time.inherited());
    }
  }

  private EventTime readTime(ByteReader in) {
    if (!in.readFlag()) {
      return EventTime.UNREAD;
    }
    FieldPath field = readShared(in);
    FieldPath dateField = readShared(in);
    Value source = readValue(in);
    Value instant = readValue(in);
    boolean kept = in.readFlag();
    ParsedTime parsed = NO_TIME;
    if (instant instanceof DateTime time) {
      parsed = kept ? new ParsedTime.Kept(time.instant()) : new ParsedTime.Exact(time.instant());
    }
    return new EventTime(field, dateField, source, parsed, in.readFlag());
  }

  private @Nullable Value readSlot(ByteReader in) {
    return switch (TAGS.get(in.readInt())) {
      case UNDECODED -> null;
      case SHARED -> readRequired(in);
      case NUMBER -> new Num(Double.longBitsToDouble(Long.reverse(in.readLong())));
      case SPELLED_NUMBER -> {
        String spelling = readString(in);
        yield new Num(Double.parseDouble(spelling), spelling, in.readFlag());
      }
      case BIG_INTEGER -> new BigInt(new BigInteger(readString(in)));
      case TEXT -> new Text(readString(in));
      case WIDE_TEXT -> new Text(ByteBuffer.wrap(in.readCounted()).asCharBuffer().toString());
      case TIME ->
          new DateTime(Instant.ofEpochSecond(in.readLong(), in.readInt()), readRequired(in));
      case ITEMS -> readItems(in);
      case FIELDS -> readFields(Bytes.NONE, in);
    };
  }

  private static Tag tagOf(@Nullable Value value) {
    if (value instanceof Text text) {
      // UTF-8 cannot carry half of a surrogate pair.
      return hasSurrogate(text.value()) ? Tag.WIDE_TEXT : Tag.TEXT;
    }
    if (value instanceof Num number) {
      return number.spelling() == null ? Tag.NUMBER : Tag.SPELLED_NUMBER;
    }
    if (value instanceof Items) {
      return Tag.ITEMS;
    }
    if (value instanceof Fields) {
      return Tag.FIELDS;
    }
    if (value instanceof BigInt) {
      return Tag.BIG_INTEGER;
    }
    if (value instanceof DateTime) {
      return Tag.TIME;
    }
    return value == null ? Tag.UNDECODED : Tag.SHARED;
  }

  private static boolean hasSurrogate(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (Character.isSurrogate(text.charAt(i))) {
        return true;
      }
    }
    return false;
  }

  private Items readItems(ByteReader in) {
    boolean changed = in.readFlag();
    List<Value> items = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      items.add(readValue(in));
    }
    return new Items(items, changed);
  }

  @SuppressWarnings("ReferenceEquality") // Fields nearly always share the event's own array.
  private void writeFields(Fields fields, byte[] eventText, ByteBuilder out) {
    Fields.State state = fields.state();
    writeShape(state.shape(), out);
    out.addFlag(state.text() == eventText);
    if (state.text() != eventText) {
      out.addCounted(state.text());
    }
    out.addCount(state.ranges().length);
    for (int position : state.ranges()) {
      out.addCount(position + 1);
    }
    writeShared(state.decoder(), out);
    out.addCount(state.values().length);
    for (int slot = 0; slot < state.values().length; slot++) {
      writeValue(fields.isAsInText(slot) ? null : state.values()[slot], out);
    }
    out.addCount(state.assignedSlots());
    out.addCount(state.version());
  }

  private Fields readFields(byte[] eventText, ByteReader in) {
    Shape shape = readShape(in);
    byte[] text = in.readFlag() ? eventText : in.readCounted();
    int[] ranges = new int[in.readInt()];
    for (int i = 0; i < ranges.length; i++) {
      ranges[i] = in.readInt() - 1;
    }
    Decoder decoder = readRequired(in);
    @Nullable Value[] values = new Value[in.readInt()];
    for (int slot = 0; slot < values.length; slot++) {
      values[slot] = readSlot(in);
    }
    return new Fields(
        new Fields.State(shape, text, ranges, decoder, values, in.readLong(), in.readInt()));
  }

  /**
   * Writes a reference to a shape that stays in memory. If the shape is very wide, or too many are
   * in memory already, writes its names instead.
   */
  private void writeShape(Shape shape, ByteBuilder out) {
    if (shape != lastShape) {
      lastShape = shape;
      lastShared = shape.size() < 200 ? shared.shared(shape, MOST_SHARED_SHAPES) : null;
    }
    writeShared(lastShared, out);
    if (lastShared == null) {
      Shape.Description description = shape.describe();
      writeNames(description.names(), out);
      writeNames(description.originalNames(), out);
      out.addFlag(description.hidesRepeats());
      writeShared(description.aliases(), out);
    }
  }

  private void writeNames(List<String> names, ByteBuilder out) {
    writeValue(new Items(names.stream().<Value>map(Text::new).toList()), out);
  }

  private Shape readShape(ByteReader in) {
    Shape known = readShared(in);
    if (known != null) {
      return known;
    }
    return Shape.of(
        new Shape.Description(readNames(in), readNames(in), in.readFlag(), readRequired(in)));
  }

  private List<String> readNames(ByteReader in) {
    List<String> names = new ArrayList<>();
    ((Items) readValue(in)).forEach(name -> names.add(name.toString()));
    return names;
  }

  private void writeShared(@Nullable Object thing, ByteBuilder out) {
    out.addCount(shared.numberOf(thing));
  }

  @SuppressWarnings({
    "unchecked",
    "TypeParameterUnusedInFormals"
  }) // Each read mirrors a write above.
  private <T> @Nullable T readShared(ByteReader in) {
    return (T) shared.get(in.readInt());
  }

  @SuppressWarnings("TypeParameterUnusedInFormals")
  private <T> T readRequired(ByteReader in) {
    return Objects.requireNonNull(this.<T>readShared(in));
  }

  private static Value timeOrMissing(@Nullable Instant time) {
    return time == null ? MISSING : new DateTime(time, ZoneOffset.UTC);
  }

  private static String readString(ByteReader in) {
    return new String(in.readCounted(), UTF_8);
  }

  public Value[] readValues(ByteReader in, int count) {
    Value[] values = new Value[count];
    for (int i = 0; i < count; i++) {
      values[i] = readValue(in);
    }
    return values;
  }

  private static Items flatten(List<Tracked> calls) {
    List<Value> parts = new ArrayList<>();
    for (Tracked call : calls) {
      Collections.addAll(parts, new Text(call.function()), new Text(call.name()), call.value());
    }
    return new Items(parts);
  }
}
