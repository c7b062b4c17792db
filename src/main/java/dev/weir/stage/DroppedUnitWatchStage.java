package dev.weir.stage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.logformat.LogFormat;
import dev.weir.logformat.LogFormats;
import dev.weir.logformat.RecordParser;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.Text;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Stands ahead of a {@code --parse} whose regex ends in a number, and that a check depends on. It
 * fails the run if that number came with two units, which the regex leaves out, or starts a longer
 * time.
 *
 * @param withUnit the same format, which also reads what follows the number
 */
record DroppedUnitWatchStage(FieldPath field, LogFormat withUnit) implements WatchStage {
  private static final Pattern ENDS_IN_NUMBER =
      Pattern.compile(
          "\\(\\?<\\w++>(?:\\\\d|\\[(?:\\\\d|0-9|[.,])++]|\\\\\\.|[+*?]|\\(\\?:|\\))++(?<=\\))$");
  private static final String UNIT = "unitAfterNumber";
  private static final String ANY_UNIT =
      "(?<"
          + UNIT
          + ">:\\d\\d (?:min|h)\\b|[hm]\\d| ?(?:[nµum]?s|secs?|seconds?|m|mins?|minutes?|h|hours?|[kKMGT]?i?B)(?![A-Za-z]))";

  /** A summary such as k6's picks each number's unit by its size, and may have only one match. */
  private static final Pattern PAIR_IN_MILLISECONDS = Pattern.compile("=[\\d.]++ms\\b");

  /** The format that also reads the unit, or null if this one does not end in a number. */
  static @Nullable String formatWithUnit(String format) {
    return format.startsWith(LogFormats.REGEX) && ENDS_IN_NUMBER.matcher(format).find()
        ? format + ANY_UNIT
        : null;
  }

  private static String singular(String unit) {
    return unit.replaceFirst("(?<=...)s$", "");
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    RecordParser parser = withUnit.newParser(null);
    return new Stage(next) {
      private final Map<String, String> firstPlaces = new LinkedHashMap<>();

      @Override
      public void accept(Event event) {
        Fields found =
            firstPlaces.size() < 2 && ParseStage.valueOf(field, event) instanceof Text text
                ? parser.parse(text.value().getBytes(UTF_8)).found()
                : null;
        if (found != null && found.has(UNIT)) {
          String unit = singular(found.get(UNIT).toString().strip());
          firstPlaces.putIfAbsent(unit, event.place());
          if (unit.equals("s") && PAIR_IN_MILLISECONDS.matcher(event.line()).find()) {
            firstPlaces.putIfAbsent("ms", event.place());
          }
        }
        next.accept(event);
      }

      @Override
      public void end() {
        // A digit shows that the number is only the first part of a time, as in 7m12s or 12:41 min.
        String cut =
            firstPlaces.entrySet().stream()
                .filter(unit -> unit.getKey().matches(".*\\d.*"))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(null);
        if (cut != null) {
          context
              .checks()
              .failUnsound(
                  "--parse reads only the first part of a time ("
                      + cut
                      + "); take all of it, and read it with parse_duration(x)");
        } else if (firstPlaces.size() > 1) {
          context
              .checks()
              .failUnsound(
                  "--parse leaves out its last number's unit, which came as %s; take the number with its unit, as in (?<x>\\S+), and read a time with parse_duration(x)"
                      .formatted(
                          firstPlaces.entrySet().stream()
                              .map(unit -> unit.getKey() + " (" + unit.getValue() + ")")
                              .collect(Collectors.joining(" and as "))));
        }
        next.end();
      }
    };
  }
}
