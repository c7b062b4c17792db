package dev.weir.cli;

import dev.weir.parse.InputFormat;
import java.util.List;

/** Every option, defined once. The parser, the help and the reference are made from this. */
public enum Flag {
  INPUT_FORMAT(
      Section.INPUT,
      "-f --input-format",
      "FORMAT",
      "How lines are parsed: "
          + String.join(", ", InputFormat.names())
          + ", or regex:PATTERN with named groups. The default, auto, decides line by line."),
  JSON_INPUT(Section.INPUT, "-j", "", "Short for -f json."),
  MULTILINE(
      Section.INPUT,
      "--multiline",
      "RULE",
      "Which lines make a record: off, indent, or a regex that matches each first line."),
  ENCODING(
      Section.INPUT,
      "--encoding",
      "NAME",
      "The encoding of text that has no byte-order mark. Default: UTF-8."),
  INTERLEAVE(
      Section.INPUT, "--interleave", "", "Merge the files by timestamp. A time span does so too."),
  FOLLOW(
      Section.INPUT,
      "--follow",
      "",
      "Keep reading the files as they grow, across rotation and truncation."),
  TAIL(Section.INPUT, "--tail", "N", "Start at each file's last N lines."),

  TS_FIELD(
      Section.TIME,
      "--ts-field",
      "FIELD",
      "The field that holds the time, if it has none of the usual names."),
  TS_FORMAT(
      Section.TIME,
      "--ts-format",
      "PATTERN",
      "A strftime pattern for times in an unusual or ambiguous spelling."),
  INPUT_TZ(
      Section.TIME,
      "--input-tz",
      "ZONE",
      "The zone of times that name none. Default: this machine's."),
  INPUT_YEAR(
      Section.TIME,
      "--input-year",
      "YEAR",
      "The year of times that name none. Default: inferred from the file's last change."),
  TZ(
      Section.TIME,
      "--tz",
      "ZONE",
      "The zone that spans align to and times print in. Default: UTC."),
  SINCE(
      Section.TIME,
      "--since",
      "TIME",
      "Read only events from this time on: a timestamp, a date, or a duration back from now."),
  UNTIL(Section.TIME, "--until", "TIME", "Read only events before this time."),
  LEVELS(
      Section.TIME,
      "-l --levels",
      "LEVELS",
      "Keep these levels, as in error,warn; warn+ is that level or worse."),
  EXCLUDE_LEVELS(Section.TIME, "-L --exclude-levels", "LEVELS", "Drop these levels."),
  LEVEL_FIELD(
      Section.TIME,
      "--level-field",
      "FIELD",
      "The field that holds the level, if it has none of the usual names."),

  FILTER(
      Section.STAGES,
      "--filter",
      "EXPR",
      "Keep the events for which a JavaScript expression is true."),
  GREP(Section.STAGES, "-g --grep", "REGEX", "Keep the events whose input text matches."),
  EXEC(Section.STAGES, "-e --exec", "SCRIPT", "Run JavaScript on each event, which is e."),
  EXEC_FILE(Section.STAGES, "-E --exec-file", "FILE", "The same, with the script in a file."),
  PARSE(
      Section.STAGES,
      "--parse",
      "FIELD[=FORMAT]",
      "Parse a field's text, as auto by default, and add the fields found."),
  MERGE_START(
      Section.STAGES,
      "--merge-start",
      "EXPR",
      "Merge events: one for which this is true starts a group, and those after it join."),
  ASSERT(
      Section.STAGES,
      "--assert",
      "EXPR",
      "Let every event or row through, and fail the run if this is ever false."),
  SORT(Section.STAGES, "--sort", "FIELDS", "Sort by these fields, each of which may end in :desc."),
  AGG(
      Section.STAGES,
      "--agg",
      "AGGREGATES",
      "Replace the events with a row per span and key, as in 'count(), p95=perc(95, ms)'. Later stages see the rows."),

