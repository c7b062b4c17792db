package dev.weir.logformat.definition;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.text.Bytes;
import dev.weir.time.Strftime;
import dev.weir.time.Timestamp;
import dev.weir.value.Fields;
import dev.weir.value.Num;
import dev.weir.value.Numbers;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fields that a definition makes from those that a line holds. */
final class Derivations {
  private record Inside(String field, List<LinePattern> patterns) {}

  /**
   * @param pieces text and names of fields by turns, starting with text
   */
  private record Joined(String field, List<String> pieces) {}

  private final List<Inside> inside = new ArrayList<>();
  private final List<Joined> joined = new ArrayList<>();
  private final List<String> durations;
  private final String unit;
  private final String started;
  private final List<String> times;
  private final String timeSpelling;
  private volatile @Nullable Strftime timeFormat;

  Derivations(Settings settings, ValueSyntax syntax) {
    for (String field : settings.keysOf("inside")) {
      inside.add(new Inside(field, settings.patterns("inside." + field, syntax)));
    }
    for (Map.Entry<String, String> entry : settings.table("joined").entrySet()) {
      List<String> pieces = List.of(entry.getValue().replace('>', '<').split("<", -1));
      if (pieces.size() % 2 == 0 || pieces.size() == 1) {
        throw settings.wrong("joined." + entry.getKey(), "write it like '<date>T<time>Z'");
      }
      joined.add(new Joined(entry.getKey(), pieces));
    }
    durations = settings.list("duration");
    unit = settings.choice("duration_unit", "s", "ms", "us", "ns", "s-if-decimal");
    started = settings.text("started", "");
    times = settings.list("time").isEmpty() ? List.of("timestamp") : settings.list("time");
    timeSpelling = settings.text("time_format", "");
  }

  /** Gives false if the record's time is not in its format's spelling. */
  boolean addTo(Fields fields) {
    for (Inside each : inside) {
      addInside(each, fields);
    }
    for (Joined each : joined) {
      join(each, fields);
    }
    if (!durations.isEmpty() && !fields.has("ms")) {
      addDuration(fields);
    }
    return timeSpelling.isEmpty() || times.stream().allMatch(field -> respell(field, fields));
  }

  private static void addInside(Inside inside, Fields fields) {
    if (!(fields.get(inside.field) instanceof Text value)) {
      return;
    }
    byte[] text = value.value().getBytes(UTF_8);
    for (LinePattern pattern : inside.patterns) {
      Fields found = pattern.match(text, 0);
      for (int slot = 0; found != null && slot < found.slots(); slot++) {
        if (found.isPresent(slot) && !fields.has(found.name(slot))) {
          fields.put(found.name(slot), found.value(slot));
        }
      }
    }
  }

  private static void join(Joined joined, Fields fields) {
    List<String> pieces = joined.pieces;
    StringBuilder text = new StringBuilder(pieces.get(0));
    for (int i = 1; i < pieces.size(); i += 2) {
      if (!fields.has(pieces.get(i))) {
        return;
      }
      text.append(fields.get(pieces.get(i))).append(pieces.get(i + 1));
    }
    fields.put(joined.field, new Text(text.toString()));
    for (int i = 1; i < pieces.size(); i += 2) {
      if (!pieces.get(i).equals(joined.field)) {
        fields.remove(pieces.get(i));
      }
    }
  }

  /** Servers write -1 for a step that was never reached, so a negative part is left out. */
  private void addDuration(Fields fields) {
    double millis = 0;
    for (String field : durations) {
      Value value = fields.get(field);
      double part = Numbers.toDouble(value);
      if (!value.isNumber() || part < 0) {
        // The other parts of a request that timed out would make it look quick.
        addTimeSinceStart(fields);
        return;
      }
      millis += part * millisPerUnit(value);
    }
    // Rounding to nanoseconds removes the error of binary fractions.
    fields.put("ms", new Num(Math.rint(millis * 1e6) / 1e6));
  }

  private void addTimeSinceStart(Fields fields) {
    if (fields.get(started) instanceof Text start && fields.get(times.get(0)) instanceof Text end) {
      try {
        Duration took = Duration.between(Instant.parse(start.value()), Instant.parse(end.value()));
        fields.put("ms", new Num(took.toNanos() / 1e6));
      } catch (DateTimeException | ArithmeticException e) {
        // The record keeps the times as they are, and has no duration.
      }
    }
  }

  private double millisPerUnit(Value value) {
    return switch (unit) {
      case "s" -> 1000;
      case "ms" -> 1;
      case "us" -> 1e-3;
      case "ns" -> 1e-6;
      default -> value.toString().contains(".") ? 1000 : 1;
    };
  }

  /** Rewrites a time so that it can be read in only one way. One that does not fit is kept. */
  private boolean respell(String field, Fields fields) {
    Strftime format = timeFormat;
    if (format == null) {
      format = Strftime.forReading(timeSpelling);
      timeFormat = format;
    }
    byte[] text = fields.get(field).toString().getBytes(UTF_8);
    Timestamp time = fields.has(field) ? format.scan(text, 0) : null;
    if (time != null && time.end() == text.length) {
      fields.put(field, new Text(time.spelled()));
      return true;
    }
    // A date that starts with its year has only one reading, whatever the format says.
    return !fields.has(field) || Bytes.skipDigits(text, 0) == "2024".length();
  }
}
