package dev.weir.logformat.definition;

import dev.weir.text.Bytes;
import dev.weir.value.Fields;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/** The columns that a header line has named, which read the rows under it. */
public final class HeaderColumns {
  private final Definition definition;
  private final List<Capture> captures;
  private final boolean byTabs;
  private final FieldLayout layout;

  private HeaderColumns(Definition definition, List<Capture> captures) {
    this.definition = definition;
    this.captures = captures;
    this.byTabs = definition.settings.choice("separator", "blanks", "tab").equals("tab");
    this.layout = new FieldLayout(captures, definition.syntax);
  }

  /**
   * The columns of a header line, or null if it is none after all. A first word that starts with
   * {@code #} marks the line. Without one, most names must be known, or it could be a sentence.
   */
  public static @Nullable HeaderColumns of(Definition definition, String header) {
    Map<String, String> known = definition.settings.table("columns");
    List<Capture> captures = new ArrayList<>();
    Set<String> taken = new HashSet<>();
    int recognised = 0;
    for (String word : words(header)) {
      String written = known.get(word.toLowerCase(Locale.ROOT));
      written = known.getOrDefault(word, written);
      recognised += written == null ? 0 : 1;
      Capture column = written == null ? Capture.of(plainName(word), "any") : Capture.of(written);
      if (column.isNamed() && !taken.add(column.name)) {
        column = Capture.of("_" + column.name + "_" + (captures.size() + 1), "any");
      }
      captures.add(column);
    }
    boolean isSure = header.startsWith("#") || known.isEmpty() || 2 * recognised > captures.size();
    return captures.size() > 1 && isSure ? new HeaderColumns(definition, captures) : null;
  }

  /**
   * The field into which a column is read, which is the column's own name if nothing renames it.
   */
  public static String fieldOf(Definition definition, String column) {
    String written = definition.settings.table("columns").get(column.toLowerCase(Locale.ROOT));
    String name = written == null ? plainName(column) : Capture.of(written).name;
    return definition.settings.table("joined").entrySet().stream()
        .filter(joined -> joined.getValue().contains("<" + name + ">"))
        .map(Map.Entry::getKey)
        .findFirst()
        .orElse(name);
  }

  /** These columns, with the types that a line under the header gives them. */
  public HeaderColumns withTypes(String line) {
    Map<String, String> known = definition.settings.table("types");
    List<String> types = words(line);
    List<Capture> typed = new ArrayList<>(captures);
    for (int i = 0; i < Math.min(types.size(), typed.size()); i++) {
      // Zeek writes a type with a parameter as set[string].
      String type = types.get(i).split("\\[", -1)[0];
      typed.set(i, Capture.of(typed.get(i).name, known.getOrDefault(type, "text")));
    }
    return new HeaderColumns(definition, typed);
  }

  public Definition definition() {
    return definition;
  }

  /** The row's fields, or null if it has another number of cells or one of the wrong type. */
  public @Nullable Fields read(byte[] text, int from) {
    // Too short a line is refused first, so that a huge header does not slow every line.
    if (text.length - from < captures.size() - 1) {
      return null;
    }
    int[] spans = new int[2 * captures.size()];
    int at = from;
    for (int i = 0; i < captures.size(); i++) {
      if (at > text.length || (!byTabs && at == text.length)) {
        return null;
      }
      int close = byTabs ? -1 : closingQuote(text, at);
      int end = close >= 0 ? close + 1 : endOfCell(text, at);
      spans[2 * i] = close >= 0 ? at + 1 : at;
      spans[2 * i + 1] = close >= 0 ? close : end;
      if (!fits(captures.get(i), text, spans[2 * i], spans[2 * i + 1])) {
        return null;
      }
      at = byTabs ? end + 1 : Bytes.skipBlanks(text, end);
    }
    Fields fields = at < text.length ? null : layout.over(text, spans);
    if (fields != null) {
      definition.derivations.addTo(fields);
    }
    return fields;
  }

  private int endOfCell(byte[] text, int from) {
    return byTabs
        ? Bytes.find(text, from, text.length, '\t')
        : Bytes.findBlank(text, from, text.length);
  }

  /** The quote that ends a cell which starts with one, or -1. */
  private static int closingQuote(byte[] text, int open) {
    if (text[open] != '"') {
      return -1;
    }
    int at = Bytes.find(text, open + 1, text.length, '"');
    while (at + 1 < text.length && !Bytes.isBlank(text[at + 1])) {
      at = Bytes.find(text, at + 1, text.length, '"');
    }
    return at < text.length ? at : -1;
  }

  private boolean fits(Capture column, byte[] text, int from, int to) {
    return !column.type.endsByItself()
        || definition.syntax.isAbsent(column.type, text, from, to)
        || column.end(text, from) == to;
  }

  private static List<String> words(String line) {
    List<String> words = new ArrayList<>();
    for (StringTokenizer each = new StringTokenizer(line); each.hasMoreTokens(); ) {
      words.add(each.nextToken());
    }
    return line.startsWith("#") ? words.subList(1, words.size()) : words;
  }

  /** Makes a name such as {@code cs(X-Id)} one that a script can use: {@code cs_x_id}. */
  private static String plainName(String word) {
    String name = word.replace(")", "").replace('(', '_').replace('-', '_');
    return name.equals(word) ? word : name.toLowerCase(Locale.ROOT);
  }
}
