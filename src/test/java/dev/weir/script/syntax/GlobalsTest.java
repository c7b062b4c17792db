package dev.weir.script.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.function.Builtins;
import dev.weir.harness.Weir;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

class GlobalsTest {
  @Test
  void theListOfJavaScriptsNamesIsWhatAScriptFinds() {
    Set<String> found =
        new HashSet<>(
            new Weir()
                .run("--end", "Object.getOwnPropertyNames(globalThis).forEach(name => print(name))")
                .cleanLines());
    found.removeAll(Builtins.names());
    found.removeAll(Globals.WEIR_NAMES);
    assertThat(found).containsAll(Globals.WEB_NAMES);
    found.removeAll(Globals.WEB_NAMES);
    found.remove("arguments");
    assertThat(found).containsExactlyInAnyOrderElementsOf(Globals.JAVASCRIPT_NAMES);
  }
}
