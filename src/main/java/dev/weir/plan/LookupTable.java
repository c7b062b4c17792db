package dev.weir.plan;

import static dev.weir.value.Nothing.MISSING;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.diagnostic.Located;
import dev.weir.event.BatchItem;
import dev.weir.event.Event;
import dev.weir.event.EventSettings;
import dev.weir.event.Origin;
import dev.weir.framing.Assembler;
import dev.weir.framing.Multiline;
import dev.weir.framing.ReadSettings;
import dev.weir.json.JsonErrors;
import dev.weir.json.JsonScanner;
import dev.weir.logformat.LogFormat;
import dev.weir.option.Option;
import dev.weir.source.Content;
import dev.weir.time.TimeSettings;
import dev.weir.value.Bool;
import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Numbers;
import dev.weir.value.Shape;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Builds the object that scripts get for a list, a table or JSON lines. Throws UsageErrors. */
final class LookupTable {
  /** With blanks on both sides, the sign is no part of a name such as "Suite #4". */
  private static final Pattern REMARK = Pattern.compile("(?<!\\s)\\s++#\\s");

  private final Option option;
  private final String filename;
  private final Fields members = new Fields();

  /** The first field of the first JSON object, which names each of them. */
  private @Nullable String keyField;

  LookupTable(Option option, String filename) {
    this.option = option;
    this.filename = filename;
  }

  Fields ofList(List<String> lines) {
    lines.forEach(line -> members.put(REMARK.split(line, 2)[0], Bool.TRUE));
    return members;
  }

  /**
   * The rows by their first cell. The first line is a row as well, unless something shows that it
   * is a header.
   *
   * @param namedAsTable whether the file's name promises a header
   */
  Fields ofRows(String text, LogFormat format, boolean namedAsTable) throws IOException {
    List<Event> rows = readRows(text, format);
    String firstLine = text.lines().filter(line -> !line.isBlank()).findFirst().orElse("");
    // The reader skips a repeated header unless it has one column, so only a list gives a row here.
    for (Event first : readRows(firstLine + "\n" + firstLine, format)) {
      boolean isTitle = !rows.isEmpty() && !rows.get(0).fields().has(first.fields().name(0));
      if (!isTitle) {
        addRow(first);
      }
    }
    rows.forEach(this::addRow);
    if (!namedAsTable && !rows.isEmpty() && rows.stream().allMatch(LookupTable::hasOnlyWords)) {
      Fields first = new Fields();
      Shape names = rows.get(0).fields().shape();
      for (int slot = 0; slot < names.size(); slot++) {
        first.put(names.name(slot), new Text(names.originalName(slot)));
      }
      if (!members.has(names.name(0))) {
        members.put(names.name(0), first);
      }
    }
    return members;
  }

  /** Objects by their first field. Strings and numbers are members of a list. */
  Fields ofJsonLines(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    JsonScanner scanner = new JsonScanner();
    int from = scanner.skipSpace(bytes, 0);
    while (from < bytes.length) {
      int start = from;
      Located where = () -> placeOf(bytes, start);
      int end = scanner.endOfValue(bytes, start);
      Value value = end < 0 ? null : scanner.value(Arrays.copyOfRange(bytes, start, end));
      if (value == null) {
        throw option.bad(
            "this is not valid JSON ("
                + placeOf(bytes, JsonErrors.offset(bytes, start))
                + "); if it is a plain list, end its name in .txt");
      }
      addJson(value, where);
      from = scanner.skipSpace(bytes, end);
    }
    return members;
  }

  /** A number or a boolean below a word shows that the word names a column. */
  private static boolean hasOnlyWords(Event row) {
    return row.fields().names().stream().allMatch(name -> row.fields().get(name) instanceof Text);
  }

  private void addJson(Value value, Located where) {
    if (value instanceof Items) {
      throw option.bad("an array must be all that the file holds (" + where.place() + ")");
    }
    if (!(value instanceof Fields object)) {
      members.put(Numbers.unspelled(value).toString(), Bool.TRUE);
      return;
    }
    if (keyField == null && !object.isEmpty()) {
      keyField = object.name(0);
    }
    Value key = keyField == null ? MISSING : object.get(keyField);
    if (key.isAbsent() || key.isContainer()) {
      throw option.bad(
          "each object needs text or a number in the field that the file starts with ("
              + where.place()
              + ")");
    }
    add(Numbers.unspelled(key).toString(), object, where);
  }

  private void addRow(Event row) {
    if (row.form().isUnparsed()) {
      throw option.bad("a quote never closes (" + row.place() + ")");
    }
    add(row.fields().value(0).toString(), row.fields(), row);
  }

  private void add(String key, Fields row, Located where) {
    if (members.has(key) && !members.get(key).equals(row)) {
      // The key is not shown, since it may be what the command is to hide.
      throw option.bad("two different rows have the same key (the second: " + where.place() + ")");
    }
    // Decoding changes the row, so it is done now, before threads share it.
    row.forEach((column, value) -> {});
    members.put(key, row);
  }

  private List<Event> readRows(String text, LogFormat format) throws IOException {
    EventSettings settings =
        EventSettings.of(new TimeSettings(ZoneOffset.UTC, null, null), ZoneOffset.UTC);
    List<Event> rows = new ArrayList<>();
    Assembler.readAll(
        new Content(new ByteArrayInputStream(text.getBytes(UTF_8)), false, false),
        Origin.of(filename, settings, () -> Instant.EPOCH),
        new ReadSettings(format, Multiline.OFF, null),
        item -> {
          if (item instanceof BatchItem.Kept row) {
            rows.add(row.event());
          }
        });
    return rows;
  }

  private String placeOf(byte[] text, int offset) {
    return filename + ":" + (1 + IntStream.range(0, offset).filter(i -> text[i] == '\n').count());
  }
}
