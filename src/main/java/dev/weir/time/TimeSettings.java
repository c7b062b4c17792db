package dev.weir.time;

import java.time.ZoneId;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How timestamps are read.
 *
 * @param zones gives the zone of a time that names none. Finding the machine's zone is slow, and
 *     most runs never ask.
 * @param year the year of a time that names none, or null to infer it
 * @param format the spelling to try first, or null for the usual ones alone
 */
public record TimeSettings(
    Supplier<ZoneId> zones, @Nullable Integer year, @Nullable Strftime format) {
  public TimeSettings(ZoneId zone, @Nullable Integer year, @Nullable Strftime format) {
    this(() -> zone, year, format);
  }

  public ZoneId zone() {
    return zones.get();
  }
}
