package dev.weir.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.diagnostic.Failure;
import dev.weir.diagnostic.Reports;
import dev.weir.event.Event;
import dev.weir.event.Fields;
import dev.weir.event.Origin;
import dev.weir.event.Value;
import dev.weir.input.Block;
import dev.weir.input.BlockReader;
import dev.weir.input.Content;
import dev.weir.input.FileTail;
import dev.weir.input.Source;
import dev.weir.json.JsonScanner;
import dev.weir.parse.Assembler;
import dev.weir.parse.Batch;
import dev.weir.parse.InputFormat;
import dev.weir.parse.InputTroubles;
import dev.weir.parse.Multiline;
import dev.weir.time.TimeSettings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;

/** Reads the files of {@code --lookup}. */
final class Lookups {
  private Lookups() {}

  /** A JSON value, or a table's rows by their first column. Throws a UsageError. */
  static Value read(Option option, Path folder) {
    String name = option.value().substring(option.value().indexOf('=') + 1);
    InputFormat format = InputFormat.AUTO.forFile(name);
    try (InputStream in = Source.file(name, folder).open(FileTail.WHOLE)) {
      Content content = Content.of(in, UTF_8);
      return format.hasHeader() ? table(option, name, format, content) : json(option, content);
    } catch (IOException e) {
      throw option.bad("cannot read it: " + Failure.reason(e));
    }
  }

  private static Value json(Option option, Content content) throws IOException {
    String text = new String(content.text().readAllBytes(), UTF_8);
    Value value =
        new JsonScanner().value(text.substring(text.startsWith("\ufeff") ? 1 : 0).getBytes(UTF_8));
    if (value == null) {
      throw option.bad("this is not one JSON value; a table's name must end in .csv or .tsv");
    }
    return value;
  }

  private static Value table(Option option, String name, InputFormat format, Content content)
      throws IOException {
    Origin.Reading reading =
        new Origin.Reading(
            new TimeSettings(ZoneOffset.UTC, null, null), null, null, ZoneOffset.UTC);
    Reports reports = new Reports(message -> {}, false);
    Assembler rows =
        new Assembler(
            new Origin(name, () -> 0, reading, () -> Instant.EPOCH, (event, doubt, text) -> {}),
            format,
            Multiline.OFF,
            false,
            new InputTroubles(reports, false));
    BlockReader reader = new BlockReader(content, 64 << 10);
    Fields table = new Fields();
    for (Block block = reader.next(); block != null; block = reader.next()) {
      Batch batch = new Batch(block, format.newParser(), 0);
      for (int line = 0; line < batch.size(); line++) {
        rows.accept(batch, line);
        addReady(option, rows, table);
      }
    }
    rows.end();
    addReady(option, rows, table);
    return table;
  }

  private static void addReady(Option option, Assembler rows, Fields table) {
    for (Event row = rows.poll(); row != null; row = rows.poll()) {
      String key = row.fields().value(0).toString();
      if (row.form().isUnparsed() || (table.has(key) && !table.get(key).equals(row.fields()))) {
        throw option.bad(
            (row.form().isUnparsed()
                    ? "a quote never closes"
                    : "two different rows have the key \"" + key + "\"")
                + " ("
                + row.place()
                + ")");
      }
      // Decoded now, so that threads can share it.
      row.fields().forEach((column, value) -> {});
      table.put(key, row.fields());
    }
  }
}
