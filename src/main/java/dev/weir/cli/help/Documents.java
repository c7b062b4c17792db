package dev.weir.cli.help;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;

/**
 * Generates the man page, the completions and the reference pages from the same tables as the help.
 */
public final class Documents {
  private static final String MADE =
      "<!-- Made from the tables in the source; CONTRIBUTING.md says how. -->\n";

  private Documents() {}

  /** Writes every document under the folder that the first argument names. */
  public static void main(String[] arguments) throws IOException {
    for (Map.Entry<String, String> document : all().entrySet()) {
      Path file = Path.of(arguments[0], document.getKey());
      Files.createDirectories(Objects.requireNonNull(file.getParent()));
      Files.writeString(file, document.getValue());
    }
  }

  /** Each document by its path. */
  static Map<String, String> all() {
    return Map.of(
        "share/man/man1/weir.1", manPage(),
        "share/bash-completion/completions/weir", Completions.bash(),
        "share/zsh/site-functions/_weir", Completions.zsh(),
        "docs/options.md",
            page(
                "Options",
                "`weir [OPTIONS] [FILE...]` reads each file, or standard input for none or `-`.",
                Help.optionSections()),
        "docs/built-in-formats.md",
            MADE
                + "# Built-in formats\n\n## General formats\n\n[Input formats](formats.md) gives the rules for each.\n\n"
                + FormatList.generalTable()
                + "\n## The logs of products\n\n`auto` finds each of these, and `meta.format` names the one that read an\nevent. A field that a line leaves out or writes as `-` is absent. [Defining a format](definitions.md) shows how they\nare written.\n\n"
                + FormatList.table(),
        "docs/functions.md",
            page("Functions and aggregates", Help.ABOUT_FUNCTIONS, Help.functionSections()));
  }

  private static String page(
      String title, String introduction, Map<String, Map<String, String>> sections) {
    StringBuilder text = new StringBuilder(MADE + "# " + title + "\n\n" + introduction + "\n");
    sections.forEach(
        (heading, entries) -> {
          text.append("\n## ").append(heading).append("\n\n| | |\n|---|---|\n");
          entries.forEach(
              (term, help) ->
                  text.append("| `")
                      .append(term.replace("|", "\\|"))
                      .append("` | ")
                      .append(help.replaceAll("[|*<]", "\\\\$0"))
                      .append(" |\n"));
        });
    return text.toString();
  }

  private static String manPage() {
    StringBuilder text =
        new StringBuilder(
            ".TH WEIR 1 \"\" weir\n.SH NAME\nweir \\- filter, reshape and sum up logs\n.SH SYNOPSIS\n.B weir\n[OPTIONS] [FILE...]\n.SH DESCRIPTION\n");
    text.append(roff(Help.SUMMARY))
        .append("\n.SH EXAMPLES\n.nf\n")
        .append(roff(Help.EXAMPLES.stripIndent()))
        .append(".fi\n.SH OPTIONS\n");
    appendSections(text, Help.optionSections());
    text.append(".SH SCRIPTS\n")
        .append(
            roff(
                "Scripts are JavaScript. The event is e, each field is also a variable, and meta tells more about it. Options such as -k and --by take these names too."))
        .append('\n');
    appendEntries(text, Help.metaNames());
    text.append(".SH FUNCTIONS\n").append(roff(Help.ABOUT_FUNCTIONS)).append('\n');
    appendSections(text, Help.functionSections());
    text.append(".SH ENVIRONMENT\n");
    appendEntries(text, Help.environmentVariables());
    text.append(".SH FILES\n");
    appendEntries(text, Help.files());
    text.append(".SH EXIT STATUS\n");
    appendEntries(text, Help.exitStatuses());
    return text.append(".SH SEE ALSO\n.BR grep (1),\n.BR jq (1),\n.BR journalctl (1)\n").toString();
  }

  private static void appendSections(
      StringBuilder text, Map<String, Map<String, String>> sections) {
    sections.forEach(
        (heading, entries) -> {
          text.append(".SS ").append(roff(heading)).append('\n');
          appendEntries(text, entries);
        });
  }

  private static void appendEntries(StringBuilder text, Map<String, String> entries) {
    entries.forEach(
        (term, help) ->
            text.append(".TP\n\\fB")
                .append(roff(term))
                .append("\\fR\n")
                .append(roff(help))
                .append('\n'));
  }

  private static String roff(String text) {
    return text.replace("\\", "\\e")
        .replace("-", "\\-")
        .replace("'", "\\(aq")
        .replace("…", "\\&...")
        .replaceAll("(?m)^\\.", "\\\\&.");
  }
}
