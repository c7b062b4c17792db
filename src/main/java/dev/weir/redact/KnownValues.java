package dev.weir.redact;

import dev.weir.event.Event;
import dev.weir.text.Fingerprints;
import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * The values that were lately removed from any event, so that they can be hidden in others. It only
 * picks out those that a text may hold, by their {@link Fingerprints}; {@link Repeats} then
 * decides. It is for one thread, unless a method says otherwise.
 */
final class KnownValues {

  /** The values of one stretch of the log, which are forgotten together. */
  private static final class Generation {
    private static final int MOST_VALUES = 32_000;
    private static final int MOST_CHARACTERS = 5_000_000;

    /** The most values that are kept of those which differ only in their signs or later words. */
    private static final int MOST_ALIKE = 16;

    private static final int FILTER_BITS = 20;
    private static final int SLOT_BITS = 16;

    /**
     * A hash table with open addressing. Objects for each entry would cost more in garbage
     * collection than all the rest.
     */
    private final long[] fingerprints = new long[1 << SLOT_BITS];

    private final @Nullable Removed[] values = new Removed[1 << SLOT_BITS];

    /** Has a bit for the first word of each value, its first two words, and so on. */
    private final BitSet beginnings = new BitSet(1 << FILTER_BITS);

    private int size;
    private int characters;

    boolean isFull() {
      return size >= MOST_VALUES || characters >= MOST_CHARACTERS;
    }

    void add(Removed value, long[] wordByWord) {
      for (long fingerprint : wordByWord) {
        beginnings.set(topBits(fingerprint, FILTER_BITS));
      }
      long whole = wordByWord[wordByWord.length - 1];
      int slot = topBits(whole, SLOT_BITS);
      int alike = 0;
      for (Removed other; (other = values[slot]) != null; slot = after(slot)) {
        if (fingerprints[slot] == whole
            && other.text().equals(value.text())
            && other.reach() == value.reach()) {
          return;
        }
        alike += fingerprints[slot] == whole ? 1 : 0;
      }
      if (alike == MOST_ALIKE) {
        return;
      }
      fingerprints[slot] = whole;
      values[slot] = value;
      size++;
      characters += value.whole().length();
    }

    /** Adds the values with this fingerprint, and gives whether any may begin so. */
    boolean lookUp(long fingerprint, Set<Removed> found) {
      if (!beginnings.get(topBits(fingerprint, FILTER_BITS))) {
        return false;
      }
      int slot = topBits(fingerprint, SLOT_BITS);
      for (Removed value; (value = values[slot]) != null; slot = after(slot)) {
        if (fingerprints[slot] == fingerprint) {
          found.add(value);
        }
      }
      return true;
    }

    private int after(int slot) {
      return (slot + 1) % values.length;
    }

    private static int topBits(long fingerprint, int count) {
      return (int) (fingerprint >>> (Long.SIZE - count));
    }
  }

  /** The newer first. There is none until a value comes, as in most runs none does. */
  private volatile List<Generation> generations = List.of();

  /** Any thread may ask. */
  boolean isEmpty() {
    return generations.isEmpty();
  }

  /**
   * Any thread may call it.
   *
   * @param value ignored if null
   * @param inOrder runs a task on this object's own thread
   */
  void add(@Nullable Removed value, Executor inOrder) {
    if (value != null) {
      inOrder.execute(adding(value));
    }
  }

  private Runnable adding(Removed value) {
    List<long[]> spellings = fingerprintsOf(value);
    return () -> {
      if (isEmpty()) {
        generations = List.of(new Generation());
      } else if (generations.get(0).isFull()) {
        generations = List.of(new Generation(), generations.get(0));
      }
      spellings.forEach(fingerprints -> generations.get(0).add(value, fingerprints));
    };
  }

  private static List<long[]> fingerprintsOf(Removed value) {
    List<long[]> all = new ArrayList<>(1);
    for (String text : Repeats.withPlainLetters(value.text())) {
      all.add(Fingerprints.ofBeginnings(text));
    }
    if (SpacedNumbers.isIban(value.text())) {
      all.add(Fingerprints.ofBeginnings(SpacedNumbers.inFours(value.text())));
    }
    if (value.isSpacedNumber()) {
      // A number may be grouped in any way, so each digit is taken for a word.
      String digits = value.text().replaceAll("\\D", "").replace("", " ");
      int codes = value.text().startsWith("+") ? SpacedNumbers.LONGEST_COUNTRY_CODE : 0;
      for (int code = 0; code <= codes; code++) {
        all.add(Fingerprints.ofBeginnings(digits.substring(2 * code)));
      }
    }
    return all;
  }

  /**
   * The values that the event may hold.
   *
   * @param gathered its words, if they are at hand
   */
  List<Removed> soughtIn(Event event, @Nullable Fingerprints gathered) {
    // A row's keys were hidden before the events were grouped by them.
    if (isEmpty() || event.row() != null) {
      return List.of();
    }
    Fingerprints words = gathered == null ? wordsOf(event.fields()) : gathered;
    Set<Removed> found = new LinkedHashSet<>(0);
    generations.forEach(each -> words.search(fingerprint -> each.lookUp(fingerprint, found)));
    return List.copyOf(found);
  }

  /** The words of the values, and of the names within them. Any thread may gather them. */
  static Fingerprints wordsOf(Fields fields) {
    Fingerprints words = new Fingerprints(4 * fields.slots() + 1);
    for (int slot = 0; slot < fields.slots(); slot++) {
      gather(fields.value(slot), words);
    }
    return words;
  }

  private static void gather(Value value, Fingerprints words) {
    if (value instanceof Fields fields) {
      for (int slot = 0; slot < fields.slots(); slot++) {
        words.add(fields.name(slot));
        gather(fields.value(slot), words);
      }
    } else if (value instanceof Items items) {
      items.forEach(item -> gather(item, words));
    } else if (value instanceof Text || value.isNumber()) {
      for (Reading reading : Reading.of(value.toString())) {
        words.add(reading.text);
      }
    }
  }
}
