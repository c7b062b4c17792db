package dev.weir.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.diagnostic.Reports;
import dev.weir.event.Event;
import dev.weir.event.Fields;
import dev.weir.event.Origin;
import dev.weir.event.Value;
import dev.weir.harness.Jackson;
import dev.weir.harness.Weir;
import dev.weir.input.Block;
import dev.weir.input.BlockReader;
import dev.weir.input.Content;
import dev.weir.json.JsonScanner;
import dev.weir.json.JsonWriter;
import dev.weir.parse.Assembler;
import dev.weir.parse.Batch;
import dev.weir.parse.InputFormat;
import dev.weir.parse.InputTroubles;
import dev.weir.parse.Multiline;
import dev.weir.time.Iso;
import dev.weir.time.TimeReader;
import dev.weir.time.TimeSettings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What must hold of the parsers for any bytes. {@code .ci/fuzz} runs it under Jazzer, and the tests
 * on the samples.
 */
public final class ParserFuzzer {
  static final List<String> TARGETS =
      List.of("framing", "logfmt", "syslog", "combined", "app", "timestamps", "json");

  private static final Origin.Reading READING =
      new Origin.Reading(
          new TimeSettings(ZoneId.of("Europe/Berlin"), null, null), null, null, ZoneOffset.UTC);
  private static final Pattern WORD = Pattern.compile("[A-Za-z]{2,}");

  /**
   * Escapes and colour codes are decoded, and {@code key=-} and the names of syslog's elements are
   * left out.
   */
  private static final Pattern SHEDS_WORDS = Pattern.compile("\\\\|\\e|=[\"']?-|^\\x{feff}?<");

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
      case "framing" -> {
        for (String format : List.of("auto", "csv", "tsv", "docker")) {
          keepsEveryLine(data, format);
        }
      }
      default -> keepsEveryWord(data);
    }
  }

  private static void timestamps(byte[] data) {
    TimeReader reader = new TimeReader(READING.times(), () -> Weir.NOW);
    for (String text : new String(data, UTF_8).split("\n", -1)) {
      Instant time = reader.read(text);
      // What it has seen before may settle an order or a repeated hour, and must change nothing
      // else.
      Instant alone = new TimeReader(READING.times(), () -> Weir.NOW).read(text);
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

  private static void keepsEveryLine(byte[] data, String format) throws IOException {
    List<String> said = new ArrayList<>();
    List<Event> events = read(data, format, new Reports(said::add, false));
    String kept = events.stream().map(Event::line).collect(Collectors.joining("\n"));
    String text = new String(data, UTF_8);
    // A table's rows start at its first event. A blank line in a wrapper, or in colour, is still
    // blank.
    long first =
        !format.endsWith("sv") ? 1 : events.isEmpty() ? Long.MAX_VALUE : events.get(0).lineNumber();
    if (said.stream().noneMatch(message -> message.contains("skipped"))
        && !format.equals("docker")) {
      Stream<String> lines =
          Stream.of(text.split("\n", -1))
              .skip(first - 1)
              .filter(line -> !BLANK_IN_EFFECT.matcher(line).find());
      lines
          .flatMap(line -> WORD.matcher(line).results())
          .forEach(word -> require(kept.contains(word.group()), "lost " + word.group()));
    }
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
    InputFormat format = InputFormat.named(name);
    Assembler assembler =
        new Assembler(
            new Origin("a", () -> 0, READING, () -> Weir.NOW, (event, doubt, text) -> {}),
            format,
            Multiline.DEFAULT,
            false,
            new InputTroubles(reports, false));
    List<Event> events = new ArrayList<>();
    BlockReader reader =
        new BlockReader(new Content(new ByteArrayInputStream(data), false, false), 4096);
    for (Block block = reader.next(); block != null; block = reader.next()) {
      Batch batch = new Batch(block, format.newParser(), 0);
      for (int line = 0; line < batch.size(); line++) {
        assembler.accept(batch, line);
        drain(assembler, events);
      }
    }
    assembler.end();
    drain(assembler, events);
    reports.summarize();
    return events;
  }

  private static void drain(Assembler assembler, List<Event> events) {
    for (Event event = assembler.poll(); event != null; event = assembler.poll()) {
      event.time();
      event.level();
      event.fields().forEach((name, value) -> {});
      require(
          new JsonScanner().value(JsonWriter.toJson(event.fields()).getBytes(UTF_8)) != null,
          "does not write as JSON: " + event.line());
      events.add(event);
    }
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new AssertionError(otherwise);
    }
  }
}
