package dev.weir.cli.alias;

import dev.weir.diagnostic.UsageError;
import dev.weir.option.Option;
import dev.weir.option.Options;
import dev.weir.plan.Flags;
import dev.weir.system.Environment;
import dev.weir.text.ControlCharacters;
import dev.weir.text.Spelling;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds aliases, in the project's file and then the user's, and expands them. No file is read until
 * one is asked for.
 */
public final class Aliases {
  private static final String PROJECT_FILE = ".weir.toml";

  /** Limits expansion, which grows exponentially if each alias names the next one twice. */
  private static final int MOST_EXPANSIONS = 1000;

  private final Environment environment;
  private final Map<Path, AliasFile> read = new HashMap<>();
  private int expansions;

  public Aliases(Environment environment) {
    this.environment = environment;
  }

  /** Throws a UsageError. */
  public Options expand(Options options) {
    return expand(options, List.of());
  }

  /**
   * @param within the aliases being expanded, outermost first
   */
  Options expand(Options options, List<String> within) {
    List<Option> given = new ArrayList<>();
    List<String> files = new ArrayList<>();
    for (Option option : options.given()) {
      if (option.flag() == Flags.ALIAS) {
        Options inner = expand(option.value(), within);
        given.addAll(inner.given());
        files.addAll(inner.files());
      } else {
        given.add(option);
      }
    }
    files.addAll(options.files());
    return new Options(given, files, options.partial());
  }

  /** Each alias with its arguments, under the file that has it. */
  public String list() {
    StringBuilder text = new StringBuilder();
    Set<String> seen = new HashSet<>();
    for (Path path : paths()) {
      AliasFile file = file(path);
      if (!file.names().isEmpty()) {
        text.append("# ").append(path).append('\n');
      }
      for (String name : file.names()) {
        String arguments =
            file.arguments(name).stream().map(Aliases::quote).collect(Collectors.joining(" "));
        text.append(ControlCharacters.escape(name + "  " + arguments))
            .append(seen.add(name) ? "\n" : "  # hidden by the one above\n");
      }
    }
    return text.isEmpty() ? "# no aliases yet; save one with --save-alias NAME\n" : text.toString();
  }

  /** The user's own file, or null if there is no home to keep one in. */
  @Nullable Path userFile() {
    Map<String, String> variables = environment.variables();
    String base = variables.getOrDefault("XDG_CONFIG_HOME", "");
    String home = variables.getOrDefault("HOME", "");
    return base.isEmpty() && home.isEmpty()
        ? null
        : (base.isEmpty() ? Path.of(home, ".config") : Path.of(base)).resolve("weir/config.toml");
  }

  /** The file whose alias of this name is used, or null. */
  @Nullable AliasFile holderOf(String name) {
    for (Path path : paths()) {
      if (file(path).names().contains(name)) {
        return file(path);
      }
    }
    return null;
  }

  private Options expand(String name, List<String> within) {
    List<String> chain = Stream.concat(within.stream(), Stream.of(name)).toList();
    AliasFile file = holderOf(name);
    if (within.contains(name) || ++expansions > MOST_EXPANSIONS) {
      throw new UsageError(
          (file == null ? "" : file.place(name) + ": ")
              + "the aliases go round in a loop: "
              + String.join(" → ", chain));
    }
    if (file == null) {
      List<String> known =
          paths().stream().flatMap(path -> file(path).names().stream()).distinct().toList();
      throw new UsageError("there is no alias " + name + adviceForUnknown(name, known));
    }
    List<String> arguments = file.arguments(name);
    Options options;
    try {
      options = Flags.parse(arguments);
    } catch (UsageError e) {
      throw new UsageError(file.place(name) + ": in the alias " + name + ": " + e.getMessage());
    }
    if (options.has(Flags.SAVE_ALIAS)) {
      throw new UsageError(file.place(name) + ": an alias cannot hold --save-alias");
    }
    return expand(new AliasPaths(environment.workingFolder(), file.path).resolve(options), chain);
  }

  private static String adviceForUnknown(String name, List<String> known) {
    String suggestion = Spelling.suggestion(name, known);
    if (!suggestion.isEmpty()) {
      return suggestion;
    }
    return known.isEmpty()
        ? "; save one with --save-alias"
        : "; choose from " + String.join(", ", known);
  }

  private List<Path> paths() {
    List<Path> paths = new ArrayList<>();
    for (Path folder = environment.workingFolder().toAbsolutePath();
        folder != null && paths.isEmpty();
        folder = folder.getParent()) {
      if (Files.exists(folder.resolve(PROJECT_FILE))) {
        paths.add(folder.resolve(PROJECT_FILE));
      }
    }
    Optional.ofNullable(userFile()).ifPresent(paths::add);
    return paths;
  }

  private AliasFile file(Path path) {
    return read.computeIfAbsent(path, AliasFile::read);
  }

  private static String quote(String argument) {
    return argument.matches("[\\w@%+=:,./-]+")
        ? argument
        : "'" + argument.replace("'", "'\\''") + "'";
  }
}
