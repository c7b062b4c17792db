package dev.weir.event;

import static dev.weir.event.Nothing.MISSING;

import dev.weir.time.Strftime;
import dev.weir.time.TimeReader;
import dev.weir.time.TimeSettings;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where events came from, and how their time and level are read there. */
public final class Origin {
  /**
   * What holds for every origin in a run.
   *
   * @param printZone the zone that times print in
   */
  public record Reading(
      TimeSettings times,
      @Nullable FieldPath timeField,
      @Nullable FieldPath levelField,
      ZoneId printZone) {}

  /** Hears of each time that was too ambiguous to read. */
  public interface DoubtListener {
    void doubted(Event event, TimeReader.Ambiguity doubt, String text);
  }

  private static final List<String> WRAPPED_TIME_NAMES =
      List.of("$date", "$numberLong", "repr", "iso", "utc", "date", "timestamp");
  private static final List<String> SECOND_NAMES =
      List.of("seconds", "epochSecond", "secs_since_epoch");
  private static final List<String> NANO_NAMES =
      List.of("nanos", "nanoOfSecond", "nano", "nanos_since_epoch");

  private final @Nullable String filename;
  private final LongSupplier linesSkipped;
  private final Reading reading;
  private final TimeReader times;
  private final DoubtListener doubts;
  private final FieldPath @Nullable [] timeField;
  private final FieldPath @Nullable [] levelField;
  private TimeReader.@Nullable Ambiguity doubt;
  private String doubtedText = "";

  /**
   * @param filename null for standard input
   * @param linesSkipped how many lines come before the first that is read
   */
  public Origin(
      @Nullable String filename,
      LongSupplier linesSkipped,
      Reading reading,
      Supplier<Instant> lastChange,
      DoubtListener doubts) {
    this.filename = filename;
    this.linesSkipped = linesSkipped;
    this.reading = reading;
    this.doubts = doubts;
    this.times = new TimeReader(reading.times(), lastChange);
    this.timeField = reading.timeField() == null ? null : new FieldPath[] {reading.timeField()};
    this.levelField = reading.levelField() == null ? null : new FieldPath[] {reading.levelField()};
  }

  public @Nullable String filename() {
    return filename;
  }

  /** How reports name the n-th line that was read. */
  public String place(long line) {
    return (filename == null ? "stdin" : filename) + ":" + lineNumber(line);
  }

  long lineNumber(long lineRead) {
    return lineRead == 0 ? 0 : linesSkipped.getAsLong() + lineRead;
  }

  /** Whether any of the fields that could hold the time does. */
  public boolean hasTime(Fields fields) {
    for (FieldPath path : timeField == null ? Role.TIME.candidates(fields) : timeField) {
      if (timeOf(path.in(fields)) != null) {
        return true;
      }
    }
    return false;
  }

  public ZoneId printZone() {
    return reading.printZone();
  }

  /** The time that a value spells, or null. */
  public @Nullable Instant timeOf(Value value) {

    if (value instanceof DateTime time) {
      return time.instant();
    }
    if (value instanceof Fields parts) {
      return timeInParts(parts);
    }
    return value instanceof Text || value instanceof Num || value instanceof BigInt
        ? read(value.toString())
        : null;
  }

  /** The time that a text spells in the given pattern, or else in a usual way; or null. */
  public @Nullable Instant timeOf(String text, Strftime pattern) {
    return times.withFormat(pattern).read(text);
  }

  /** Finds the event's time in its fields, and tells the event. */
  void readTime(Event event) {
    Fields fields = event.fields();
    doubt = null;
    FieldPath[] candidates = timeField == null ? Role.TIME.candidates(fields) : timeField;
    for (FieldPath path : candidates) {
      Value value = path.in(fields);
      String combined = candidates.length > 1 ? withDate(value, candidates, fields) : null;
      Instant time = combined == null ? timeOf(value) : read(combined);
      if (time != null) {
        event.setTime(time, path);
        // A bare time of day may be a duration, so a field with a date is better.
        if (combined != null || !isTimeOfDay(value)) {
          return;
        }
      }
      if (doubt != null && combined != null) {
        break;
      }
    }
    // Only a time as it was read is reported, and so once.
    TimeReader.Ambiguity doubt = this.doubt;
    if (doubt != null
        && event.knownTime() == null
        && !fields.isChanged()
        && event.form() != Form.MADE) {
      doubts.doubted(event, doubt, doubtedText);
    }
  }

  /** Finds the event's level in its fields, and tells the event. */
  void readLevel(Event event) {
    for (FieldPath path : levelField == null ? Role.LEVEL.candidates(event.fields()) : levelField) {
      Level level = Level.of(path, path.in(event.fields()));
      if (level != null) {
        event.setLevel(level, path);
        return;
      }
    }
    // Serilog's compact format leaves the level out when it is Information.
    if (levelField == null
        && event.knownLevel() == null
        && event.fields().has("@t")
        && !event.fields().has("@l")) {
      event.setLevel(Level.INFO, null);
    }
  }

  private static boolean isTimeOfDay(Value value) {
    return value instanceof Text clock
        && clock.value().length() > 3
        && (clock.value().charAt(1) == ':' || clock.value().charAt(2) == ':');
  }

  /** Joins a time of day to the date that another field holds. */
  private static @Nullable String withDate(Value value, FieldPath[] candidates, Fields fields) {
    if (!isTimeOfDay(value)) {
      return null;
    }
    for (FieldPath path : candidates) {
      if (path.text().equalsIgnoreCase("date") && !path.in(fields).isAbsent()) {
        return path.in(fields) + " " + value;
      }
    }
    return null;
  }

  private @Nullable Instant timeInParts(Fields parts) {
    Value seconds = firstOf(parts, SECOND_NAMES);
    if (Numbers.numeric(seconds) != null) {
      Instant whole = timeOf(seconds);
      double nanos = Numbers.toDouble(firstOf(parts, NANO_NAMES));
      return whole != null && nanos > 0 && nanos < 1e9 ? whole.plusNanos((long) nanos) : whole;
    }
    Value wrapped = firstOf(parts, WRAPPED_TIME_NAMES);
    // PHP writes a local time with its zone beside it.
    return wrapped instanceof Text local && parts.get("timezone") instanceof Text zone
        ? read(local.value() + " " + zone.value())
        : timeOf(wrapped);
  }

  private static Value firstOf(Fields fields, List<String> names) {
    Value found = MISSING;
    for (int i = 0; i < names.size() && found == MISSING; i++) {
      found = fields.get(names.get(i));
    }
    return found;
  }

  private @Nullable Instant read(String text) {
    Instant time = times.read(text);
    if (time == null && times.doubt() != null) {
      doubt = times.doubt();
      doubtedText = text;
    }
    return time;
  }
}
