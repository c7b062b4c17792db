package dev.weir.script.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.harness.Outcome;
import dev.weir.harness.Weir;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ScriptRulesTest {
  private static final List<String> OPERATORS = List.of("<", "<=", ">", ">=", "==", "!=");

  /** The second test goes by y, which always equals x, so that weir runs it in any case. */
  @Test
  void twoTestsOfOneValueAreRefusedOnlyIfEveryNumberGivesTheSameAnswer() {
    List<String> events = IntStream.rangeClosed(1, 9).mapToObj(n -> "x=" + n + " y=" + n).toList();
    Random random = new Random(1);
    for (int round = 0; round < 100; round++) {
      int first = 2 + 2 * random.nextInt(4);
      int second = 2 + (first + 2 * random.nextInt(3)) % 8;
      String form =
          "x %s %d %s @ %s %d"
              .formatted(
                  OPERATORS.get(random.nextInt(6)),
                  first,
                  random.nextBoolean() ? "&&" : "||",
                  OPERATORS.get(random.nextInt(6)),
                  second);
      int kept = new Weir().input(events).run("--filter", form.replace("@", "y")).lines().size();
      Outcome outcome = new Weir().input(events).run("--filter", form.replace("@", "x"));
      assertThat(outcome.status()).as(form).isEqualTo(kept == 0 || kept == events.size() ? 2 : 0);
    }
  }

  @Test
  void aLibraryIsNotSearchedForSlips() {
    String slip = "function last(text) { return text.split()[0] }\n";
    assertThat(new Weir().input("n=1\n").run("--begin", slip).status()).isEqualTo(2);
    assertThat(new Weir().input("n=1\n").run("--begin", slip + "// licence\n".repeat(1000)))
        .isEqualTo(new Outcome(0, "{\"n\":1}\n", ""));
  }
}
