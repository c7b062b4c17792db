package dev.weir.span;

import dev.weir.aggregate.expression.KeyPart;
import dev.weir.value.Percent;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;

/**
 * How a run groups its events.
 *
 * @param grace how long a time span stays open after its end, in milliseconds
 * @param patient whether time spans stay open until the input ends, unless it is live
 * @param byArrival whether an event's time is when it was read
 * @param since the first time that is read, or {@link Instant#MIN}
 * @param until the first time that is not read, or {@link Instant#MAX}
 * @param started when the run began
 */
public record SpanPlan(
    SpanRule rule,
    List<KeyPart> by,
    Summary summary,
    long grace,
    boolean patient,
    boolean byArrival,
    ZoneId zone,
    Fill fill,
    boolean cumulative,
    Instant since,
    Instant until,
    Instant started) {
  /** What a row has besides its keys and its aggregates. */
  public enum Summary {
    NONE,
    /** Its percent of the span's events. */
    SHARE,
    /** That, and an {@link Overview}. */
    OVERVIEW,
    /** Those, and a sparkline. */
    OVERVIEW_WITH_TREND;

    public boolean hasOverview() {
      return this == OVERVIEW || this == OVERVIEW_WITH_TREND;
    }

    /** The fields that it always adds. */
    public List<String> names() {
      List<String> names = new ArrayList<>(this == NONE ? List.of() : List.of(Percent.NAME));
      names.addAll(hasOverview() ? Overview.NAMES : List.of());
      return names;
    }
  }

  /** Which spans get a row though they had no events. */
  public enum Fill {
    NONE,
    /** Those that the log covers whole, and its last one after a silence longer than a span. */
    WHOLE_SPANS,
    ALL
  }

  public boolean fills() {
    return fill != Fill.NONE;
  }

  public SpanPlan with(Fill other) {
    return new SpanPlan(
        rule,
        by,
        summary,
        grace,
        patient,
        byArrival,
        zone,
        other,
        cumulative,
        since,
        until,
        started);
  }

  public List<String> keyNames() {
    List<String> names = new ArrayList<>();
    by.forEach(part -> names.add(part.name()));
    return List.copyOf(names);
  }
}
