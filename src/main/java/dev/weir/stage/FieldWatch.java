package dev.weir.stage;

import static dev.weir.value.Nothing.MISSING;
import static dev.weir.value.Nothing.NULL;

import dev.weir.event.Event;
import dev.weir.event.Meta;
import dev.weir.redact.KeyPattern;
import dev.weir.redact.SensitiveNames;
import dev.weir.script.runtime.LineTest;
import dev.weir.script.syntax.FieldUse;
import dev.weir.text.Spelling;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.LineIndex;
import dev.weir.value.Shape;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Notes which of the fields that a command reads have come, and what may be meant by the others.
 */
public final class FieldWatch {
  /** Names in a record beyond this many are not compared, which keeps the watch cheap. */
  private static final int MOST_COMPARED = 500;

  private final List<FieldUse> uses;

  /** A fork reads this from another thread. If it misses a change, it only looks once more. */
  private final boolean[] seen;

  private final @Nullable String[] hints;
  private final @Nullable Shape[] lastCompared;
  private final BitSet reached = new BitSet();
  private int unseen;
  private final BitSet hadParent = new BitSet();
  private boolean sawRecords;

  public FieldWatch(List<FieldUse> uses) {
    this(uses, new boolean[uses.size()]);
  }

  private FieldWatch(List<FieldUse> uses, boolean[] seen) {
    this.uses = uses;
    this.seen = seen;
    this.hints = new String[seen.length];
    this.lastCompared = new Shape[seen.length];
    for (boolean hasCome : seen) {
      if (!hasCome) {
        unseen++;
      }
    }
  }

  /** A watch for one block, on any thread. */
  public FieldWatch fork() {
    return new FieldWatch(uses, seen.clone());
  }

  /** Takes in what a fork saw. */
  public void merge(FieldWatch fork) {
    sawRecords |= fork.sawRecords;
    reached.or(fork.reached);
    hadParent.or(fork.hadParent);
    for (int i = 0; i < seen.length; i++) {
      if (fork.seen[i]) {
        markSeen(i);
      } else if (hints[i] == null) {
        hints[i] = fork.hints[i];
      }
    }
  }

  /** Whether there were records, and none had the field of this index. */
  public boolean isMissing(int index) {
    return sawRecords && !seen[index];
  }

  /**
   * Whether some record had the part of the field's path that a script tests for. For a number, it
   * is whether one had the field with nothing in it, and for a pair whether one had the first.
   */
  public boolean hadParent(int index) {
    return hadParent.get(index);
  }

  /** Whether some record got as far as the stage at this position. */
  public boolean wasReached(int stage) {
    return reached.get(stage);
  }

  void noteReached(int stage) {
    reached.set(stage);
  }

  /** A question such as {@code did you mean "status"?}, or null if no name came close. */
  public @Nullable String hint(int index) {
    return hints[index];
  }

  /** A test that passes the lines which cannot hold an unseen field; null if all have been seen. */
  @Nullable LineTest lineTest() {
    if (unseen == 0) {
      return null;
    }
    boolean goesByNames =
        uses.stream()
            .allMatch(
                use ->
                    use.path().size() == 1
                        && use.alternatives().stream().allMatch(path -> path.size() == 1));
    Set<Shape> observed = new HashSet<>();
    return (run, line) ->
        unseen == 0
                || (goesByNames
                    && !observed.add(run.lines().shape(line))
                    && !hasUnseen(run.lines(), line))
            ? LineTest.Answer.YES
            : LineTest.Answer.UNKNOWN;
  }

  /** Lines of text that share a shape may still differ in which of its fields they have. */
  private boolean hasUnseen(LineIndex lines, int line) {
    for (int i = 0; i < seen.length; i++) {
      FieldUse use = uses.get(i);
      if (!seen[i]
          && (!lines.namesOwnFields() || use.kind() == FieldUse.Kind.NUMBER)
          && (!use.alternatives().isEmpty()
              || lines.value(line, lines.shape(line).slotOf(use.toString())) != MISSING)) {
        return true;
      }
    }
    return false;
  }

  void observe(Event event) {
    sawRecords = true;
    for (int i = 0; unseen > 0 && i < seen.length; i++) {
      if (!seen[i] && has(event, i)) {
        markSeen(i);
      }
    }
  }

  private void markSeen(int index) {
    if (!seen[index]) {
      seen[index] = true;
      unseen--;
    }
  }

  private boolean has(Event event, int index) {
    FieldUse use = uses.get(index);
    if (use.kind() == FieldUse.Kind.TOGETHER) {
      if (!event.fields().has(use.path().get(0))) {
        return false;
      }
      hadParent.set(index);
      return event.fields().has(use.path().get(1));
    }
    if (use.isMeta()) {
      hadParent.set(index);
      return Meta.get(event, use.path().get(1)) != MISSING;
    }
    if (use.kind() == FieldUse.Kind.NUMBER) {
      return hasValue(index, event);
    }
    for (List<String> alternative : use.alternatives()) {
      if (new FieldPath(String.join(".", alternative)).in(event.fields()) != MISSING) {
        return true;
      }
    }
    // Envoy writes - for no flags, so a healthy log has the column but never the field.
    boolean isThere =
        leadsOn(index, 0, event.fields(), event)
            || ("envoy".equals(event.format()) && use.toString().equals("response_flags"));
    if (!isThere
        && use.kind() == FieldUse.Kind.REMOVED
        && hints[index] == null
        && !SensitiveNames.includes(use.toString())) {
      hints[index] = remainder(use, event);
    }
    return isThere;
  }

