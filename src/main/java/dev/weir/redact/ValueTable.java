package dev.weir.redact;

import dev.weir.redact.Removed.Reach;
import java.util.BitSet;
import java.util.Set;

/**
 * Removed values by their fingerprints, in a hash table with open addressing. It holds no object
 * for an entry, since those would cost more in garbage collection than all the rest.
 */
final class ValueTable {
  private static final int MOST_VALUES = 32_000;
  private static final int MOST_CHARACTERS = 5_000_000;

  /** The most values that are kept of those which differ only in their signs or later words. */
  private static final int MOST_ALIKE = 16;

  private static final int FILTER_BITS = 20;
  private static final int SLOT_BITS = 16;
  private static final int EMPTY = 0;

  /** A value's text, whole, name and mask. */
  private static final int PARTS = 4;

  private final long[] fingerprints = new long[1 << SLOT_BITS];

  /** The entry in each slot. Entries are numbered from 1. */
  private final int[] entries = new int[1 << SLOT_BITS];

  /** The parts of all entries, one after another. */
  private final StringBuilder parts = new StringBuilder();

  /** Where each part starts, and so where the one before it ends. */
  private final int[] starts = new int[PARTS * (MOST_VALUES + 1) + 1];

  private final Reach[] reaches = new Reach[MOST_VALUES + 1];

  /** Has a bit for the first word of each value, its first two words, and so on. */
  private final BitSet beginnings = new BitSet(1 << FILTER_BITS);

  private int size;

  boolean isFull() {
    return size == MOST_VALUES || parts.length() >= MOST_CHARACTERS;
  }

  void add(Removed value, long[] wordByWord) {
    for (long fingerprint : wordByWord) {
      beginnings.set(topBits(fingerprint, FILTER_BITS));
    }
    long whole = wordByWord[wordByWord.length - 1];
    int slot = topBits(whole, SLOT_BITS);
    int alike = 0;
    for (int entry; (entry = entries[slot]) != EMPTY; slot = after(slot)) {
      if (fingerprints[slot] == whole && (isSame(entry, value) || ++alike == MOST_ALIKE)) {
        return;
      }
    }
    fingerprints[slot] = whole;
    entries[slot] = ++size;
    reaches[size] = value.reach();
    int part = PARTS * size;
    for (String text : new String[] {value.text(), value.whole(), value.name(), value.mask()}) {
      starts[++part] = parts.append(text).length();
    }
  }

  /** Adds the values with this fingerprint, and gives whether any may begin so. */
  boolean lookUp(long fingerprint, Set<Removed> found) {
    if (!beginnings.get(topBits(fingerprint, FILTER_BITS))) {
      return false;
    }
    int slot = topBits(fingerprint, SLOT_BITS);
    for (int entry; (entry = entries[slot]) != EMPTY; slot = after(slot)) {
      if (fingerprints[slot] == fingerprint) {
        found.add(
            new Removed(
                part(entry, 0), part(entry, 1), part(entry, 2), part(entry, 3), reaches[entry]));
      }
    }
    return true;
  }

  /**
   * A value is first filed with a plain mask, and must be filed again once a script has given it a
   * pseudonym.
   */
  private boolean isSame(int entry, Removed value) {
    return reaches[entry] == value.reach()
        && part(entry, 0).equals(value.text())
        && !(value.hasOwnText() && Removed.isPlainMask(part(entry, 3)));
  }

  private String part(int entry, int number) {
    return parts.substring(starts[PARTS * entry + number], starts[PARTS * entry + number + 1]);
  }

  private int after(int slot) {
    return (slot + 1) % entries.length;
  }

  private static int topBits(long fingerprint, int count) {
    return (int) (fingerprint >>> (Long.SIZE - count));
  }
}
