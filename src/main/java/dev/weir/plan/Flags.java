package dev.weir.plan;

import dev.weir.logformat.LogFormats;
import dev.weir.option.Flag;
import dev.weir.option.Flag.Section;
import dev.weir.option.Options;
import dev.weir.output.OutputFormat;
import dev.weir.stage.StageTypes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Every option, in the order of the help. Each stage defines its own. */
public final class Flags {
  /** The value of {@code -F} that writes no records. */
  static final String NO_OUTPUT = "none";

  private static final List<Flag> DEFINED = new ArrayList<>();

  public static final Flag INPUT_FORMAT =
      define(
          new Flag(
              Section.INPUT,
              "-f --input-format",
              "FORMAT",
              "How lines are parsed: "
                  + String.join(", ", LogFormats.generalNames())
                  + ", another of --list-formats, or one of your own as for --add-format. The default, auto, decides line by line.",
              LogFormats.names()));
  public static final Flag JSON_INPUT =
      define(new Flag(Section.INPUT, "-j", "", "Short for -f json."));
  public static final Flag ADD_FORMAT =
      define(
          new Flag(
              Section.INPUT,
              "--add-format",
              "FORMAT",
              "A format for auto to try first: pattern:TEXT with <fields> in it, nginx:LOG_FORMAT, regex:PATTERN with named groups, or a TOML file. May be repeated."));
  public static final Flag LIST_FORMATS =
      define(new Flag(Section.INPUT, "--list-formats", "", "List the input formats."));
  public static final Flag MULTILINE =
      define(
          new Flag(
              Section.INPUT,
              "--multiline",
              "RULE",
              "Which lines make a record: off, indent, timestamp, or a regex that matches each first line."));
  public static final Flag ENCODING =
      define(
          new Flag(
              Section.INPUT,
              "--encoding",
              "NAME",
              "The encoding of text that has no byte-order mark. Default: UTF-8."));
  public static final Flag INTERLEAVE =
      define(
          new Flag(
              Section.INPUT,
              "--interleave",
              "",
              "Merge the files by timestamp. A time span does so too."));
  public static final Flag FOLLOW =
      define(
          new Flag(
              Section.INPUT,
              "--follow",
              "",
              "Keep reading the files as they grow, across rotation and truncation, and take in a folder's new files."));
  public static final Flag TAIL =
      define(new Flag(Section.INPUT, "--tail", "N", "Start at each file's last N lines."));
  public static final Flag TIMEOUT =
      define(
          new Flag(
              Section.INPUT,
              "--timeout",
              "DURATION",
              "Stop waiting for more input after this long, or once every --expect is met."));
  public static final Flag TS_FIELD =
      define(
          new Flag(
              Section.TIME,
              "--ts-field",
              "FIELD",
              "The field that holds the time, if it has none of the usual names."));
  public static final Flag TS_FORMAT =
      define(
          new Flag(
              Section.TIME,
              "--ts-format",
              "PATTERN",
              "A strftime pattern for times in an unusual or ambiguous spelling."));
  public static final Flag INPUT_TZ =
      define(
          new Flag(
              Section.TIME,
              "--input-tz",
              "ZONE",
              "The zone of times that name none. Default: this machine's."));
  public static final Flag INPUT_YEAR =
      define(
          new Flag(
              Section.TIME,
              "--input-year",
              "YEAR",
              "The year of times that name none. Default: inferred from the file's last change."));
  public static final Flag TZ =
      define(
          new Flag(
              Section.TIME,
              "--tz",
              "ZONE",
              "The zone that spans align to and times print in. Default: UTC."));

  static {
    StageTypes.ALL.forEach(type -> DEFINED.addAll(type.flags()));
    StageTypes.ALL.forEach(type -> DEFINED.addAll(type.settings()));
  }

