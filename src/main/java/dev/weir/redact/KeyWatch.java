package dev.weir.redact;

import static dev.weir.value.Nothing.MISSING;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.event.Event;
import dev.weir.text.Bytes;
import dev.weir.text.Spelling;
import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Shape;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Notices where {@code -K}, or a script that hides a field, leaves something that it may mean. */
public final class KeyWatch {
  /** Spellings are compared in this many records, and in as many new shapes after them. */
  private static final int MOST_COMPARED = 500;

  private static final class Watched {
    final KeyPattern pattern;

    /** The pattern without what jq would need, such as {@code []} or a leading dot. */
    final KeyPattern plain;

    final KeyPattern atAnyDepth;

    /** Text that a line must have for {@link #atAnyDepth} to match. */
    final byte[] clue;

    /** The names by which a script reaches it; none for {@code -K}. */
    final List<String> scriptPath;

    final boolean isByScript;
    final boolean isSensitive;
    boolean hasRemoved;
    @Nullable String inText;
    @Nullable String deeper;
    @Nullable String close;
    @Nullable String copy;

    Watched(KeyPattern pattern, List<String> scriptPath) {
      this.scriptPath = scriptPath;
      this.isByScript = !scriptPath.isEmpty();
      this.isSensitive = isByScript || SensitiveNames.includes(pattern.toString());
      this.pattern = pattern;
      this.plain = new KeyPattern(pattern.toString().replaceAll("^\\$?\\.|\\[[\\d*]*]", ""));
      this.atAnyDepth = new KeyPattern(KeyPattern.ANY_DEPTH + "." + plain);
      this.clue =
          plain
              .toString()
              .replaceAll("\\.\\d+$|\\*+$", "")
              .replaceAll(".*[.*]", "")
              .getBytes(UTF_8);
    }

    String actor() {
      return isByScript ? "hiding e." + pattern : "-K " + pattern;
    }
  }

  private final List<Watched> watched = new ArrayList<>();
  private final Set<Shape> shapesCompared = new HashSet<>();
  private final TextRemains remains;
  private long records;

  /**
   * @param masker that of {@code --redact}, which acts on what is left
   */
  public KeyWatch(
      List<KeyPattern> excluded, List<List<String>> hiddenByScripts, TextMasker masker) {
    this.remains = new TextRemains(masker);
    excluded.forEach(pattern -> watched.add(new Watched(pattern, List.of())));
    hiddenByScripts.forEach(
        path -> watched.add(new Watched(new KeyPattern(String.join(".", path)), path)));
  }

  public static KeyWatch none() {
    return new KeyWatch(List.of(), List.of(), TextMasker.NONE);
  }

  /**
   * Looks at a record on its way out.
   *
   * @param written what is left of the record after {@code -k} and {@code -K}
   */
  public void observe(Event record, Event written) {
    if (watched.isEmpty()) {
      return;
    }
    Fields fields = record.fields();
    boolean compares =
        records++ < MOST_COMPARED
            || (shapesCompared.size() < MOST_COMPARED && shapesCompared.add(fields.shape()));
    for (Watched name : watched) {
      // A field that a script has overwritten is written, but hides what it held.
      Fields rest =
          name.isByScript ? (Fields) without(name.scriptPath, written.fields()) : written.fields();
      boolean removes = !name.isByScript && name.pattern.firstMatchIn(fields) != null;
      name.hasRemoved |= removes || name.isByScript;
      // The searches decode every value, so most lines are ruled out by their text.
      if (compares || contains(record.text(), name.clue, removes && record.isAsRead() ? 2 : 1)) {
        observeRest(name, rest, record);
      }
      if ((removes || name.isByScript) && name.copy == null && record.row() == null) {
        Fields before = name.isByScript ? fields.beforeEdits() : fields;
        name.copy = placed(remains.holderOfCopy(name.pattern, before, record, rest), record);
      }
      if (name.close == null && compares) {
        String close = respell(name.plain.segments(), name.hasRemoved ? rest : fields);
        name.close =
            !name.hasRemoved || name.plain.toString().equalsIgnoreCase(close) ? close : null;
      }
    }
  }

