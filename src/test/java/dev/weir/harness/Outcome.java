package dev.weir.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;

/** What a command wrote, and its exit status. */
public record Outcome(int status, String out, String err) {
  public List<String> lines() {
    return out.lines().toList();
  }

  /** The output of a run that must have had no trouble. */
  public List<String> cleanLines() {
    assertThat(err).isEmpty();
    assertThat(status).isZero();
    return lines();
  }
}
