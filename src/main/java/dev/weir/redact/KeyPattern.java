package dev.weir.redact;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Shape;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A name given to {@code -K}. Dots part it into segments, {@code *} stands for any text within a
 * name, and a segment {@code **} for any depth. Arrays are passed through.
 *
 * <p>Matching keeps a set of positions in the pattern, as the bits of a long: bit n is set if the
 * path so far can have used up n segments.
 */
public final class KeyPattern {
  public static final int MOST_SEGMENTS = 60;

  static final String ANY_DEPTH = "**";

  /** A shape remembers a result under the function that made it, so this is one object. */
  private static final Function<Shape, Boolean> HAS_DOTS = KeyPattern::hasDots;

  private final String text;
  private final List<String> segments;

  /** Each segment's text between its stars. */
  private final List<String[]> pieces = new ArrayList<>();

  private final long complete;
  private final long anyDepth;
  private final boolean isOneName;

  /** The segments of the text must fit in the bits of a long; see {@link #MOST_SEGMENTS}. */
  public KeyPattern(String text) {
    this.text = text;
    this.segments = List.of(text.split("\\.", -1));
    long stars = 0;
    for (int i = 0; i < segments.size(); i++) {
      pieces.add(segments.get(i).split("\\*", -1));
      if (segments.get(i).equals(ANY_DEPTH)) {
        stars |= 1L << i;
      }
    }
    this.anyDepth = stars;
    this.complete = 1L << segments.size();
    this.isOneName = segments.size() == 1 && !text.contains("*");
  }

  /** The fields without those that match. If none does, it is the very same object. */
  public Fields removeFrom(Fields fields) {
    if (!isOneName || fields.shape().hasTwins() || fields.shape().memoized(HAS_DOTS)) {
      return removeFrom(fields, start());
    }
    if (!fields.has(text)) {
      return fields;
    }
    Fields rest = fields.shallowCopy();
    rest.remove(text);
    return rest;
  }

  /**
   * A copy of the value at this path, without the fields inside it that match or lie below a match.
   * Sensitive text that matches is masked.
   */
  public Value removeWithin(List<String> path, Value copy) {
    long positions = start();
    for (String name : path) {
      positions = afterName(positions, name);
      if (isComplete(positions)) {
        return emptied(copy, String.join(".", path));
      }
    }
    return remainderOf(copy, positions & ~complete);
  }

  private Value emptied(Value value, String path) {
    if (value instanceof Items items) {
      List<Value> rest = new ArrayList<>();
      items.forEach(item -> rest.add(emptied(item, path)));
      return new Items(rest, true);
    }
    if (value instanceof Fields) {
      return new Fields();
    }
    // A number such as user.ms is a measurement, though the object that it is in is sensitive.
    boolean isSensitive =
        SensitiveNames.includes(path)
            || Identifiers.isCoordinate(path, value.toString())
            || Identifiers.isEvidentlyOne(path, value.toString())
            || (value instanceof Text
                && (SensitiveNames.includes(text)
                    || Identifiers.mayBeOne(path, value.toString())
                    || SensitiveValues.isPersonName(path, value.toString())));
    return isSensitive && !value.isAbsent() ? new Text(SensitiveNames.maskFor(path)) : value;
  }

  /** The dotted path of the first field that matches, without array indexes; or null. */
  public @Nullable String firstMatchIn(Fields fields) {
    return firstMatchIn(fields, start());
  }

  /** Gives the name and value of each field that matches. An array's item has the array's name. */
  void forEachMatch(Fields fields, BiConsumer<String, Value> action) {
    forEachMatch("", fields, start() & ~complete, action);
  }

  private void forEachMatch(
      String name, Value value, long positions, BiConsumer<String, Value> action) {
    if (isComplete(positions)) {
      action.accept(name, value);
    } else if (value instanceof Items items) {
      for (int index = 0; index < items.size(); index++) {
        forEachMatch(name, items.get(index), afterItem(positions, index), action);
      }
    } else if (value instanceof Fields fields) {
      for (int slot = 0; slot < fields.slots(); slot++) {
        long next = afterField(positions, fields, slot);
        if (next != 0) {
          forEachMatch(fields.name(slot), fields.value(slot), next, action);
        }
      }
    }
  }

  /** Whether a pattern of one segment matches this name. */
  boolean fitsName(String name) {
    return fits(pieces.get(0), name);
  }

  String lastSegment() {
    return segments.get(segments.size() - 1);
  }

  List<String> segments() {
    return segments;
  }

