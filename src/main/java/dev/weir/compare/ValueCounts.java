package dev.weir.compare;

import dev.weir.event.Key;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Counts the values of one field on both sides, by their hashes. When there are very many, the
 * rarest are forgotten, since only a common value can make a row.
 */
final class ValueCounts {
  private static final int MOST_VALUES = 1 << 18;

  /** An open-addressed table, in which zero marks a free place. */
  private long[] hashes = new long[16];

  /** Two for each place: the own side's, and the baseline's. */
  private long[] counts = new long[32];

  /** A value is kept from its second time on. */
  private @Nullable Value[] values = new Value[16];

  private int size;

  /** All the values that were counted, forgotten ones too. */
  final Counts total = new Counts(Key.NONE);

  /** How many different values it has taken in, some perhaps more than once. */
  long tried;

  /** By how much a count may be too low. */
  long mostLost;

  void add(long hash, Value value, boolean isOwn) {
    total.add(isOwn, 1);
    int place = placeOf(hash);
    counts[2 * place + (isOwn ? 0 : 1)]++;
    if (hashes[place] == hash) {
      if (values[place] == null) {
        values[place] = value;
      }
      return;
    }
    hashes[place] = hash;
    tried++;
    size++;
    if (size == MOST_VALUES) {
      forgetRarest();
    } else if (size > hashes.length / 2) {
      rebuild(2 * hashes.length, 0);
    }
  }

  /** The values that came more than once, each under a key of the field's name and the value. */
  List<Counts> repeated(String field) {
    List<Counts> found = new ArrayList<>();
    for (int place = 0; place < values.length; place++) {
      Value value = values[place];
      if (value != null) {
        found.add(
            new Counts(
                Key.of(new Value[] {new Text(field), value}),
                counts[2 * place],
                counts[2 * place + 1]));
      }
    }
    return found;
  }

  private void forgetRarest() {
    long rare = 0;
    while (size > MOST_VALUES / 2) {
      rare = 2 * rare + 1;
      rebuild(hashes.length, rare);
    }
    mostLost += rare;
  }

  /** Keeps the values that came more than {@code rare} times. */
  private void rebuild(int places, long rare) {
    long[] oldHashes = hashes;
    long[] oldCounts = counts;
    @Nullable Value[] oldValues = values;
    hashes = new long[places];
    counts = new long[2 * places];
    values = new Value[places];
    size = 0;
    for (int old = 0; old < oldHashes.length; old++) {
      if (oldCounts[2 * old] + oldCounts[2 * old + 1] > rare) {
        int place = placeOf(oldHashes[old]);
        hashes[place] = oldHashes[old];
        System.arraycopy(oldCounts, 2 * old, counts, 2 * place, 2);
        values[place] = oldValues[old];
        size++;
      }
    }
  }

  private int placeOf(long hash) {
    int place = (int) hash & (hashes.length - 1);
    while (hashes[place] != hash && hashes[place] != 0) {
      place = (place + 1) & (hashes.length - 1);
    }
    return place;
  }
}
