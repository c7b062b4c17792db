package dev.weir.pipeline;

import dev.weir.diagnostic.Failure;
import dev.weir.format.Output;

/** The two output streams of a run, kept in order with each other. */
final class Console {
  private final Output output;
  private final Output error;

  Console(Environment environment) {
    output = new Output(environment.standardOutput(), environment.terminal().output());
    error = new Output(environment.standardError(), environment.terminal().error());
  }

  Output output() {
    return output;
  }

  /** Writes a line to standard error, after all that went to standard output before it. */
  void error(String line) {
    try {
      output.flush();
    } finally {
      errorOnly(line);
    }
  }

  /** May be called from any thread. */
  synchronized void errorOnly(String line) {
    try {
      error.line(line);
      error.flush();
    } catch (Failure | Output.Closed nowhereToSayIt) {
      // The exit status still tells.
    }
  }
}
