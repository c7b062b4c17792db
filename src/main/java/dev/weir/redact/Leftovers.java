package dev.weir.redact;

import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.text.Fingerprints;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Hides what removing a field by name would leave of it in other fields and other events, such as
 * the address that a message repeats. Any thread may use it, except that only the run's own may
 * call {@link #hideKnown} and {@link #hideInBlock} in a run that remembers values.
 */
public final class Leftovers {
  /** A field that the command did not name has changed. */
  public static final TroubleKind HIDDEN = new TroubleKind(t -> describe(t.detail(), t.where()));

  /** The same, where rows are then made of that text. */
  public static final TroubleKind HIDDEN_FOR_ROWS =
      new TroubleKind(
          t ->
              describe(
                  t.detail(),
                  t.where() + ", and the changed text is what is grouped, merged or split"));

  private final NameMatches matches = new NameMatches();
  private final boolean isActive;
  private final List<RemovedName> removedNames;
  private final RemovedBlocks blocks;
  private final EditIntent intent;
  private final TextMasker masker;
  private final KnownValues known = new KnownValues();

  /** Those that {@code --redact} has found, and that it masks in its own way. */
  private final KnownValues knownSecrets = new KnownValues();

  /**
   * @param masker that of {@code --redact}
   */
  public Leftovers(List<KeyPattern> excluded, EditIntent intent, TextMasker masker) {
    this(true, excluded, intent, masker);
  }

  /** One that hides nothing. */
  public static Leftovers none() {
    return new Leftovers(false, List.of(), EditIntent.NONE, TextMasker.NONE);
  }

  private Leftovers(
      boolean isActive, List<KeyPattern> excluded, EditIntent intent, TextMasker masker) {
    this.isActive = isActive;
    this.removedNames =
        excluded.stream()
            .map(pattern -> RemovedName.of(pattern.lastSegment(), intent))
            .filter(Objects::nonNull)
            .toList();
    this.blocks = new RemovedBlocks(removedNames);
    this.intent = intent;
    this.masker = masker;
  }

  static String describe(String field, String where) {
    return "copies of a removed value were hidden too, as in the field "
        + field
        + " "
        + where
        + "; other spellings may remain, so read the output before you share it (--keep-copies turns this off)";
  }

  public boolean isActive() {
    return isActive;
  }

  boolean isForPrivacy() {
    return intent.isPrivacy();
  }

  public NameMatches matches() {
    return matches;
  }

  /** Whether {@code -K} has a name that it follows into text. */
  public boolean hasSensitiveName() {
    return !removedNames.isEmpty();
  }

  /** Whether removing this top-level field could take a sensitive value with it. */
  public static boolean mayHoldSensitiveValue(String name, Value value) {
    return value instanceof Fields
        || value instanceof Items
        || SensitiveNames.includes(name)
        || (!value.isAbsent() && RemovedValues.mayShowItself(name, value.toString()));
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
    return UnnamedValues.mayBeIn(event);
  }

  /**
   * Edits {@code rest}, which is what {@code -K} has left of the event's fields.
   *
   * @param inOrder null unless the values are to be hidden in other events too; it then runs a task
   *     on the run's own thread, when this event's turn has come
   * @param changed hears a path in each top-level field in which something is hidden
   */
  public void hideAfterExclusion(
      Event event, Fields rest, @Nullable Executor inOrder, Consumer<String> changed) {
    hide(
        event,
        event.fields(),
        rest,
        mayNameRemoved(event) ? removedNames : List.of(),
        inOrder,
        changed);
  }

  /** What {@link #hideKnown} goes by, or null if there is as yet nothing to hide. */
  public @Nullable Fingerprints wordsOf(Event event) {
    return known.isEmpty() && knownSecrets.isEmpty() ? null : KnownValues.wordsOf(event);
  }

  /**
   * The event without the values that were removed from others. If it has none, it is the very same
   * object.
   *
   * @param words the event's, if they have been gathered
   * @param kept hears the name of a field that is such a value and stays, as it has a name of its
   *     own
   */
  public Event hideKnown(
      Event event, @Nullable Fingerprints words, Consumer<String> changed, Consumer<String> kept) {
    List<Removed> values = known.soughtIn(event, words);
    if (values.isEmpty()) {
      return event;
    }
    Fields rest = event.fields().shallowCopy();
    CopySearch search = new CopySearch(values, List.of(), masker);
    hideWith(search, event, rest, changed);
    search.keptIn().forEach(kept);
    return rest.version() == event.fields().version() ? event : EditedLines.with(event, rest);
  }

  /** The text without the removed values and the secrets that are known so far. */
  public String hideKnownIn(String text) {
    if (known.isEmpty() && knownSecrets.isEmpty()) {
      return text;
    }
    Fields holder = new Fields();
    holder.put("message", new Text(text));
    Fingerprints words = KnownValues.wordsOf(holder);
    List<Removed> values = new ArrayList<>(known.soughtAmong(words));
    values.addAll(knownSecrets.soughtAmong(words));
    return new CopySearch(values, List.of(), masker).hide(new Text(text), "message").toString();
  }

  /** For each event that is written, in order; see {@link RemovedBlocks}. */
  public Event hideInBlock(Event event) {
    return blocks.hideIn(event);
  }

  private void remember(List<Removed> values, Executor inOrder) {
    values.forEach(value -> known.add(OtherEvents.narrow(value), inOrder));
  }

  /**
   * Notes the sensitive values that {@code before} has and {@code rest} has lost.
   *
   * @param isFinal whether a new text in {@code rest} is the one that the real run gives. A
   *     numbered alias is not, and would name someone else.
   */
  public void rememberRemoved(
      Event event, Fields before, Fields rest, boolean isFinal, Executor inOrder) {
    List<Removed> values =
        RemovedValues.between(new Mentions(event, before), before, rest, intent).values();
    remember(isFinal ? values : values.stream().map(Removed::withPlainMask).toList(), inOrder);
  }

  /** Notes the secrets of the event that this masker has just masked. */
  public void rememberSecrets(EventMasker found, Executor inOrder) {
    found.latestSecrets().forEach(text -> knownSecrets.add(OtherEvents.ofSecret(text), inOrder));
  }

  /** The secrets of other events that this one may repeat; see {@link #hideKnown}. */
  public List<String> secretsKnownIn(Event event, @Nullable Fingerprints words) {
    // A computed key may hold a secret without its name, so every field of a row is searched.
    boolean isRow = event.row() != null && !knownSecrets.isEmpty();
    List<Removed> secrets =
        knownSecrets.soughtIn(event, isRow ? KnownValues.wordsOf(event.fields()) : words);
    return secrets.isEmpty() ? List.of() : secrets.stream().map(Removed::text).toList();
  }

  /**
   * As {@link #hideAfterExclusion}, for an event whose fields were {@code before} until a script
   * ran.
   */
  public void hideAfterScript(
      Event event, Fields before, @Nullable Executor inOrder, Consumer<String> changed) {
    hide(event, before, event.fields(), List.of(), inOrder, changed);
  }

  private void hide(
      Event event,
      Fields before,
      Fields rest,
      List<RemovedName> named,
      @Nullable Executor inOrder,
      Consumer<String> changed) {
    if (!isActive()) {
      return;
    }
    RemovedValues removed =
        RemovedValues.between(new Mentions(event, before), before, rest, intent);
    if (inOrder != null) {
      remember(removed.values(), inOrder);
    }
    List<Removed> values = removed.mayBeRepeated() ? removed.values() : List.of();
    List<RemovedName> names = new ArrayList<>(named);
    names.addAll(removed.names());
    if (values.isEmpty() && names.isEmpty()) {
      return;
    }
    CopySearch search = new CopySearch(values, names, masker);
    hideWith(search, event, rest, changed);
    if (!named.isEmpty()) {
      searchRemovedTexts(search, before, rest);
    }
    List<Removed> inText = search.foundByName();
    if (!inText.isEmpty()) {
      hideWith(new CopySearch(inText, List.of(), masker), event, rest, changed);
    }
    if (inOrder != null) {
      remember(inText, inOrder);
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
        changed.accept(rest.name(slot) + pathToChange(value, hidden));
      }
    }
  }

  /** A removed text such as {@code phone=5550100&plan=free} may be all that names a value. */
  private static void searchRemovedTexts(CopySearch search, Fields before, Fields rest) {
    for (String name : before.names()) {
      if (!rest.has(name) && before.get(name) instanceof Text text) {
        search.hide(text, name);
      }
    }
  }

  /** Such as {@code .object.description}; empty if the value is no object. */
  private static String pathToChange(Value before, Value after) {
    if (before instanceof Fields old && after instanceof Fields now) {
      for (String name : now.names()) {
        // An object's names may be data, such as addresses, so only plain words go into the
        // message.
        if (old.has(name) && !old.get(name).equals(now.get(name)) && Chars.isPlainName(name)) {
          return "." + name + pathToChange(old.get(name), now.get(name));
        }
      }
    }
    return "";
  }

  /** Someone may be called Jan or May. */
  private static boolean holdsTime(Event event, String name) {
    FieldPath time = event.timeField();
    return time != null && time.text().equals(name);
  }
}