  public static final Flag LEVEL_FIELD =
      define(
          new Flag(
              Section.TIME,
              "--level-field",
              "FIELD",
              "The field that holds the level, if it has none of the usual names."));
  public static final Flag AGG =
      define(
          new Flag(
              Section.STAGES,
              "--agg",
              "AGGREGATES",
              "Replace the events with a row per span and key, as in 'count(), p95=perc(95, ms)'. Later stages see the rows."));
  public static final Flag BEGIN =
      define(
          new Flag(
              Section.SCRIPTS,
              "--begin",
              "SCRIPT",
              "Run once before any input. Every script sees what it declares."));
  public static final Flag END =
      define(
          new Flag(
              Section.SCRIPTS,
              "--end",
              "SCRIPT",
              "Run once after all input. It sees the totals as metrics."));
  public static final Flag INCLUDE =
      define(
          new Flag(
              Section.SCRIPTS,
              "-I --include",
              "FILE",
              "Load a file of shared JavaScript, ahead of --begin."));
  public static final Flag VAR =
      define(
          new Flag(
              Section.SCRIPTS,
              "--var",
              "NAME=VALUE",
              "Give scripts a string, with no quoting to get wrong."));
  public static final Flag LOOKUP =
      define(
          new Flag(
              Section.SCRIPTS,
              "--lookup",
              "NAME=FILE",
              "Give scripts a list's lines, the rows of a table or of JSON lines by their first field, or a JSON value."));
  public static final Flag METRICS =
      define(
          new Flag(
              Section.SCRIPTS,
              "-m --metrics",
              "",
              "Write what track_* recorded as one last record."));
  public static final Flag SCRIPT_TIMEOUT =
      define(
          new Flag(
              Section.SCRIPTS,
              "--script-timeout",
              "DURATION",
              "End the run if one call of a script computes for longer. Default: 30s."));
  public static final Flag SPAN =
      define(
          new Flag(
              Section.SPANS,
              "--span",
              "N|DURATION",
              "Group every N surviving events, or by the clock: 10s, 5m, 1d, 1w, 1mo."));
  public static final Flag SPAN_IDLE =
      define(
          new Flag(
              Section.SPANS,
              "--span-idle",
              "DURATION",
              "Group into sessions, which end after a gap this long."));
  public static final Flag BY =
      define(
          new Flag(
              Section.SPANS,
              "--by",
              "KEYS",
              "Group by these fields, or by name=EXPR. Alone, it counts each key, commonest first."));
  public static final Flag PATTERNS =
      define(
          new Flag(
              Section.SPANS,
              "--patterns",
              "",
              "Group like messages, as one more key named pattern."));
  public static final Flag PIVOT =
      define(
          new Flag(
              Section.SPANS,
              "--pivot",
              "KEY",
              "Give each value of this field, or of name=EXPR, a column."));
  public static final Flag COMPARE =
      define(
          new Flag(
              Section.SPANS,
              "--compare",
              "EXPR",
              "Show what sets the events for which this is true apart from the rest."));
  public static final Flag BASELINE =
      define(
          new Flag(
              Section.SPANS,
              "--baseline",
              "FILE",
              "Show what has changed since this log. If it is the input, its times outside --since and --until are the baseline."));
  public static final Flag AGG_WHERE =
      define(
          new Flag(
              Section.SPANS,
              "--agg-where",
              "EXPR",
              "Sum up only the events for which this is true, and write the others as they are."));
  public static final Flag SPAN_CLOSE =
      define(
          new Flag(
              Section.SPANS,
              "--span-close",
              "SCRIPT",
              "Run JavaScript as each span closes. It sees span."));
  public static final Flag GRACE =
      define(
          new Flag(
              Section.SPANS,
              "--grace",
              "DURATION",
              "Close a time span once the log has passed its end by this much."));
  public static final Flag SPAN_CLOCK =
      define(
          new Flag(
              Section.SPANS,
              "--span-clock",
              "CLOCK",
              "Place events by their timestamp (event, the default) or by when they are read (arrival).",
              List.of("event", "arrival")));
  public static final Flag SPAN_SLIDE =
      define(
          new Flag(
              Section.SPANS,
              "--span-slide",
              "DURATION",
              "Start a span this often, so that spans overlap."));
  public static final Flag FILL =
      define(
          new Flag(
              Section.SPANS,
              "--fill",
              "",
              "Add rows for the empty spans between the first and the last."));
  public static final Flag CUMULATIVE =
      define(new Flag(Section.SPANS, "--cumulative", "", "Carry results on from span to span."));
  public static final Flag PASSTHROUGH =
      define(new Flag(Section.SPANS, "--passthrough", "", "Write the events as well as the rows."));
  public static final Flag OUTPUT_FORMAT =
      define(
          new Flag(
              Section.OUTPUT,
              "-F --output-format",
              "FORMAT",
              "One of "
                  + String.join(", ", outputFormats())
                  + ". Default: pretty or table on a terminal, else json.",
              outputFormats()));
  public static final Flag JSON_OUTPUT =
      define(new Flag(Section.OUTPUT, "-J", "", "Short for -F json."));
  public static final Flag QUIET =
      define(
          new Flag(
              Section.OUTPUT,
              "-q --quiet",
              "",
              "Write no events or rows; what scripts print and hooks emit still shows."));
  public static final Flag KEYS =
      define(
          new Flag(
              Section.OUTPUT, "-k --keys", "FIELDS", "Write only these fields, in this order."));
  public static final Flag EXCLUDE_KEYS =
      define(
          new Flag(
              Section.OUTPUT,
              "-K --exclude-keys",
              "FIELDS",
              "Leave these fields out, and hide copies of sensitive ones; * is any text in a name, and ** any depth."));
  public static final Flag KEEP_COPIES =
      define(
          new Flag(
              Section.OUTPUT,
              "--keep-copies",
              "",
              "Do not hide a value in other fields when -K or a script removes it."));
  public static final Flag REDACT =
      define(
          new Flag(
              Section.OUTPUT,
              "--redact",
              "KINDS",
              "Mask email, ip, card, secret or regex:PATTERN in all that is written."));
  public static final Flag TAKE =
      define(new Flag(Section.OUTPUT, "-n --take", "N", "Stop after N records."));
  public static final Flag PER =
      define(
          new Flag(
              Section.OUTPUT,
              "--per",
              "FIELDS",
              "With -n, keep the first N records for each value of these fields."));
  public static final Flag COUNT =
      define(new Flag(Section.OUTPUT, "-c --count", "", "Write only the number of records."));
  public static final Flag AFTER =
      define(
          new Flag(
              Section.OUTPUT,
              "-A --after-context",
              "N",
              "Also write the N events after each that passes the filters."));
  public static final Flag BEFORE =
      define(
          new Flag(
              Section.OUTPUT, "-B --before-context", "N", "Also write the N events before each."));
  public static final Flag CONTEXT =
      define(new Flag(Section.OUTPUT, "-C --context", "N", "Both -A and -B."));
  public static final Flag DESCRIBE =
      define(
          new Flag(
              Section.OUTPUT,
              "--describe",
              "",
              "Write a row per field: its types, how often it is there, and its values."));
  public static final Flag COLOR =
      define(
          new Flag(
              Section.OUTPUT,
              "--color",
              "WHEN",
              "auto, always or never. auto honours NO_COLOR.",
              List.of("auto", "always", "never")));
  public static final Flag VERBATIM =
      define(
          new Flag(
              Section.OUTPUT,
              "--verbatim",
              "",
              "In CSV, do not put ' before cells that a spreadsheet would run."));
  public static final Flag METRIC_PREFIX =
      define(
          new Flag(
              Section.OUTPUT,
              "--metric-prefix",
              "NAME",
              "What the names of metrics start with. Default: weir."));
  public static final Flag STATS =
      define(
          new Flag(
              Section.OUTPUT,
              "--stats",
              "",
              "Report on standard error what came in, what went out, and how fast."));
  public static final Flag SHOW_VALUES =
      define(
          new Flag(
              Section.CHECKS,
              "--show-values",
              "",
              "Show values and errors in failed checks. They may hold secrets."));
  public static final Flag ALLOW_EMPTY =
      define(
          new Flag(
              Section.CHECKS,
              "--allow-empty",
              "",
              "Let checks pass when there is nothing to check."));
  public static final Flag ALLOW_SKIPPED =
      define(
          new Flag(
              Section.CHECKS,
              "--allow-skipped",
              "",
              "Let checks pass though some input was broken, late, unread or otherwise not judged."));
  public static final Flag REPORT =
      define(
          new Flag(
              Section.CHECKS,
              "--report",
              "KIND",
              "Also report checks as junit:FILE, or as github annotations."));
  public static final Flag ALIAS =
      define(
          new Flag(
              Section.ALIASES,
              "-a --alias",
              "NAME",
              "Stand for the arguments saved under this name, in the nearest .weir.toml or your own."));
  public static final Flag SAVE_ALIAS =
      define(
          new Flag(
              Section.ALIASES,
              "--save-alias",
              "NAME",
              "Save the other options under this name, and run nothing."));
  public static final Flag LIST_ALIASES =
      define(
          new Flag(
              Section.ALIASES,
              "--list-aliases",
              "",
              "List the aliases, and the files that they are in."));
  public static final Flag STRICT =
      define(
          new Flag(
              Section.RUN,
              "--strict",
              "",
              "Stop with status 1 at the first unparsed line, script error or missing timestamp."));
  public static final Flag THREADS =
      define(
          new Flag(
              Section.RUN,
              "--threads",
              "N",
              "Use at most this many threads for parsing and stages. The results are the same."));
  public static final Flag PARALLEL =
      define(
          new Flag(
              Section.RUN,
              "--parallel",
              "",
              "Insist that scripts can run on several threads, as those that share nothing do anyway."));
  public static final Flag SHORT_HELP =
      define(new Flag(Section.RUN, "-h", "", "Show examples and the main options."));
  public static final Flag HELP = define(new Flag(Section.RUN, "--help", "", "Show every option."));
  public static final Flag HELP_FUNCTIONS =
      define(new Flag(Section.RUN, "--help-functions", "", "List the functions and aggregates."));
  public static final Flag COMPLETIONS =
      define(
          new Flag(
              Section.RUN,
              "--completions",
              "SHELL",
              "Write a completion script for bash or zsh.",
              List.of("bash", "zsh")));
  public static final Flag VERSION =
      define(new Flag(Section.RUN, "-V --version", "", "Show the version."));

  private Flags() {}

  public static List<Flag> all() {
    return Collections.unmodifiableList(DEFINED);
  }

  /** Splits a command line. Throws a UsageError. */
  public static Options parse(List<String> arguments) {
    return Options.parse(arguments, DEFINED);
  }

  private static Flag define(Flag flag) {
    DEFINED.add(flag);
    return flag;
  }

  private static List<String> outputFormats() {
    List<String> names = new ArrayList<>();
    for (OutputFormat format : OutputFormat.values()) {
      names.add(format.toString());
    }
    names.add(NO_OUTPUT);
    return names;
  }
}
