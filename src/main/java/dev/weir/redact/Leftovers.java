package dev.weir.redact;

import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Hides what removing a field by name would leave of it in the event's other fields, such as the
 * address that a message repeats. Any thread may use it.
 */
public final class Leftovers {
  /** It hides nothing. */
  public static final Leftovers NONE = new Leftovers(List.of(), ScriptEdits.NONE, TextMasker.NONE);

  /** A field that the command did not name has changed, which may change counts too. */
  public static final TroubleKind HIDDEN = new TroubleKind(t -> describe(t.detail(), t.where()));

  private record Hit(int from, int to, String mask) {
    static final Comparator<Hit> ORDER =
        Comparator.comparingInt(Hit::from).thenComparingInt(hit -> -hit.to);
  }

  private final List<RemovedName> removedNames;
  private final ScriptEdits scripts;
  private final TextMasker masker;

  /**
   * @param masker that of {@code --redact}
   */
  public Leftovers(List<KeyPattern> excluded, ScriptEdits scripts, TextMasker masker) {
    this.removedNames =
        excluded.stream()
            .map(pattern -> RemovedName.of(pattern.lastSegment()))
            .filter(Objects::nonNull)
            .toList();
    this.scripts = scripts;
    this.masker = masker;
  }

  static String describe(String field, String where) {
    return "copies of a removed value were hidden too, as in the field "
        + field
        + " "
        + where
        + "; to keep and count them as they are, give --keep-copies";
  }

  @SuppressWarnings("ReferenceEquality") // NONE is known by its identity.
  public boolean isActive() {
    return this != NONE;
  }

  public boolean hasSensitiveName() {
    return !removedNames.isEmpty();
  }

  /** Whether the event's text may hold a value under a sensitive name that {@code -K} removes. */
  public boolean mayNameRemoved(Event event) {
    if (removedNames.isEmpty()) {
      return false;
    }
    Mentions line = new Mentions(event, event.fields());
    for (RemovedName name : removedNames) {
      if (line.mayMention(name.clue)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Edits {@code rest}, which is what {@code -K} has left of the event's fields.
   *
   * @param changed hears the name of each top-level field in which something is hidden
   */
  public void hideAfterExclusion(Event event, Fields rest, Consumer<String> changed) {
    hide(event, event.fields(), rest, mayNameRemoved(event) ? removedNames : List.of(), changed);
  }

  /**
   * Edits the event, whose fields were {@code before} until a script ran.
   *
   * @param hasPicked whether the script replaced the event by an object of chosen fields. As with
   *     {@code -k}, what that lacks is not hidden.
   */
  public void hideAfterScript(
      Event event, Fields before, boolean hasPicked, Consumer<String> changed) {
    Fields rest = event.fields();
    hide(event, hasPicked ? alsoIn(rest, before) : before, rest, List.of(), changed);
  }

  private static Fields alsoIn(Fields other, Fields all) {
    Fields shared = all.shallowCopy();
    all.names().stream().filter(name -> !other.has(name)).forEach(shared::remove);
    return shared;
  }

  @SuppressWarnings("ReferenceEquality") // The very same object means that nothing was hidden.
  private void hide(
      Event event, Fields before, Fields rest, List<RemovedName> named, Consumer<String> changed) {
    if (!isActive()) {
      return;
    }
    RemovedValues removed = RemovedValues.between(event, before, rest, scripts);
    if (removed.values().isEmpty() && removed.names().isEmpty() && named.isEmpty()) {
      return;
    }
    List<RemovedName> names = new ArrayList<>(named);
    names.addAll(removed.names());
    Search search = new Search(new Repeats(removed.values()), names);
    for (int slot = 0; slot < rest.slots(); slot++) {
      Value value = rest.value(slot);
      Value hidden = search.hide(value, rest.name(slot));
      if (hidden != value && !holdsTime(event, rest.name(slot))) {
        rest.put(rest.name(slot), hidden);
        changed.accept(rest.name(slot));
      }
    }
  }

  /** Someone may be called Jan or May. */
  private static boolean holdsTime(Event event, String name) {
    FieldPath time = event.timeField();
    return time != null && time.text().equals(name);
  }

  /** The search of one event. Each method gives the very same object if it hides nothing. */
  @SuppressWarnings("ReferenceEquality")
  private final class Search {
    private final Repeats repeats;
    private final List<RemovedName> names;

    Search(Repeats repeats, List<RemovedName> names) {
      this.repeats = repeats;
      this.names = names;
    }

    /**
     * @param field the name that it stands under, or null for an item of an array
     */
    Value hide(Value value, @Nullable String field) {
      if (value instanceof Fields fields) {
        return hideInFields(fields);
      }
      if (value instanceof Items items) {
        return hideInItems(items);
      }
      return value instanceof Text text ? hideInText(text, field) : value;
    }

    private Fields hideInFields(Fields fields) {
      Fields result = fields;
      for (int slot = 0; slot < fields.slots(); slot++) {
        Value hidden = hide(fields.value(slot), fields.name(slot));
        if (hidden != fields.value(slot)) {
          result = result == fields ? fields.shallowCopy() : result;
          result.put(fields.name(slot), hidden);
        }
      }
      return result;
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
      if (!hits.isEmpty() && masker.isActive()) {
        // --redact goes first, since it could not recognise a value once a part of it is hidden.
        text = masker.mask(text);
        hits = hitsIn(text, field);
      }
      String hidden = hits.isEmpty() ? text : replace(text, hits);
      return hidden.equals(text) ? original : new Text(hidden);
    }

    private List<Hit> hitsIn(String text, @Nullable String field) {
      List<Hit> hits = new ArrayList<>(0);
      for (Reading reading : Reading.of(text)) {
        repeats.find(
            reading.text,
            (from, to, value) -> {
              if (value.isMeant(reading.text, from, to, field)) {
                hits.add(hit(reading, from, to, value.mask()));
              }
            });
        for (RemovedName name : names) {
          name.find(reading.text, (from, to) -> hits.add(hit(reading, from, to, name.mask)));
        }
      }
      return hits;
    }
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
        result.append(text, copied, hit.from).append(hit.mask);
      }
      copied = Math.max(copied, hit.to);
    }
    return result.append(text, copied, text.length()).toString();
  }
}
