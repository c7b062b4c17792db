package dev.weir.json;

import dev.weir.text.Bytes;
import dev.weir.value.Fields;
import dev.weir.value.LineIndex;
import dev.weir.value.Shape;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Indexes lines that are each one JSON object. What it declines is left to {@link JsonScanner}.
 * Lines with the same names share a shape, in whatever order they have them.
 */
public final class JsonLines extends LineIndex {
  /** Past this many sets of names, lines with yet others are declined. */
  private static final int MOST_LAYOUTS = 8192;

  private static final int SHORTEST_STREAK = 8;
  private static final int LONGEST_STREAK = 4096;
  private static final int MOST_CREDIT = 64;

  /**
   * The first order in which a set of names came.
   *
   * @param names the sum of their tags
   * @param order a hash of their tags in that order
   * @param slots by the number of a name, its slot
   * @param kind the number of its {@link LineKinds kind} for a line with no blanks; one with blanks
   *     has the next number. It is -1 if a name repeats, in any letter case, since their order then
   *     matters.
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Layout(long names, long order, byte[] slots, int kind) {}

  private final Joints joints = new Joints();
  private final LineValues values = new LineValues();
  private final JsonScanner scanner = new JsonScanner();
  private final @Nullable Layout[] layouts = new Layout[2 * MOST_LAYOUTS];
  private final BitSet reordered = new BitSet();

  /** The numbers of the names of the line that is being added. */
  private final int[] path = new int[MOST_FIELDS];

  private final int[] asFound = new int[2 * MOST_FIELDS];
  private int layoutCount;
  private @Nullable LineTemplate template;
  private int templateKind;

  /**
   * How many lines in a row had the same names and fitted no template, and how many call for one.
   */
  private int streak;

  private int streakForTemplate = SHORTEST_STREAK;

  /** Rises when the template fits and falls when it does not. At zero, the template is dropped. */
  private int credit;

  private Layout last = new Layout(0, 0, Bytes.NONE, -1);

  @Override
  public int add(int from, int limit) {
    LineTemplate usual = template;
    values.sawBlanks = usual != null && usual.isSpaced;
    int next = usual == null ? -1 : usual.match(bytes, from, values, ranges, rangeCount);
    if (usual == null || next < 0) {
      return addUnlikeTemplate(from);
    }
    credit = Math.min(credit + 1, MOST_CREDIT);
    return finish(from, next, spelled(templateKind), usual.fields);
  }

  private int addUnlikeTemplate(int from) {
    credit -= 2;
    if (template != null && credit <= 0) {
      template = null;
      streak = 0;
      streakForTemplate = Math.min(2 * streakForTemplate, LONGEST_STREAK);
    }
    int firstRange = rangeCount;
    int next = addByJoints(from);
    if (next >= 0 && template == null && ++streak > streakForTemplate) {
      templateKind = last.kind;
      template =
          new LineTemplate(
              bytes, from, next, shape(count() - 1).size(), values.sawBlanks, ranges, firstRange);
      credit = SHORTEST_STREAK;
    }
    return next;
  }

  private int addByJoints(int from) {
    byte[] text = bytes;
    int[] found = ranges;
    int first = rangeCount;
    int at = from;
    long order = 0;
    long names = 0;
    values.sawBlanks = false;
    Joint joint = joints.start;
    for (int field = 0; field < MOST_FIELDS; field++) {
      Joint usual = joint.usualNext;
      joint = usual != null && usual.standsAt(text, at) ? usual : joints.after(joint, text, at);
      if (joint == null) {
        return -1;
      }
      at += joint.length;
      if (joint.name == null) {
        boolean isKnown = order == last.order || changeLayout(field, names, order);
        return isKnown && last.kind >= 0 ? finish(from, at, spelled(last.kind), field) : -1;
      }
      order = (order + joint.tag) * Bytes.GOLDEN;
      names += joint.tag;
      path[field] = joint.nameNumber;
      found[first + 2 * field] = at;
      at = text[at] == '"' ? LineValues.endOfString(text, at) : values.endOfOther(text, at, 1);
      if (at < 0) {
        return -1;
      }
      found[first + 2 * field + 1] = at;
    }
    return -1;
  }

  @Override
  public boolean isJson() {
    return true;
  }

  @Override
  public int reset(byte[] block, int length) {
    reordered.clear();
    return super.reset(block, length);
  }

  @Override
  public Fields fields(int line, byte[] text) {
    return reordered.get(line)
        ? Objects.requireNonNull(scanner.object(text, Bytes.skipBlanks(text, 0)))
        : super.fields(line, text);
  }

  private int spelled(int compactKind) {
    return values.sawBlanks ? compactKind + 1 : compactKind;
  }

  /** Finds the layout of a line that is unlike the one before, and gives whether there is one. */
  private boolean changeLayout(int fields, long names, long order) {
    streak = 0;
    int place = (int) (names >>> Integer.SIZE) & (layouts.length - 1);
    Layout layout = layouts[place];
    while (layout != null && layout.names != names) {
      place = (place + 1) & (layouts.length - 1);
      layout = layouts[place];
    }
    if (layout == null) {
      if (layoutCount == MOST_LAYOUTS) {
        return false;
      }
      layoutCount++;
      layout = new Layout(names, order, slotsByName(fields), addKinds(fields));
      layouts[place] = layout;
    }
    last = layout;
    if (layout.order != order && layout.kind >= 0) {
      reorder(fields, layout.slots);
    }
    return true;
  }

  private byte[] slotsByName(int fields) {
    int most = 0;
    for (int field = 0; field < fields; field++) {
      most = Math.max(most, path[field]);
    }
    byte[] slots = new byte[most + 1];
    for (int field = 0; field < fields; field++) {
      slots[path[field]] = (byte) field;
    }
    return slots;
  }

  private int addKinds(int fields) {
    String[] names = new String[fields];
    Set<String> folded = new HashSet<>();
    for (int field = 0; field < fields; field++) {
      names[field] = joints.nameOf(path[field]);
      folded.add(names[field].toLowerCase(Locale.ROOT).replace(' ', '_'));
    }
    if (folded.size() < fields) {
      return -1;
    }
    Shape shape = Shape.of(names);
    int compact = kinds.add(shape, JsonDecoder.COMPACT);
    kinds.add(shape, JsonDecoder.SPACED);
    return compact;
  }

  /** Puts the line's ranges in the order of the shape. */
  private void reorder(int fields, byte[] slots) {
    System.arraycopy(ranges, rangeCount, asFound, 0, 2 * fields);
    for (int field = 0; field < fields; field++) {
      set(slots[path[field]] & 0xff, asFound[2 * field], asFound[2 * field + 1]);
    }
    reordered.set(count());
  }
}
