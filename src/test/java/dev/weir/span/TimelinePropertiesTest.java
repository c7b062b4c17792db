package dev.weir.span;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class TimelinePropertiesTest {
  @Property(tries = 200, seed = "1")
  void theSparklineDependsOnNeitherOrderNorMerging(@ForAll long seed) {
    Random random = new Random(seed);
    List<Long> times = new ArrayList<>();
    long spread = 1L << random.nextInt(40);
    for (int i = 1 + random.nextInt(200); i > 0; i--) {
      times.add(random.nextLong(-spread, 3 * spread));
    }
    Timeline whole = new Timeline();
    times.forEach(time -> whole.add(time, 1));
    Collections.shuffle(times, random);
    List<Timeline> parts = List.of(new Timeline(), new Timeline(), new Timeline());
    times.forEach(time -> parts.get(random.nextInt(3)).add(time, 1));
    Timeline merged = new Timeline();
    parts.forEach(merged::merge);
    assertThat(merged.sparkline()).isEqualTo(whole.sparkline()).hasSizeBetween(1, 16);
  }
}
