package dev.weir.stage;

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
import dev.weir.value.Flattening;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * {@code --describe}: replaces the events with a row per field. Nested fields are named with dots.
 */
public final class DescribeStage extends Stage {
  private static final int MOST_FIELDS = 10_000;
  private static final Row ROW = new Row(List.of("field"), List.of(), List.of(), "", null);

  /** The values of some events, by field. */
  private final class Batch implements Fold {
    private record Gathered(FieldProfile.Part values, Event first) {}

    private final Map<String, Gathered> fields = new LinkedHashMap<>();
    private int events;

    @Override
    public void accept(Event event) {
      events++;
      FieldPath timeField = event.timeField();
      Flattening.forEachLeaf(
          event.fields(),
          (name, value) -> {
            Gathered gathered = fields.get(name);
            if (gathered == null) {
              gathered = new Gathered(new FieldProfile.Part(), event);
              fields.put(name, gathered);
            }
            gathered.values.add(
                value, timeField != null && timeField.text().equals(name) ? event.time() : null);
          });
    }

    @Override
    public void merge() {
      fields.forEach(
          (name, gathered) -> {
            if (profiles.size() < MOST_FIELDS || profiles.containsKey(name)) {
              profiles.computeIfAbsent(name, unused -> new FieldProfile()).add(gathered.values);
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
  private final Map<String, FieldProfile> profiles = new LinkedHashMap<>();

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
    Event rest = selection.exclude(redactor.masker().maskBeforeCutting(event));
    redactor.keys().observe(event, rest);
    batch.accept(redactor.masker().mask(rest));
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
    profiles.forEach(
        (name, profile) -> {
          if (profile.isEstimate()) {
            estimates.add(() -> name);
          }
          next.accept(
              Event.row(origin, brief ? profile.toBriefRow(name) : profile.toRow(name), ROW));
        });
    next.end();
  }
}
