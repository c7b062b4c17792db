package dev.weir.value;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.text.ByteBuilder;
import dev.weir.text.Bytes;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * An object: named values in order. One that was read keeps its text and decodes each value when it
 * is first asked for. A removed field leaves its slot behind, holding {@code MISSING}.
 */
public final class Fields implements Value {
  /** A snapshot of an object, from which it can be restored or rebuilt. */
  @SuppressWarnings("ArrayRecordComponent")
  public record State(
      Shape shape,
      byte[] text,
      int[] ranges,
      Decoder decoder,
      @Nullable Value[] values,
      long assignedSlots,
      int version) {}

  private static final @Nullable Value[] NO_VALUES = {};
  private static final int[] NO_RANGES = {};
  static final Decoder NO_DECODER = (text, from, to) -> MISSING;

  private final byte[] text;
  private final int[] ranges;
  private final Decoder decoder;
  private Shape shape;
  private boolean ownsShape;
  private @Nullable Value[] values = NO_VALUES;
  private long assignedSlots;
  private int version;

  public Fields() {
    this(Shape.EMPTY, Bytes.NONE, NO_RANGES, NO_DECODER);
  }

  /** Keeps {@code values}, one for each name, without copying the array. */
  public Fields(Shape shape, Value... values) {
    this(shape, Bytes.NONE, NO_RANGES, NO_DECODER);
    this.values = values;
  }

  /**
   * @param ranges for each name, where its value starts and ends in {@code text}; a start of -1 for
   *     a field that is absent
   */
  public Fields(Shape shape, byte[] text, int[] ranges, Decoder decoder) {
    this.shape = shape;
    this.text = text;
    this.ranges = ranges;
    this.decoder = decoder;
  }

  public Fields(State state) {
    this(state.shape, state.text, state.ranges, state.decoder);
    values = state.values;
    assignedSlots = state.assignedSlots;
    version = state.version;
  }

  public Value get(String name) {
    int slot = shape.slotOf(name);
    return slot < 0 ? MISSING : value(slot);
  }

  public boolean has(String name) {
    int slot = shape.slotOf(name);
    return slot >= 0 && isPresent(slot);
  }

  /** Where the value that a field was read with starts in its text, or -1. */
  public int startOf(String name) {
    int slot = shape.slotOf(name);
    return slot < 0 || 2 * slot >= ranges.length ? -1 : ranges[2 * slot];
  }

  /** The value that its text has for a field, whatever has been done to the field since. */
  public Value original(String name) {
    for (int slot = 0; 2 * slot < ranges.length && slot < slots(); slot++) {
      if (name(slot).equals(name) && ranges[2 * slot] >= 0) {
        return decoder.decodeField(slot, text, ranges[2 * slot], ranges[2 * slot + 1]);
      }
    }
    return MISSING;
  }

  /** The fields of its text that have since been changed or removed, as the text has them. */
  public Fields lostOriginals() {
    Fields lost = new Fields();
    for (int slot = 0; 2 * slot < ranges.length && slot < slots(); slot++) {
      if (ranges[2 * slot] >= 0 && !isAsInText(slot)) {
        lost.put(
            name(slot), decoder.decodeField(slot, text, ranges[2 * slot], ranges[2 * slot + 1]));
      }
    }
    return lost;
  }

  /** Sets a field; {@code MISSING} removes it. */
  public void put(String name, Value value) {
    put(name, name, value);
  }

  private void put(String name, String original, Value value) {
    int slot = shape.slotOf(name);
    if (slot < 0 || !isPresent(slot)) {
      if (value == MISSING) {
        return;
      }
      slot = shape.size();
      addName(name, original);
    }
    store(slot, value);
    if (slot < Long.SIZE) {
      assignedSlots |= 1L << slot;
    }
    version++;
  }

  /**
   * Adds a field without overwriting another. If the name is taken, it gets a leading {@code _}.
   */
  public void putAside(String name, Value value) {
    putAside(name, name, value);
  }

  /** As {@link #putAside(String, Value)}, for a field that was first named {@code original}. */
  public void putAside(String name, String original, Value value) {
    String free = name;
    for (int tries = 0; has(free); tries++) {
      // Switch to a number after three tries, so that names stay short however often one repeats.
      free = tries < 3 ? "_" + free : "_" + name + "_" + (slots() + tries);
    }
    put(free, original, value);
  }

  /** Adds all the fields of another object without overwriting any. */
  public void putAllAside(Fields other) {
    for (int slot = 0; slot < other.slots(); slot++) {
      putAside(other.name(slot), other.shape.originalName(slot), other.value(slot));
    }
  }

  /**
   * Takes each field that is a twin in {@code source} for one here too, as after {@code {...e}}.
   */
  public void inheritTwins(Fields source) {
    if (!source.shape.hasTwins()) {
      return;
    }
    shape = shape.copy();
    ownsShape = true;
    for (int slot = 0; slot < slots(); slot++) {
      int there = source.shape.slotOf(name(slot));
      if (there >= 0) {
        shape.setOriginalName(slot, source.shape.originalName(there));
      }
    }
  }

  public void remove(String name) {
    put(name, MISSING);
  }

  public Shape shape() {
    return shape;
  }

  /** The number of slots, including those of removed fields. */
  public int slots() {
    return shape.size();
  }

  public boolean isPresent(int slot) {
    Value known = known(slot);
    return known == null ? ranges[2 * slot] >= 0 : known != MISSING;
  }

  public String name(int slot) {
    return shape.name(slot);
  }

  public Value value(int slot) {
    Value value = known(slot);
    if (value == null) {
      int from = ranges[2 * slot];
      value = from < 0 ? MISSING : decoder.decodeField(slot, text, from, ranges[2 * slot + 1]);
      store(slot, value);
    }
    return value;
  }

