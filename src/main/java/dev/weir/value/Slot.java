package dev.weir.value;

import org.jspecify.annotations.Nullable;

/** Finds one name in shape after shape, and is quickest when they are the same. For one thread. */
public final class Slot {
  private final String name;
  private @Nullable Shape last;
  private int slot;

  public Slot(String name) {
    this.name = name.intern();
  }

  /** The name's slot, or -1. */
  public int in(Shape shape) {
    if (shape != last) {
      // Shapes often have their first names in common.
      slot = shape.hasAt(slot, name) ? slot : shape.slotOf(name);
      last = shape;
    }
    return slot;
  }
}
