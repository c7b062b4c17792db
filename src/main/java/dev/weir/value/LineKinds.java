package dev.weir.value;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/**
 * Numbers the kinds of line in an index, each a shape with its decoder. Where a log has thousands,
 * looking up a number is far quicker than visiting a shape. For one thread.
 */
public final class LineKinds {
  /** For each kind, a slot that depends only on its shape. */
  public final class Slots {
    private static final int UNKNOWN = Integer.MIN_VALUE;

    private final ToIntFunction<Shape> search;
    private int[] byKind = {};

    private Slots(ToIntFunction<Shape> search) {
      this.search = search;
    }

    public int of(int kind) {
      int slot = kind < byKind.length ? byKind[kind] : UNKNOWN;
      return slot == UNKNOWN ? find(kind) : slot;
    }

    private int find(int kind) {
      if (kind >= byKind.length) {
        int known = byKind.length;
        byKind = Arrays.copyOf(byKind, shapes.length);
        Arrays.fill(byKind, known, byKind.length, UNKNOWN);
      }
      byKind[kind] = search.applyAsInt(shapes[kind]);
      return byKind[kind];
    }
  }

  private final List<Slots> tables = new ArrayList<>();
  private final Map<String, Slots> byName = new HashMap<>();
  private Shape[] shapes = new Shape[16];
  private Decoder[] decoders = new Decoder[16];
  private int count;

  /** Gives the number of a new kind. */
  public int add(Shape shape, Decoder decoder) {
    if (count == shapes.length) {
      shapes = Arrays.copyOf(shapes, 2 * count);
      decoders = Arrays.copyOf(decoders, 2 * count);
    }
    shapes[count] = shape;
    decoders[count] = decoder;
    return count++;
  }

  /** Forgets every kind, so that the numbers start again. */
  public void clear() {
    count = 0;
    tables.forEach(table -> table.byKind = new int[0]);
  }

  public Slots slots(ToIntFunction<Shape> search) {
    Slots table = new Slots(search);
    tables.add(table);
    return table;
  }

  /** The slots of a field, with -1 where a kind lacks it. */
  Slots slotsOf(String name) {
    Slots known = byName.get(name);
    if (known == null) {
      known = slots(shape -> shape.slotOf(name));
      byName.put(name, known);
    }
    return known;
  }

  Shape shape(int kind) {
    return shapes[kind];
  }

  Decoder decoder(int kind) {
    return decoders[kind];
  }
}