  public boolean isEmpty() {
    int slot = 0;
    while (slot < slots() && !isPresent(slot)) {
      slot++;
    }
    return slot == slots();
  }

  public List<String> names() {
    List<String> names = new ArrayList<>(slots());
    for (int slot = 0; slot < slots(); slot++) {
      if (isPresent(slot)) {
        names.add(name(slot));
      }
    }
    return names;
  }

  public void forEach(BiConsumer<String, Value> action) {
    for (int slot = 0; slot < slots(); slot++) {
      if (isPresent(slot)) {
        action.accept(name(slot), value(slot));
      }
    }
  }

  /**
   * Appends the original text of a value to {@code out}, if the value is unchanged and {@code
   * syntax} is its decoder. It goes on through the further fields that stand in the text as they
   * would be written, and gives the first slot that was not copied.
   *
   * @param labels for each slot, what is written between a comma and its value; or null
   */
  public int copyText(int first, Decoder syntax, byte @Nullable [][] labels, ByteBuilder out) {
    if (syntax != decoder || !isAsInText(first)) {
      return first;
    }
    int end = first + 1;
    while (labels != null
        && 2 * end < ranges.length
        && ranges[2 * end] - ranges[2 * end - 1] == 1 + labels[end].length
        && isAsInText(end)) {
      end++;
    }
    out.add(text, ranges[2 * first], ranges[2 * end - 1]);
    return end;
  }

  /** Whether decoding the slot's text would give its value. */
  public boolean isAsInText(int slot) {
    Value known = known(slot);
    return known == null
        || (2 * slot < ranges.length && !mayBeAssigned(slot) && !known.isChanged());
  }

  /**
   * Whether this object has the very value that another has in a slot, as when one is a copy of the
   * other. It decodes nothing, and may say no for values that are equal.
   */
  @SuppressWarnings("ReferenceEquality") // Copies share their text and their unchanged values.
  public boolean sharesValue(Fields other, int slot) {
    if (ranges != other.ranges || slot >= slots()) {
      return false;
    }
    Value own = known(slot);
    if (own != null && own == other.known(slot)) {
      return name(slot).equals(other.name(slot));
    }
    return isAsInText(slot) && other.isAsInText(slot);
  }

  /** Whether it was read from text, and not made by a script or a stage. */
  public boolean hasText() {
    return ranges.length > 0;
  }

  /** Whether a name repeats in its text, so that the text has values which the object lacks. */
  public boolean hidesValues() {
    return shape.hidesRepeats;
  }

  /** Rises with each field that is set or removed, but not with changes inside their values. */
  public int version() {
    return version;
  }

  /** Whether this field was set after the object was read. */
  public boolean isAssigned(String name) {
    int slot = version == 0 ? -1 : shape.slotOf(name);
    return slot >= 0 && mayBeAssigned(slot);
  }

  /** Marks the object as unchanged, as if all its fields so far had been read from the input. */
  public Fields asRead() {
    version = 0;
    return this;
  }

  @Override
  public boolean isChanged() {
    boolean found = version != 0;
    for (int slot = 0; slot < values.length && !found; slot++) {
      Value value = values[slot];
      found = value != null && value.isChanged();
    }
    return found;
  }

  /** A copy that shares its nested objects and arrays with this one. */
  public Fields shallowCopy() {
    return new Fields(state());
  }

  /** A shallow copy under another shape, which must have the same names in the same slots. */
  public Fields withShape(Shape other) {
    Fields copy = shallowCopy();
    copy.shape = other;
    return copy;
  }

  /** Goes back to a state that it was in. */
  public void restore(State earlier) {
    shape = earlier.shape;
    ownsShape = false;
    values = earlier.values;
    assignedSlots = earlier.assignedSlots;
    version = earlier.version;
  }

  public State state() {
    ownsShape = false;
    return new State(shape, text, ranges, decoder, values.clone(), assignedSlots, version);
  }

  @Override
  public long weight() {
    long bytes = SMALL_WEIGHT * 2 + (ownsShape ? 24L : 12L) * slots();
    for (Value value : values) {
      if (value != null) {
        bytes += value.weight();
      }
    }
    return bytes;
  }

  @Override
  public Fields copy() {
    Fields copy = shallowCopy();
    for (int slot = 0; slot < values.length; slot++) {
      Value value = values[slot];
      copy.values[slot] = value == null ? null : value.copy();
    }
    return copy;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Fields that && sorted().equals(that.sorted());
  }

  @Override
  public int hashCode() {
    return sorted().hashCode();
  }

  NavigableMap<String, Value> sorted() {
    NavigableMap<String, Value> sorted = new TreeMap<>();
    forEach(sorted::put);
    return sorted;
  }

  /** Only the first 64 slots are tracked, so any later one counts as assigned. */
  private boolean mayBeAssigned(int slot) {
    return slot >= Long.SIZE || (assignedSlots >>> slot & 1) != 0;
  }

  private void addName(String name, String original) {
    if (shape.size() < Shape.MOST_SCANNED) {
      shape = shape.with(name, original);
      return;
    }
    if (!ownsShape) {
      shape = shape.copy();
      ownsShape = true;
    }
    shape.add(name, original);
  }

  private @Nullable Value known(int slot) {
    return slot < values.length ? values[slot] : null;
  }

  private void store(int slot, Value value) {
    if (slot >= values.length) {
      Value[] grown = new Value[shape.size() + Math.max(2, values.length / 2)];
      System.arraycopy(values, 0, grown, 0, values.length);
      values = grown;
    }
    values[slot] = value;
  }
}
