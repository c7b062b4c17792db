package dev.weir.value;

import org.jspecify.annotations.Nullable;

/**
 * Where one field stands in each of some lines. Work on many lines is quickest a column at a time,
 * in small loops. For one thread.
 */
public final class Column {
  /** So many lines are worked on at once. */
  public static final int MOST_LINES = 512;

  /** A start is -1 where the line lacks the field. */
  public final int[] starts = new int[MOST_LINES];

  public final int[] lengths = new int[MOST_LINES];
  private final String name;
  private LineKinds.@Nullable Slots slots;
  private @Nullable LineIndex lastIndex;

  public Column(String name) {
    this.name = name;
  }

  /** Finds the field in the chosen lines from {@code from} up to {@code to}. */
  public void find(LineIndex index, int[] lines, int from, int to) {
    LineKinds.Slots known = slotsIn(index);
    for (int i = from; i < to; ) {
      i = index.locate(known.of(index.kind(lines[i])), lines, i, to, starts, lengths);
    }
  }

  public Value value(LineIndex index, int line) {
    return index.value(line, slotsIn(index).of(index.kind(line)));
  }

  /** Whether digits with no quotes are surely a number in this field. */
  public boolean readsNumbers(LineIndex index, int line) {
    return index.readsNumbers(line, slotsIn(index).of(index.kind(line)));
  }

  private LineKinds.Slots slotsIn(LineIndex index) {
    if (slots == null || index != lastIndex) {
      slots = index.kinds.slotsOf(name);
      lastIndex = index;
    }
    return slots;
  }
}
