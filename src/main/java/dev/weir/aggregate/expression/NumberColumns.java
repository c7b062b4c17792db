package dev.weir.aggregate.expression;

import dev.weir.aggregate.Accumulator;
import dev.weir.value.Column;
import dev.weir.value.LineIndex;
import dev.weir.value.Numbers;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Feeds accumulators from raw lines, many at a time, where all that they need of a line is numbers.
 * For one thread.
 */
public final class NumberColumns {
  /** For each accumulator, its field; null where each line counts as 1. */
  private final @Nullable Column[] fields;

  /** For each accumulator, a number for each line, or NaN. Those of one field share an array. */
  private final double[][] numbers;

  private final double[] ones = new double[Column.MOST_LINES];
  private final double[] gathered = new double[Column.MOST_LINES];

  NumberColumns(@Nullable String[] names) {
    fields = new Column[names.length];
    numbers = new double[names.length][];
    Arrays.fill(ones, 1);
    for (int i = 0; i < names.length; i++) {
      String name = names[i];
      int first = Arrays.asList(names).indexOf(name);
      if (name != null && first == i) {
        fields[i] = new Column(name);
        numbers[i] = new double[Column.MOST_LINES];
      } else {
        numbers[i] = name == null ? ones : numbers[first];
      }
    }
  }

  /** Reads the chosen lines, up to the first that has something else in a number's place. */
  public int read(LineIndex index, int[] lines, int from, int to) {
    int end = to;
    for (int i = 0; i < fields.length && end > from; i++) {
      Column field = fields[i];
      if (field != null) {
        field.find(index, lines, from, end);
        end =
            field.readsNumbers(index, lines[from])
                ? parse(index.bytes(), field, numbers[i], from, end)
                : from;
      }
    }
    return end;
  }

  /**
   * Adds the numbers of some of the lines that were read.
   *
   * @param members holds the places of those lines among the chosen ones
   */
  public void addTo(Accumulator[] accumulators, int[] members, int from, int to) {
    int count = 0;
    for (int i = 0; i < accumulators.length; i++) {
      if (i == 0 || numbers[i] != numbers[i - 1]) {
        count = gather(numbers[i], members, from, to);
      }
      accumulators[i].addNumbers(gathered, count);
    }
  }

  private int gather(double[] all, int[] members, int from, int to) {
    int count = 0;
    for (int member = from; member < to; member++) {
      double number = all[members[member]];
      if (!Double.isNaN(number)) {
        gathered[count++] = number;
      }
    }
    return count;
  }

  private static int parse(byte[] text, Column field, double[] into, int from, int to) {
    for (int i = from; i < to; i++) {
      int start = field.starts[i];
      into[i] = start < 0 ? Double.NaN : Numbers.parseShort(text, start, start + field.lengths[i]);
      if (start >= 0 && Double.isNaN(into[i])) {
        return i;
      }
    }
    return to;
  }
}
