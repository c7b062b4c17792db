package dev.weir.time;

import static dev.weir.time.ParsedTime.None.NO_TIME;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.text.Bytes;
import dev.weir.time.ParsedTime.Exact;
import dev.weir.time.ParsedTime.Partial;
import dev.weir.time.ParsedTime.Unreadable;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.Year;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads texts as times. It keeps no state, so a text always gives the same result, on any thread.
 * What a text leaves open is for {@link TimeHistory} or {@link #complete} to settle.
 */
public final class TimeParser {
  private final TimeSettings settings;
  private final ZoneOffsets offsets;

  public TimeParser(TimeSettings settings) {
    this.settings = settings;
    this.offsets = new ZoneOffsets(settings);
  }

  public TimeSettings settings() {
    return settings;
  }

  public TimeParser withFormat(Strftime format) {
    return new TimeParser(new TimeSettings(settings.zones(), settings.year(), format));
  }

  /** Parses the whole of {@code text} as one time. */
  public ParsedTime parse(String text) {
    Strftime format = settings.format();
    byte[] whole = text.getBytes(UTF_8);
    long iso = format == null ? Iso.parse(whole, 0, whole.length, offsets) : Iso.UNREAD;
    if (iso != Iso.UNREAD) {
      return new Exact(Iso.instant(iso));
    }
    String stripped = text.strip();
    byte[] bytes = stripped.length() == text.length() ? whole : stripped.getBytes(UTF_8);
    Timestamp parts = format == null ? null : format.scan(bytes, 0);
    if (parts != null && parts.end == bytes.length) {
      return orUnfit(classify(parts));
    }
    parts = TimestampScanner.scan(bytes, 0);
    if (parts == null || !isEndOrSuffix(bytes, parts.end)) {
      Instant counted = Epoch.parse(bytes);
      if (counted != null) {
        return new Exact(counted);
      }
      return bytes.length == 0 ? NO_TIME : orUnfit(NO_TIME);
    }
    Timestamp ordered = format == null ? parts : format.orderDayAndMonth(parts);
    return ordered == null ? new Unreadable(TimeProblem.UNFIT_FOR_PATTERN) : classify(ordered);
  }

  /**
   * Reads the commonest exact times, which are ISO 8601 and plain counts since 1970. It gives the
   * nanoseconds of what {@link #parse} would give, or else {@link Iso#UNREAD}.
   */
  public long parseCommon(byte[] text, int from, int to) {
    if (settings.format() != null) {
      return Iso.UNREAD;
    }
    long iso = Iso.parse(text, from, to, offsets);
    if (iso != Iso.UNREAD
        || to - from < 10
        || text[from] != '1'
        || Bytes.skipDigits(text, from) < from + 10) {
      return iso;
    }
    // Fourteen digits may be a date and a clock.
    Instant counted =
        Bytes.skipDigits(text, from) == from + 14
            ? null
            : Epoch.parse(Arrays.copyOfRange(text, from, to));
    if (counted == null || counted.getEpochSecond() > Integer.MAX_VALUE) {
      return Iso.UNREAD;
    }
    return counted.getEpochSecond() * Iso.NANOS + counted.getNano();
  }

  /**
   * Settles a time with no help from its file, as for a field that is not the event's own time. A
   * date whose order is open stays unread.
   *
   * @param near a time that gives a missing year or date, or null if there is none. Without one, a
   *     time of day falls on 1 January 1970.
   */
  public ParsedTime complete(ParsedTime parsed, @Nullable Instant near) {
    if (!(parsed instanceof Partial partial)) {
      return parsed;
    }
    Timestamp parts = partial.parts().inOrder(partial.parts().provenOrder());
    if (parts == null) {
      return new Unreadable(TimeProblem.AMBIGUOUS_ORDER);
    }
    if (!parts.hasDate()) {
      return on(parts, near == null ? LocalDate.EPOCH : LocalDate.ofInstant(near, settings.zone()));
    }
    if (parts.hasYear()) {
      return inYear(parts, parts.year);
    }
    if (near != null) {
      LocalDate day = LocalDate.ofInstant(near, settings.zone());
      // A month that is seven or more away from the nearby time is in the next or previous year.
      int monthsAhead = parts.month - day.getMonthValue();
      return inYear(parts, day.getYear() - monthsAhead / 7);
    }
    Integer year = settings.year();
    return year == null ? new Unreadable(TimeProblem.NO_YEAR) : inYear(parts, year);
  }

  /** The time in this year. In an hour that comes twice, it is in the first pass. */
  ParsedTime inYear(Timestamp parts, int year) {
    // Year 1 is how Go and .NET write a time that was never set.
    return year > 1 && parts.day <= Month.of(parts.month).length(Year.isLeap(year))
        ? on(parts, LocalDate.of(year, parts.month, parts.day))
        : NO_TIME;
  }

  /** The time on this day. In an hour that comes twice, it is in the first pass. */
  ParsedTime on(Timestamp parts, LocalDate day) {
    long local =
        day.toEpochDay() * 86_400
            + parts.hour * 3600L
            + parts.minute * 60L
            + Math.min(parts.second, 59);
    int offset = parts.hasOffset() ? parts.offsetSeconds : offsetIn(zoneOf(parts), local);
    String name = parts.zoneName;
    if (!parts.hasOffset() && name != null && ZoneNames.isAbbreviation(name)) {
      List<Integer> meanings = ZoneNames.offsets(name, settings.zone());
      if (meanings.size() == 1) {
        offset = meanings.get(0);
      } else if (!meanings.contains(offset)) {
        return new Unreadable(TimeProblem.AMBIGUOUS_ZONE);
      }
    }
    return new Exact(Instant.ofEpochSecond(local - offset, parts.nano));
  }

  /** The clock change that repeats this time, or null if it comes only once. */
  @Nullable ZoneOffsetTransition repetitionOf(Timestamp parts, Instant firstPass) {
    if (parts.hasOffset() || (parts.zoneName != null && ZoneNames.isAbbreviation(parts.zoneName))) {
      return null;
    }
    ZoneId own = zoneOf(parts);
    if (own.getRules().isFixedOffset()) {
      return null;
    }
    ZoneOffsetTransition change =
        own.getRules().getTransition(LocalDateTime.ofInstant(firstPass, own));
    return change != null && change.isOverlap() ? change : null;
  }

  private ParsedTime classify(Timestamp parts) {
    if (parts.order == Timestamp.Order.UNKNOWABLE) {
      return new Unreadable(TimeProblem.AMBIGUOUS_ORDER);
    }
    if (parts.order != Timestamp.Order.KNOWN || !parts.hasYear()) {
      return new Partial(parts);
    }
    ParsedTime time = inYear(parts, parts.year);
    return time instanceof Exact exact && repetitionOf(parts, exact.instant()) != null
        ? new Partial(parts)
        : time;
  }

  /** If the user gave a pattern, a text that is not a time is reported as not fitting it. */
  private ParsedTime orUnfit(ParsedTime parsed) {
    return parsed == NO_TIME && settings.format() != null
        ? new Unreadable(TimeProblem.UNFIT_FOR_PATTERN)
        : parsed;
  }

  private ZoneId zoneOf(Timestamp parts) {
    String name = parts.zoneName;
    return name == null || ZoneNames.isAbbreviation(name) ? settings.zone() : ZoneId.of(name);
  }

  private static int offsetIn(ZoneId zone, long localSeconds) {
    if (zone.getRules().isFixedOffset()) {
      return zone.getRules().getOffset(Instant.EPOCH).getTotalSeconds();
    }
    return zone.getRules()
        .getOffset(LocalDateTime.ofEpochSecond(localSeconds, 0, ZoneOffset.UTC))
        .getTotalSeconds();
  }

  /**
   * Whether nothing follows {@code from} but a suffix that can be ignored: the zone's name that
   * JavaScript and mail headers add in brackets.
   */
  private static boolean isEndOrSuffix(byte[] text, int from) {
    boolean afterOffset =
        from > 5
            && Bytes.isDigit(text[from - 1])
            && (text[from - 5] == '+' || text[from - 5] == '-');
    return from == text.length || (afterOffset && Bytes.startsWith(text, from, " ("));
  }
}
