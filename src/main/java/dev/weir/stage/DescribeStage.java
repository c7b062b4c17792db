package dev.weir.stage;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.aggregate.FieldProfile;
import dev.weir.diagnostic.Reports;
import dev.weir.diagnostic.Trouble;
import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.Origin;
import dev.weir.event.Row;
import dev.weir.redact.Redactor;
import dev.weir.text.Words;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.Shape;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * {@code --describe}: replaces the events with a row per field. Nested fields are named with dots.
 */
public final class DescribeStage extends Stage {
  private static final int MOST_FIELDS = 10_000;
  private static final Row ROW = new Row(List.of("field"), List.of(), List.of(), "", null);

  /** The values of some events, by field. */
  private final class Batch implements Fold {
    private record Gathered(String name, FieldProfile.Part values, Event first) {}

    /** The fields of objects at one path, by the slots of the shape that the last one had. */
    private final class Members {
      final String prefix;
      Shape shape = Shape.EMPTY;
      @Nullable Gathered[] leaves = {};
      @Nullable Members[] nested = {};

      Members(String prefix) {
        this.prefix = prefix;
      }

      void add(Fields object, Event event) {
        if (object.shape() != shape || object.slots() > leaves.length) {
          leaves = new Gathered[object.slots()];
          nested = new Members[object.slots()];
        }
        shape = object.shape();
        for (int slot = 0; slot < object.slots(); slot++) {
          Value value = object.value(slot);
          if (value instanceof Fields inner && !inner.isEmpty()) {
            membersAt(slot).add(inner, event);
          } else if (value != MISSING) {
            Gathered leaf = leafAt(slot, event);
            leaf.values.add(value, leaf.name.equals(timeName) ? event.time() : null);
          }
        }
      }

      private Members membersAt(int slot) {
        Members known = nested[slot];
        if (known == null) {
          known = new Members(prefix + shape.name(slot) + ".");
          nested[slot] = known;
        }
        return known;
      }

      private Gathered leafAt(int slot, Event event) {
        Gathered known = leaves[slot];
        if (known == null) {
          known =
              fields.computeIfAbsent(
                  prefix.isEmpty() ? shape.name(slot) : prefix + shape.name(slot),
                  name -> new Gathered(name, new FieldProfile.Part(profiles.get(name)), event));
          leaves[slot] = known;
        }
        return known;
      }
    }

    private final Map<String, Gathered> fields = new LinkedHashMap<>();
    private final Members top = new Members("");
    private @Nullable String timeName;
    private int events;

    @Override
    public void accept(Event event) {
      events++;
      FieldPath timeField = event.timeField();
      timeName = timeField == null ? null : timeField.text();
      top.add(event.fields(), event);
    }

    @Override
    public void merge() {
      fields.forEach(
          (name, gathered) -> {
            if (profiles.size() < MOST_FIELDS || profiles.containsKey(name)) {
              profileOf(name).add(gathered.values);
            } else {
              beyondLimit.add(gathered.values.present(), gathered.first, "");
            }
          });
    }
  }

  private static final int EVENTS_PER_BATCH = 500;

  private Batch batch = new Batch();
  private final Selection selection;
  private final Redactor redactor;
  private final boolean brief;
  private final Origin origin;
  private final Trouble beyondLimit;
  private final Trouble estimates;
  private final Map<String, FieldProfile> profiles = new ConcurrentHashMap<>();
  private final List<String> namesInOrder = new ArrayList<>();

  /**
   * @param selection whose excluded fields must not show among the values
   */
  public DescribeStage(
      Selection selection,
      Redactor redactor,
      boolean brief,
      Origin origin,
      Reports reports,
      EventSink next) {
    super(next);
    this.selection = selection;
    this.redactor = redactor;
    this.brief = brief;
    this.origin = origin;
    this.beyondLimit =
        reports.trouble(
            t ->
                Words.countWas(t.count(), "value")
                    + " left out of --describe, whose limit is 10,000 fields "
                    + t.where()
                    + "; drop the object that has so many with -K",
            TroubleKind.Consequence.FAILS);
    this.estimates =
        reports.trouble(
            t ->
                Words.count(t.count(), "field")
                    + " had over 1,000,000 values, so distinct is an estimate within 1% "
                    + t.where());
  }

  @Override
  public void accept(Event event) {
    batch.accept(selection.redact(event, redactor));
    if (batch.events == EVENTS_PER_BATCH) {
      batch.merge();
      batch = new Batch();
    }
  }

  /** Gathers one block's events on a worker. There must be nothing to redact. */
  public Fold fold() {
    return new Batch();
  }

  @Override
  public void end() {
    batch.merge();
    namesInOrder.forEach(
        name -> {
          FieldProfile profile = profileOf(name);
          if (profile.isEstimate()) {
            estimates.add(() -> name);
          }
          next.accept(
              Event.row(origin, brief ? profile.toBriefRow(name) : profile.toRow(name), ROW));
        });
    next.end();
  }

  private FieldProfile profileOf(String name) {
    if (!profiles.containsKey(name)) {
      namesInOrder.add(name);
    }
    return profiles.computeIfAbsent(name, unused -> new FieldProfile());
  }
}
