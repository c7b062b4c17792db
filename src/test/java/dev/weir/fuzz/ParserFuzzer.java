package dev.weir.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.diagnostic.Reports;
import dev.weir.event.BatchItem;
import dev.weir.event.Event;
import dev.weir.event.EventSettings;
import dev.weir.event.Origin;
import dev.weir.framing.Assembler;
import dev.weir.framing.Multiline;
import dev.weir.framing.ReadSettings;
import dev.weir.harness.Jackson;
import dev.weir.harness.Outcome;
import dev.weir.harness.Pipe;
import dev.weir.harness.Weir;
import dev.weir.json.JsonMender;
import dev.weir.json.JsonScanner;
import dev.weir.json.JsonWriter;
import dev.weir.logformat.LogFormats;
import dev.weir.logformat.Parsed;
import dev.weir.logformat.definition.Definition;
import dev.weir.source.Content;
import dev.weir.time.Iso;
import dev.weir.time.TimeHistory;
import dev.weir.time.TimeParser;
import dev.weir.time.TimeSettings;
import dev.weir.value.Fields;
import dev.weir.value.Value;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What must hold of the parsers for any bytes. {@code .ci/fuzz} runs it under Jazzer, and the tests
 * on the samples.
 */
public final class ParserFuzzer {
  static final List<String> TARGETS =
      List.of(
          "framing",
          "logfmt",
          "syslog",
          "combined",
          "app",
          "timestamps",
          "json",
          "near-json",
          "archives",
          "definitions",
          "patterns");

  private static final EventSettings SETTINGS =
      EventSettings.of(new TimeSettings(ZoneId.of("Europe/Berlin"), null, null), ZoneOffset.UTC);
  private static final Pattern WORD = Pattern.compile("[A-Za-z]{2,}");

  /**
   * Escapes and colour codes are decoded, and {@code key=-} and the names of syslog's elements are
   * left out.
   */
  private static final Pattern SHEDS_WORDS =
      Pattern.compile("\\\\|\\e|=[\"']?-|^\\x{feff}?(\\d+ )?<");

  private static final Pattern BLANK_IN_EFFECT =
      Pattern.compile(
          "\\e|(\\||] ?| std(out|err) [FP](:\\S*)?|\\.\\d{9}\\S*)\\s*$|\\[\\s*]|\\[\\s*\\{");

  private static String target;

  private ParserFuzzer() {}

  public static void fuzzerInitialize(String[] arguments) {
    target = arguments[0];
  }

  public static void fuzzerTestOneInput(byte[] data) throws IOException {
    switch (target) {
      case "timestamps" -> timestamps(data);
      case "json" -> json(data);
      case "archives" -> archives(data);
      case "near-json" -> nearJson(data);
      case "definitions" -> DefinitionFuzzer.check(data);
      case "patterns" -> PatternFuzzer.check(data);
      case "framing" -> {
        for (String format : List.of("auto", "csv", "tsv", "docker")) {
          keepsEveryLine(data, format);
        }
      }
      default -> keepsEveryWord(data);
    }
  }

  private static void archives(byte[] data) {
    Outcome outcome = new Weir().input(new Pipe().send(data)).run("-q", "-f", "line");
    require(
        outcome.status() <= 1
            && outcome.err().lines().noneMatch(line -> line.startsWith("weir: internal error")),
        outcome.err());
  }

  private static void timestamps(byte[] data) {
    TimeParser parser = SETTINGS.times().parser();
    TimeHistory history = new TimeHistory(parser, () -> Weir.NOW);
    for (String text : new String(data, UTF_8).split("\n", -1)) {
      Instant time = history.settle(parser.parse(text), null).instant();
      // Earlier lines may settle an order or a repeated hour, and must change nothing else.
      Instant alone =
          new TimeHistory(parser, () -> Weir.NOW).settle(parser.parse(text), null).instant();
      require(
          alone == null
              || (time != null && Duration.between(alone, time).abs().toSeconds() <= 3600),
          "depends on earlier lines: " + text);
      require(
          time == null || Instant.parse(Iso.format(time, ZoneOffset.UTC)).equals(time),
          "does not print: " + text);
    }
  }

  private static void json(byte[] data) {
    byte[] text = new String(data, UTF_8).getBytes(UTF_8);
    Value expected = Jackson.read(text);
    Fields actual = new JsonScanner().object(text, 0);
    boolean pastJacksonsLimits = text.length > 1000 && expected == null;
    require(
        pastJacksonsLimits || Objects.equals(actual, expected instanceof Fields ? expected : null),
        "differs from Jackson");
  }

