package dev.weir.exec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.harness.Outcome;
import dev.weir.harness.Pipe;
import dev.weir.harness.Weir;
import dev.weir.plan.Flags;
import dev.weir.plan.Plan;
import dev.weir.plan.Planner;
import dev.weir.plan.StageLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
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

  @Test
  void aThreadThatDiesEndsTheRun() {
    Outcome outcome =
        new Weir()
            .input(new Pipe().send("n=1\n").thenThrow(new InternalError("gone")))
            .run("-k", "n");
    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.err()).contains("InternalError: gone");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--exec|e.at = meta.line_num",
        "--filter|m.split(' ').some(w => w == 'b')|--exec|for (const k of [1, 2]) emit({k, n}); print(n); track_sum('n', n)|-m",
        "--exec|for (const w of m.split(' ')) track_freq('w', w)|--exec|eprint(n)|--take|700|--end|print(metrics)",
        "--begin|class A { twice(x) { return x * 2 } }; const skipped = new Set([4]); print('once')|--exec|if (skipped.has(n)) skip(); e.n = new A().twice(n)|--agg|sum(n), last(n)",
        "--strict|--filter|[n].map(x => x).length",
        "--exec|[n].forEach(x => x % 2 ? track_sum('n', x) : track_count('n')); track_freq('f', n % 7)|-qm",
        "--exec|[n].forEach(x => x > 5 && track_count('a'))|--assert|track_count('b') ?? true|-qm",
        "-l|warn|--filter|[nn].length|--agg|count(), max(m)",
        "--exec|[1].forEach(() => n == 3000 && exit(3))|--sort|n:desc|--take|3",
        "--filter|[n].some(x => x.y.z)|-q"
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
        "const r = /a/g|r.exec(m)",
        "1|globalThis.n = 1"
      })
  void parallelIsRefusedBesideWhatCouldChange(String scripts) {
    String[] parts = scripts.split("\\|", -1);
    Outcome outcome = new Weir().run("--parallel", "--begin", parts[0], "--exec", parts[1]);
    assertThat(outcome.err()).contains("incompatible with --parallel");
    assertThat(outcome.status()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "class Ids { static n = 0; static next() { return ++this.n } }|e.id = Ids.next()",
        "class Ids { static #n = 0; next() { return ++Ids.#n } }|e.id = new Ids().next()",
        "class Ids { static next() { return this.n = (this.n ?? 0) + 1 } }|e.id = Ids.next()",
        "class Ids { next() { const c = this.constructor; return c.n = (c.n ?? 0) + 1 } }|e.id = new Ids().next()",
        "const next = function me() { return me.n = (me.n ?? 0) + 1 }|e.id = next()",
        "function bump(o) { return o.n = (o.n ?? 0) + 1 }|e.id = bump(bump)",
        "function bump(o) { return o.n = (o.n ?? 0) + 1 }|e.id = bump(JSON)",
        "Math.n = 0|e.id = ++Math.n",
        "{ let n = 0; Number.prototype.next = () => ++n }|e.id = (1).next()",
        "class Ids extends (() => { let n = 0; return class { next() { return ++n } } })() {}|e.id = new Ids().next()"
      })
  void hiddenStateIsRefusedOrKeptInOrder(String scripts) {
    String[] parts = scripts.split("\\|", -1);
    Weir weir = new Weir().input("n=1\n".repeat(6000));
    Outcome outcome =
        weir.run(
            "--parallel",
            "--threads",
            "4",
            "--begin",
            parts[0],
            "--exec",
            parts[1],
            "--agg",
            "distinct(id)");
    if (outcome.status() == 2) {
      assertThat(outcome.err()).contains("incompatible with --parallel");
    } else {
      assertThat(outcome.cleanLines()).containsExactly("{\"distinct_id\":6000}");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "class A { constructor(n) { this.n = n } twice() { return this.n * 2 } }|e.n = new A(n).twice()",
        "class A { static twice(x) { return x * 2 } }|e.n = A.twice(n)",
        "function twice(x) { return Math.round(x * 2) }|e.n = [n].map(twice).filter(Boolean)[0]"
      })
  void sharedCodeWithNoStateRunsOnWorkers(String scripts) {
    String[] parts = scripts.split("\\|", -1);
    Plan plan =
        Planner.plan(
            Flags.parse(List.of("--parallel", "--begin", parts[0], "--exec", parts[1])),
            new Weir());
    StageLayout layout = StageLayout.of(plan);
    assertThat(layout.onWorkers()).isEqualTo(layout.events().size());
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
