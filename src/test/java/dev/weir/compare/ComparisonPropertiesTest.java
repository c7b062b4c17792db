package dev.weir.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.aggregate.DistinctSketch;
import dev.weir.event.Key;
import dev.weir.value.Num;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ComparisonPropertiesTest {
  /** Sides that differ only by chance, whatever their sizes and however many kinds there are. */
  @Property(tries = 100, seed = "1")
  void aSplitByChanceShowsNothing(@ForAll long seed) {
    Random random = new Random(seed);
    double share = List.of(0.01, 0.2, 0.5, 0.95).get(random.nextInt(4));
    List<Counts> related = new ArrayList<>();
    for (int kind = 1 + random.nextInt(60); kind > 0; kind--) {
      Counts counts = new Counts(Key.NONE);
      for (int i = 1 + random.nextInt(20_000 / (kind * kind) + 1); i > 0; i--) {
        counts.add(random.nextDouble() < share, 1);
      }
      related.add(counts);
    }
    Judge judge = new Judge(related, new Expectation(share / (1 - share), true), related.size());
    assertThat(related).noneMatch(judge::differs);
  }

  @Property(tries = 100, seed = "2")
  void oneSurgeIsTheOnlyChangeWhateverTheLengthOfTheLogs(@ForAll long seed) {
    Random random = new Random(seed);
    double length = List.of(0.1, 1.0, 7.0).get(random.nextInt(3));
    List<Counts> related = new ArrayList<>();
    for (int kind = 4 + random.nextInt(20); kind > 0; kind--) {
      long baseline = 1000L + random.nextInt(50_000);
      double own = baseline * length * (related.isEmpty() ? 3 + random.nextInt(500) : 1);
      related.add(
          new Counts(Key.NONE, Math.round(own + random.nextGaussian() * Math.sqrt(own)), baseline));
    }
    // The sides' durations may be known, or may be alike while their traffic is not.
    Expectation expected =
        List.of(Expectation.GUESS, new Expectation(length, true), new Expectation(1, true))
            .get(random.nextInt(3));
    Judge judge = new Judge(related, expected, related.size());
    assertThat(related.stream().filter(judge::differs)).containsExactly(related.get(0));
    assertThat(judge.changeOf(related.get(0)).kind()).isEqualTo("more");
  }

  @Test
  void aCommonValueThatComesLateIsCountedAmongVeryManyIds() {
    ValueCounts counts = new ValueCounts();
    for (int i = 0; i < 700_000; i++) {
      Value value = i > 400_000 && i % 10 == 0 ? new Text("late") : new Num(i);
      counts.add(DistinctSketch.hashOf(value), value, true);
    }
    assertThat(counts.repeated("id"))
        .singleElement()
        .satisfies(late -> assertThat(late.own).isBetween(29_999 - counts.mostLost, 29_999L));
    assertThat(counts.mostLost).isBetween(1L, 5L);
  }
}
