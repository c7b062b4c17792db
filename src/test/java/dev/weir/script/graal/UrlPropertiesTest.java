package dev.weir.script.graal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.harness.Weir;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class UrlPropertiesTest {
  private static final String[] STARTS = {"http://", "wss:", "redis://", "mailto:", "/", ""};
  private static final String[] PIECES =
      "a|B.c|é|😀|.|..|/|/|\\\\|:|80|@|?|#|%2e|%|%E2%82| |[::1]|0x7f|&|=|+|'".split("\\|", -1);

  @Test
  void aUrlAndItsParametersReadBackAsTheyAreWritten() {
    Random random = new Random(1);
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < 500; i++) {
      StringBuilder url = new StringBuilder(STARTS[random.nextInt(STARTS.length)]);
      random.ints(random.nextInt(7), 0, PIECES.length).forEach(piece -> url.append(PIECES[piece]));
      lines.add("{\"u\":\"" + url + "\"}");
    }
    String script =
        """
        const url = URL.parse(u, "https://example.com/a/b") ?? skip();
        const parameters = new URLSearchParams(new URLSearchParams({u}).toString());
        e = new URL(url.href).href === url.href && parameters.get("u") === u ? {same: true} : {u}
        """;
    assertThat(new Weir().input(lines).run("-e", script).cleanLines())
        .hasSizeGreaterThan(250)
        .containsOnly("{\"same\":true}");
  }
}