  /**
   * What {@code -K} would find of a field that {@code delete} did not, or null. A KeyWatch does
   * more for the sensitive ones.
   */
  private static @Nullable String remainder(FieldUse use, Event event) {
    String name = use.path().get(use.path().size() - 1);
    String found = deeperPath(name, event);
    return found == null ? null : found + " is still there, which -K '**." + name + "' removes";
  }

  private static @Nullable String deeperPath(String name, Event event) {
    // The search decodes every value, so most lines are ruled out by their text.
    return event.line().contains(name) && !name.contains(".")
        ? new KeyPattern("**." + name).firstMatchIn(event.fields())
        : null;
  }

  private boolean hasValue(int index, Event event) {
    for (Value value : FieldUse.valuesAt(uses.get(index).path(), event.fields())) {
      if (value == NULL || (value instanceof Text && !value.isTruthy())) {
        hadParent.set(index);
      } else if (value != MISSING) {
        return true;
      }
    }
    return false;
  }

  /** Whether the rest of the field's path, from this depth on, is found in a value. */
  private boolean leadsOn(int index, int depth, Value value, Event event) {
    FieldUse use = uses.get(index);
    if (depth == use.path().size()) {
      return true;
    }
    String name = use.path().get(depth);
    if (name.equals(FieldUse.ANY_ITEM)) {
      for (Value item : value instanceof Items items ? items : Items.of()) {
        if (leadsOn(index, depth + 1, item, event)) {
          return true;
        }
      }
      return false;
    }
    if (value.isNumber() && name.equals("length")) {
      hadParent.set(index);
      return false;
    }
    if (!(value instanceof Fields fields)) {
      // Text and arrays have a length and numbered parts, but no fields.
      boolean hasPart =
          !(value instanceof Items || value instanceof Text)
              || name.equals("length")
              || name.chars().allMatch(Character::isDigit);
      if (!hasPart) {
        noteParent(index, depth);
      }
      if (!hasPart && value instanceof Items && depth >= use.optionalDepth()) {
        hints[index] =
            FieldUse.spell(use.path().subList(0, depth))
                + " is an array, and after --unnest its items' fields stand alone; did you mean \""
                + name
                + "\"?";
      }
      return hasPart;
    }
    if (fields.has(name)) {
      return leadsOn(index, depth + 1, fields.get(name), event);
    }
    noteParent(index, depth);
    return isSpelledAnotherWay(index, depth, fields, event);
  }

  private void noteParent(int index, int depth) {
    FieldUse use = uses.get(index);
    if (depth >= use.optionalDepth() && depth > use.path().lastIndexOf(FieldUse.ANY_ITEM)) {
      hadParent.set(index);
    }
  }

  /** An option takes {@code a.b} for a key or for a path, while a script has to say which. */
  private boolean isSpelledAnotherWay(int index, int depth, Fields parent, Event event) {
    FieldUse use = uses.get(index);
    boolean isDotted = use.path().size() > 1 || use.path().get(0).indexOf('.') >= 0;
    if (isDotted && new FieldPath(use.toString()).in(event.fields()) != MISSING) {
      if (use.kind() == FieldUse.Kind.OPTION || use.kind() == FieldUse.Kind.SHOWN) {
        return true;
      }
      hints[index] = "did you mean " + (use.path().size() > 1 ? "e[\"" + use + "\"]" : use) + "?";
    } else if (hints[index] == null
        && parent.shape() != lastCompared[index]
        && parent.slots() <= MOST_COMPARED) {
      lastCompared[index] = parent.shape();
      if (depth < use.optionalDepth()) {
        hints[index] = sameName(use.path(), depth, parent);
        return false;
      }
      hints[index] = closeName(use.path(), depth, parent);
      if (hints[index] == null && use.kind() == FieldUse.Kind.COMPUTED && use.path().size() == 1) {
        String deeper = deeperPath(use.path().get(0), event);
        hints[index] =
            deeper == null
                ? null
                : "did you mean \"" + (deeper.startsWith("meta.") ? "e." : "") + deeper + "\"?";
      }
    }
    return false;
  }

  /** As {@code statusCode} and {@code status_code} do to {@code status}. */
  private static boolean addsWordTo(String wanted, String name) {
    if (name.length() <= wanted.length() || !name.startsWith(wanted)) {
      return false;
    }
    char next = name.charAt(wanted.length());
    return next == '_' || Character.isUpperCase(next);
  }

  /** A field that may be absent is doubted only if one differs from it in no more than style. */
  private static @Nullable String sameName(List<String> path, int depth, Fields parent) {
    for (String name : parent.names()) {
      if (Spelling.areSameButForStyle(name, path.get(depth))) {
        List<String> meant = new ArrayList<>(path.subList(0, depth));
        meant.add(name);
        return "did you mean \"" + FieldUse.spell(meant) + "\"?";
      }
    }
    return null;
  }

  private static @Nullable String closeName(List<String> path, int depth, Fields parent) {
    String outer = depth == 0 ? "" : FieldUse.spell(path.subList(0, depth)) + ".";
    // In http.path.length, the key may be "http.path".
    for (int end = path.size() - 1; end > depth + 1; end--) {
      String key = String.join(".", path.subList(depth, end));
      if (parent.has(key)) {
        return "did you mean e[\"" + outer + key + "\"]?";
      }
    }
    // JavaScript reads response-time as a subtraction.
    for (String name : depth == 0 ? parent.names() : List.<String>of()) {
      if (name.startsWith(path.get(0) + "-") || name.endsWith("-" + path.get(0))) {
        return "did you mean e[\"" + name + "\"]?";
      }
    }
    String close = Spelling.closest(path.get(depth), parent.names());
    for (String name : parent.names()) {
      if (close == null && addsWordTo(path.get(depth), name)) {
        close = name;
      }
    }
    return close == null ? null : "did you mean \"" + outer + close + "\"?";
  }
}
