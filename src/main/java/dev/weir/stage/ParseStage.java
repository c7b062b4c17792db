package dev.weir.stage;

import static dev.weir.value.Nothing.MISSING;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.diagnostic.Trouble;
import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.Meta;
import dev.weir.logformat.LogFormat;
import dev.weir.logformat.LogFormats;
import dev.weir.logformat.Parsed;
import dev.weir.logformat.RecordParser;
import dev.weir.option.Flag;
import dev.weir.option.Option;
import dev.weir.value.FieldPath;
import dev.weir.value.Items;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.List;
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

  /** Empty for auto. */
  private final String writtenFormat;

  private final FieldPath field;
  private final ThreadLocal<RecordParser> parsers;

  /** A regex format that also fits the lines which the given one narrowly misses, or null. */
  private final @Nullable LogFormat looser;

  private final FieldTraits watch;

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
    writtenFormat = named == LogFormats.AUTO ? "" : parts[1];
    looser = looser(option, writtenFormat);
    field = new FieldPath(parts[0]);
    String withUnit = DroppedUnitWatchStage.formatWithUnit(writtenFormat);
    watch =
        withUnit == null
            ? FieldTraits.NONE
            : FieldTraits.watchedBy(new DroppedUnitWatchStage(field, option.logFormat(withUnit)));
    parsers = ThreadLocal.withInitial(() -> format.newParser(plan.typedTimes().format()));
  }

  private static @Nullable LogFormat looser(Option option, String format) {
    if (!format.startsWith(LogFormats.REGEX)) {
      return null;
    }
    String wider =
        LogFormats.REGEX + ParseSlips.withRoomForWords(format.substring(LogFormats.REGEX.length()));
    return wider.equals(format) ? null : option.logFormat(wider);
  }

  @Override
  public Traits traits() {
    return Traits.of(Trait.EDITS_FIELDS, Trait.PARSES_TEXT, Trait.SETS_TIME, Trait.SETS_LEVEL)
        .reading(isLine(field) ? List.of() : List.of(field))
        .with(watch);
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    RecordParser parser = parsers.get();
    boolean hasNamedFormat = !writtenFormat.isEmpty();
    boolean looksForNearMisses = hasNamedFormat && context.settings().hasChecks();
    Trouble oddNumbers = context.reports().of(ParseSlips.ODD_NUMBER);
    Trouble moreMatches = context.reports().of(ParseSlips.MORE_MATCHES);

    RecordParser looserParser = looser == null ? null : looser.newParser(null);
    ParseSlips slips =
        new ParseSlips(
            writtenFormat,
            text -> {
              Parsed parsed = parse(text, parser);
              return parsed == null ? null : parsed.fields;
            },
            text -> looserParser != null && parse(text, looserParser) != null);
    return new Stage(next) {
      @Override
      public void accept(Event event) {
        Value value = valueOf(field, event);
        Parsed parsed = value instanceof Text text ? parse(text.value(), parser) : null;
        if (parsed != null) {
          if (hasNamedFormat && event.joinedLines() > 0 && slips.fitsTwice(value.toString())) {
            moreMatches.add(event);
          } else if (looksForNearMisses && slips.matchesAgain(value.toString(), parsed.fields)) {
            context.reports().of(ParseSlips.MATCHES_AGAIN).add(event);
          }
          if (looksForNearMisses && slips.cutsNumber(value.toString(), parsed.fields)) {
            oddNumbers.add(event);
          } else if (looksForNearMisses && slips.cutsTime(value.toString(), parsed.fields)) {
            context.reports().of(ParseSlips.OTHER_UNIT).add(event);
          }
          if (!hasNamedFormat && context.settings().hasChecks() && repeatsNumber(event, parsed)) {
            context.reports().of(ParseSlips.REPEATED_NAMES).add(event);
          }
          event.rememberLevel();
          event.fields().putAllAside(parsed.fields);
          if (event.level() == null) {
            event.setRememberedLevel(parsed.impliedLevel(), null);
          }
        } else if (looksForNearMisses && value instanceof Text text) {
          TroubleKind miss =
              isCutByLevel(event, parser)
                  ? ParseSlips.TAKEN_AS_LEVEL
                  : slips.nearMiss(text.value());
          if (miss != null) {
            context.reports().of(miss).add(event);
          }
        } else if (looksForNearMisses
            && event.isPlainText()
            && field.text().equals("message")
            && parse(event.line(), parser) != null) {
          context.reports().of(ParseSlips.IN_PLAIN_TEXT).add(event, field.text());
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

  /** Whether the pairs of joined lines gave one name several numbers. */
  private static boolean repeatsNumber(Event event, Parsed parsed) {
    return event.joinedLines() > 0
        && parsed.format == LogFormats.LOGFMT
        && parsed.fields.names().stream()
            .anyMatch(
                name -> parsed.fields.get(name) instanceof Items all && all.get(0).isNumber());
  }

  private boolean isCutByLevel(Event event, RecordParser parser) {
    String whole = field.text().equals("message") ? LevelAndMessage.of(event) : null;
    return whole != null && parse(whole, parser) != null;
  }

  /** As in scripts, {@code line} is the input text unless the event has a field of that name. */
  static Value valueOf(FieldPath field, Event event) {
    Value value = event.get(field);
    return value == MISSING && isLine(field) ? Meta.get(event, "line") : value;
  }

  private static boolean isLine(FieldPath field) {
    return field.text().equals("line");
  }
}
