package dev.weir.cli.help;

import dev.weir.aggregate.Aggregates;
import dev.weir.function.Builtins;
import dev.weir.plan.Flags;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;

/** The help texts, made from the tables of flags, functions and aggregates. */
public final class Help {
  public static final String USAGE = "Usage: weir [OPTIONS] [FILE...]";
  static final String SUMMARY =
      "weir reads logs, filters and reshapes their events, and sums them up by span.";
  static final String ABOUT_FUNCTIONS =
      "A helper gives undefined if an argument that it needs is missing, or if its text holds nothing of the kind that it parses.";
  static final String EXAMPLES =
      """
        weir app.log -l warn+ --since 1h                  # recent trouble
        weir app.log --patterns                           # what is in this log?
        weir app.log --compare 'status >= 500'            # what sets these apart?
        weir app.log --filter 'status >= 500' -k path,ms  # pick events and fields
        weir app.log --by path -n 10                      # the commonest values
        tail -f app.log | weir --span 1m --agg 'count(), p95(ms)'
        weir test.log -q --forbid 'is_level("error+")'    # fail a build
      """;

  private static final int WIDTH = 80;
  private static final int TERM_WIDTH = 29;

  private Help() {}

  public static String brief() {
    return SUMMARY
        + "\n\n"
        + EXAMPLES
        + "\n"
        + USAGE
        + "\n"
        + """

          --filter EXPR  keep events where it is true  -k FIELDS  keep these fields
          -g REGEX       keep events that match        -K FIELDS  drop these fields
          -e SCRIPT      change each event, e          -n N       stop after N records
          --span N|5m    group by count or by time     -F FORMAT  json, csv, chart, …
          --by FIELDS    group by key                  -q         write no events
          --agg LIST     a row per span and key        --describe what a log holds

        weir --help lists every option; weir --help-functions what scripts can call.
        """;
  }

  public static String full() {
    return USAGE
        + "\n\n"
        + SUMMARY
        + "\nFILE may be a folder or an archive. With none, or -, it reads standard input.\n"
        + layOut(optionSections())
        + layOut(Map.of("Exit status", exitStatuses()))
        + layOut(Map.of("Environment", environmentVariables()));
  }

  public static String functions() {
    return layOut(functionSections()).stripLeading()
        + "\n"
        + ABOUT_FUNCTIONS.replace(", or ", ", or\n")
        + "\n";
  }

  static Map<String, Map<String, String>> optionSections() {
    Map<String, Map<String, String>> sections = new LinkedHashMap<>();
    Flags.all().stream()
        .sorted(Comparator.comparing(flag -> flag.section))
        .forEach(flag -> section(sections, flag.section.title).put(flag.synopsis(), flag.help));
    return sections;
  }

  static Map<String, Map<String, String>> functionSections() {
    Map<String, Map<String, String>> sections = new LinkedHashMap<>();
    Builtins.all()
        .forEach(
            function ->
                section(sections, function.acts() ? "Actions" : "Helpers")
                    .put(function.name() + "(" + function.parameters() + ")", function.help()));
    Aggregates.ALL.forEach(
        aggregate ->
            section(sections, "Aggregates, in --agg and --merge-agg")
                .put(aggregate.name() + "(" + aggregate.parameters() + ")", aggregate.help()));
    return sections;
  }

  static Map<String, String> metaNames() {
    Map<String, String> names = new LinkedHashMap<>();
    names.put("meta.line", "The event's text, as it was read.");
    names.put("meta.line_num, meta.filename", "Where it was read.");
    names.put("meta.format", "The name of the format that read it.");
    names.put("meta.ts", "Its time, as a DateTime, whichever field holds that.");
    names.put("meta.level", "Its level, as trace, debug, info, warn, error or fatal.");
    names.put("meta.message", "Its message, whichever field holds that.");
    names.put("meta.span_id, meta.span_start, meta.span_end", "The span that it falls in.");
    names.put("meta.span_status", "Whether it counts in that span, and if not, why.");
    return names;
  }

  static Map<String, String> exitStatuses() {
    Map<String, String> statuses = new LinkedHashMap<>();
    statuses.put("0", "The job was done.");
    statuses.put("1", "A check, a file, a script or a limit failed the run.");
    statuses.put("2", "The command is wrong. Nothing was read.");
    statuses.put("130, 143, 141", "Interrupted, terminated, closed pipe.");
    return statuses;
  }

  static Map<String, String> environmentVariables() {
    Map<String, String> variables = new LinkedHashMap<>();
    variables.put("JAVA_HOME", "The Java to run on, 17 or later.");
    variables.put("WEIR_JAVA_OPTS", "Options for Java, such as -Xmx8g.");
    variables.put("WEIR_GRAAL_ONLY", "If set, even simple scripts run on GraalJS.");
    variables.put("NO_COLOR", "If set, there is no colour unless --color asks for it.");
    variables.put("TMPDIR", "Where large sorts and tables are spilled.");
    variables.put(
        "XDG_CONFIG_HOME", "Holds weir/config.toml, the user's aliases. Default: ~/.config.");
    variables.put(
        "XDG_CACHE_HOME", "Holds an archive that makes Java start sooner. Default: ~/.cache.");
    return variables;
  }

  static Map<String, String> files() {
    Map<String, String> files = new LinkedHashMap<>();
    files.put(
        ".weir.toml",
        "A project's aliases. The nearest one is used, in the working folder or above it.");
    files.put(
        "$XDG_CONFIG_HOME/weir/config.toml", "The user's aliases, which --save-alias writes.");
    files.put("$XDG_CACHE_HOME/weir/", "Holds an archive that makes Java start sooner.");
    return files;
  }

  private static Map<String, String> section(
      Map<String, Map<String, String>> sections, String title) {
    return sections.computeIfAbsent(title, unused -> new LinkedHashMap<>());
  }

  private static String layOut(Map<String, Map<String, String>> sections) {
    StringBuilder text = new StringBuilder();
    sections.forEach(
        (title, entries) -> {
          text.append('\n').append(title).append(":\n");
          entries.forEach((term, description) -> entry(text, term, description));
        });
    return text.toString();
  }

  private static void entry(StringBuilder text, String term, String description) {
    StringBuilder line = new StringBuilder("  " + term);
    boolean isFirstWord = true;
    for (String word : description.split(" ", -1)) {
      boolean needsNewLine =
          isFirstWord ? line.length() >= TERM_WIDTH : line.length() + 1 + word.length() > WIDTH;
      if (needsNewLine) {
        text.append(line).append('\n');
        line.setLength(0);
      }
      line.append(" ".repeat(Math.max(1, TERM_WIDTH + 1 - line.length()))).append(word);
      isFirstWord = false;
    }
    text.append(line).append('\n');
  }
}
