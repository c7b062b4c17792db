package dev.weir;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.harness.Shell;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a person sees, on the pseudo-terminal of a tmux server of the test's own. */
@Tag("slow")
class TerminalTest {
  private static final String TOOLS =
      """
      export LC_ALL=C.UTF-8
      t() { tmux -u -f /dev/null -S socket "$@"; }
      trap 't kill-server' EXIT
      start() { t new-session -d -x "$1" -y 12 "$2; echo finished; sleep 600"; }
      screen() { t capture-pane -p "$@" | sed '/^$/d'; }
      await() { until screen | grep -q "$1"; do sleep 0.05; done; }
      """;

  @TempDir Path folder;

  @BeforeEach
  void requireTmux() throws Exception {
    Shell.require("tmux");
  }

  @Test
  void eventsArePrettyAndLogTextStaysText() throws Exception {
    Files.writeString(
        folder.resolve("a.log"),
        "{\"ts\":1705312800,\"level\":\"error\",\"msg\":\"a\\u001b[2Jb\",\"n\":1}\n");
    assertThat(
            run(
                "start 80 'weir a.log'; await finished; screen; screen -e | grep -c $'\\e.31mERROR'"))
        .containsExactly("2024-01-15T10:00:00.000Z ERROR a\\u001b[2Jb  n=1", "finished", "1");
  }

  @Test
  void tablesAndChartsFitTheWidth() throws Exception {
    Files.writeString(folder.resolve("a.log"), "k=" + "long".repeat(30) + "\nk=日本\nk=日本\n");
    String commands =
        "'weir a.log --by k --agg count\\(\\); weir a.log --by k --agg count\\(\\) -F chart'";
    assertThat(run("start 40 " + commands + "; await finished; screen"))
        .containsExactly(
            "k                                  count",
            "longlonglonglonglonglonglonglong…      1",
            "日本                                   2",
            "k                     count",
            "longlonglonglonglon…      1 ██████",
            "日本                      2 ████████████",
            "finished");
  }

  @Test
  void rowsThatWaitOnAPipeAreRedrawnAndThenLeftOnce() throws Exception {
    String script =
        """
        mkfifo in; start 80 'weir --by k --agg count\\(\\) --sort count:desc <in'; exec 3>in
        echo k=a >&3; await 'so far'; screen
        printf 'k=b\\nk=b\\n' >&3; await '^b  *2'; await 'so far'; screen
        exec 3>&-; await finished; screen
        """;
    assertThat(run(script))
        .containsExactly(
            "k  count",
            "a      1",
            "… so far",
            "k  count",
            "b      2",
            "a      1",
            "… so far",
            "k  count",
            "b      2",
            "a      1",
            "finished");
  }

  @Test
  void progressShowsForASlowFileAndLeavesNothingBehind() throws Exception {
    Files.writeString(
        folder.resolve("slow.js"),
        "const until = Date.now() + 2; while (Date.now() < until); if (n % 1000) skip()");
    List<String> lines =
        run(
            "seq -f n=%.0f 2000 >a.log; start 80 'weir a.log -E slow.js'; await left; screen | tail -1; await finished; screen");
    assertThat(lines.get(0)).matches("▕[█▏▎▍▌▋▊▉ ]{20}▏\\d+% .* of 12.6 KiB .*/s .* left");
    assertThat(lines.subList(1, lines.size())).containsExactly("n=1000", "n=2000", "finished");
  }

  @Test
  void aTerminalIsNotReadAsALog() throws Exception {
    assertThat(run("start 80 'weir; echo $?'; await finished; screen"))
        .contains("Usage: weir [OPTIONS] [FILE...]", "2");
  }

  private List<String> run(String script) throws Exception {
    return Shell.run(folder, TOOLS + script).lines();
  }
}
