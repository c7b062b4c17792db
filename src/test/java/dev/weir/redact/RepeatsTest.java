package dev.weir.redact;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.harness.Weir;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RepeatsTest {
  /** Few pieces, so that values are often the start of one another. None is a plain word. */
  private static final List<String> PIECES = List.of("a1", "A1", "a1c", "b1", "a12");

  @Property(tries = 300, seed = "11")
  void hidesWhatARegexOfWholeWordsFinds(@ForAll long seed) {
    Random random = new Random(seed);
    // Over twenty values, the line is no longer searched for each one first.
    int count = random.nextBoolean() ? 1 + random.nextInt(3) : 25;
    List<String> values = Stream.generate(() -> phrase(random, 3)).limit(count).toList();
    String message = "> " + phrase(random, 8);
    String choices =
        values.stream()
            .flatMap(value -> Stream.of(value, value.replace('.', '-')))
            .sorted(Comparator.comparing(String::length).reversed())
            .map(Pattern::quote)
            .collect(Collectors.joining("|"));
    String line = "{\"user\":[\"" + String.join("\",\"", values) + "\"],\"m\":\"" + message + "\"}";

    String written = new Weir().input(List.of(line)).run(List.of("-K", "user")).out();

    assertThat(written)
        .as(line)
        .isEqualTo("{\"m\":\"%s\"}\n", message.replaceAll("(?i)\\b(" + choices + ")\\b", "<user>"));
  }

  private static String phrase(Random random, int mostPieces) {
    StringBuilder text = new StringBuilder(PIECES.get(random.nextInt(PIECES.size())));
    for (int more = random.nextInt(mostPieces); more > 0; more--) {
      text.append(random.nextBoolean() ? "." : "-")
          .append(PIECES.get(random.nextInt(PIECES.size())));
    }
    return text.toString();
  }
}
