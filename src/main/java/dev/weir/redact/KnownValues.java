package dev.weir.redact;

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
import org.jspecify.annotations.Nullable;

/**
 * The values that were lately removed from any event, so that they can be hidden in others. It only
 * picks out those that a text may hold, by their {@link Fingerprints}; {@link Repeats} then
 * decides. It is for one thread, unless a method says otherwise.
 */
final class KnownValues {
  private static final int FEWEST_LETTERS = 3;

  /** Among thousands of shorter numbers, one would soon equal a size or a date by chance. */
  private static final int FEWEST_DIGITS = 9;

  private static final int LONGEST_COUNTRY_CODE = 3;

  private static final Set<String> OWN_MACHINE = Set.of("127.0.0.1", "0.0.0.0", "::1");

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
      long whole = wordByWord[wordByWord.length - 1];
      int slot = topBits(whole, SLOT_BITS);
      int alike = 0;
      for (Removed other; (other = values[slot]) != null; slot = after(slot)) {
        if (fingerprints[slot] == whole && other.text().equals(value.text())) {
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
      for (long fingerprint : wordByWord) {
        beginnings.set(topBits(fingerprint, FILTER_BITS));
      }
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

  /** Whether the same text in another event most likely means the same. */
  static boolean isDistinctive(Removed value) {
    String text = value.text();
    int letters = 0;
    int digits = 0;
    for (int at = 0; at < text.length(); at++) {
      letters += Character.isLetter(text.charAt(at)) ? 1 : 0;
      digits += Character.isDigit(text.charAt(at)) ? 1 : 0;
    }
    if (value.reach() == Removed.Reach.ANNOUNCED) {
      return false;
    }
    if (letters == 0) {
      return digits >= FEWEST_DIGITS
          || (IpAddresses.startsOne(text) && !OWN_MACHINE.contains(text));
    }
    // One word that is filed under a person, such as a country or a plan, is shared by many.
    boolean isAttribute =
        letters == text.length()
            && value.reach() == Removed.Reach.TEXT
            && !value.name().isEmpty()
            && !SensitiveNames.namesPerson(value.name());
    return letters + digits >= FEWEST_LETTERS
        && !isAttribute
        && (digits > 0 || !EverydayWords.makeUp(text));
  }

  /** Any thread may ask. */
  boolean isEmpty() {
    return generations.isEmpty();
  }

  /** Gives the task that adds the value. Any thread may prepare it. */
  Runnable adding(Removed value) {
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
    if (value.isSpacedNumber()) {
      // A number may be grouped in any way, so each digit is taken for a word.
      String digits = value.text().replaceAll("\\D", "").replace("", " ");
      int codes = value.text().startsWith("+") ? LONGEST_COUNTRY_CODE : 0;
      for (int code = 0; code <= codes; code++) {
        all.add(Fingerprints.ofBeginnings(digits.substring(2 * code)));
      }
    }
    return all;
  }

  /** The values that may be among these words. */
  List<Removed> soughtIn(Fingerprints words) {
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