  BEGIN(
      Section.SCRIPTS,
      "--begin",
      "SCRIPT",
      "Run once before any input. Every script sees what it declares."),
  END(
      Section.SCRIPTS,
      "--end",
      "SCRIPT",
      "Run once after all input. It sees the totals as metrics."),
  INCLUDE(
      Section.SCRIPTS,
      "-I --include",
      "FILE",
      "Load a file of shared JavaScript, ahead of --begin."),
  VAR(
      Section.SCRIPTS,
      "--var",
      "NAME=VALUE",
      "Give scripts a string, with no quoting to get wrong."),
  LOOKUP(
      Section.SCRIPTS,
      "--lookup",
      "NAME=FILE",
      "Give scripts a read-only JSON value, or a CSV's rows by their first column."),
  METRICS(Section.SCRIPTS, "-m --metrics", "", "Write what track_* recorded as one last record."),
  SCRIPT_TIMEOUT(
      Section.SCRIPTS,
      "--script-timeout",
      "DURATION",
      "End the run if one call of a script computes for longer. Default: 30s."),

  SPAN(
      Section.SPANS,
      "--span",
      "N|DURATION",
      "Group every N surviving events, or by the clock: 10s, 5m, 1d, 1w, 1mo."),
  SPAN_IDLE(
      Section.SPANS,
      "--span-idle",
      "DURATION",
      "Group into sessions, which end after a gap this long."),
  BY(
      Section.SPANS,
      "--by",
      "FIELDS",
      "Keep separate spans and rows for each value of these fields."),
  SPAN_CLOSE(
      Section.SPANS, "--span-close", "SCRIPT", "Run JavaScript as each span closes. It sees span."),
  GRACE(
      Section.SPANS,
      "--grace",
      "DURATION",
      "Close a time span once the log has passed its end by this much."),
  SPAN_CLOCK(
      Section.SPANS,
      "--span-clock",
      "CLOCK",
      "Place events by their timestamp (event, the default) or by when they are read (arrival)."),
  SPAN_SLIDE(
      Section.SPANS, "--span-slide", "DURATION", "Start a span this often, so that spans overlap."),
  FILL(Section.SPANS, "--fill", "", "Add rows for the empty spans between the first and the last."),
  CUMULATIVE(Section.SPANS, "--cumulative", "", "Carry results on from span to span."),
  PASSTHROUGH(Section.SPANS, "--passthrough", "", "Write the events as well as the rows."),

  MERGE_BY(
      Section.MERGING,
      "--merge-by",
      "FIELDS",
      "Keep a separate group for each value of these fields."),
  MERGE_MAX(Section.MERGING, "--merge-max", "N", "The most events in a group. Default: 10000."),
  MERGE_WITHIN(
      Section.MERGING,
      "--merge-within",
      "DURATION",
      "An event joins only within this time of the group's first."),
  MERGE_AGG(
      Section.MERGING,
      "--merge-agg",
      "AGGREGATES",
      "The fields to compute for the merged event. Default: the messages, joined."),
  MERGE_ORPHANS(
      Section.MERGING,
      "--merge-orphans",
      "WHAT",
      "keep (the default) or drop an event that can neither start nor join a group."),

