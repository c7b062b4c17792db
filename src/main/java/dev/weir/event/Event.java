package dev.weir.event;

import static dev.weir.value.Nothing.MISSING;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.diagnostic.Located;
import dev.weir.text.Bytes;
import dev.weir.time.ParsedTime;
import dev.weir.time.TimeHistory;
import dev.weir.time.TimeProblem;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.Numbers;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One record on its way through the pipeline: its fields, the text they came from, and its place.
 * Asking for its time or level changes nothing, so no result depends on who has asked before.
 */
public final class Event implements Located {
  /** What kind of free text it was read from, which decides what it does for want of a time. */
  public enum TextKind {
    NONE,
    /** It takes the time of the record before it. */
    CRASH,
    /** It has no time then, but stays beside its neighbour. */
    OTHER
  }

  private final Origin origin;
  private final long lineRead;
  private final byte[] text;
  private final Roles roles;
  private Form form;
  private Fields fields;

  /** The fields that it had until a script replaced them all, if one has. */
  private @Nullable Fields replaced;

  private Damage damage = Damage.NONE;
  private EventTime settledTime = EventTime.UNREAD;

  /**
   * While the fields have this version, the settled time stands. It is -1 if that cannot be told.
   */
  private int settledVersion = -1;

  private @Nullable Level rememberedLevel;
  private @Nullable FieldPath rememberedLevelField;
  private TextKind textKind = TextKind.NONE;
  private int joinedLines;
  private @Nullable Instant neighbourTime;
  private @Nullable String containerTime;
  private @Nullable String format;
  private String item = "";
  private long arrival;
  private @Nullable Placement placement;
  private @Nullable Row row;
  private @Nullable Selected selected;
  private @Nullable List<Tracked> tracked;

  /**
   * @param lineRead the number of its first line among those read, or zero if it has none
   */
  public Event(Origin origin, long lineRead, byte[] text, Form form, Roles roles, Fields fields) {
    this.origin = origin;
    this.lineRead = lineRead;
    this.text = text;
    this.form = form;
    this.roles = roles;
    this.fields = fields;
  }

  /** An event that no input line stands behind. */
  public static Event made(Origin origin, Fields fields) {
    return new Event(origin, 0, Bytes.NONE, Form.MADE, Roles.COMMON, fields);
  }

  public static Event row(Origin origin, Fields fields, Row row) {
    Event event = made(origin, fields);
    event.setRow(row);
    return event;
  }

  /** A new event from the same place, with this one's time and level unless it holds its own. */
  public Event emit(Fields newFields) {
    newFields.inheritTwins(fields);
    Event child = with(newFields);
    child.settledTime = child.settledTime.asInherited();
    return child;
  }

  /** As {@link #emit}, where the time and level in {@code item} outrank the other fields. */
  public Event emitItem(byte[] newText, Fields newFields, Fields item) {
    Event child = with(newText, Form.MADE, roles.preferring(item, newFields), newFields);
    child.settledTime = child.settledTime.asInherited();
    return child;
  }

  /** This event with other fields, as if a stage had edited it. This one stays as it is. */
  public Event with(Fields newFields) {
    return with(text, Form.MADE, newFields);
  }

  public Event with(byte[] newText, Form newForm, Fields newFields) {
    return with(newText, newForm, roles, newFields);
  }

  @SuppressWarnings("ReferenceEquality") // UNREAD is known by its identity.
  private Event with(byte[] newText, Form newForm, Roles newRoles, Fields newFields) {
    Event edited = new Event(origin, lineRead, newText, newForm, newRoles, newFields);
    // An unread time means that nothing in the run looks at times.
    edited.settledTime = settledTime == EventTime.UNREAD ? settledTime : currentTime();
    edited.setRememberedLevel(level(), lastLevelField());
    edited.neighbourTime = neighbourTime;
    edited.format = format;
    edited.item = item;
    edited.arrival = arrival;
    edited.placement = placement;
    edited.row = row;
    return edited;
  }

  public Origin origin() {
    return origin;
  }

  /** Zero if no line stands behind it. */
  public long lineNumber() {
    return origin.lineNumber(lineRead);
  }

