package dev.weir.compare;

import dev.weir.aggregate.DistinctSketch;
import dev.weir.diagnostic.Reports;
import dev.weir.diagnostic.Trouble;
import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.event.Key;
import dev.weir.script.Scripting;
import dev.weir.script.syntax.Script;
import dev.weir.text.Words;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.Flattening;
import dev.weir.value.Items;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Counts every value of every field, but for the time and those that a condition reads. */
final class FieldTallies implements Tallies {
  static final List<String> NAMES = List.of("field", "value");

  private static final int MOST_FIELDS = 10_000;
  private static final int MOST_ROWS_PER_FIELD = 5;

  /** A value makes a row only if so many of one side's events have it. That keeps ids out. */
  private static final double LEAST_SHARE = 0.01;

  private final @Nullable Script condition;
  private final UnaryOperator<Event> redaction;
  private final Map<String, ValueCounts> fields = new HashMap<>();
  private final Trouble beyondLimit;

  /**
   * @param redaction takes out of an event what must not be shown
   */
  FieldTallies(@Nullable Script condition, UnaryOperator<Event> redaction, Reports reports) {
    this.condition = condition;
    this.redaction = redaction;
    this.beyondLimit =
        reports.trouble(
            t ->
                Words.countWas(t.count(), "value")
                    + " left out of the comparison, whose limit is 10,000 fields "
                    + t.where()
                    + "; drop the object that has so many with -K",
            TroubleKind.Consequence.FAILS);
  }

  @Override
  public List<String> names() {
    return NAMES;
  }

  @Override
  public Part newPart(Scripting scripting) {
    return new Gathering();
  }

  @Override
  public List<Change> changes(Counts events, Expectation expected, Reports reports) {
    long tests = fields.values().stream().mapToLong(field -> field.tried).sum();
    List<Change> changes = new ArrayList<>();
    new TreeMap<>(fields)
        .forEach(
            (name, field) -> {
              List<Change> found = changes(name, field, events, expected, tests);
              if (!found.isEmpty() && field.mostLost > 0) {
                reports.say(
                    "\""
                        + name
                        + "\" has over 250,000 values, so its counts may be too low by up to "
                        + Words.number(field.mostLost));
              }
              if (found.size() > MOST_ROWS_PER_FIELD) {
                reports.say(
                    Words.count(found.size() - MOST_ROWS_PER_FIELD, "more value")
                        + " of \""
                        + name
                        + "\" differed; to list them all, add --by "
                        + name);
              }
              changes.addAll(found.subList(0, Math.min(found.size(), MOST_ROWS_PER_FIELD)));
            });
    return changes;
  }

  private static List<Change> changes(
      String name, ValueCounts field, Counts events, Expectation expected, long tests) {
    List<Counts> candidates = new ArrayList<>();
    List<Counts> related = new ArrayList<>();
    Counts rare = new Counts(Key.NONE, field.total.own, field.total.baseline);
    for (Counts counts : field.repeated(name)) {
      if (Math.max(shareOf(counts.own, events.own), shareOf(counts.baseline, events.baseline))
          >= LEAST_SHARE) {
        candidates.add(counts);
        rare.add(new Counts(Key.NONE, -counts.own, -counts.baseline));
      }
    }
    // The rare values, and the events without the field, also show what is usual.
    related.addAll(candidates);
    related.add(rare);
    related.add(
        new Counts(
            Key.NONE,
            Math.max(events.own - field.total.own, 0),
            Math.max(events.baseline - field.total.baseline, 0)));
    Judge judge = new Judge(related, expected, tests);
    return candidates.stream()
        .filter(judge::differs)
        .filter(
            counts ->
                judge.hasRisen(counts)
                    == (shareOf(counts.own, events.own)
                        > shareOf(counts.baseline, events.baseline)))
        .map(judge::changeOf)
        .sorted(Change.MOST_TELLING_FIRST)
        .toList();
  }

  private static double shareOf(long part, long whole) {
    return part == 0 ? 0 : (double) part / (double) whole;
  }

  /** Whether the condition names the field, an object around it, or something within it. */
  private boolean isRead(String name) {
    return condition != null
        && condition.fieldsRead().stream()
            .map(path -> String.join(".", path) + ".")
            .anyMatch(read -> (name + ".").startsWith(read) || read.startsWith(name + "."));
  }

  private final class Gathering implements Part {
    /** The values of one field, in order. */
    private static final class Column {
      final List<Value> values = new ArrayList<>();
      final BitSet isOwn = new BitSet();
      long[] hashes = new long[16];

      /** Values are told apart as they were read, and shown as they are once masked. */
      void add(Value value, Value asRead, boolean own) {
        if (values.size() == hashes.length) {
          hashes = Arrays.copyOf(hashes, 2 * hashes.length);
        }
        hashes[values.size()] = DistinctSketch.hashOf(asRead);
        isOwn.set(values.size(), own);
        values.add(value);
      }
    }

    private final Map<String, Column> columns = new LinkedHashMap<>();
    private final boolean readsLevel =
        condition != null
            && (condition.footprint().calls("is_level")
                || condition.footprint().reaches("meta", "level"));
    private final boolean readsMessage =
        condition != null && condition.footprint().reaches("meta", "message");

    @Override
    @SuppressWarnings("ReferenceEquality") // The very same object means that nothing was masked.
    public void add(Event event, boolean isOwn) {
      String time = nameOf(event.settledTime().field());
      String date = nameOf(event.settledTime().dateField());
      String level = nameOf(readsLevel ? event.levelField() : null);
      String message = nameOf(readsMessage ? event.messageField() : null);
      Fields shown = redaction.apply(event).fields();
      Map<String, Value> asRead = new HashMap<>();
      if (shown != event.fields()) {
        Flattening.forEachLeaf(event.fields(), asRead::put);
      }
      Flattening.forEachLeaf(
          shown,
          (name, value) -> {
            if (!name.equals(time)
                && !name.equals(date)
                && !name.equals(level)
                && !name.equals(message)) {
              add(
                  columns.computeIfAbsent(name, unused -> new Column()),
                  value,
                  asRead.getOrDefault(name, value),
                  isOwn);
            }
          });
    }

    @Override
    public void merge() {
      columns.forEach(
          (name, column) -> {
            if (fields.size() == MOST_FIELDS && !fields.containsKey(name)) {
              beyondLimit.add(column.values.size(), () -> name, "");
            } else if (!isRead(name)) {
              ValueCounts counts = fields.computeIfAbsent(name, unused -> new ValueCounts());
              for (int i = 0; i < column.values.size(); i++) {
                counts.add(column.hashes[i], column.values.get(i), column.isOwn.get(i));
              }
            }
          });
    }

    /** Each different item of an array counts as a value of its field. */
    private static void add(Column column, Value value, Value asRead, boolean isOwn) {
      if (value instanceof Items items) {
        Set<Value> different = new LinkedHashSet<>();
        items.forEach(different::add);
        different.forEach(item -> column.add(item.copy(), item, isOwn));
      } else {
        column.add(value, asRead, isOwn);
      }
    }

    private static @Nullable String nameOf(@Nullable FieldPath field) {
      return field == null ? null : field.text();
    }
  }
}