  OUTPUT_FORMAT(
      Section.OUTPUT,
      "-F --output-format",
      "FORMAT",
      "One of "
          + String.join(", ", Choices.outputFormats())
          + ". Default: pretty or table on a terminal, else json."),
  JSON_OUTPUT(Section.OUTPUT, "-J", "", "Short for -F json."),
  QUIET(
      Section.OUTPUT,
      "-q --quiet",
      "",
      "Write no events or rows; what scripts print and hooks emit still shows."),
  KEYS(Section.OUTPUT, "-k --keys", "FIELDS", "Write only these fields, in this order."),
  EXCLUDE_KEYS(Section.OUTPUT, "-K --exclude-keys", "FIELDS", "Leave these fields out."),
  TAKE(Section.OUTPUT, "-n --take", "N", "Stop after N records."),
  AFTER(
      Section.OUTPUT,
      "-A --after-context",
      "N",
      "Also write the N events after each that passes the filters."),
  BEFORE(Section.OUTPUT, "-B --before-context", "N", "Also write the N events before each."),
  CONTEXT(Section.OUTPUT, "-C --context", "N", "Both -A and -B."),
  DESCRIBE(
      Section.OUTPUT,
      "--describe",
      "",
      "Write a row per field: its types, how often it is there, and its values."),
  COLOR(Section.OUTPUT, "--color", "WHEN", "auto, always or never. auto honours NO_COLOR."),
  VERBATIM(
      Section.OUTPUT,
      "--verbatim",
      "",
      "In CSV, do not put ' before cells that a spreadsheet would run."),
  METRIC_PREFIX(
      Section.OUTPUT,
      "--metric-prefix",
      "NAME",
      "What the names of metrics start with. Default: weir."),
  STATS(
      Section.OUTPUT,
      "--stats",
      "",
      "Report on standard error what came in, what went out, and how fast."),

  SHOW_VALUES(
      Section.CHECKS,
      "--show-values",
      "",
      "Show values and errors in failed checks. They may hold secrets."),
  ALLOW_EMPTY(
      Section.CHECKS, "--allow-empty", "", "Let --assert pass when there is nothing to check."),
  REPORT(
      Section.CHECKS,
      "--report",
      "KIND",
      "Also report checks as junit:FILE, or as github annotations."),

  ALIAS(
      Section.ALIASES,
      "-a --alias",
      "NAME",
      "Stand for the arguments saved under this name, in the nearest .weir.toml or your own."),
  SAVE_ALIAS(
      Section.ALIASES,
      "--save-alias",
      "NAME",
      "Save the other options under this name, and run nothing."),
  LIST_ALIASES(
      Section.ALIASES, "--list-aliases", "", "List the aliases, and the files that they are in."),

  STRICT(
      Section.RUN,
      "--strict",
      "",
      "Stop with status 1 at the first unparsed line, script error or missing timestamp."),
  THREADS(
      Section.RUN,
      "--threads",
      "N",
      "Use at most this many threads for parsing and stages. The results are the same."),
  PARALLEL(
      Section.RUN,
      "--parallel",
      "",
      "Run heavy scripts on several threads too. Not with spans, merging or shared variables."),
  SHORT_HELP(Section.RUN, "-h", "", "Show examples and the main options."),
  HELP(Section.RUN, "--help", "", "Show every option."),
  HELP_FUNCTIONS(Section.RUN, "--help-functions", "", "List the functions and aggregates."),
  COMPLETIONS(Section.RUN, "--completions", "SHELL", "Write a completion script for bash or zsh."),
  VERSION(Section.RUN, "-V --version", "", "Show the version.");

  /** A heading in the help. */
  enum Section {
    INPUT("Input"),
    TIME("Time and level"),
    STAGES("Stages, which run in the order written"),
    SCRIPTS("Scripts"),
    SPANS("Spans and rows"),
    MERGING("Merging, with --merge-start"),
    OUTPUT("Output"),
    CHECKS("Checks, with --assert or assert()"),
    ALIASES("Aliases"),
    RUN("General");

    final String title;

    Section(String title) {
      this.title = title;
    }
  }

  final Section section;
  final String parameter;
  final String help;
  private final String spellings;

  /**
   * @param parameter what its value is called; empty if it takes none
   */
  Flag(Section section, String spellings, String parameter, String help) {
    this.section = section;
    this.spellings = spellings;
    this.parameter = parameter;
    this.help = help;
  }

  List<String> names() {
    return List.of(spellings.split(" ", -1));
  }

  boolean takesValue() {
    return !parameter.isEmpty();
  }

  /** Such as {@code -k, --keys FIELDS}. */
  String synopsis() {
    return String.join(", ", names()) + (takesValue() ? " " + parameter : "");
  }

  /** Its longest name. */
  @Override
  public String toString() {
    return spellings.substring(spellings.lastIndexOf(' ') + 1);
  }
}
