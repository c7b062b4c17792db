package dev.weir.time;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.harness.Weir;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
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
    TimeReader reader =
        new TimeReader(new TimeSettings(ZoneOffset.UTC, null, null), () -> Weir.NOW);
    for (String spelling : SPELLINGS) {
      String text = DateTimeFormatter.ofPattern(spelling, Locale.ENGLISH).format(local);
      assertThat(reader.read(text)).as(text).isEqualTo(time);
    }
    for (String zeros : List.of("", "000", "000000", "000000000", ".0")) {
      assertThat(reader.read(time.getEpochSecond() + zeros)).isEqualTo(time);
    }
    assertThat(reader.read(Iso.format(time.plusNanos(1000), local.getZone())))
        .isEqualTo(time.plusNanos(1000));
    String pattern = "%e.%m.%Y %I%M%S %p %z";
    assertThat(
            new TimeReader(
                    new TimeSettings(ZoneOffset.UTC, null, Strftime.forReading(pattern)),
                    () -> Weir.NOW)
                .read(Strftime.forWriting(pattern).format(local)))
        .isEqualTo(time);
  }
}
