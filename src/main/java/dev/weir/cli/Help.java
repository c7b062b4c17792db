package dev.weir.cli;

import dev.weir.aggregate.Aggregate;
import dev.weir.function.Builtins;

/** The help texts, made from the tables of flags, functions and aggregates. */
final class Help {
  static final String USAGE = "Usage: weir [OPTIONS] [FILE...]";

  private static final int WIDTH = 80;
  private static final int TERM_WIDTH = 31;

  private Help() {}

  static String brief() {
    return """
        weir reads logs, filters and reshapes their events, and sums them up by span.

        %s      With no file, it reads standard input.

          weir app.log -l warn+ --since 1h                  recent warnings and errors
          weir app.log --filter 'status >= 500' -k path,ms  pick events and fields
          weir app.log --exec 'delete e.password' -J        reshape with JavaScript
          weir app.log --by path --agg 'count()' --sort count:desc -n 10
          tail -f app.log | weir --span 1m --agg 'count(), perc(95, ms)'

          --filter EXPR     keep events where it is true   -k FIELDS   keep these fields
          -g REGEX          keep events that match         -K FIELDS   drop these fields
          -e SCRIPT         change each event, e           -n N        stop after N
          --span N|5m       group by count or by time      -F FORMAT   json, csv, table…
          --by FIELDS       group by key                   -f FORMAT   input, if not auto
          --agg LIST        a row per span and key         -q          write no events

        weir --help lists every option; weir --help-functions what scripts can call.
        """
        .formatted(USAGE);
  }

  static String full() {
    StringBuilder text =
        new StringBuilder(USAGE + "\n\nReads each FILE, or standard input for none or -.\n");
    for (Flag.Section section : Flag.Section.values()) {
      text.append('\n').append(section.title).append(":\n");
      for (Flag flag : Flag.values()) {
        if (flag.section == section) {
          entry(text, flag.synopsis(), flag.help);
        }
      }
    }
    return text.append(
            "\nExit status: 0 done; 1 a check, a file or a script failed; 2 a wrong command.\n")
        .toString();
  }

  static String functions() {
    StringBuilder text = new StringBuilder("Functions, in any script:\n");
    Builtins.all()
        .forEach(
            function ->
                entry(text, function.name() + "(" + function.parameters() + ")", function.help()));
    text.append("\nAggregates, in --agg:\n");
    Aggregate.ALL.forEach(
        aggregate ->
            entry(text, aggregate.name() + "(" + aggregate.parameters() + ")", aggregate.help()));
    return text.toString();
  }

  private static void entry(StringBuilder text, String term, String description) {
    StringBuilder line = new StringBuilder("  " + term);
    boolean fresh = true;
    for (String word : description.split(" ", -1)) {
      if (fresh ? line.length() >= TERM_WIDTH : line.length() + 1 + word.length() > WIDTH) {
        text.append(line).append('\n');
        line.setLength(0);
      }
      line.append(" ".repeat(Math.max(1, TERM_WIDTH + 1 - line.length()))).append(word);
      fresh = false;
    }
    text.append(line).append('\n');
  }
}
