package dev.weir.event;

import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.Shape;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Which fields hold an event's time, level and message, by the names that its format uses. */
public final class Roles {
  /**
   * The fields of one shape that may play each role, likeliest first. Do not change the arrays.
   *
   * @param impliedLevel gives the level of an event that has no field for one, or null
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Candidates(
      FieldPath[] time,
      FieldPath[] level,
      FieldPath[] message,
      Function<Fields, @Nullable Level> impliedLevel,
      LevelScale scale) {}

  /** A program's own use of a general format, known by the names of its fields. */
  private record Dialect(Predicate<Shape> marks, Roles roles) {}

  /** The names that many logs use. A format's own are tried before these. */
  public static final Roles COMMON =
      new Roles(
          new FieldNames(
              "@timestamp @t timestamp ts time _time datetime date asctime created_at createdAt t"
                  + " window_start __REALTIME_TIMESTAMP timeUnixNano time_unix_nano timeMillis"
                  + " instant eventTime event_time time_iso8601 time_local StartUTC start_time"
                  + " TimeGenerated TimeCreated log_time logtime date_time date_and_time _ts record.time info.ts"),
          new FieldNames(
              "@l level severity lvl levelname log.level SeverityText level_name log_level sev"
                  + " loglevel severity_text error_severity @level LevelDisplayName record.level jsonPayload.level info.level"
                  + " SeverityNumber severity_number levelno level_number"),
          new FieldNames(
              "message msg @m log line @message @mt short_message RenderedMessage MessageTemplate"
                  + " textPayload jsonPayload.message body fields.message record.message info.msg event "
                  + Meta.MESSAGE),
          fields -> null,
          "",
          LevelScale.USUAL,
          List.of());

  private static final FieldPath LEVEL = new FieldPath("level");

  private final FieldNames time;
  private final FieldNames level;
  private final FieldNames message;
  private final Function<Fields, @Nullable Level> impliedLevel;
  private final String impliedBy;
  private final LevelScale scale;
  private final List<Dialect> dialects;

  private final Map<String, Roles> forItems = new ConcurrentHashMap<>();
  private final Function<Shape, Candidates> search = this::search;

  private Roles(
      FieldNames time,
      FieldNames level,
      FieldNames message,
      Function<Fields, @Nullable Level> impliedLevel,
      String impliedBy,
      LevelScale scale,
      List<Dialect> dialects) {
    this.time = time;
    this.level = level;
    this.message = message;
    this.impliedLevel = impliedLevel;
    this.impliedBy = impliedBy;
    this.scale = scale;
    this.dialects = dialects;
  }

  /** These roles, with a format's own names tried first. Each list has spaces between its names. */
  public Roles withOwn(String times, String levels, String messages) {
    return new Roles(
        time.after(times),
        level.after(levels),
        message.after(messages),
        impliedLevel,
        impliedBy,
        scale,
        dialects);
  }

  /** These roles, for a format in which any other level name is the user's own data. */
  public Roles withOnlyLevel(String levels) {
    return new Roles(
        time, new FieldNames(levels), message, impliedLevel, impliedBy, scale, dialects);
  }

  /** These roles, for a format that has its own numbers for levels. */
  public Roles withScale(LevelScale own) {
    return new Roles(time, level, message, impliedLevel, impliedBy, own, dialects);
  }

  /** These roles, for a format in which the value of {@code field} implies a level. */
  public Roles withImpliedLevel(String field, Function<Value, @Nullable Level> implied) {
    return withImpliedLevel(field, (value, fields) -> implied.apply(value));
  }

  /** As {@link #withImpliedLevel(String, Function)}, where the other fields have a say too. */
  public Roles withImpliedLevel(String field, BiFunction<Value, Fields, @Nullable Level> implied) {
    return new Roles(
        time,
        level,
        message,
        fields -> fields.has(field) ? implied.apply(fields.get(field), fields) : null,
        field,
        scale,
        dialects);
  }

  /** These roles, except for the events that have the marks of a dialect. The first added wins. */
  public Roles withDialect(Predicate<Shape> marks, Roles roles) {
    List<Dialect> all = new ArrayList<>(dialects);
    all.add(new Dialect(marks, roles));
    return new Roles(time, level, message, impliedLevel, impliedBy, scale, all);
  }

