package dev.weir.event;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The one table of the names that logs give to their time, level and message, likeliest first. */
public enum Role {
  TIME(
      "timestamp ts time @timestamp _time @t datetime date asctime created_at createdAt t window_start"
          + " __REALTIME_TIMESTAMP timeUnixNano time_unix_nano timeMillis instant eventTime event_time"
          + " time_iso8601 time_local StartUTC start_time TimeGenerated TimeCreated log_time logtime"
          + " date_time _ts record.time"),
  LEVEL(
      "level severity lvl levelname log.level @l SeverityText PRIORITY level_name log_level loglevel"
          + " severity_text error_severity @level LevelDisplayName record.level SeverityNumber"
          + " severity_number s"),
  MESSAGE(
      "message msg @m log line @message @mt short_message RenderedMessage MessageTemplate"
          + " textPayload jsonPayload.message body fields.message record.message event");

  private record Entry(Role role, int rank, String within) {}

  private static final Map<String, List<Entry>> BY_FIELD_NAME = new HashMap<>();

  static {
    for (Role role : values()) {
      int rank = 0;
      for (String name : role.names()) {
        register(name, new Entry(role, rank, ""));
        int dot = name.indexOf('.');
        if (dot > 0) {
          register(name.substring(0, dot), new Entry(role, rank, name.substring(dot)));
        }
        rank++;
      }
    }
  }

  private final String names;

  Role(String names) {
    this.names = names;
  }

  public List<String> names() {
    return List.of(names.split(" ", -1));
  }

  /** The paths in {@code fields} that may play this role. Do not change the array. */
  public FieldPath[] candidates(Fields fields) {
    return fields.shape().candidates(this);
  }

  /** The path of the message, or null if the event has none that is text. */
  public static @Nullable FieldPath messageIn(Fields fields) {
    for (FieldPath path : MESSAGE.candidates(fields)) {
      if (path.in(fields) instanceof Text) {
        return path;
      }
    }
    return null;
  }

  /** For each role, the paths that a shape offers. */
  static Map<Role, FieldPath[]> candidatesIn(Shape shape) {
    Map<Role, FieldPath[]> found = new EnumMap<>(Role.class);
    for (Role role : values()) {
      NavigableMap<Long, FieldPath> ranked = new TreeMap<>();
      for (int slot = 0; slot < shape.size(); slot++) {
        String name = shape.name(slot);
        for (Entry entry :
            BY_FIELD_NAME.getOrDefault(
                name.toLowerCase(Locale.ROOT).replace(' ', '_'), List.of())) {
          // MongoDB's one-letter name would be too bold a guess in any other log.
          if (entry.role == role && (!name.equalsIgnoreCase("s") || shape.slotOf("ctx") >= 0)) {
            ranked.put((long) entry.rank << 32 | slot, new FieldPath(name + entry.within));
          }
        }
      }
      found.put(role, ranked.values().toArray(new FieldPath[0]));
    }
    return found;
  }

  private static void register(String name, Entry entry) {
    String key = name.toLowerCase(Locale.ROOT);
    List<Entry> entries = new ArrayList<>(BY_FIELD_NAME.getOrDefault(key, List.of()));
    entries.add(entry);
    BY_FIELD_NAME.put(key, entries);
  }
}