  @SuppressWarnings("ReferenceEquality") // The very same object means that nothing was removed.
  private Fields removeFrom(Fields fields, long positions) {
    Fields rest = fields;
    for (int slot = 0; slot < fields.slots(); slot++) {
      long next = afterField(positions, fields, slot);
      if (next == 0) {
        continue;
      }
      Value before = fields.value(slot);
      Value after = remainderOf(before, next);
      if (after != before) {
        rest = rest == fields ? fields.shallowCopy() : rest;
        rest.put(fields.name(slot), after);
      }
    }
    return rest;
  }

  @SuppressWarnings("ReferenceEquality") // The very same object means that nothing was removed.
  private Value remainderOf(Value value, long positions) {
    if (isComplete(positions)) {
      return MISSING;
    }
    if (value instanceof Fields fields) {
      return removeFrom(fields, positions);
    }
    if (!(value instanceof Items items)) {
      return value;
    }
    List<Value> rest = new ArrayList<>(items.size());
    boolean changed = false;
    for (int index = 0; index < items.size(); index++) {
      rest.add(remainderOf(items.get(index), afterItem(positions, index)));
      changed |= rest.get(index) != items.get(index);
    }
    return changed ? new Items(rest, true) : items;
  }

  private @Nullable String firstMatchIn(Value value, long positions) {
    String found = null;
    if (value instanceof Items items) {
      for (int index = 0; index < items.size() && found == null; index++) {
        long next = items.get(index) == MISSING ? 0 : afterItem(positions, index);
        found = isComplete(next) ? Integer.toString(index) : firstMatchIn(items.get(index), next);
      }
    } else if (value instanceof Fields fields) {
      for (int slot = 0; slot < fields.slots() && found == null; slot++) {
        long next = afterField(positions, fields, slot);
        if (isComplete(next)) {
          return fields.name(slot);
        }
        String inner = next == 0 ? null : firstMatchIn(fields.value(slot), next);
        found = inner == null ? null : fields.name(slot) + "." + inner;
      }
    }
    return found;
  }

  private static boolean hasDots(Shape shape) {
    return shape.names().stream().anyMatch(name -> name.contains("."));
  }

  private long start() {
    return skippingAnyDepth(1);
  }

  private boolean isComplete(long positions) {
    return (positions & complete) != 0;
  }

  /** A twin answers to the name that it would have had, as well as to its own. */
  private long afterField(long positions, Fields fields, int slot) {
    if (!fields.isPresent(slot)) {
      return 0;
    }
    String name = fields.name(slot);
    String original = fields.shape().originalName(slot);
    return afterName(positions, name)
        | (original.equals(name) ? 0 : afterName(positions, original));
  }

  /** A name with dots in it counts both as one segment and as several, and goes with its parent. */
  private long afterName(long positions, String name) {
    long asOne = afterSegment(positions, name);
    if (name.indexOf('.') < 0) {
      return asOne;
    }
    long asSeveral = positions;
    for (int from = 0; from <= name.length() && asSeveral != 0 && !isComplete(asSeveral); ) {
      int dot = name.indexOf('.', from);
      int end = dot < 0 ? name.length() : dot;
      asSeveral = afterSegment(asSeveral, name.substring(from, end));
      from = end + 1;
    }
    return asOne | asSeveral;
  }

  private long afterSegment(long positions, String name) {
    long next = positions & anyDepth;
    for (int i = 0; i < segments.size(); i++) {
      if ((positions >>> i & 1) != 0 && fits(pieces.get(i), name)) {
        next |= 2L << i;
      }
    }
    return skippingAnyDepth(next);
  }

  /** An array needs no segment, but may take one that is its item's index or a lone star. */
  private long afterItem(long positions, int index) {
    long next = positions;
    for (int i = 0; i < segments.size(); i++) {
      String segment = segments.get(i);
      if ((positions >>> i & 1) != 0
          && (segment.equals("*") || segment.equals(Integer.toString(index)))) {
        next |= 2L << i;
      }
    }
    return skippingAnyDepth(next);
  }

  /** Adds the positions that are reached when {@code **} stands for nothing. */
  private long skippingAnyDepth(long positions) {
    long reached = positions;
    for (long more = (reached & anyDepth) << 1; more != 0; more = (more & anyDepth) << 1) {
      reached |= more;
    }
    return reached;
  }

  private static boolean fits(String[] pieces, String name) {
    if (pieces.length == 1) {
      return name.equals(pieces[0]);
    }
    if (!name.startsWith(pieces[0])) {
      return false;
    }
    int at = pieces[0].length();
    for (int i = 1; i < pieces.length - 1; i++) {
      int found = name.indexOf(pieces[i], at);
      if (found < 0) {
        return false;
      }
      at = found + pieces[i].length();
    }
    String last = pieces[pieces.length - 1];
    return name.length() - last.length() >= at && name.endsWith(last);
  }

  @Override
  public String toString() {
    return text;
  }
}
