package dev.weir.pipeline;

import dev.weir.diagnostic.Reports;
import dev.weir.diagnostic.Trouble;
import dev.weir.event.Origin;
import dev.weir.input.FileTail;
import dev.weir.input.Source;
import dev.weir.text.Words;
import dev.weir.time.TimeReader;
import java.time.Clock;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;

/** Makes the origins of a run's events, and reports the times that they cannot read. */
final class Origins {
  private final Origin.Reading reading;
  private final Clock clock;
  private final Origin.DoubtListener doubts;
  private final Origin made;

  Origins(Plan plan, Clock clock, Reports reports) {
    this.clock = clock;
    this.reading = plan.input().reading();
    Trouble order =
        reports.warning(
            t ->
                Words.countWas(t.count(), "date")
                    + " ambiguous and not read "
                    + t.where()
                    + ": in \""
                    + t.detail()
                    + "\" the order of day, month and year is open; give it with --ts-format, such as '%d/%m/%Y %H:%M:%S'");
    Trouble zone =
        reports.warning(
            t ->
                Words.count(t.count(), "time")
                    + " had an ambiguous zone and could not be read "
                    + t.where()
                    + ": \""
                    + t.detail()
                    + "\"; name the zone with --input-tz, such as America/Chicago");
    Trouble spelling =
        reports.warning(
            t ->
                Words.count(t.count(), "time")
                    + " did not fit --ts-format "
                    + t.where()
                    + ": \""
                    + t.detail()
                    + "\"");
    Map<TimeReader.Ambiguity, Trouble> troubles =
        Map.of(
            TimeReader.Ambiguity.DATE_ORDER,
            order,
            TimeReader.Ambiguity.ZONE,
            zone,
            TimeReader.Ambiguity.SPELLING,
            spelling);
    Origin.DoubtListener ignoring = (event, doubt, text) -> {};
    this.doubts =
        plan.readsTime()
            ? (event, doubt, text) ->
                Objects.requireNonNull(troubles.get(doubt)).add(event, Words.abridge(text, 60))
            : ignoring;
    this.made =
        new Origin(
            null,
            () -> 0,
            new Origin.Reading(reading.times(), null, null, reading.printZone()),
            clock::instant,
            ignoring);
  }

  Origin of(Source source, FileTail start, boolean stream) {
    Instant lastChange = stream ? null : source.lastChange();
    return new Origin(
        source.filename(),
        start::linesBefore,
        reading,
        lastChange == null ? clock::instant : () -> lastChange,
        doubts);
  }

  /** The origin of rows, and of what hooks emit. */
  Origin made() {
    return made;
  }
}
