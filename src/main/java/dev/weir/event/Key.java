package dev.weir.event;

import static dev.weir.value.Nothing.NULL;

import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.PrefixSort;
import dev.weir.value.Prefixes;
import dev.weir.value.Value;
import dev.weir.value.ValueOrder;
import java.util.Arrays;
import java.util.List;

/** The values of some fields, as the name of a group. A missing one is stored as {@code NULL}. */
public final class Key implements Comparable<Key> {
  public static final Key NONE = new Key(new Value[0]);

  private final Value[] values;
  private final int hash;

  private Key(Value[] values) {
    this.values = values;
    this.hash = values.length == 1 ? values[0].hashCode() : Arrays.hashCode(values);
  }

  public static Key of(List<FieldPath> paths, Event event) {
    if (paths.isEmpty()) {
      return NONE;
    }
    Value[] values = new Value[paths.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = event.get(paths.get(i));
    }
    return of(values);
  }

  /** Takes over the array. */
  public static Key of(Value[] values) {
    for (int i = 0; i < values.length; i++) {
      values[i] = values[i].isAbsent() ? NULL : values[i].copy();
    }
    return values.length == 0 ? NONE : new Key(values);
  }

  public Key with(int index, Value value) {
    Value[] changed = values.clone();
    changed[index] = value;
    return new Key(changed);
  }

  public Value get(int index) {
    return values[index];
  }

  /** The order of keys of one length, for a {@link PrefixSort}. */
  public static class Order implements PrefixSort.Order<Key> {
    @Override
    public long prefix(Key key, int depth) {
      return Prefixes.of(key.values, depth);
    }

    @Override
    public boolean hasOnePrefix(Key key) {
      return Prefixes.isOne(key.values);
    }

    @Override
    public int compare(Key a, Key b) {
      return a.compareTo(b);
    }
  }

  /** The values under these names. */
  public Fields toFields(List<String> names) {
    Fields fields = new Fields();
    for (int i = 0; i < values.length; i++) {
      fields.put(names.get(i), values[i].copy());
    }
    return fields;
  }

  @Override
  public int compareTo(Key other) {
    int order = Integer.compare(values.length, other.values.length);
    for (int i = 0; i < values.length && order == 0; i++) {
      order = ValueOrder.compare(values[i], other.values[i]);
    }
    return order;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Key that && hash == that.hash && Arrays.equals(values, that.values);
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
