package dev.weir.cli.help;

import dev.weir.event.Level;
import dev.weir.option.Flag;
import dev.weir.plan.Flags;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Completion scripts for shells, made from the table of flags. */
public final class Completions {
  private static final String ALIAS_NAMES =
      "$(weir --list-aliases 2>/dev/null | sed -n 's/^\\([A-Za-z0-9_-][A-Za-z0-9_-]*\\)  .*/\\1/p')";

  /** The names come from the machine's own list, which keeps the script short and up to date. */
  private static final String ZONE_NAMES =
      "local UTC $(sed -n 's/^Z \\([^ ]*\\) .*/\\1/p' /usr/share/zoneinfo/tzdata.zi 2>/dev/null)";

  private Completions() {}

  public static String bash() {
    StringBuilder cases = new StringBuilder();
    for (Flag flag : Flags.all()) {
      if (flag.takesValue() && !flag.parameter.equals("FILE")) {
        cases
            .append("    ")
            .append(String.join("|", flag.names()))
            .append(") words=\"")
            .append(words(flag))
            .append("\" ;;\n");
      }
    }
    String names =
        Flags.all().stream()
            .flatMap(flag -> flag.names().stream())
            .collect(Collectors.joining(" "));
    return """
        _weir() {
          local word=${COMP_WORDS[COMP_CWORD]} words
          case ${COMP_WORDS[COMP_CWORD - 1]} in
        %s    *) [[ $word == -* ]] || return; words="%s" ;;
          esac
          compopt +o default 2>/dev/null
          COMPREPLY=($(compgen -W "$words" -- "$word"))
        }
        complete -o default -F _weir weir
        """
        .formatted(cases, names);
  }

  public static String zsh() {
    StringBuilder options = new StringBuilder();
    for (Flag flag : Flags.all()) {
      String help =
          flag.help
              .replaceFirst("\\.( [A-Za-z].*)?$", "")
              .replaceAll("[\\[\\]:]", "\\\\$0")
              .replace("'", "'\\''");
      String action = zshAction(flag);
      for (String name : flag.names()) {
        String valueMarker = name.startsWith("--") ? "=" : "+";
        options
            .append("    '*")
            .append(name)
            .append(flag.takesValue() ? valueMarker : "")
            .append('[')
            .append(help)
            .append(']')
            .append(flag.takesValue() ? ":" + flag.parameter + ":" + action : "")
            .append("' \\\n");
      }
    }
    return """
        #compdef weir
        _weir_aliases() { compadd -- %s }
        _weir_zones() { compadd -- %s }
        _weir() {
          _arguments -s \\
        %s    '*:file:_files'
        }
        if [[ $funcstack[1] == _weir ]]; then _weir "$@"; else compdef _weir weir; fi
        """
        .formatted(ALIAS_NAMES, ZONE_NAMES, options);
  }

  /** How zsh completes the flag's value. A single space means that there is nothing to offer. */
  private static String zshAction(Flag flag) {
    if (flag.parameter.equals("FILE")) {
      return "_files";
    }
    if (flag == Flags.ALIAS) {
      return "_weir_aliases";
    }
    if (flag.parameter.equals("ZONE")) {
      return "_weir_zones";
    }
    return words(flag).isEmpty() ? " " : "(" + words(flag).replace(":", "\\:") + ")";
  }

  private static String words(Flag flag) {
    if (flag == Flags.ALIAS) {
      return ALIAS_NAMES;
    }
    if (flag == Flags.REPORT) {
      return "github junit:";
    }
    return switch (flag.parameter) {
      case "ZONE" -> ZONE_NAMES;
      case "LEVELS" ->
          Stream.of(Level.values())
              .map(level -> level + " " + level + "+")
              .collect(Collectors.joining(" "));
      default -> String.join(" ", flag.choices);
    };
  }
}
