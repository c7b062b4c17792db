package dev.weir.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.harness.Outcome;
import dev.weir.harness.Pipe;
import dev.weir.harness.Weir;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ThreadsTest {
  private static final List<String> LOG =
      IntStream.range(1, 6000)
          .mapToObj(
              n ->
                  n % 997 == 0
                      ? "{\"cut"
                      : n % 7 == 0
                          ? "2025-03-02 10:00:00 WARN w" + n + "\n  at x"
                          : "{\"n\":%d,\"m\":\"a b\"}".formatted(n))
          .toList();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--exec|e.at = meta.line_num",
        "--filter|m.split(' ').some(w => w == 'b')|--exec|for (const k of [1, 2]) emit({k, n}); print(n); track_sum('n', n)|-m",
        "--exec|for (const w of m.split(' ')) track_freq('w', w)|--exec|eprint(n)|--take|700|--end|print(metrics)",
        "--begin|class A { twice(x) { return x * 2 } }; const skipped = new Set([4]); print('once')|--exec|if (skipped.has(n)) skip(); e.n = new A().twice(n)|--agg|sum(n), last(n)",
        "--strict|--filter|[n].map(x => x)",
        "--exec|[1].forEach(() => n == 3000 && exit(3))|--sort|n:desc|--take|3",
        "--filter|[n].map(x => x.y.z)|-q"
      })
  void threadsChangeNothing(String command) {
    List<String> arguments = List.of(command.split("\\|", -1));
    Outcome one = run(arguments, "--threads", "1");
    assertThat(one.status()).isNotEqualTo(2);
    assertThat(one.out() + one.err()).isNotEmpty().doesNotContain("internal error");
    assertThat(run(arguments, "--threads", "4")).isEqualTo(one);
    assertThat(run(arguments, "--threads", "3", "--parallel")).isEqualTo(one);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "let n = 0|n++",
        "const seen = new Set()|seen.add(m)",
        "const counts = {}|counts[m] = 1",
        "let n = 0; function next() { return n++ }|e.n = next()",
        "class A { n = 0; f() { this.n++ } }; const a = new A()|a.f()",
        "const list = []|e.x = [list][0].push(1)",
        "const r = /a/g|r.test(m)",
        "1|globalThis.n = 1"
      })
  void parallelIsRefusedBesideWhatCouldChange(String scripts) {
    String[] parts = scripts.split("\\|", -1);
    Outcome outcome = new Weir().run("--parallel", "--begin", parts[0], "--exec", parts[1]);
    assertThat(outcome.err()).contains("incompatible with --parallel");
    assertThat(outcome.status()).isEqualTo(2);
  }

  @Test
  void aSingleLineComesOutOfAParallelRun() {
    Weir weir = new Weir();
    List<String> midway = new ArrayList<>();
    weir.input(new Pipe().send("n=1\n").waitMillis(200).then(() -> midway.add(weir.outSoFar())))
        .run("--parallel", "--exec", "for (;;) break");
    assertThat(midway).containsExactly("{\"n\":1}\n");
  }

  private static Outcome run(List<String> arguments, String... more) {
    return new Weir().input(LOG).run(Stream.concat(arguments.stream(), Stream.of(more)).toList());
  }
}
