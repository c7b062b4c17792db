package dev.weir.redact;

import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Hides given values, and the values under given names, in text at any depth. Each method gives the
 * very same object if it hides nothing.
 */
@SuppressWarnings("ReferenceEquality")
final class CopySearch {
  private record Hit(int from, int to, String mask) {
    static final Comparator<Hit> ORDER =
        Comparator.comparingInt(Hit::from).thenComparingInt(hit -> -hit.to);
  }

  /** A shorter key that equals a user's name is more likely a word such as "max". */
  private static final int SHORTEST_KEY = 5;

  private final Set<Removed> foundByName = new LinkedHashSet<>(0);
  private final Set<String> keptIn = new LinkedHashSet<>(0);

  /** The names that lead to the value which is being searched. */
  private final List<String> path = new ArrayList<>();

  private final Repeats repeats;
  private final List<RemovedName> names;
  private final TextMasker masker;

  /**
   * @param masker that of {@code --redact}
   */
  CopySearch(List<Removed> values, List<RemovedName> names, TextMasker masker) {
    this.repeats = new Repeats(values);
    this.names = names;
    this.masker = masker;
  }

  /** The values that it has hidden so far because a removed name stood before them. */
  List<Removed> foundByName() {
    List<Removed> values = new ArrayList<>(foundByName);
    values.addAll(WholeNames.among(values));
    return values;
  }

  /** The sensitive fields that so far were equal to one of the values, and stayed. */
  Set<String> keptIn() {
    return keptIn;
  }

  /**
   * @param field the name that it stands under, or null for an item of an array
   */
  Value hide(Value value, @Nullable String field) {
    if (value instanceof Fields fields) {
      return hideInKeys(hideInFields(fields));
    }
    if (value instanceof Items items) {
      return hideInItems(items);
    }
    if (value.isNumber()) {
      return hideNumber(value, field);
    }
    return value instanceof Text text ? hideInText(text, field) : value;
  }

  /** Only a whole number can be a copy. The digits of a fraction are no phone number. */
  private Value hideNumber(Value number, @Nullable String field) {
    String digits = number.toString();
    if (digits.contains(".")) {
      return number;
    }
    for (Hit hit : hitsIn(digits, field)) {
      if (hit.to - hit.from == digits.length()) {
        return new Text(hit.mask);
      }
    }
    return number;
  }

  Fields hideInFields(Fields fields) {
    Fields result = fields;
    for (int slot = 0; slot < fields.slots(); slot++) {
      Value hidden = hideField(fields, slot);
      if (hidden != fields.value(slot)) {
        result = result == fields ? fields.shallowCopy() : result;
        result.put(fields.name(slot), hidden);
      }
    }
    return result;
  }

  Value hideField(Fields fields, int slot) {
    for (RemovedName name : names) {
      if (BoundParameters.areIn(fields.name(slot), fields, name::isAkin)) {
        return new Text(UnnamedValues.MASK);
      }
    }
    RemovedName label = labelOf(fields, slot);
    if (label == null) {
      path.add(fields.name(slot));
      Value hidden = hide(fields.value(slot), fields.name(slot));
      path.remove(path.size() - 1);
      return hidden;
    }
    noteFound(fields.value(slot).toString(), label);
    return fields.value(slot).equals(new Text(label.mask))
        ? fields.value(slot)
        : new Text(label.mask);
  }

  /** The removed name that the object gives this value, as {"name": "phone", "value": …} does. */
  private @Nullable RemovedName labelOf(Fields fields, int slot) {
    Value value = fields.value(slot);
    List<String> labels = names.isEmpty() ? List.of() : Labels.of(fields.name(slot), fields);
    for (RemovedName name : names) {
      for (String label : labels) {
        if (name.isSpelledBy(fields.get(label))
            && SecretValues.isSecret(value)
            && name.mayHide(value.toString())) {
          // A short number is more likely a count or a share, as of CPU time in "user".
          return value.isNumber() && Removed.isCommon(value.toString()) ? null : name;
        }
      }
    }
    return null;
  }

  private void noteFound(String value, RemovedName name) {
    noteValue(value, name);
    if (Documents.isPrintedObject(value)
        && Documents.fieldsIn(new Text(value)) instanceof Fields inner) {
      inner.forEach(
          (field, part) -> {
            RemovedName own = RemovedName.of(field);
            if (own != null && !own.isHarmless(part.toString())) {
              noteValue(part.toString(), own);
            }
          });
    }
  }

  private void noteValue(String value, RemovedName name) {
    List<String> parts = new ArrayList<>(SensitiveValues.partsOf(value));
    if (!value.startsWith("{")) {
      // Python escapes an apostrophe once more in each string around it, and SQL doubles it.
      parts.add(value.replace("\\'", "'").replace("''", "'"));
    }
    for (String part : parts) {
      // Code in a traceback passes a variable under its own name, as in f(email=email).
      if (!Removed.isCommon(part) && !name.isOwnName(part)) {
        foundByName.add(new Removed(part, part, name.spelling, name.mask, Removed.Reach.TEXT));
        if (name.isPersonal) {
          notePartsOf(part, name);
        }
        if (SensitiveValues.isPersonName(name.spelling, part)) {
          noteWordsOfName(part, name);
        }
      }
    }
  }

  private void notePartsOf(String value, RemovedName name) {
    for (PersonalParts.Part part : PersonalParts.of(name.spelling, value)) {
      if (part.mostReach().compareTo(Removed.Reach.TEXT) >= 0 && !Removed.isCommon(part.text())) {
        foundByName.add(
            new Removed(part.text(), value, name.spelling, name.mask, Removed.Reach.TEXT));
      }
    }
  }

