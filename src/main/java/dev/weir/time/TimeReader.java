package dev.weir.time;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.text.Bytes;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.Year;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns the timestamps of one file into instants, using what its earlier ones have shown. */
public final class TimeReader {
  /** Why a text that looks like a time cannot be read as one. */
  public enum Ambiguity {
    /** It does not fit the pattern that the user gave. */
    SPELLING,
    DATE_ORDER,
    ZONE
  }

  private static final int LEAP_YEAR_GAP = 8;

  private final TimeSettings settings;
  private final Supplier<Instant> lastChange;
  private @Nullable Boolean dayFirst;
  private @Nullable Instant previous;
  private @Nullable KnownMinute lastMinute;
  private @Nullable Ambiguity doubt;

  /**
   * @param lastChange when the input was last written, which bounds times that lack a year or date
   */
  public TimeReader(TimeSettings settings, Supplier<Instant> lastChange) {
    this.settings = settings;
    this.lastChange = lastChange;
  }

  public TimeReader withFormat(Strftime format) {
    return new TimeReader(new TimeSettings(settings.zone(), settings.year(), format), lastChange);
  }

  /** The time that the whole of {@code text} spells, or null. */
  public @Nullable Instant read(String text) {
    doubt = null;
    KnownMinute minute = lastMinute;
    Instant soon = minute == null ? null : minute.read(text);
    if (soon != null) {
      previous = soon;
      return soon;
    }
    byte[] bytes = text.strip().getBytes(UTF_8);
    Strftime format = settings.format();
    Stamp stamp = format == null ? null : format.scan(bytes, 0);
    if (stamp == null || stamp.end < bytes.length) {
      stamp = StampScanner.scan(bytes, 0);
      if (stamp == null || !isRemark(bytes, stamp.end)) {
        Instant counted = Epoch.parse(bytes);
        doubt = counted == null && format != null && bytes.length > 0 ? Ambiguity.SPELLING : null;
        return counted;
      }
    }
    Instant time = settleOrder(stamp) ? resolve(stamp) : null;
    previous = time == null ? previous : time;
    boolean selfContained = stamp.hasOffset() || settings.zone().getRules().isFixedOffset();
    lastMinute =
        time != null && format == null && selfContained ? KnownMinute.of(text, stamp, time) : null;
    return time;
  }

  /** What kept the last text from being read, if it was ambiguous. */
  public @Nullable Ambiguity doubt() {
    return doubt;
  }

  /** Go adds its monotonic clock to a time, and JavaScript and mail add the zone in words. */
  private static boolean isRemark(byte[] text, int from) {
    return from == text.length
        || Bytes.startsWith(text, from, " m=")
        || (Bytes.startsWith(text, from, " (")
            && Bytes.isDigit(text[from - 1])
            && from > 5
            && (text[from - 5] == '+' || text[from - 5] == '-'));
  }

  private boolean settleOrder(Stamp stamp) {
    if (stamp.order == Stamp.Order.KNOWN) {
      return true;
    }
    if (stamp.order == Stamp.Order.DAY_OR_MONTH_FIRST) {
      if (stamp.month > 12 || stamp.day > 12) {
        dayFirst = stamp.month > 12;
      }
      if (Boolean.TRUE.equals(dayFirst)) {
        int day = stamp.month;
        stamp.month = stamp.day;
        stamp.day = day;
      }
      if (dayFirst != null || stamp.month == stamp.day) {
        return true;
      }
    }
    doubt = Ambiguity.DATE_ORDER;
    return false;
  }

  private @Nullable Instant resolve(Stamp stamp) {
    if (stamp.year != Stamp.UNSTATED) {
      return inYear(stamp, stamp.year);
    }
    Instant changed = lastChange.get();
    LocalDate lastDay = LocalDate.ofInstant(changed, ZoneOffset.UTC).plusDays(2);
    if (!stamp.hasDate()) {
      for (LocalDate day = lastDay; ; day = day.minusDays(1)) {
        Instant time = onDay(stamp, day);
        if (time == null || !time.isAfter(changed.plusMillis(Durations.HOUR))) {
          return time;
        }
      }
    }
    Integer givenYear = settings.year();
    if (givenYear != null) {
      return inYear(stamp, givenYear);
    }
    for (int year = lastDay.getYear(); year >= lastDay.getYear() - LEAP_YEAR_GAP; year--) {
      Instant time = inYear(stamp, year);
      if (time != null && !time.isAfter(changed.plusMillis(Durations.DAY))) {
        return time;
      }
    }
    return null;
  }

  private @Nullable Instant inYear(Stamp stamp, int year) {
    // Year 1 is how Go and .NET write a time that was never set.
    return year > 1 && stamp.day <= Month.of(stamp.month).length(Year.isLeap(year))
        ? onDay(stamp, LocalDate.of(year, stamp.month, stamp.day))
        : null;
  }

  private @Nullable Instant onDay(Stamp stamp, LocalDate day) {
    long local =
        day.toEpochDay() * 86_400
            + stamp.hour * 3600L
            + stamp.minute * 60L
            + Math.min(stamp.second, 59);
    int offset =
        stamp.offsetSeconds == Stamp.UNSTATED
            ? offsetOf(stamp.zoneName, local)
            : stamp.offsetSeconds;
    return offset == Stamp.UNSTATED ? null : Instant.ofEpochSecond(local - offset, stamp.nano);
  }

  private int offsetOf(@Nullable String zoneName, long local) {
    if (zoneName == null) {
      return offsetIn(settings.zone(), local);
    }
    if (!ZoneNames.isAbbreviation(zoneName)) {
      return offsetIn(ZoneId.of(zoneName), local);
    }
    List<Integer> meanings = ZoneNames.offsets(zoneName);
    if (meanings.size() == 1) {
      return meanings.get(0);
    }
    int own = offsetIn(settings.zone(), local);
    if (meanings.contains(own)) {
      return own;
    }
    doubt = Ambiguity.ZONE;
    return Stamp.UNSTATED;
  }

  private int offsetIn(ZoneId zone, long local) {
    if (zone instanceof ZoneOffset fixed) {
      return fixed.getTotalSeconds();
    }
    LocalDateTime time = LocalDateTime.ofEpochSecond(local, 0, ZoneOffset.UTC);
    ZoneOffsetTransition change = zone.getRules().getTransition(time);
    if (change == null) {
      return zone.getRules().getOffset(time).getTotalSeconds();
    }
    int before = change.getOffsetBefore().getTotalSeconds();
    int after = change.getOffsetAfter().getTotalSeconds();
    // When the clocks go back an hour comes twice; a log that jumps back has entered the second.
    boolean secondPass =
        change.isOverlap()
            && previous != null
            && previous.getEpochSecond() - (local - before) > (before - after) / 2
            && previous.getEpochSecond() - (local - after) < (before - after) / 2;
    return secondPass ? after : before;
  }
}
