package dev.weir.script.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FunctionNamesTest {
  private static Script script(String shared, String text) {
    Globals globals = new Globals(Map.of(), List.of(new ScriptText("--begin", shared)));
    return Script.parse(Purpose.EXEC, new ScriptText("--exec", text), globals);
  }

  @Test
  void aPassedFunctionCountsAsCalledAndIsNoField() {
    Script script = script("", "a.forEach(emit); a.forEach(print); a.forEach(track_count)");
    assertThat(script.footprint().makesEvents()).isTrue();
    assertThat(script.footprint().prints()).isTrue();
    assertThat(script.footprint().tracks()).isTrue();
    assertThat(script.fieldsRead()).containsExactly(List.of("a"));
  }

  @Test
  void theBrowsersFunctionsKeepNoStateUnlessTheyAreWrittenTo() {
    String uses =
        "URL.canParse(u) && new URL(u) instanceof URL; new URLSearchParams(btoa(u)); [u].map(atob); structuredClone(u)";
    assertThat(script("", uses).footprint().mayKeepState()).isFalse();
    assertThat(script("function f(u) {" + uses + "}", "f(u)").footprint().mayKeepState()).isFalse();
    assertThat(script("function f() { URL.n++ }", "f()").footprint().mayKeepState()).isTrue();
  }
}
