package dev.weir.cli;

import java.util.Arrays;
import java.util.stream.Collectors;

/** Completion scripts for shells, made from the table of flags. */
final class Completions {
  private static final String ALIAS_NAMES =
      "$(weir --list-aliases 2>/dev/null | sed -n 's/^\\([A-Za-z0-9_-][A-Za-z0-9_-]*\\)  .*/\\1/p')";

  private Completions() {}

  static String bash() {
    StringBuilder cases = new StringBuilder();
    for (Flag flag : Flag.values()) {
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
        Arrays.stream(Flag.values())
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

  static String zsh() {
    StringBuilder options = new StringBuilder();
    for (Flag flag : Flag.values()) {
      String help =
          flag.help
              .replaceFirst("\\.( [A-Za-z].*)?$", "")
              .replaceAll("[\\[\\]:]", "\\\\$0")
              .replace("'", "'\\''");
      String action =
          flag.parameter.equals("FILE")
              ? "_files"
              : flag == Flag.ALIAS
                  ? "_weir_aliases"
                  : words(flag).isEmpty() ? " " : "(" + words(flag) + ")";
      for (String name : flag.names()) {
        String joined = !flag.takesValue() ? "" : name.startsWith("--") ? "=" : "+";
        options
            .append("    '*")
            .append(name)
            .append(joined)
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
        _weir() {
          _arguments -s \\
        %s    '*:file:_files'
        }
        if [[ $funcstack[1] == _weir ]]; then _weir "$@"; else compdef _weir weir; fi
        """
        .formatted(ALIAS_NAMES, options);
  }

  private static String words(Flag flag) {
    return flag == Flag.ALIAS ? ALIAS_NAMES : String.join(" ", Choices.of(flag));
  }
}
