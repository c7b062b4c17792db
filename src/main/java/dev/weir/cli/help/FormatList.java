package dev.weir.cli.help;

import dev.weir.logformat.DefinedFormats;
import dev.weir.logformat.LogFormat;
import dev.weir.logformat.LogFormats;
import dev.weir.logformat.definition.Definition;
import dev.weir.logformat.definition.KnownFields;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The input formats, for {@code --list-formats} and the manual. */
public final class FormatList {
  private static final Map<String, String> ABOUT_GENERAL =
      Map.ofEntries(
          Map.entry("auto", "Whatever each line turns out to be"),
          Map.entry("json", "JSON objects"),
          Map.entry("logfmt", "key=value pairs"),
          Map.entry("cri", "The container logs of Kubernetes"),
          Map.entry("docker", "The json-file logs of Docker"),
          Map.entry("combined", "The access logs of Apache and nginx"),
          Map.entry("syslog", "RFC 3164, RFC 5424 and the files of rsyslog"),
          Map.entry("app", "Text from logging libraries and servers"),
          Map.entry("line", "Anything, whole"),
          Map.entry("csv", "A table with commas or semicolons"),
          Map.entry("tsv", "A table with tabs"));

  private FormatList() {}

  /** A line for each format, the user's own first. */
  public static String text(List<LogFormat> added) {
    Map<String, String> all = new LinkedHashMap<>();
    for (LogFormat format : added) {
      Definition definition = format.definition();
      boolean isBare = definition == null || definition.about().isEmpty();
      all.put(format.name(), isBare ? "From --add-format" : about(format));
    }
    LogFormats.names()
        .forEach(
            name -> all.putIfAbsent(name, about(Objects.requireNonNull(LogFormats.named(name)))));
    StringBuilder text = new StringBuilder();
    all.forEach((name, about) -> text.append("%-15s %s\n".formatted(name, about)));
    return text.toString();
  }

  /** The manual's table of the formats that belong to no one product. */
  static String generalTable() {
    StringBuilder text = new StringBuilder("| `-f` | Reads |\n|---|---|\n");
    for (String name : LogFormats.generalNames()) {
      text.append("| `%s` | %s |\n".formatted(name, ABOUT_GENERAL.get(name)));
    }
    return text.toString();
  }

  /** The manual's table of the built-in definitions. */
  static String table() {
    StringBuilder text = new StringBuilder("| `-f` | Reads | Fields |\n|---|---|---|\n");
    for (LogFormat format : DefinedFormats.builtIn().formats()) {
      Definition definition = Objects.requireNonNull(format.definition());
      KnownFields known = KnownFields.afterJoining(definition);
      Set<String> names = known.names();
      String fields = names.isEmpty() ? "" : "`" + String.join("` `", names) + "`";
      if (known.isOpen()) {
        fields += names.isEmpty() ? "Those that the log names" : ", and those that the log names";
      }
      text.append("| `%s` | %s | %s |\n".formatted(format.name(), definition.about(), fields));
    }
    return text.toString();
  }

  private static String about(LogFormat format) {
    Definition definition = format.definition();
    return definition == null ? ABOUT_GENERAL.getOrDefault(format.name(), "") : definition.about();
  }
}
