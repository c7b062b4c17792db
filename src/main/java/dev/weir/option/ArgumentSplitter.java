package dev.weir.option;

import dev.weir.diagnostic.UsageError;
import dev.weir.text.Spelling;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * Splits a command line as GNU getopt does, except that names cannot be abbreviated, -x=VALUE drops
 * the =, and a switch takes =true or =false. Setting up picocli for the same job took a sixth of a
 * short run.
 */
final class ArgumentSplitter {
  private final Iterator<String> arguments;
  private final List<Flag> flags;
  private final List<Option> given = new ArrayList<>();
  private final List<String> files = new ArrayList<>();

  ArgumentSplitter(List<String> arguments, List<Flag> flags) {
    this.arguments = arguments.iterator();
    this.flags = flags;
  }

  Options split() {
    while (arguments.hasNext()) {
      String argument = arguments.next();
      if (argument.equals("--")) {
        arguments.forEachRemaining(files::add);
      } else if (argument.startsWith("--")) {
        String name = argument.split("=", 2)[0];
        add(named(name, argument), argument.substring(name.length()));
      } else if (argument.startsWith("-") && argument.length() > 1) {
        addCluster(argument);
      } else {
        files.add(argument);
      }
    }
    return new Options(given, files, false);
  }

  /** In {@code -qn5}, the first letter that takes a value takes the rest. */
  private void addCluster(String cluster) {
    for (int i = 1; i < cluster.length(); i++) {
      Flag flag = named("-" + cluster.charAt(i), cluster);
      String rest = cluster.substring(i + 1);
      if (flag.takesValue() || rest.startsWith("=")) {
        add(flag, rest);
        return;
      }
      add(flag, "");
    }
  }

  /**
   * @param attached what follows the flag's name in the same argument
   */
  private void add(Flag flag, String attached) {
    if (!flag.takesValue()) {
      addSwitch(flag, attached);
    } else if (!attached.isEmpty()) {
      given.add(new Option(flag, attached.startsWith("=") ? attached.substring(1) : attached));
    } else if (arguments.hasNext()) {
      given.add(new Option(flag, arguments.next()));
    } else {
      throw new UsageError(flag + " needs a value: " + flag.synopsis());
    }
  }

  private void addSwitch(Flag flag, String attached) {
    if (attached.isEmpty() || attached.equalsIgnoreCase("=true")) {
      given.add(new Option(flag, ""));
    } else if (!attached.equalsIgnoreCase("=false")) {
      throw new UsageError(flag + " takes no value");
    }
  }

  private Flag named(String name, String argument) {
    for (Flag flag : flags) {
      if (flag.isNamed(name)) {
        return flag;
      }
    }
    throw unknown(argument.split("=", 2)[0]);
  }

  private UsageError unknown(String name) {
    if (name.equals("-o") || name.equals("--output")) {
      return new UsageError(
          "unknown option "
              + name
              + "; write to a file with > FILE, and choose the format with -F");
    }
    List<String> names = flags.stream().map(Flag::toString).toList();
    String meant = Spelling.closest(name, names);
    if (meant == null && name.length() > 3) {
      meant =
          names.stream()
              .filter(known -> known.startsWith(name) || name.startsWith(known + "-"))
              .findFirst()
              .orElse(null);
    }
    return new UsageError(
        "unknown option "
            + name
            + (meant == null ? "; weir --help lists them all" : "; did you mean " + meant + "?"));
  }
}
