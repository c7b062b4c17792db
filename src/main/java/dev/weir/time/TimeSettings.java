package dev.weir.time;

import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * How timestamps are read.
 *
 * @param zone the zone of a time that names none
 * @param year the year of a time that names none, or null to infer it
 * @param format the spelling to try first, or null for the usual ones alone
 */
public record TimeSettings(ZoneId zone, @Nullable Integer year, @Nullable Strftime format) {}
