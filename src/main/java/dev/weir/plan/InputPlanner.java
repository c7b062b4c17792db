package dev.weir.plan;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.diagnostic.UsageError;
import dev.weir.event.EventSettings;
import dev.weir.event.Roles;
import dev.weir.event.TimeFinder;
import dev.weir.framing.Multiline;
import dev.weir.framing.ReadSettings;
import dev.weir.logformat.LogFormat;
import dev.weir.logformat.LogFormats;
import dev.weir.option.Flag;
import dev.weir.option.Option;
import dev.weir.option.Options;
import dev.weir.script.syntax.Globals;
import dev.weir.source.Listing;
import dev.weir.stage.PlanContext;
import dev.weir.system.Environment;
import dev.weir.text.TextPattern;
import dev.weir.time.Strftime;
import dev.weir.time.TimeParser;
import dev.weir.time.TimeSettings;
import dev.weir.value.FieldPath;
import java.nio.charset.Charset;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Plans what is read, and how its times and levels are found. */
final class InputPlanner {
  private static final int MOST_USEFUL_THREADS = 6;

  private InputPlanner() {}

  /** What the stages need to know of the input while they are planned. */
  static PlanContext context(
      Options options, Globals globals, FormatPlanner.Formats formats, Environment environment) {
    TimeSettings times = times(options, environment);
    // A time on the command line is in the zone of --input-tz, else of --tz, else of the machine.
    Supplier<ZoneId> typedZone =
        options.has(Flags.INPUT_TZ) ? times.zones() : zone(options, Flags.TZ, times.zones());
    return new PlanContext(
        options,
        globals,
        environment.workingFolder(),
        environment.clock().instant(),
        new TimeSettings(typedZone, times.year(), times.format()),
        namesOf(options.last(Flags.TS_FIELD), Roles::timeNames, formats.all()),
        namesOf(options.last(Flags.LEVEL_FIELD), Roles::levelNames, formats.all()),
        false);
  }

  static InputPlan plan(
      Options options,
      FormatPlanner.Formats formats,
      Environment environment,
      ZoneId printZone,
      boolean spansByTimestamp) {
    TimeSettings times = times(options, environment);
    LogFormat format = formats.chosen();
    if (options.has(Flags.MULTILINE) && format.framing().isTable()) {
      throw new UsageError(
          "--multiline does not apply to " + format + ", whose quotes say where a row ends");
    }
    if (Collections.frequency(options.files(), "-") > 1) {
      throw new UsageError("- is given twice, but standard input can be read only once");
    }
    boolean merges = spansByTimestamp || options.last(Flags.INTERLEAVE, Flags.FOLLOW) != null;
    return new InputPlan(
        options.files().isEmpty() ? List.of("-") : options.files(),
        new ReadSettings(
            format,
            options.read(Flags.MULTILINE, InputPlanner::multiline, Multiline.DEFAULT),
            times.format(),
            formats.added()),
        encoding(options),
        new EventSettings(
            new TimeFinder(new TimeParser(times), path(options.last(Flags.TS_FIELD))),
            path(options.last(Flags.LEVEL_FIELD)),
            printZone),
        merges,
        options.has(Flags.INTERLEAVE) || (merges && namesSeveral(options.files(), environment)),
        options.has(Flags.FOLLOW),
        options.read(Flags.TAIL, option -> option.count(0), -1L),
        options.read(Flags.TIMEOUT, option -> option.duration(0), -1L),
        environment.variables().getOrDefault("WEIR_PLAIN_PATHS", "").isEmpty(),
        threads(options, environment));
  }

  private static boolean namesSeveral(List<String> files, Environment environment) {
    return files.size() == 1
        ? Listing.standsForMany(files.get(0), environment.workingFolder())
        : !files.isEmpty();
  }

  private static Supplier<ZoneId> zone(Options options, Flag flag, Supplier<ZoneId> local) {
    Option option = options.last(flag);
    if (option == null) {
      return local;
    }
    ZoneId named = option.zone(local);
    return () -> named;
  }

  private static TimeSettings times(Options options, Environment environment) {

    Option year = options.last(Flags.INPUT_YEAR);
    Option spelling = options.last(Flags.TS_FORMAT);
    return new TimeSettings(
        zone(options, Flags.INPUT_TZ, environment::zone),
        year == null ? null : year(year),
        spelling == null ? null : timeFormat(spelling));
  }

  private static Set<String> namesOf(
      @Nullable Option named, Function<Roles, Set<String>> role, List<LogFormat> own) {
    return named == null ? LogFormats.namesOf(role, own) : Set.of(named.value());
  }

  private static int threads(Options options, Environment environment) {
    // Part of every run is done in order, so only heavy scripts can keep many threads busy.
    long usual =
        options.has(Flags.PARALLEL)
            ? environment.processors()
            : Math.min(environment.processors(), MOST_USEFUL_THREADS);
    return (int)
        Math.min(
            options.read(Flags.THREADS, option -> option.count(1), usual),
            4L * environment.processors());
  }

  private static Multiline multiline(Option option) {
    return switch (option.value()) {
      case "off" -> Multiline.OFF;
      case "indent" -> Multiline.INDENT;
      case "timestamp" -> Multiline.TIMESTAMP;
      default -> Multiline.startingAt(option.pattern(option.value(), TextPattern::byLine));
    };
  }

  static Charset encoding(Options options) {
    return options.read(Flags.ENCODING, InputPlanner::charset, UTF_8);
  }

  private static Charset charset(Option option) {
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
