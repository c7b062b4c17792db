package dev.weir.event;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The names of an object's fields, in order. Events of one kind share a shape, so that their names
 * are decoded, and searched for the time and level, once.
 */
public final class Shape {
  public static final Shape EMPTY = of();

  /** Up to here a scan is faster than a hash table. */
  static final int MOST_SCANNED = 24;

  private String[] names;
  private final int[] hashes;
  private int size;

  /** Whether it was read from text in which a name repeats. */
  boolean hidesRepeats;

  private @Nullable Map<String, Integer> slots;
  private @Nullable Map<Role, FieldPath[]> candidates;

  /** The shape that the last field added to an object of this one gave. */
  private volatile @Nullable Shape successor;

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

  public int size() {
    return size;
  }

  public String name(int slot) {
    return names[slot];
  }

  List<String> names() {
    return List.of(Arrays.copyOf(names, size));
  }

  /** The last slot that has this name, or -1. */
  public int slotOf(String name) {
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

  /** The fields that may play a role, likeliest first. */
  FieldPath[] candidates(Role role) {
    Map<Role, FieldPath[]> known = candidates;
    if (known == null) {
      known = Role.candidatesIn(this);
      candidates = known;
    }
    return Objects.requireNonNull(known.get(role));
  }

  /** This shape with one more name. Objects that are given the same fields come to share these. */
  Shape with(String name) {
    Shape known = successor;
    if (known == null || !known.names[size].equals(name)) {
      String[] longer = Arrays.copyOf(names, size + 1);
      longer[size] = name;
      known = of(longer);
      known.hidesRepeats = hidesRepeats;
      successor = known;
    }
    return known;
  }

  Shape copy() {
    return new Shape(Arrays.copyOf(names, size + 4), size);
  }

  /** Only for a shape that one object owns. */
  void add(String name) {
    if (size == names.length) {
      names = Arrays.copyOf(names, size * 2);
    }
    names[size++] = name;
    candidates = null;
    if (slots == null) {
      indexIfLarge();
    } else {
      slots.put(name, size - 1);
    }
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
