package dev.weir.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.diagnostic.UsageError;
import dev.weir.event.FieldPath;
import dev.weir.event.Origin;
import dev.weir.parse.InputFormat;
import dev.weir.parse.Multiline;
import dev.weir.pipeline.Environment;
import dev.weir.pipeline.InputPlan;
import dev.weir.stage.TimeRangeStage;
import dev.weir.text.TextPattern;
import dev.weir.time.Durations;
import dev.weir.time.Strftime;
import dev.weir.time.TimeReader;
import dev.weir.time.TimeSettings;
import java.nio.charset.Charset;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Plans what is read, and how its times and levels are found. */
final class InputPlanner {
  private static final int MOST_USEFUL_THREADS = 6;

  private InputPlanner() {}

  static InputPlan plan(
      Options options, Environment environment, ZoneId printZone, boolean spansByTimestamp) {
    ZoneId localZone = environment.clock().getZone();
    ZoneId inputZone = options.read(Flag.INPUT_TZ, option -> option.zone(localZone), localZone);
    Option year = options.last(Flag.INPUT_YEAR);
    Option spelling = options.last(Flag.TS_FORMAT);
    TimeSettings times =
        new TimeSettings(
            inputZone,
            year == null ? null : year(year),
            spelling == null ? null : timeFormat(spelling));
    InputFormat format = format(options).withTimes(times.format());
    if (options.has(Flag.MULTILINE) && format.hasHeader()) {
      throw new UsageError(
          "--multiline does not apply to " + format + ", whose quotes say where a row ends");
    }
    if (Collections.frequency(options.files(), "-") > 1) {
      throw new UsageError("- is given twice, but standard input can be read only once");
    }
    return new InputPlan(
        options.files().isEmpty() ? List.of("-") : options.files(),
        format,
        options.read(Flag.MULTILINE, InputPlanner::multiline, Multiline.DEFAULT),
        options.read(Flag.ENCODING, InputPlanner::encoding, UTF_8),
        new Origin.Reading(
            times,
            path(options.last(Flag.TS_FIELD)),
            path(options.last(Flag.LEVEL_FIELD)),
            printZone),
        range(options, times, environment.clock().instant()),
        options.files().size() > 1
            && (spansByTimestamp || options.last(Flag.INTERLEAVE, Flag.FOLLOW) != null),
        options.has(Flag.FOLLOW),
        options.read(Flag.TAIL, option -> option.count(0), -1L),
        threads(options, environment));
  }

  private static InputFormat format(Options options) {
    Option option = options.last(Flag.INPUT_FORMAT, Flag.JSON_INPUT);
    if (option == null || option.flag() == Flag.JSON_INPUT) {
      return option == null ? InputFormat.AUTO : InputFormat.JSON;
    }
    return option.inputFormat(option.value());
  }

  private static TimeRangeStage.@Nullable Range range(
      Options options, TimeSettings times, Instant now) {
    if (options.last(Flag.SINCE, Flag.UNTIL) == null) {
      return null;
    }
    // A time that is typed is in the zone that the user asked to see, or else in the log's.
    ZoneId zone =
        options.has(Flag.INPUT_TZ)
            ? times.zone()
            : options.read(Flag.TZ, option -> option.zone(times.zone()), times.zone());
    TimeReader reader =
        new TimeReader(new TimeSettings(zone, times.year(), times.format()), () -> now);
    Instant since = options.read(Flag.SINCE, option -> bound(option, reader, now), Instant.MIN);
    Instant until = options.read(Flag.UNTIL, option -> bound(option, reader, now), Instant.MAX);
    if (!since.isBefore(until)) {
      throw new UsageError(
          "--since (" + since + ") is not before --until (" + until + "), so no event could pass");
    }
    return new TimeRangeStage.Range(since, until);
  }

  private static Instant bound(Option option, TimeReader reader, Instant now) {
    long back =
        option.value().equals("now")
            ? 0
            : Durations.wholeMillis(option.value().replaceAll("^-| ago$", ""));
    Instant time = back >= 0 ? now.minusMillis(back) : reader.read(option.value());
    if (time == null) {
      throw option.bad(
          (reader.doubt() == null || reader.doubt() == TimeReader.Ambiguity.SPELLING
                  ? ""
                  : "this is ambiguous; ")
              + "give a time such as 2024-01-15T10:00:00Z, a date such as 2024-01-15, or a duration back from now such as 15m");
    }
    return time;
  }

  private static int threads(Options options, Environment environment) {
    // One thread runs the stages, and only --parallel can keep many more busy.
    long usual =
        options.has(Flag.PARALLEL)
            ? environment.processors()
            : Math.min(environment.processors(), MOST_USEFUL_THREADS);
    return (int)
        Math.min(
            options.read(Flag.THREADS, option -> option.count(1), usual),
            4L * environment.processors());
  }

  private static Multiline multiline(Option option) {
    return switch (option.value()) {
      case "off" -> Multiline.OFF;
      case "indent" -> Multiline.INDENT;
      default -> Multiline.startingAt(option.pattern(option.value(), TextPattern::byLine));
    };
  }

  private static Charset encoding(Option option) {
    try {
      return Charset.forName(option.value().replaceFirst("(?i)^latin-", "latin"));
    } catch (IllegalArgumentException unknown) {
      throw option.bad(
          "there is no such encoding; give one like windows-1252, latin1, utf-16le or shift_jis");
    }
  }

  private static int year(Option option) {
    if (!option.value().matches("[1-9]\\d{3}")) {
      throw option.bad("give a year of four digits");
    }
    return Integer.parseInt(option.value());
  }

  private static Strftime timeFormat(Option option) {
    if (!option.value().contains("%")) {
      throw option.bad("give a strftime pattern, such as '%d/%m/%Y %H:%M:%S'");
    }
    try {
      return Strftime.forReading(option.value());
    } catch (IllegalArgumentException e) {
      throw option.bad(Objects.toString(e.getMessage()));
    }
  }

  private static @Nullable FieldPath path(@Nullable Option option) {
    return option == null ? null : new FieldPath(option.value());
  }
}
