package dev.weir.time;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.zone.ZoneOffsetTransition;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class TimePropertiesTest {
  private static final List<String> SPELLINGS =
      List.of(
          "uuuu-MM-dd'T'HH:mm:ssXXX",
          "uuuu-MM-dd HH:mm:ss,SSS xx",
          "uuuu/M/d H:mm:ss xxx",
          "uuuuMMdd'T'HHmmssXX",
          "EEE, d MMM uuuu HH:mm:ss Z",
          "dd/MMM/uuuu:HH:mm:ss Z",
          "EEE MMM ppd HH:mm:ss Z uuuu",
          "MMMM d, uuuu h:mm:ss a xxx",
          "dd-MMM-uuuu HH:mm:ss.SSSSSS Z",
          "EEE MMM dd uuuu HH:mm:ss 'GMT'Z");

  @Property(tries = 500, seed = "1")
  void everySpellingReadsBack(@ForAll long seed) {
    Random random = new Random(seed);
    Instant time = Instant.ofEpochSecond(100_000_000L + random.nextInt(2_000_000_000));
    ZonedDateTime local = time.atZone(ZoneOffset.ofTotalSeconds((random.nextInt(100) - 48) * 900));
    TimeParser parser = new TimeParser(new TimeSettings(ZoneOffset.UTC, null, null));
    for (String spelling : SPELLINGS) {
      String text = DateTimeFormatter.ofPattern(spelling, Locale.ENGLISH).format(local);
      assertThat(parser.parse(text).instant()).as(text).isEqualTo(time);
    }
    for (String zeros : List.of("", "000", "000000", "000000000", ".0")) {
      assertThat(parser.parse(time.getEpochSecond() + zeros).instant()).isEqualTo(time);
    }
    assertThat(parser.parse(Iso.format(time.plusNanos(1000), local.getZone())).instant())
        .isEqualTo(time.plusNanos(1000));
    for (String pattern : List.of("%e.%m.%Y %I%M%S %p %z", "%G-W%V-%u %T%z", "%Y.%j %T%z")) {
      String text = Strftime.forWriting(pattern).format(local);
      assertThat(parser.withFormat(Strftime.forReading(pattern)).parse(text).instant())
          .as(text)
          .isEqualTo(time);
    }
  }

  @Property(tries = 40, seed = "3")
  void theQuickPathAgreesWithTheScannerAroundClockChanges(@ForAll long seed) {
    Random random = new Random(seed);
    ZoneId zone =
        ZoneId.of(
            List.of("Europe/Berlin", "America/Havana", "Australia/Lord_Howe")
                .get(random.nextInt(3)));
    TimeParser parser = new TimeParser(new TimeSettings(zone, null, null));
    ZoneOffsetTransition change =
        zone.getRules()
            .nextTransition(Instant.ofEpochSecond(1_600_000_000 + random.nextInt(100_000_000)));
    for (int i = 0; i < 60; i++) {
      LocalDateTime local =
          change
              .getDateTimeBefore()
              .plusMinutes(30L * random.nextInt(9) - 120)
              .minusSeconds(random.nextInt(2));
      String text = local.format(DateTimeFormatter.ISO_LOCAL_DATE_TIME);
      long quick = parser.parseCommon(text.getBytes(StandardCharsets.UTF_8), 0, text.length());
      assertThat(quick == Iso.UNREAD)
          .as(text)
          .isEqualTo(zone.getRules().getTransition(local) != null);
      if (quick != Iso.UNREAD) {
        assertThat(Iso.instant(quick)).as(text).isEqualTo(local.atZone(zone).toInstant());
      }
    }
  }

  /** A blank in front keeps a text from the quick path, and changes nothing else. */
  @Property(tries = 2000, seed = "2")
  void theQuickPathAgreesWithTheScanner(@ForAll long seed) {
    Random random = new Random(seed);
    String zone = List.of("", "Z", "+01:00", "-0930").get(random.nextInt(4));
    String fraction = List.of("", ".5", ",123", ".1234567891").get(random.nextInt(4));
    String valid = "2024-02-29" + (random.nextBoolean() ? "T" : " ") + "23:59:50" + fraction + zone;
    TimeParser parser = new TimeParser(new TimeSettings(ZoneOffset.ofHours(2), null, null));
    assertThat(parser.parseCommon(valid.getBytes(StandardCharsets.UTF_8), 0, valid.length()))
        .as(valid)
        .isNotEqualTo(Iso.UNREAD);
    StringBuilder text = new StringBuilder(valid);
    for (int changes = random.nextInt(3); changes > 0; changes--) {
      text.setCharAt(random.nextInt(text.length()), "0123456789:-+. x".charAt(random.nextInt(16)));
    }
    assertThat(parser.parse(text.toString()).instant())
        .as("%s", text)
        .isEqualTo(parser.parse(" " + text).instant());
  }
}
