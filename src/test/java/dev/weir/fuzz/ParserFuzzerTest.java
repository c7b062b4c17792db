package dev.weir.fuzz;

import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ParserFuzzerTest {
  @Test
  void theSamplesKeepItsRules() throws IOException {
    try (Stream<Path> samples = Files.list(Path.of("examples"))) {
      for (Path sample : samples.toList()) {
        for (String target : ParserFuzzer.TARGETS) {
          ParserFuzzer.fuzzerInitialize(new String[] {target});
          assertThatCode(() -> ParserFuzzer.fuzzerTestOneInput(Files.readAllBytes(sample)))
              .as(target + " on " + sample)
              .doesNotThrowAnyException();
        }
      }
    }
  }
}
