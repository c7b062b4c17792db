package dev.weir.redact;

import dev.weir.event.Event;
import dev.weir.text.Fingerprints;
import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.ArrayList;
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
  /**
   * Each has the values of one stretch of the log, which are forgotten together, and the newer is
   * first. There is none until a value comes, as in most runs none does.
   */
  private volatile List<ValueTable> generations = List.of();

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
      for (long[] spelling : fingerprintsOf(value)) {
        inOrder.execute(() -> newest().add(value, spelling));
      }
    }
  }

  private ValueTable newest() {
    if (isEmpty()) {
      generations = List.of(new ValueTable());
    } else if (generations.get(0).isFull()) {
      generations = List.of(new ValueTable(), generations.get(0));
    }
    return generations.get(0);
  }

  private static List<long[]> fingerprintsOf(Removed value) {
    List<long[]> all = new ArrayList<>(1);
    for (String text : Repeats.withPlainLetters(value.text())) {
      all.add(Fingerprints.ofBeginnings(text));
    }
    if (SensitiveNames.holdsBirthDate(value.name())) {
      // The day of a date is one word with the hour after it.
      all.add(Fingerprints.ofBeginnings(value.text() + "T00"));
    }
    if (SpacedCodes.isOne(value.text())) {
      // A fingerprint has only so many words, so a long code is taken to be in groups of four.
      String code = SpacedCodes.withoutGaps(value.text());
      all.add(
          Fingerprints.ofBeginnings(
              code.length() > Fingerprints.MOST_WORDS
                  ? code.replaceAll(".{4}", "$0 ")
                  : code.replace("", " ")));
    }
    if (value.isSpacedNumber()) {
      // A number may be grouped in any way, so each digit is taken for a word.
      String digits = value.text().replaceAll("\\D", "").replace("", " ");
      if (digits.startsWith(" 0")) {
        // The zero that is dialled at home is left out after a country code.
        all.add(Fingerprints.ofBeginnings(digits.substring(2)));
      }
      int codes = SpacedNumbers.mayHaveCode(value.text()) ? SpacedNumbers.LONGEST_COUNTRY_CODE : 0;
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
    if (isEmpty()) {
      return List.of();
    }
    return soughtAmong(gathered == null ? wordsOf(event) : gathered);
  }

  List<Removed> soughtAmong(Fingerprints words) {
    Set<Removed> found = new LinkedHashSet<>(0);
    generations.forEach(each -> words.search(fingerprint -> each.lookUp(fingerprint, found)));
    return List.copyOf(found);
  }

  /** The words of the values, and of the names within them. Any thread may gather them. */
  static Fingerprints wordsOf(Event event) {
    Fields fields = event.fields();
    if (event.row() != null) {
      // A row's keys were hidden before events were grouped by them, but a pattern may come from a
      // baseline, which is read before any value of the input is known.
      fields = new Fields();
      fields.put("pattern", event.fields().get("pattern"));
    }
    return wordsOf(fields);
  }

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
        SpacedNumbers.withoutCodes(reading.text, words::add);
      }
    }
  }
}