  /** The roles of {@code fields}, in which the time and level of {@code item} outrank others. */
  Roles preferring(Fields item, Fields fields) {
    Roles base = dialectOf(fields.shape());
    StringBuilder times = new StringBuilder();
    for (FieldPath field : in(item).time) {
      times.append(nameOf(field)).append(' ');
    }
    FieldPath ownLevel = levelField(item);
    String levels = ownLevel == null ? "" : nameOf(ownLevel);
    // They are shared, because each shape remembers what it found for each instance.
    return base.forItems.computeIfAbsent(
        times + "\n" + levels,
        unused -> {
          Roles timed = base.withOwn(times.toString().strip(), "", "");
          return levels.isEmpty() ? timed : timed.withOnlyLevel(levels);
        });
  }

  private static String nameOf(FieldPath field) {
    return field.text().replace(' ', '_');
  }

  /** Every name that can decide an event's time. */
  public Set<String> timeNames() {
    Set<String> names = new LinkedHashSet<>(time.list());
    dialects.forEach(dialect -> names.addAll(dialect.roles.timeNames()));
    return names;
  }

  /** Every name that an event's message can have. */
  public Set<String> messageNames() {
    Set<String> names = new LinkedHashSet<>(message.list());
    dialects.forEach(dialect -> names.addAll(dialect.roles.messageNames()));
    return names;
  }

  /** Every name that can decide an event's level. */
  public Set<String> levelNames() {
    Set<String> names = new LinkedHashSet<>(level.list());
    if (!impliedBy.isEmpty()) {
      names.add(impliedBy);
    }
    dialects.forEach(dialect -> names.addAll(dialect.roles.levelNames()));
    return names;
  }

  /** Whether this field implies the level in all of the format, and not only in a dialect. */
  public boolean takesLevelFrom(String field) {
    return impliedBy.equals(field);
  }

  /** The level that the fields hold or imply, or null. */
  public @Nullable Level levelOf(Fields fields) {
    FieldPath field = levelField(fields);
    return field == null ? in(fields).impliedLevel.apply(fields) : levelIn(field, fields);
  }

  /** The level that one field stands for, as a word or as a number; or null. */
  @Nullable Level levelIn(FieldPath field, Fields fields) {
    Candidates own = in(fields);
    Level level = own.scale.levelOf(field, field.in(fields));
    boolean mayBeDefault =
        (level == Level.INFO || level == Level.WARN)
            && own.scale == LevelScale.JOURNAL
            && !field.equals(LEVEL);
    Level implied = mayBeDefault ? own.impliedLevel.apply(fields) : null;
    return implied == null ? level : implied;
  }

  /** The field that holds the level, or null. A word outranks a number. */
  @Nullable FieldPath levelField(Fields fields) {
    // A stage that sets "level" means it, whatever the format calls its own field.
    if (fields.isAssigned(LEVEL.text()) && levelIn(LEVEL, fields) != null) {
      return LEVEL;
    }
    FieldPath numbered = null;
    for (FieldPath field : in(fields).level) {
      Value value = field.in(fields);
      if (Level.spelledBy(value) != null) {
        return field;
      }
      if (numbered == null && levelIn(field, fields) != null) {
        numbered = field;
      }
    }
    return numbered;
  }

  Candidates in(Fields fields) {
    return in(fields.shape());
  }

  /** The field that is tried first for the level of such events, or null if none could hold it. */
  public @Nullable FieldPath firstLevelCandidate(Shape shape) {
    FieldPath[] candidates = in(shape).level;
    return candidates.length == 0 ? null : candidates[0];
  }

  Candidates in(Shape shape) {
    return shape.memoized(search);
  }

  private Candidates search(Shape shape) {
    Roles own = dialectOf(shape);
    return new Candidates(
        own.time.in(shape),
        own.level.in(shape),
        own.message.in(shape),
        own.impliedLevel,
        own.scale);
  }

  private Roles dialectOf(Shape shape) {
    for (Dialect dialect : dialects) {
      if (dialect.marks.test(shape)) {
        return dialect.roles.dialectOf(shape);
      }
    }
    return this;
  }
}
