package dev.weir.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.pattern.Clustering;
import dev.weir.pattern.Like;
import dev.weir.pattern.Masking;
import java.util.List;
import java.util.Map;

/** Any lines can be grouped, and each one matches its masked form and its pattern. */
public final class PatternFuzzer {
  private PatternFuzzer() {}

  public static void check(byte[] data) {
    List<String> lines = new String(data, UTF_8).lines().toList();
    Map<String, String> patterns =
        Clustering.patternsOf(lines.stream().map(Masking::mask).toList());
    for (String line : lines) {
      String masked = Masking.mask(line);
      String pattern = patterns.get(masked);
      if (pattern == null || !Like.matches(line, masked) || !Like.matches(line, pattern)) {
        throw new AssertionError(line + " does not match " + masked + " or " + pattern);
      }
    }
  }
}
