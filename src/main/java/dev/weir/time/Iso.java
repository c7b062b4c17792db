package dev.weir.time;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;

/** Writes times as ISO 8601. */
public final class Iso {
  private Iso() {}

  /** With seconds always, and a fraction of 3, 6 or 9 digits if the time has one. */
  public static String format(Instant time, ZoneId zone) {
    ZoneOffset offset = zone.getRules().getOffset(time);
    LocalDateTime local =
        LocalDateTime.ofEpochSecond(time.getEpochSecond(), time.getNano(), offset);
    // LocalDateTime already groups the fraction in threes, but leaves out zero seconds.
    return local + (local.getSecond() == 0 && local.getNano() == 0 ? ":00" : "") + offset.getId();
  }
}