  /** The number of its first line among those read, which {@code --tail} may have begun late. */
  public long lineRead() {
    return lineRead;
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

  /**
   * What was wrong with it as it was read. The events that stages make of it do not inherit this.
   */
  public Damage damage() {
    return damage;
  }

  public void setDamage(Damage found) {
    damage = found;
  }

  /** The name of the format that read it, or null if no input stands behind it. */
  public @Nullable String format() {
    return format;
  }

  public void setFormat(@Nullable String name) {
    format = name;
  }

  /** Which item of its record it was unnested from, such as {@code tests[3]}; or empty. */
  public String item() {
    return item;
  }

  public void setItem(String path) {
    item = path;
  }

  /** Null unless it has been worked out ahead. */
  public @Nullable Selected selected() {
    return selected;
  }

  public void setSelected(Selected ahead) {
    selected = ahead;
  }

  public Roles roles() {
    return roles;
  }

  public Fields fields() {
    return fields;
  }

  /** The value in its fields or, failing that, in its {@code meta}. */
  public Value get(FieldPath path) {
    Value value = path.in(fields);
    return value == MISSING && path.isMeta() ? Meta.get(this, path.metaName()) : value;
  }

  /** The objects that hold what it was read with and no longer has, and perhaps more. */
  public List<Fields> lostFields() {
    return replaced == null
        ? List.of(fields.lostOriginals())
        : List.of(replaced, replaced.lostOriginals());
  }

  public void replaceFields(Fields newFields) {
    replaced = replaced == null ? fields : replaced;
    fields = newFields;
    form = Form.MADE;
    settledVersion = -1;
  }

  /** Whether it is a line of no known format. */
  public boolean isPlainText() {
    return form == Form.LINE;
  }

  /** Whether it is a text log's record, whose message may hold anything that was printed. */
  public boolean hasTextMessage() {
    return form == Form.PARSED && !hasNamesOfItsOwn() && fields().has("message");
  }

  /** Whether it is a table's row or a line of pairs, which are text but name each value. */
  public boolean hasNamesOfItsOwn() {
    return "logfmt".equals(format()) || "csv".equals(format()) || "tsv".equals(format());
  }

  /** Whether it is plain text that reports no trouble, so that a check can do without it. */
  public boolean mayBeBanner() {
    if (!isPlainText()) {
      return false;
    }
    Level level = level();
    return level == null || level.compareTo(Level.WARN) < 0;
  }

  /** Whether the text still says all that the fields do, and no more. */
  public boolean isAsRead() {
    return form != Form.MADE && !fields.isChanged();
  }

  /** Its time. Only a new value in the field that it came from moves a time that it has. */
  public @Nullable Instant time() {
    return row != null && row.start() != null ? row.start() : currentTime().instant();
  }

  /** Its time or, for text that has none, that of the record beside it. */
  public @Nullable Instant timeInLog() {
    Instant own = time();
    return own == null ? neighbourTime : own;
  }

  /** The time that a container tool put before its line, which gives a missing year or date. */
  public void setContainerTime(@Nullable String text) {
    containerTime = text;
  }

  void setNeighbourTime(Instant time) {
    neighbourTime = time;
  }

  TextKind textKind() {
    return textKind;
  }

  /** Whether it is a crash or a trace that no record has taken in. */
  public boolean isCrash() {
    return textKind == TextKind.CRASH;
  }

  /** How many lines were joined to its first. */
  public int joinedLines() {
    return joinedLines;
  }

  public void setTextKind(TextKind kind, int joined) {
    textKind = kind;
    joinedLines = joined;
  }

  /** The field that holds the time now, if one does. */
  public @Nullable FieldPath timeField() {
    EventTime time = currentTime();
    FieldPath field = time.field();
    boolean holdsIt =
        field != null
            && time.instant() != null
            && !(time.parsed() instanceof ParsedTime.Kept)
            && field.in(fields) != MISSING;
    return holdsIt ? field : null;
  }

  /** What the fields say of its time, before the file's history has settled it. */
  public EventTime findTime() {
    return fields.version() == settledVersion
        ? settledTime
        : origin.settings().times().update(settledTime, fields, roles);
  }

  /** Gives it the time of another event, whatever its own fields say. */
  @SuppressWarnings("ReferenceEquality") // UNREAD is known by its identity.
  public void takeTimeOf(Event other) {
    Instant time = settledTime == EventTime.UNREAD ? null : other.time();
    if (time != null) {
      settledTime = currentTime().with(new ParsedTime.Kept(time));
    }
  }

  public EventTime settledTime() {
    return settledTime;
  }

  public void setSettledTime(EventTime time) {
    settledTime = time;
  }

  /** Stores a time that needs no history, and that a top-level field gives; or none, for null. */
  public void settleExactly(@Nullable FieldPath field, Instant time) {
    settledTime =
        field == null
            ? EventTime.NONE
            : new EventTime(
                field, null, fields.get(field.text()), new ParsedTime.Exact(time), false);
    settledVersion = field == null ? -1 : fields.version();
  }

  /** Stores the time that was found, and gives what is wrong with it, if anything. */
  @SuppressWarnings("ReferenceEquality") // The very same object means that nothing has changed.
  @Nullable TimeProblem settleTime(EventTime found, TimeHistory history) {
    if (found == settledTime) {
      return null;
    }
    boolean known = Numbers.equalByValue(found.source(), settledTime.source());
    Instant guide = settledTime.instant();
    if (guide == null && containerTime != null && found.parsed() instanceof ParsedTime.Partial) {
      guide = origin.settings().times().parser().parse(containerTime).instant();
    }
    ParsedTime parsed = history.settle(found.parsed(), guide);
    settledTime = orFallback(found, parsed);
    settledVersion = settledTime.isTopLevel() ? fields.version() : -1;
    return known ? null : parsed.problem();
  }

  /** The settled time or, in the middle of a script that has changed it, the best guess. */
  @SuppressWarnings("ReferenceEquality") // The very same object means that nothing has changed.
  EventTime currentTime() {
    EventTime found = findTime();
    if (found == settledTime || found.instant() != null) {
      return found;
    }
    return orFallback(found, origin.newHistory().settle(found.parsed(), settledTime.instant()));
  }

  /**
   * If a value gives no time, an emitted event still has its parent's, and another field may help.
   */
  private EventTime orFallback(EventTime found, ParsedTime parsed) {
    if (parsed.instant() != null) {
      return parsed == found.parsed() ? found : found.with(parsed);
    }
    Instant earlier = settledTime.instant();
    if (earlier != null && settledTime.inherited()) {
      return found.with(new ParsedTime.Kept(earlier));
    }
    if (found.parsed().isUsable()) {
      EventTime other = origin.settings().times().search(fields, roles, true);
      if (other.instant() != null) {
        return other;
      }
    }
    return found.with(parsed);
  }

  /** The level that its fields give now or, if it has lost that field, the one that it had. */
  public @Nullable Level level() {
    FieldPath field = levelField();
    if (field != null) {
      return roles.levelIn(field, fields);
    }
    if (rememberedLevelField != null) {
      return rememberedLevelField.in(fields) == MISSING ? rememberedLevel : null;
    }
    boolean mayBeImplied = origin.settings().levelField() == null;
    Level implied = mayBeImplied ? roles.in(fields).impliedLevel().apply(fields) : null;
    return implied == null ? rememberedLevel : implied;
  }

  /** The field that holds the level now, if one does. */
  public @Nullable FieldPath levelField() {
    FieldPath named = origin.settings().levelField();
    if (named != null) {
      return roles.levelIn(named, fields) == null ? null : named;
    }
    return roles.levelField(fields);
  }

  /** Call this before editing the fields, so that the level outlasts the field that holds it. */
  public void rememberLevel() {
    FieldPath field = levelField();
    rememberedLevel = field == null ? level() : roles.levelIn(field, fields);
    if (field != null) {
      rememberedLevelField = field;
    }
  }

  /** Whether no field has ever held its level, so that any it has comes from its text. */
  public boolean isLevelImplied() {
    return lastLevelField() == null;
  }

  /** The field that holds its level, or else the last one that did. */
  public @Nullable FieldPath lastLevelField() {
    FieldPath field = levelField();
    return field == null ? rememberedLevelField : field;
  }

  public @Nullable Level rememberedLevel() {
    return rememberedLevel;
  }

  public void setRememberedLevel(@Nullable Level level, @Nullable FieldPath field) {
    rememberedLevel = level;
    rememberedLevelField = field;
  }

  /** The field that holds the message, or null if it has none that is text. */
  public @Nullable FieldPath messageField() {
    for (FieldPath path : roles.in(fields).message()) {
      if (path.in(fields) instanceof Text) {
        return path;
      }
    }
    return null;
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

  public void setRow(Row newRow) {
    row = newRow;
  }

  /** What scripts tracked for this event, kept until its span is known. */
  public @Nullable List<Tracked> tracked() {
    return tracked;
  }

  /** Moves what was tracked for another event to this one. */
  public void takeOverTracked(Event other) {
    if (other.tracked != null) {
      other.tracked.forEach(this::addTracked);
      other.tracked = null;
    }
  }

  public void addTracked(Tracked entry) {
    if (tracked == null) {
      tracked = new ArrayList<>(4);
    }
    tracked.add(entry);
  }

  @Override
  public String place() {
    if (row != null) {
      return row.describe(fields);
    }
    return origin.at(lineRead).place() + (item.isEmpty() ? "" : " " + item);
  }

  @Override
  public long position() {
    return lineRead == 0 ? Long.MAX_VALUE : origin.at(lineRead).position();
  }
}