  private static void nearJson(byte[] data) throws IOException {
    byte[] text = new String(data, UTF_8).getBytes(UTF_8);
    require(
        new JsonScanner().value(text) == null || Arrays.equals(JsonMender.mend(text), text),
        "changes valid JSON");
    keepsEveryLine(data, "json");
    read(data, "auto", new Reports(message -> {}, false));
  }

  private static void keepsEveryLine(byte[] data, String format) throws IOException {
    List<String> said = new ArrayList<>();
    List<Event> events = read(data, format, new Reports(said::add, false));
    if (said.stream().anyMatch(message -> message.contains("skipped"))) {
      return;
    }
    String kept = events.stream().map(Event::line).collect(Collectors.joining("\n"));
    List<String> lines = List.of(new String(data, UTF_8).split("\n", -1));
    if (format.endsWith("sv")) {
      // The header is no event. With no events, it must be all that the file has.
      long rowsFrom = events.isEmpty() ? headerLines(lines) : events.get(0).lineNumber() - 1;
      lines = lines.stream().skip(rowsFrom).toList();
    }
    lines.stream()
        .filter(line -> !isBlankInEffect(line, format))
        .filter(line -> format.endsWith("sv") || !isHeader(line, format))
        .flatMap(line -> WORD.matcher(line).results())
        .forEach(word -> require(kept.contains(word.group()), "lost " + word.group()));
  }

  /** The header lines and comments of a defined format are no events. */
  private static boolean isHeader(String line, String format) {
    byte[] text = line.replaceFirst("^\0*\ufeff?", "").replaceFirst("\r$", "").getBytes(UTF_8);
    Parsed candidate = LogFormats.named(format).newParser(null).parse(text).candidate;
    return candidate != null && candidate.match.part() != Definition.Part.RECORD;
  }

  /** How many lines reach to the end of the header, whose quoted names may span several. */
  private static long headerLines(List<String> lines) {
    int count = lines.get(0).matches("(?s)\ufeff?sep=.\r?") ? 1 : 0;
    while (count < lines.size() && !WORD.matcher(lines.get(count)).find()) {
      count++;
    }
    int end = count + 1;
    for (int i = 0; i < lines.size() && i <= count; i++) {
      if (lines.get(i).contains("\"")) {
        for (int later = end; later < lines.size(); later++) {
          end = lines.get(later).contains("\"") ? later + 1 : end;
        }
      }
    }
    return end;
  }

  /** A blank line in a wrapper, or in colour, is still blank. */
  private static boolean isBlankInEffect(String line, String format) {
    if (format.equals("docker")
        && Jackson.read(line.replace("\ufeff", "").getBytes(UTF_8)) instanceof Fields entry) {
      String log = entry.get("log").toString();
      return log.replaceAll("[ \t\r\n]", "").isEmpty() || BLANK_IN_EFFECT.matcher(log).find();
    }
    return BLANK_IN_EFFECT.matcher(line).find();
  }

  private static void keepsEveryWord(byte[] data) throws IOException {
    for (Event event : read(data, target, new Reports(message -> {}, false))) {
      String fields = JsonWriter.toJson(event.fields());
      if (!SHEDS_WORDS.matcher(event.line()).find()) {
        WORD.matcher(event.line())
            .results()
            .forEach(
                word ->
                    require(
                        fields.contains(word.group()),
                        "lost " + word.group() + " from " + event.line()));
      }
    }
  }

  private static List<Event> read(byte[] data, String name, Reports reports) throws IOException {
    List<Event> events = new ArrayList<>();
    Assembler.readAll(
        new Content(new ByteArrayInputStream(data), false, false),
        Origin.of("a", SETTINGS, () -> Weir.NOW),
        new ReadSettings(LogFormats.named(name), Multiline.DEFAULT, null),
        item -> {
          if (item instanceof BatchItem.Kept kept) {
            events.add(readEverythingOf(kept.event()));
          } else {
            ((BatchItem.Notice) item).addTo(reports);
          }
        });
    reports.summarize();
    return events;
  }

  private static Event readEverythingOf(Event event) {
    event.time();
    event.level();
    event.fields().forEach((name, value) -> {});
    require(
        new JsonScanner().value(JsonWriter.toJson(event.fields()).getBytes(UTF_8)) != null,
        "does not write as JSON: " + event.line());
    return event;
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new AssertionError(otherwise);
    }
  }
}
