package dev.weir.pipeline;

import dev.weir.check.GithubCommands;
import dev.weir.diagnostic.Failure;
import dev.weir.format.Output;
import dev.weir.format.Overlay;
import java.util.List;

/**
 * The two output streams of a run, kept in order with each other and clear of what is drawn on the
 * terminal.
 */
final class Console {
  private final Environment.Terminal terminal;
  private final Output output;
  private final Output error;
  private final Overlay preview;
  private final Overlay progress;
  private boolean hasWritten;

  Console(Environment environment) {
    terminal = environment.terminal();
    output = new Output(environment.standardOutput(), terminal.output());
    error = new Output(environment.standardError(), terminal.error());
    preview = new Overlay(environment.standardOutput());
    progress = new Overlay(environment.standardError());
    error.beforeWriting(this::eraseOverlays);
    output.beforeWriting(
        () -> {
          hasWritten = true;
          if (terminal.output() || terminal.outputIsPipe()) {
            eraseOverlays();
          }
        });
  }

  Output output() {
    return output;
  }

  /** Keeps what is written from passing for commands to GitHub's runner. */
  void defuseGithubCommands() {
    output.filterText(GithubCommands::defuse);
    error.filterText(GithubCommands::defuse);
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

  boolean hasPreview() {
    return preview.isShown();
  }

  void showPreview(List<String> lines) {
    output.flush();
    progress.erase();
    preview.show(lines);
  }

  /**
   * Once output has gone down a pipe, its reader may be writing to the same terminal at any moment.
   */
  void showProgress(String line) {
    if (terminal.output()) {
      output.flush();
    }
    if (!(hasWritten && terminal.outputIsPipe())) {
      progress.show(List.of(line));
    }
  }

  void eraseOverlays() {
    progress.erase();
    preview.erase();
  }
}
