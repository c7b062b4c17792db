package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.event.Row;
import dev.weir.event.Selected;
import dev.weir.redact.CutValues;
import dev.weir.redact.EditedLines;
import dev.weir.redact.EventMasker;
import dev.weir.redact.KeyPattern;
import dev.weir.redact.Leftovers;
import dev.weir.redact.Redactor;
import dev.weir.redact.RowContents;
import dev.weir.redact.SensitiveNames;
import dev.weir.value.Bool;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * {@code -k} and {@code -K}.
 *
 * @param copied for each result of a row that repeats a field of the events, that field's path
 * @param pivoted the results that stand in columns that are named after a key's values
 */
public record Selection(
    List<FieldPath> kept,
    List<KeyPattern> excluded,
    Map<String, List<String>> copied,
    List<String> pivoted,
    Leftovers leftovers) {
  /** One that only removes, to ask what {@code -K} would match. */
  public static Selection excluding(List<KeyPattern> excluded) {
    return new Selection(List.of(), excluded, Map.of(), List.of(), Leftovers.none());
  }

  /** The event as it is to be written, or null if it has none of the kept fields. */
  public @Nullable Event apply(Event event) {
    return apply(event, (record, name) -> {});
  }

  /**
   * As {@link #apply(Event)}.
   *
   * @param changed hears the name of each written field in which a removed value is hidden
   */
  public @Nullable Event apply(Event event, BiConsumer<Event, String> changed) {
    return apply(event, null, changed);
  }

  private @Nullable Event apply(
      Event event, @Nullable Executor inOrder, BiConsumer<Event, String> changed) {
    Event selected =
        excluded.isEmpty()
            ? event
            : exclude(event, inOrder, name -> tellIfKept(event, name, changed));
    if (kept.isEmpty()) {
      return selected;
    }
    Fields fields = new Fields();
    for (FieldPath path : kept) {
      fields.put(path.text(), selected.get(path));
    }
    return fields.isEmpty() ? null : selected.with(fields);
  }

  /**
   * As {@link #apply(Event)}, but it first masks what could not be recognised afterwards.
   *
   * @param inOrder see {@link Leftovers#hideAfterExclusion}
   */
  @SuppressWarnings("ReferenceEquality") // The very same object means that nothing was changed.
  Selected select(Event event, @Nullable Executor inOrder, EventMasker masker) {
    List<String> changed = new ArrayList<>(0);
    Event rest = apply(event, inOrder, (record, name) -> changed.add(name));
    Event masked = rest == event ? event : masker.maskBeforeCutting(event);
    return new Selected(
        masked == event ? rest : apply(masked),
        changed.isEmpty() ? null : changed.get(0),
        null,
        null);
  }

  private void tellIfKept(Event event, String name, BiConsumer<Event, String> changed) {
    String top = name.split("\\.", 2)[0];
    if (kept.isEmpty()
        || kept.stream()
            .anyMatch(path -> path.isMeta() || (path.text() + ".").startsWith(top + "."))) {
      changed.accept(event, name);
    }
  }

  /** The event without the fields of {@code -K}. */
  public Event exclude(Event event) {
    return exclude(event, null, name -> {});
  }

  @SuppressWarnings("ReferenceEquality") // The very same object means that nothing was removed.
  Event exclude(Event event, @Nullable Executor inOrder, Consumer<String> changed) {
    Fields rest = event.fields();
    for (KeyPattern pattern : excluded) {
      Fields given = rest;
      rest = pattern.removeFrom(given);
      if (rest != given) {
        leftovers.matches().noteMatch(pattern);
      }
      Row row = event.row();
      if (row != null && !copied.isEmpty()) {
        rest = removeFromCopies(pattern, rest, row);
      }
    }
    leftovers.matches().noteMisses(excluded, event, rest);
    if (rest == event.fields() && !leftovers.mayNameRemoved(event)) {
      return event;
    }
    rest = rest == event.fields() ? rest.shallowCopy() : rest;
    CutValues.removeRemains(event, event.fields(), rest);
    leftovers.hideAfterExclusion(event, rest, inOrder, changed);
    return rest.version() == event.fields().version() ? event : EditedLines.with(event, rest);
  }

  /**
   * As {@link #exclude(Event)}, and also without the values that were removed from other events.
   */
  public Event excludeWithKnown(Event event) {
    return leftovers.hideKnown(exclude(event), null, name -> {}, name -> {});
  }

  /** The event with {@code -K} and {@code --redact} applied, for a step that shows its values. */
  public Event redact(Event event, Redactor redactor) {
    Consumer<String> changed = name -> redactor.keys().noteHidden(event, name);
    Event rest =
        leftovers.hideKnown(
            exclude(redactor.masker().maskBeforeCutting(event), null, changed),
            null,
            changed,
            name -> redactor.keys().noteKept(event, name));
    redactor.keys().observe(event, rest);
    return redactor.masker().mask(rest, true, null, leftovers.secretsKnownIn(rest, null));
  }

  /** Whether {@code -K} names a sensitive field or a person. */
  public boolean excludesSensitiveName() {
    return leftovers.hasSensitiveName()
        || excluded.stream().anyMatch(pattern -> SensitiveNames.showsPrivacy(pattern.toString()));
  }

  /** Whether what it removes may hold a sensitive value, as a payload may but no request_id. */
  public boolean mayExcludeSensitiveValue() {
    return excluded.stream().map(KeyPattern::toString).anyMatch(SensitiveNames::mayHideIfErased)
        || excludesSensitiveName();
  }

  /** Whether {@code -K} may remove the field at this path, or a part of it. */
  public boolean reachesInto(List<String> path) {
    return removesFromRows(path.get(0))
        || excluded.stream()
            .map(KeyPattern::toString)
            .anyMatch(name -> name.startsWith(path.get(0) + ".") || name.startsWith("**."));
  }

  /** Whether {@code -K} removes a key or a result from rows. */
  public boolean removesFromRows(String name) {
    Fields row = new Fields();
    row.put(name, Bool.TRUE);
    for (KeyPattern pattern : excluded) {
      row = pattern.removeFrom(row);
    }
    return !row.has(name);
  }

  private Fields removeFromCopies(KeyPattern pattern, Fields fields, Row row) {
    Fields rest = fields.shallowCopy();
    copied.forEach(
        (result, path) -> {
          for (String column : RowContents.columnsOf(result, pivoted, row)) {
            rest.put(column, pattern.removeWithin(path, rest.get(column)));
          }
        });
    return rest;
  }
}
