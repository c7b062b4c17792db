package dev.weir.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PatternPropertiesTest {
  private static final List<String> PIECES =
      List.of(
          ("ada|bo|cy|di|eve|user|queued|failed|not|7|x9|ms|Jul|GET /|GET|/a/|HTTP/|http://|a.b.c"
                  + "|k=|é|日本|😀|<*>|<|*|>|\"|'|(|)|[|]|{|}|,|, |:|.|...|-|?|\\| | | |  |\t|\n|\r")
              .split("\\|"));

  @Property(tries = 300, seed = "1")
  void everyMessageMatchesItsPattern(@ForAll long seed) {
    List<String> messages = messages(new Random(seed));
    Map<String, String> patterns = Clustering.patternsOf(masked(messages));
    for (String message : messages) {
      String pattern = patterns.getOrDefault(Masking.mask(message), "no pattern");
      assertThat(Like.matches(message, pattern)).as("[%s] like [%s]", message, pattern).isTrue();
    }
  }

  @Property(tries = 100, seed = "1")
  void orderChangesNothing(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> masked = masked(messages(random));
    Map<String, String> patterns = Clustering.patternsOf(masked);
    Collections.shuffle(masked, random);
    assertThat(Clustering.patternsOf(masked)).isEqualTo(patterns);
  }

  @Property(tries = 100, seed = "1")
  void aFailureIsAlwaysShown(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> messages = new ArrayList<>();
    for (String message : messages(random)) {
      String line = message.replace('\n', ' ').replace('\r', ' ');
      if (line.length() < 200) {
        messages.add(line + " " + (random.nextInt(5) == 0 ? "refused" : piece(random)));
      }
    }
    Map<String, String> patterns = Clustering.patternsOf(masked(messages));
    for (String message : messages) {
      if (message.endsWith(" refused")) {
        assertThat(patterns.get(Masking.mask(message))).contains("refused");
      }
    }
  }

  /** Returns variations on one message, so that many of them are joined. A few are very long. */
  private static List<String> messages(Random random) {
    List<String> base = new ArrayList<>();
    for (int count = 1 + random.nextInt(14); count > 0; count--) {
      base.add(piece(random) + (random.nextBoolean() ? " " : ""));
    }
    List<String> messages = new ArrayList<>();
    for (int i = 0; i < 60; i++) {
      List<String> pieces = new ArrayList<>(base);
      for (int changes = random.nextInt(3); changes > 0; changes--) {
        pieces.set(random.nextInt(pieces.size()), piece(random) + " ".repeat(random.nextInt(2)));
      }
      messages.add(String.join("", pieces).repeat(random.nextInt(30) == 0 ? 300 : 1));
    }
    return messages;
  }

  private static String piece(Random random) {
    return PIECES.get(random.nextInt(PIECES.size()));
  }

  private static List<String> masked(List<String> messages) {
    return new ArrayList<>(messages.stream().map(Masking::mask).toList());
  }
}
