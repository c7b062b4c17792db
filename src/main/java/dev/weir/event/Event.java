package dev.weir.event;

import static dev.weir.event.Nothing.MISSING;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.diagnostic.Located;
import dev.weir.text.Bytes;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One record on its way through the pipeline: its fields, the text they came from, and its place.
 */
public final class Event implements Located {
  private static final int UNREAD = -1;

  private final Origin origin;
  private final long lineNumber;
  private final byte[] text;
  private Form form;
  private Fields fields;
  private @Nullable Instant time;
  private @Nullable FieldPath timeField;
  private int timeVersion = UNREAD;
  private @Nullable Level level;
  private @Nullable FieldPath levelField;
  private int levelVersion = UNREAD;
  private long arrival;
  private @Nullable Placement placement;
  private @Nullable Row row;
  private @Nullable Items tracked;

  public Event(Origin origin, long lineNumber, byte[] text, Form form, Fields fields) {
    this.origin = origin;
    this.lineNumber = lineNumber;
    this.text = text;
    this.form = form;
    this.fields = fields;
  }

  /** An event that no input line stands behind. */
  public static Event made(Origin origin, Fields fields) {
    return new Event(origin, 0, Bytes.NONE, Form.MADE, fields);
  }

  public static Event row(Origin origin, Fields fields, Row row) {
    Event event = made(origin, fields);
    event.setRow(row);
    return event;
  }

  /** A new event from the same place, with this one's time and level unless it has its own. */
  public Event derive(Fields newFields) {
    return derive(text, Form.MADE, newFields);
  }

  public Event derive(byte[] newText, Form newForm, Fields newFields) {
    Event derived = new Event(origin, lineNumber, newText, newForm, newFields);
    derived.time = time;
    derived.level = level;
    derived.arrival = arrival;
    derived.placement = placement;
    derived.row = row;
    return derived;
  }

  /** This event with only some of its fields, which do not give it a new time. */
  public Event narrowedTo(Fields kept) {
    Event narrowed = derive(kept);
    if (timeVersion == fields.version()) {
      narrowed.timeVersion = kept.version();
      narrowed.timeField = timeField != null && timeField.in(kept) != MISSING ? timeField : null;
    }
    return narrowed;
  }

  public Origin origin() {
    return origin;
  }

  /** Zero if no line stands behind it. */
  public long lineNumber() {
    return origin.lineNumber(lineNumber);
  }

  long lineRead() {
    return lineNumber;
  }

  /** The input text, in UTF-8. Do not change it. */
  public byte[] text() {
    return text;
  }

  public String line() {
    return new String(text, UTF_8);
  }

  public Form form() {
    return form;
  }

  public Fields fields() {
    return fields;
  }

  public void replaceFields(Fields newFields) {
    fields = newFields;
    form = Form.MADE;
    timeVersion = UNREAD;
    levelVersion = UNREAD;
  }

  /** Whether the text still says all that the fields do, and no more. */
  public boolean isAsRead() {
    return form != Form.MADE && !fields.isChanged();
  }

  /** The time that its fields give or, once they give none, the last that they did. */
  public @Nullable Instant time() {
    if (row != null && row.start() != null) {
      return row.start();
    }
    if (timeVersion != fields.version()) {
      timeVersion = fields.version();
      timeField = null;
      origin.readTime(this);
    }
    return time;
  }

  /** The field that holds the time now, if one does. */
  public @Nullable FieldPath timeField() {
    return time() == null ? null : timeField;
  }

  public void setTime(@Nullable Instant newTime, @Nullable FieldPath field) {
    time = newTime;
    timeField = field;
  }

  /** The level that its fields give or, if they give none, the last that was set. */
  public @Nullable Level level() {
    if (levelVersion != fields.version()) {
      levelVersion = fields.version();
      levelField = null;
      origin.readLevel(this);
    }
    return level;
  }

  /** The field that holds the level now, if one does. */
  public @Nullable FieldPath levelField() {
    return level() == null ? null : levelField;
  }

  public void setLevel(@Nullable Level newLevel, @Nullable FieldPath field) {
    level = newLevel;
    levelField = field;
  }

  /** The time and level as they stand, without reading the fields for them. */
  public @Nullable Instant knownTime() {
    return time;
  }

  public @Nullable Level knownLevel() {
    return level;
  }

  /** Forgets the time and level of fields whose changes have been undone. */
  public void restoreReadings(@Nullable Instant earlierTime, @Nullable Level earlierLevel) {
    time = earlierTime;
    level = earlierLevel;
    timeVersion = UNREAD;
    levelVersion = UNREAD;
  }

  /** When it was read, in epoch milliseconds. */
  public long arrival() {
    return arrival;
  }

  public void setArrival(long millis) {
    arrival = millis;
  }

  public @Nullable Placement placement() {
    return placement;
  }

  public boolean isLate() {
    return placement != null && placement.status() == Placement.Status.LATE;
  }

  public void setPlacement(Placement newPlacement) {
    placement = newPlacement;
  }

  public @Nullable Row row() {
    return row;
  }

  void setRow(Row newRow) {
    row = newRow;
  }

  /** What scripts tracked for this event, kept until its span is known. */
  public @Nullable Items tracked() {
    return tracked;
  }

  /** Puts what was tracked for another event ahead of this one's own, and clears it there. */
  public void takeOverTracked(Event other) {
    Items earlier = other.tracked;
    if (earlier != null) {
      Objects.requireNonNullElse(tracked, Items.of()).forEach(earlier::add);
      tracked = earlier;
      other.tracked = null;
    }
  }

  public void addTracked(Value entry) {
    tracked = tracked == null ? Items.of() : tracked;
    tracked.add(entry);
  }

  @Override
  public String place() {
    return row == null ? origin.place(lineNumber) : row.describe(fields);
  }
}
