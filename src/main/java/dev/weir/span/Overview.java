package dev.weir.span;

import dev.weir.aggregate.expression.Keys;
import dev.weir.event.Event;
import dev.weir.event.Level;
import dev.weir.text.Words;
import dev.weir.value.DateTime;
import dev.weir.value.Fields;
import dev.weir.value.Nothing;
import dev.weir.value.Text;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a row of {@code --patterns} says of its events. Their order makes no difference to it. */
final class Overview {
  static final List<String> NAMES = List.of("level", "first", "last", "example");
  private static final int LONGEST_EXAMPLE = 1000;

  private final Timeline timeline = new Timeline();
  private @Nullable Level level;
  private @Nullable Instant first;
  private @Nullable Instant last;

  /** The earliest message, or the first in the alphabet among those of one time. */
  private @Nullable String example;

  void add(Event event, Keys keys) {
    Instant time = event.time();
    if (time != null) {
      timeline.add(time.toEpochMilli(), 1);
    }
    add(event.level(), time, time, isLater(time, first) ? null : keys.messageOf(event));
  }

  void merge(Overview other) {
    timeline.merge(other.timeline);
    add(other.level, other.first, other.last, isLater(other.first, first) ? null : other.example);
  }

  /** Has its sparkline cover the same time as that of {@code all}, which has its events too. */
  void alignTo(Overview all) {
    timeline.alignTo(all.timeline);
  }

  void putInto(Fields row, ZoneId zone, boolean withTrend) {
    if (!row.has("level")) {
      row.put("level", level == null ? Nothing.NO_RESULT : new Text(level.toString()));
    }
    row.put("first", first == null ? Nothing.NO_RESULT : new DateTime(first, zone));
    row.put("last", last == null ? Nothing.NO_RESULT : new DateTime(last, zone));
    row.put(
        "example",
        example == null
            ? Nothing.NO_RESULT
            : new Text(Words.abridge(example.lines().findFirst().orElse(""), LONGEST_EXAMPLE)));
    if (withTrend && first != null) {
      row.put("trend", new Text(timeline.sparkline()));
    }
  }

  private void add(
      @Nullable Level other,
      @Nullable Instant from,
      @Nullable Instant to,
      @Nullable String message) {
    if (other != null && (level == null || other.compareTo(level) > 0)) {
      level = other;
    }
    if (message != null
        && (example == null || isLater(first, from) || message.compareTo(example) < 0)) {
      example = message;
    }
    if (isLater(first, from)) {
      first = from;
    }
    if (to != null && (last == null || to.isAfter(last))) {
      last = to;
    }
  }

  /** No time counts as later than any. */
  private static boolean isLater(@Nullable Instant one, @Nullable Instant other) {
    return other != null && (one == null || one.isAfter(other));
  }
}
