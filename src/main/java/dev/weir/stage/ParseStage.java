package dev.weir.stage;

import static dev.weir.value.Nothing.MISSING;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.diagnostic.Trouble;
import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.Meta;
import dev.weir.logformat.JoinedLines;
import dev.weir.logformat.LogFormat;
import dev.weir.logformat.LogFormats;
import dev.weir.logformat.Parsed;
import dev.weir.logformat.RecordParser;
import dev.weir.option.Flag;
import dev.weir.option.Option;
import dev.weir.text.Words;
import dev.weir.value.FieldPath;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code --parse}. */
final class ParseStage implements StageSpec {
  static final StageType TYPE =
      new StageType(
          new Flag(
              Flag.Section.STAGES,
              "--parse",
              "FIELD[=FORMAT]",
              "Parse a field's text, as auto by default, and add the fields found."),
          ParseStage::new);

  private static final TroubleKind MORE_MATCHES =
      new TroubleKind(
          t ->
              Words.count(t.count(), "record")
                  + " had several lines that fit --parse, which reads only the first "
                  + t.where()
                  + "; to read each line, give --multiline off",
          TroubleKind.Consequence.SKIPS);

  private static final TroubleKind ODD_NUMBER =
      new TroubleKind(
          t ->
              Words.count(t.count(), "record")
                  + " would fit --parse but for a comma, point or unit in a number "
                  + t.where()
                  + "; allow for it in the format, as in [\\d,.]+ or (?<took>\\S+)",
          TroubleKind.Consequence.SKIPS);

  /** Such as 2,431 or 1.5, but not a part of an address or a version. */
  private static final Pattern NUMBER_WITH_SIGNS =
      Pattern.compile("(?<![\\d.,])\\d++(?:(?:,\\d{3})++(?:\\.\\d++)?|\\.\\d++)(?![.,]\\d)");

  /** Such as 4.2s, 1m30s or 3 GB. */
  private static final Pattern AMOUNT =
      Pattern.compile(
          "(?<![\\w.,])(?:\\d++[hm](?=\\d))*+\\d++(?:[.,]\\d++)*+( ?)(?:[nµum]?s|secs?|seconds?|m|mins?|minutes?|h|[kKMGT]i?B)\\b");

  private static final List<String> UNITS =
      List.of("ms", "s", "µs", "seconds", "KB", "kB", "MB", "MiB");

  private final boolean hasNamedFormat;
  private final FieldPath field;
  private final ThreadLocal<RecordParser> parsers;

  private ParseStage(Option option, PlanContext plan) {
    String[] parts = option.value().split("=", 2);
    LogFormat named = parts.length == 1 ? LogFormats.AUTO : option.logFormat(parts[1]);
    LogFormat format = named == LogFormats.AUTO ? LogFormats.IN_FIELD : named;
    if (parts[0].isEmpty()) {
      throw option.bad("name the field to parse");
    }
    if (!format.framing().standsAlone()) {
      throw option.bad(format + " is a format of files, not of one field; try regex:PATTERN");
    }
    hasNamedFormat = named != LogFormats.AUTO;
    field = new FieldPath(parts[0]);
    parsers = ThreadLocal.withInitial(() -> format.newParser(plan.typedTimes().format()));
  }

  @Override
  public Traits traits() {
    return Traits.of(Trait.EDITS_FIELDS, Trait.SETS_TIME, Trait.SETS_LEVEL)
        .reading(isLine() ? List.of() : List.of(field));
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    RecordParser parser = parsers.get();
    boolean looksForNearMisses = hasNamedFormat && context.settings().hasChecks();
    Trouble oddNumbers = context.reports().of(ODD_NUMBER);
    Trouble moreMatches = context.reports().of(MORE_MATCHES);
    return new Stage(next) {
      @Override
      public void accept(Event event) {
        Value value = event.get(field);
        if (value == MISSING && isLine()) {
          value = Meta.get(event, "line");
        }
        Parsed parsed = value instanceof Text text ? parse(text.value(), parser) : null;
        if (parsed != null) {
          if (hasNamedFormat && event.joinedLines() > 0 && fitsTwice(value.toString(), parser)) {
            moreMatches.add(event);
          }
          event.rememberLevel();
          event.fields().putAllAside(parsed.fields);
          if (event.level() == null) {
            event.setRememberedLevel(parsed.impliedLevel(), null);
          }
        } else if (looksForNearMisses
            && value instanceof Text text
            && fitsWithPlainNumbers(text.value(), parser)) {
          oddNumbers.add(event);
        }
        next.accept(event);
      }
    };
  }

  /** Lines that were joined to a message must not hide the pairs that end its first line. */
  private static @Nullable Parsed parse(String text, RecordParser parser) {
    Parsed parsed = parser.parse(text.getBytes(UTF_8));
    int lineEnd = text.indexOf('\n');
    if (parsed.found() == null && lineEnd > 0) {
      return parse(text.substring(0, lineEnd), parser);
    }
    return parsed.found() == null ? null : parsed;
  }

  /** The slowest request is often the only one whose time has a comma in it, or a larger unit. */
  private static boolean fitsWithPlainNumbers(String text, RecordParser parser) {
    Stream<String> inOtherUnits =
        AMOUNT.matcher(text).find()
            ? UNITS.stream()
                .flatMap(unit -> Stream.of("1$1" + unit, "1.0$1" + unit))
                .map(amount -> AMOUNT.matcher(text).replaceAll(amount))
            : Stream.of();
    return Stream.concat(Stream.of(NUMBER_WITH_SIGNS.matcher(text).replaceAll("1")), inOtherUnits)
        .anyMatch(other -> !other.equals(text) && parse(other, parser) != null);
  }

  private static boolean fitsTwice(String text, RecordParser parser) {
    return JoinedLines.outsideTraces(text).stream()
            .filter(line -> parser.parse(line.getBytes(UTF_8)).found() != null)
            .limit(2)
            .count()
        == 2;
  }

  /** As in scripts, {@code line} is the input text unless the event has a field of that name. */
  private boolean isLine() {
    return field.text().equals("line");
  }
}
