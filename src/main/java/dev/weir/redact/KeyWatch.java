package dev.weir.redact;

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

/** Notices a name given to {@code -K} that leaves a field which it may mean. */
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

    boolean hasRemoved;
    @Nullable String deeper;
    @Nullable String close;
    @Nullable String copy;

    Watched(KeyPattern pattern) {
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
  }

  private final List<Watched> watched = new ArrayList<>();
  private final Set<Shape> shapesCompared = new HashSet<>();
  private long records;

  public KeyWatch(List<KeyPattern> patterns) {
    patterns.forEach(pattern -> watched.add(new Watched(pattern)));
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
      boolean removes = name.pattern.firstMatchIn(fields) != null;
      name.hasRemoved |= removes;
      // The search decodes every value, so most lines are ruled out by their text.
      if (name.deeper == null
          && (compares || contains(record.text(), name.clue, removes ? 2 : 1))) {
        name.deeper = name.atAnyDepth.firstMatchIn(written.fields());
      }
      if (removes && name.copy == null && record.row() == null) {
        String holder = ValueCopies.find(name.pattern, record, written.fields());
        name.copy = holder == null ? null : holder + " still has (" + record.place() + ")";
      }
      if (name.close == null && compares) {
        String close = respell(name.plain.segments(), name.hasRemoved ? written.fields() : fields);
        name.close =
            !name.hasRemoved || name.plain.toString().equalsIgnoreCase(close) ? close : null;
      }
    }
  }

  /** A message for each name that seems to have missed its field. */
  public List<String> findings() {
    List<String> findings = new ArrayList<>();
    for (Watched name : watched) {
      if (name.copy != null) {
        findings.add(
            "-K "
                + name.pattern
                + " removed a value that "
                + name.copy
                + "; remove that too, or mask the value with --redact");
      }
      if (name.deeper != null) {
        findings.add(
            "-K "
                + name.pattern
                + (name.hasRemoved ? " does not reach deeper, and " : " removed nothing, and ")
                + name.deeper
                + " is still there; name that, or write '"
                + name.atAnyDepth
                + "' for any depth");
      } else if (name.hasRemoved && name.plain.toString().equalsIgnoreCase(name.close)) {
        findings.add(
            "-K "
                + name.pattern
                + " left "
                + name.close
                + ", whose letter case differs; name that too");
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
