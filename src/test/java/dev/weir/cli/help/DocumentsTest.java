package dev.weir.cli.help;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.event.Meta;
import dev.weir.harness.Shell;
import dev.weir.harness.Weir;
import dev.weir.option.Flag;
import dev.weir.plan.Flags;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DocumentsTest {
  @TempDir Path folder;

  @Test
  void theReferencePagesAreCurrent() {
    Documents.all()
        .forEach(
            (path, text) -> {
              if (path.startsWith("docs/")) {
                assertThat(Path.of(path))
                    .as("renew it with: cp target/release/docs/* docs")
                    .content(UTF_8)
                    .isEqualTo(text);
              }
            });
  }

  @Test
  void helpFitsItsScreen() {
    assertThat(new Weir().run("-h").cleanLines()).hasSizeLessThan(24);
    for (String flag : List.of("-h", "--help", "--help-functions")) {
      assertThat(new Weir().run(flag).cleanLines()).allMatch(line -> line.length() <= 80);
    }
  }

  @Test
  void theManPageHasEveryNameOfMeta() {
    assertThat(Documents.all().get("share/man/man1/weir.1"))
        .contains(Meta.NAMES.stream().map(name -> "meta." + name).toList());
  }

  @Test
  void everyFlagIsInTheHelpTheManPageAndTheCompletions() {
    for (Flag flag : Flags.all()) {
      assertThat(
              List.of(
                  Help.full(),
                  Completions.bash(),
                  Completions.zsh(),
                  Documents.all().get("share/man/man1/weir.1").replace("\\-", "-")))
          .allMatch(text -> text.contains(flag.toString()));
    }
  }

  @Test
  @Tag("slow")
  void bashCompletesFlagsValuesAndAliases() throws Exception {
    String script =
        """
        weir --save-alias errors -l error 2>/dev/null; eval "$(weir --completions bash)"
        try() { COMP_WORDS=(weir "$@") COMP_CWORD=$#; _weir; echo "${COMPREPLY[*]}"; }
        try --span-cl; try -F ta; try -a ''; try -l w; try --tz UT; try --report g
        """;
    assertThat(Shell.run(folder, script).cleanLines())
        .containsExactly(
            "--span-close --span-clock", "table", "errors", "warn warn+", "UTC", "github");
  }

  @Test
  @Tag("slow")
  void zshCompletesFlagsAndValues() throws Exception {
    Shell.require("zsh");
    Shell.require("tmux");
    String script =
        """
        weir --completions zsh >_weir; echo 'PS1="ready "; fpath=($PWD $fpath); autoload compinit; compinit -u -D' >.zshrc
        t() { tmux -f /dev/null -S socket "$@"; }; trap 't kill-server' EXIT
        await() { for _ in {1..200}; do t capture-pane -p | grep -e "$1" && return; sleep 0.05; done; }
        t new-session -d 'ZDOTDIR=. zsh -d'; await ready >/dev/null
        t send-keys 'weir --cumul' Tab '-l fatal+ --report gi' Tab '-F ta' Tab; await table
        """;
    assertThat(Shell.run(folder, script).lines())
        .containsExactly("ready weir --cumulative -l fatal+ --report github -F table");
  }
}