  private void noteWordsOfName(String whole, RemovedName name) {
    List<String> words = SensitiveValues.wordsOfName(whole);
    if (words.size() > 1) {
      Removed person = new Removed(whole, whole, name.spelling, name.mask, Removed.Reach.TEXT);
      foundByName.addAll(
          WholeNames.spellings(
              person.spelled(words.get(0)),
              person.spelled(words.get(words.size() - 1)),
              Removed.Reach.TEXT));
    }
    for (String word : words) {
      boolean isSure = name.isPersonal && word.length() > "Li".length();
      foundByName.add(
          new Removed(
              word,
              whole,
              name.spelling,
              name.mask,
              isSure ? Removed.Reach.CAPITALIZED : Removed.Reach.GREETED));
    }
  }

  /** An inner object may be a table by user or by address. */
  private Fields hideInKeys(Fields fields) {
    if (fields.names().stream().allMatch(name -> hideKey(name).equals(name))) {
      return fields;
    }
    Fields result = new Fields();
    fields.forEach((name, value) -> result.putAside(hideKey(name), value));
    return result;
  }

  private String hideKey(String name) {
    if (name.length() < SHORTEST_KEY) {
      return name;
    }
    List<Hit> hits = hitsIn(name, name);
    // The user "order" has nothing to do with order_count, but a key may also be a path or a
    // message.
    hits.removeIf(
        hit ->
            name.chars().noneMatch(c -> c == ' ' || c == '/')
                && hit.to - hit.from < name.length()
                && name.substring(hit.from, hit.to).chars().allMatch(Character::isLetter));
    return hits.isEmpty() ? name : replace(name, hits);
  }

  private Items hideInItems(Items items) {
    List<Value> result = new ArrayList<>(items.size());
    boolean changed = false;
    for (Value item : items) {
      Value hidden = hide(item, null);
      result.add(hidden);
      changed |= hidden != item;
    }
    return changed ? new Items(result, true) : items;
  }

  private Text hideInText(Text original, @Nullable String field) {
    String text = original.value();
    List<Hit> hits = hitsIn(text, field);
    if (hits.isEmpty()) {
      return original;
    }
    List<Hit> partly = masker.isActive() ? partlyMasked(hits, text) : List.of();
    if (masker.isActive()) {
      // --redact goes before the other copies, since it could not recognise a value once a part of
      // it is hidden.
      text = masker.mask(partly.isEmpty() ? text : replace(text, partly));
      hits = hitsIn(text, field);
    }
    String hidden = hits.isEmpty() ? text : replace(text, hits);
    return hidden.equals(text) && partly.isEmpty() ? original : new Text(hidden);
  }

  /**
   * The copies that {@code --redact} would mask only in part, after which the rest could not be
   * recognised. Each is widened to take in the masked values at its ends.
   */
  private List<Hit> partlyMasked(List<Hit> copies, String text) {
    BitSet masked = new BitSet();
    masker.hitsIn(text).forEach(hit -> masked.set(hit.from(), hit.to()));
    List<Hit> partly = new ArrayList<>();
    for (Hit copy : copies) {
      int covered = masked.get(copy.from, copy.to).cardinality();
      if (covered > 0 && covered < copy.to - copy.from) {
        int from = Math.min(copy.from, masked.previousClearBit(copy.from) + 1);
        partly.add(new Hit(from, Math.max(copy.to, masked.nextClearBit(copy.to - 1)), copy.mask));
      }
    }
    return partly;
  }

  private List<Hit> hitsIn(String text, @Nullable String field) {
    List<Hit> hits = new ArrayList<>(0);
    for (Reading reading : Reading.of(text)) {
      repeats.find(
          reading.text,
          (from, to, value) -> {
            if (value.isMeant(reading.text, from, to, field)) {
              hits.add(hit(reading, from, to, value.mask()));
            } else if (field != null
                && to - from == text.length()
                && value.isLeftUnder(field)
                && masker.hitsIn(text).isEmpty()) {
              keptIn.add(patternFor(field));
            }
          });
      // A name and its value take more than one word.
      if (!names.isEmpty() && !Chars.isWordOrTime(reading.text)) {
        addNamed(reading, hits);
      }
    }
    return hits;
  }

  private void addNamed(Reading reading, List<Hit> hits) {
    UnnamedValues.find(
        reading.text, (from, to) -> hits.add(hit(reading, from, to, UnnamedValues.MASK)));
    for (RemovedName name : names) {
      name.find(
          reading.text,
          (from, to) -> {
            hits.add(hit(reading, from, to, name.mask));
            noteFound(reading.text.substring(from, to), name);
          });
    }
  }

  /** What {@code -K} needs to reach the field. An object's names may be data, and so become *. */
  private String patternFor(String field) {
    return path.subList(0, Math.max(0, path.size() - 1)).stream()
            .map(name -> Chars.isPlainName(name) ? name + "." : "*.")
            .collect(Collectors.joining())
        + field;
  }

  private static Hit hit(Reading reading, int from, int to, String mask) {
    return new Hit(reading.startInSource(from), reading.endInSource(to), mask);
  }

  private static String replace(String text, List<Hit> hits) {
    hits.sort(Hit.ORDER);
    StringBuilder result = new StringBuilder();
    int copied = 0;
    for (Hit hit : hits) {
      if (hit.from >= copied) {
        result
            .append(text, copied, hit.from)
            .append(Masks.inPlaceOf(text, hit.from, hit.to, hit.mask));
      }
      copied = Math.max(copied, hit.to);
    }
    return result.append(text, copied, text.length()).toString();
  }
}
