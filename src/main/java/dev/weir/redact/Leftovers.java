package dev.weir.redact;

import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Hides what removing a field by name would leave of it in the event's other fields, such as the
 * address that a message repeats. Any thread may use it.
 */
public final class Leftovers {
  /** It hides nothing. */
  public static final Leftovers NONE = new Leftovers(List.of(), ScriptEdits.NONE, TextMasker.NONE);

  /** A field that the command did not name has changed, which may change counts too. */
  public static final TroubleKind HIDDEN = new TroubleKind(t -> describe(t.detail(), t.where()));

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
        + "; other spellings may remain, and --keep-copies turns this off";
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
      if (name.mayBeIn(line)) {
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
    CopySearch search = new CopySearch(removed.values(), names, masker);
    hideWith(search, event, rest, changed);
    if (!search.foundByName().isEmpty()) {
      hideWith(new CopySearch(search.foundByName(), List.of(), masker), event, rest, changed);
    }
  }

  @SuppressWarnings("ReferenceEquality") // The very same object means that nothing was hidden.
  private static void hideWith(
      CopySearch search, Event event, Fields rest, Consumer<String> changed) {
    for (int slot = 0; slot < rest.slots(); slot++) {
      Value value = rest.value(slot);
      Value hidden = search.hideField(rest, slot);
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
}