  private void observeRest(Watched name, Fields rest, Event record) {
    if (name.deeper == null) {
      name.deeper = name.atAnyDepth.firstMatchIn(rest);
    }
    if (name.inText == null && name.clue.length > 0 && (name.isSensitive || !name.hasRemoved)) {
      name.inText = placed(remains.holderOfPair(new String(name.clue, UTF_8), rest), record);
    }
  }

  /** Unlike a pattern, a script's path does not reach a flat name such as {@code user.email}. */
  private static Value without(List<String> path, Value value) {
    if (path.isEmpty()) {
      return MISSING;
    }
    if (value instanceof Items items) {
      List<Value> rest = new ArrayList<>();
      items.forEach(item -> rest.add(without(path, item)));
      return new Items(rest);
    }
    if (!(value instanceof Fields fields) || !fields.has(path.get(0))) {
      return value;
    }
    Fields rest = fields.shallowCopy();
    rest.put(path.get(0), without(path.subList(1, path.size()), fields.get(path.get(0))));
    return rest;
  }

  private static @Nullable String placed(@Nullable String holder, Event record) {
    return holder == null ? null : holder + " (" + record.place() + ")";
  }

  /** A message for each name that seems to have missed its field. */
  public List<String> findings() {
    List<String> findings = new ArrayList<>();
    for (Watched name : watched) {
      String advice = "; remove that too, or mask the value with --redact";
      if (name.copy != null) {
        findings.add(name.actor() + " removed a value that is also in " + name.copy + advice);
      } else if (name.inText != null && (name.isSensitive || !name.hasRemoved)) {
        findings.add(name.actor() + " does not reach into the text of " + name.inText + advice);
      }
      if (name.deeper != null) {
        findings.add(
            name.actor()
                + (name.hasRemoved ? " does not reach deeper, and " : " removed nothing, and ")
                + name.deeper
                + " is still there; name that, or write "
                + (name.isByScript ? "-K '" : "'")
                + name.atAnyDepth
                + "' for any depth");
      } else if (name.hasRemoved && name.plain.toString().equalsIgnoreCase(name.close)) {
        findings.add(
            name.actor() + " left " + name.close + ", whose letter case differs; name that too");
      } else if (name.close != null && !name.hasRemoved) {
        findings.add("no event has \"" + name.pattern + "\"; did you mean \"" + name.close + "\"?");
      }
    }
    return findings;
  }

  /** The path with a close name in place of the first that is missing; null if there is none. */
  private static @Nullable String respell(List<String> path, Value value) {
    if (value instanceof Items items) {
      return respell(path, items.get(0));
    }
    if (path.isEmpty() || !(value instanceof Fields fields) || fields.slots() > MOST_COMPARED) {
      return null;
    }
    String first = path.get(0);
    List<String> rest = path.subList(1, path.size());
    if (first.equals(KeyPattern.ANY_DEPTH)) {
      String found = respell(rest, fields);
      for (int slot = 0; slot < fields.slots() && found == null; slot++) {
        found = respell(path, fields.value(slot));
      }
      return found == null || found.startsWith(first) ? found : first + "." + found;
    }
    if (fields.has(first)) {
      String inner = respell(rest, fields.get(first));
      return inner == null ? null : first + "." + inner;
    }
    String close = Spelling.closest(first, fields.names());
    if (close == null) {
      return Spelling.closest(String.join(".", path), fields.names());
    }
    return rest.isEmpty() ? close : close + "." + String.join(".", rest);
  }

  private static boolean contains(byte[] text, byte[] clue, int times) {
    int at = -1;
    for (int found = 0; found < times && clue.length > 0; found++) {
      at = Bytes.indexOf(text, at + 1, text.length, clue);
      if (at < 0) {
        return false;
      }
    }
    return true;
  }
}
