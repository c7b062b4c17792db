package dev.weir.option;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.diagnostic.Failure;
import dev.weir.diagnostic.UsageError;
import dev.weir.logformat.DefinedFormats;
import dev.weir.logformat.LogFormat;
import dev.weir.logformat.LogFormats;
import dev.weir.logformat.definition.Definition;
import dev.weir.logformat.definition.NginxFormat;
import dev.weir.script.syntax.ScriptText;
import dev.weir.text.Bytes;
import dev.weir.text.RegexDialects;
import dev.weir.text.Spelling;
import dev.weir.text.TextPattern;
import dev.weir.text.Words;
import dev.weir.time.Durations;
import dev.weir.time.ZoneNames;
import dev.weir.value.FieldPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * One option as it was given. The methods that parse its value throw a UsageError if it is invalid.
 */
public record Option(Flag flag, String value) {
  public UsageError bad(String advice) {
    return new UsageError(place() + ": " + advice);
  }

  private String place() {
    return flag + " " + (value.isBlank() ? "'" + value + "'" : Words.abridge(value, 80));
  }

  public long count(long least) {
    String digits = value.strip().replace("_", "");
    // Eighteen digits always fit in a long.
    boolean isNumber =
        !digits.isEmpty()
            && digits.length() <= 18
            && Bytes.skipDigits(digits.getBytes(UTF_8), 0) == digits.length();
    long count = isNumber ? Long.parseLong(digits) : -1;
    if (count < least) {
      throw bad("give a whole number, " + least + " or more");
    }
    return count;
  }

  /** In milliseconds. */
  public long duration(long least) {
    long millis = Durations.wholeMillis(value);
    if (millis < least) {
      throw bad(
          "give a duration"
              + (least > 0 ? " above zero" : "")
              + ", such as 500ms, 30s, 5m, 1h30m or 1d");
    }
    return millis;
  }

  public ZoneId zone(Supplier<ZoneId> local) {
    ZoneId zone = value.equalsIgnoreCase("local") ? local.get() : ZoneNames.parse(value);
    if (zone == null) {
      String suggestion = Spelling.suggestion(value, ZoneId.getAvailableZoneIds());
      throw bad(
          "there is no such zone"
              + (suggestion.isEmpty() || value.length() <= 4
                  ? "; give one like Europe/Berlin, +02:00, UTC or local"
                  : suggestion));
    }
    return zone;
  }

  /** One of the flag's choices, in lower case. */
  public String choice() {
    String choice = value.toLowerCase(Locale.ROOT);
    if (!flag.choices.contains(choice)) {
      throw bad(
          "choose from "
              + String.join(", ", flag.choices)
              + Spelling.suggestion(value, flag.choices));
    }
    return choice;
  }

  public LogFormat logFormat(String name) {
    if (LogFormats.isWrittenOut(name)) {
      return writtenFormat(name.substring(0, name.indexOf(':')), name);
    }
    LogFormat format = LogFormats.named(name);
    if (format == null) {
      throw bad(
          "choose from "
              + String.join(", ", LogFormats.generalNames())
              + " and the others of --list-formats, or give pattern:…, nginx:… or regex:PATTERN"
              + Spelling.suggestion(name, LogFormats.names()));
    }
    return format;
  }

  /** The format that starts with {@code pattern:}, {@code nginx:} or {@code regex:}. */
  public LogFormat writtenFormat(String name, String written) {
    String source = written.substring(written.indexOf(':') + 1);
    if (written.startsWith(LogFormats.PATTERN)) {
      return DefinedFormats.formatOf(Definition.ofPattern(name, source, place()));
    }
    if (written.startsWith(LogFormats.NGINX)) {
      return DefinedFormats.formatOf(NginxFormat.of(name, source, place()));
    }
    TextPattern pattern = pattern(source, TextPattern::acrossLines);
    if (pattern.groupNames().stream().allMatch(String::isEmpty)) {
      throw bad("the pattern needs a named group for each field, as in (?<ip>\\S+)");
    }
    if (Pattern.compile("(?<!\\\\)\\.[*+]\\(\\?<\\w+>(?:\\\\d|\\[[\\\\d0-9.,-]+])\\+")
        .matcher(source)
        .find()) {
      throw bad(
          "the .* or .+ before a number's group would take all but its last digit; write .*? or .+?");
    }
    return LogFormats.regex(name, pattern);
  }

  /** The items of a comma-separated list. */
  public List<String> list() {
    return listOf(value);
  }

  /** As {@link #list}, for a text that was made from the value. */
  public List<String> listOf(String text) {
    List<String> items = new ArrayList<>();
    for (String item : text.split(",", -1)) {
      if (item.isBlank()) {
        throw bad("give names with commas between them");
      }
      items.add(item.strip());
    }
    return items;
  }

  public List<FieldPath> paths() {
    List<FieldPath> paths = new ArrayList<>();
    for (String name : new LinkedHashSet<>(list())) {
      paths.add(new FieldPath(name));
    }
    return paths;
  }

  public TextPattern pattern(String source, Function<String, TextPattern> compiler) {
    String slip = RegexDialects.slipIn(source);
    if (slip != null) {
      throw bad(slip);
    }
    try {
      return compiler.apply(source);
    } catch (PatternSyntaxException e) {
      throw bad("this is not a regular expression: " + e.getDescription().toLowerCase(Locale.ROOT));
    }
  }

  public ScriptText script() {
    return new ScriptText(flag.toString(), value);
  }

  public ScriptText scriptFile(Path folder) {
    try {
      String text = new String(Files.readAllBytes(folder.resolve(value)), UTF_8);
      // JavaScript allows #! only at the very start, and weir puts code before the script, so turn
      // the line into a comment.
      return new ScriptText(
          flag + " " + value, text.startsWith("#!") ? "//" + text.substring(2) : text);
    } catch (IOException e) {
      throw bad("cannot read it: " + Failure.reason(e));
    }
  }
}
