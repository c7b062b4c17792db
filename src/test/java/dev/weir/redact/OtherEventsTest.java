package dev.weir.redact;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.harness.Pipe;
import dev.weir.harness.Weir;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A value that is removed from one event is hidden in the others. */
class OtherEventsTest {
  @ParameterizedTest
  @ValueSource(strings = {"1", "4"})
  void asFarBackAndAheadAsTheManualSays(String threads) {
    Random random = new Random(1);
    List<String> log = new ArrayList<>();
    int events = 60_000;
    for (int n = 0; n < events; n++) {
      int distance = random.nextBoolean() ? 1000 : -24_999;
      int other = Math.max(0, Math.min(events - 1, n + distance));
      log.add(
          "{\"user\":\"u%05dx\",\"msg\":\"met u%05dx, not u%05dy\"}".formatted(n, other, other));
    }
    List<String> written =
        new Weir().input(log).run("-K", "user", "--threads", threads).out().lines().toList();
    assertThat(written)
        .hasSize(events)
        .allMatch(line -> line.matches(".*met <user>, not u[0-9]+y.*"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"1", "4"})
  void aRunThatCannotHoldEventsStillReadsAhead(String threads, @TempDir Path folder)
      throws Exception {
    List<String> log = new ArrayList<>();
    for (int n = 0; n < 9000; n++) {
      log.add("user=u%05dx msg=\"met u%05dx\"".formatted(n, Math.min(8999, n + 2000)));
    }
    String file = Files.write(folder.resolve("a.log"), log).toString();
    assertThat(new Weir().run(file, "-K", "user", "--strict", "--threads", threads).out().lines())
        .hasSize(9000)
        .containsOnly("{\"msg\":\"met <user>\"}");
  }

  @Test
  void aStreamThatNeverPausesIsNotHeldBackForLong() {
    Weir weir = new Weir();
    Pipe pipe = new Pipe();
    for (int n = 0; n < 60; n++) {
      pipe.send("user=hbrandt n=" + n + "\n").waitMillis(50);
    }
    List<String> early = new ArrayList<>();
    pipe.then(() -> early.add(weir.outSoFar()));
    weir.input(pipe).run("-K", "user", "-F", "logfmt");
    assertThat(early.get(0)).startsWith("n=0\n").contains("n=10\n");
  }
}
