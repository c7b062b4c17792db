package dev.weir.value;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The names of an object's fields, in order. Events of one kind share a shape, so that their names
 * are decoded, and searched for the time and level, once.
 */
public final class Shape {
  public static final Shape EMPTY = of();

  /** For up to this many names, a linear search is faster than a hash table. */
  static final int MOST_SCANNED = 24;

  private String[] names;

  /** For each twin, the name that it would have had; null if there are none. */
  private @Nullable String @Nullable [] originals;

  private final int[] hashes;
  private int size;

  /** Whether it was read from text in which a name repeats. */
  boolean hidesRepeats;

  /** Further names that its fields answer to, each with the field's own. They are never listed. */
  private Map<String, String> aliases = Map.of();

  private @Nullable Map<String, Integer> slots;
  private boolean isReused;
  private volatile @Nullable Memo memo;

  /** The latest result of {@link #with}, which the next call usually asks for again. */
  private volatile @Nullable Shape successor;

  /** All that a shape says, as a value that can be compared and stored. */
  public record Description(
      List<String> names,
      List<String> originalNames,
      boolean hidesRepeats,
      Map<String, String> aliases) {}

  /** A result of {@link #memoized}, as a node of a linked list. */
  private record Memo(Object key, Object result, @Nullable Memo next) {}

  private Shape(String[] names, int size) {
    this.names = names;
    this.size = size;
    this.hashes = new int[size <= MOST_SCANNED ? size : 0];
    for (int slot = 0; slot < hashes.length; slot++) {
      hashes[slot] = names[slot].hashCode();
    }
    indexIfLarge();
  }

  /** The names must all differ. */
  public static Shape of(String... names) {
    return new Shape(names, names.length);
  }

  public static Shape of(Description description) {
    Shape shape = of(description.names.toArray(new String[0]));
    shape.hidesRepeats = description.hidesRepeats;
    shape.aliases = description.aliases;
    for (int slot = 0; slot < shape.size; slot++) {
      shape.setOriginalName(slot, description.originalNames.get(slot));
    }
    return shape;
  }

  public Description describe() {
    return new Description(
        names(),
        IntStream.range(0, size).mapToObj(this::originalName).toList(),
        hidesRepeats,
        aliases);
  }

  public int size() {
    return size;
  }

  /** Whether it is known that several objects were given it as their names were added. */
  public boolean isReused() {
    return isReused;
  }

  public String name(int slot) {
    return names[slot];
  }

  /** Whether it has a twin: a field that weir renamed because its name was taken. */
  public boolean hasTwins() {
    return originals != null;
  }

  /** The name that a twin would have had. For any other field, its own. */
  public String originalName(int slot) {
    String original = originals != null && slot < originals.length ? originals[slot] : null;
    return original == null ? names[slot] : original;
  }

  public List<String> names() {
    return List.of(Arrays.copyOf(names, size));
  }

  public boolean has(String name) {
    return slotOf(name) >= 0;
  }

  /** This shape, with further names for some fields. A field's own name outranks them. */
  public Shape withAliases(Map<String, String> ownByAlias) {
    Shape aliased = copy();
    aliased.aliases = ownByAlias;
    // A field is also made a twin of its alias, so that a pattern for either name removes it.
    ownByAlias.forEach(
        (alias, own) -> {
          if (has(own) && !has(alias)) {
            aliased.setOriginalName(slotOf(own), alias);
          }
        });
    return aliased;
  }

  /** A quick test for a shape in which no name repeats. It may miss. */
  @SuppressWarnings("ReferenceEquality") // A miss only costs a search.
  boolean hasAt(int slot, String name) {
    return slot >= 0 && slot < size && names[slot] == name;
  }

  /** The last slot that has this name, or -1. */
  public int slotOf(String name) {
    int slot = ownSlotOf(name);
    String own = slot >= 0 || aliases.isEmpty() ? null : aliases.get(name);
    return own == null ? slot : ownSlotOf(own);
  }

  private int ownSlotOf(String name) {
    if (slots != null) {
      return slots.getOrDefault(name, -1);
    }
    int hash = name.hashCode();
    int slot = size - 1;
    while (slot >= 0 && !(hashes[slot] == hash && names[slot].equals(name))) {
      slot--;
    }
    return slot;
  }

  /** Applies a function of the names, and keeps the result for the next call with that function. */
  @SuppressWarnings("unchecked") // The result was stored under the function that made it.
  public <T> T memoized(Function<Shape, T> function) {
    Memo first = memo;
    for (Memo known = first; known != null; known = known.next) {
      if (known.key == function) {
        return (T) known.result;
      }
    }
    T result = function.apply(this);
    memo = new Memo(function, result, first);
    return result;
  }

  /**
   * This shape with one more name. The result is cached, so that objects which get the same fields
   * share a shape.
   */
  Shape with(String name, String original) {
    Shape known = successor;
    if (known == null
        || !known.names[size].equals(name)
        || !known.originalName(size).equals(original)) {
      String[] longer = Arrays.copyOf(names, size + 1);
      longer[size] = name;
      known = withMarks(of(longer));
      known.setOriginalName(size, original);
      successor = known;
    } else {
      known.isReused = true;
    }
    return known;
  }

  Shape copy() {
    return withMarks(new Shape(Arrays.copyOf(names, size + 4), size));
  }

  /** Changes the shape in place, so it must not be called on a shared one. */
  void setOriginalName(int slot, String original) {
    if (original.equals(names[slot])) {
      return;
    }
    if (originals == null || slot >= originals.length) {
      originals =
          originals == null ? new String[names.length] : Arrays.copyOf(originals, names.length);
    }
    originals[slot] = original;
  }

  /** Adds a name in place, so it must not be called on a shared shape. */
  void add(String name, String original) {
    if (size == names.length) {
      names = Arrays.copyOf(names, size * 2);
    }
    names[size++] = name;
    setOriginalName(size - 1, original);
    memo = null;
    if (slots == null) {
      indexIfLarge();
    } else {
      slots.put(name, size - 1);
    }
  }

  /** Gives a new shape, which starts with the same names, what this one knows about them. */
  private Shape withMarks(Shape fresh) {
    fresh.hidesRepeats = hidesRepeats;
    fresh.aliases = aliases;
    fresh.originals = originals == null ? null : originals.clone();
    return fresh;
  }

  private void indexIfLarge() {
    if (size > MOST_SCANNED) {
      slots = new HashMap<>();
      for (int slot = 0; slot < size; slot++) {
        slots.put(names[slot], slot);
      }
    }
  }
}
