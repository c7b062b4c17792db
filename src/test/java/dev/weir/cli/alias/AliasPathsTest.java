package dev.weir.cli.alias;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.harness.Weir;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AliasPathsTest {
  @Test
  void filesAreLookedForInTheWorkingFolderAndThenBesideTheAlias(@TempDir Path project)
      throws IOException {
    Files.writeString(
        project.resolve(".weir.toml"),
        """
        aliases.inner = ["-I", "lib.js", "-E", "run.js", "--lookup", "known=known.txt"]
        aliases.outer = ["-a", "inner", "--add-format", "format.toml"]
        """);
    Files.writeString(project.resolve("lib.js"), "const from = 'project'");
    Files.writeString(project.resolve("run.js"), "e = {from, known: known[who]}");
    Files.writeString(project.resolve("known.txt"), "ada\n");
    Files.writeString(project.resolve("format.toml"), "[hello]\npatterns = ['hello <who>']\n");
    Path below = Files.createDirectory(project.resolve("below"));

    assertThat(new Weir().in(below).input(List.of("hello ada")).run("-a", "outer").cleanLines())
        .containsExactly("{\"from\":\"project\",\"known\":true}");
    Files.writeString(below.resolve("lib.js"), "const from = 'below'");
    assertThat(new Weir().in(below).input(List.of("hello ada")).run("-a", "outer").cleanLines())
        .containsExactly("{\"from\":\"below\",\"known\":true}");
  }
}
