package dev.weir.stage;

import dev.weir.diagnostic.Failure;
import dev.weir.diagnostic.Reports;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import java.time.Instant;

/** {@code --since} and {@code --until}. */
public final class TimeRangeStage extends Stage {
  /** From {@code since} up to, but without, {@code until}. */
  public record Range(Instant since, Instant until) {}

  private final Range range;
  private final Lacking lacking;
  private final Reports reports;

  public TimeRangeStage(Range range, Reports reports, EventSink next) {
    super(next);
    this.range = range;
    this.reports = reports;
    this.lacking =
        new Lacking(
            reports,
            "timestamp",
            range.since.equals(Instant.MIN) ? "--until" : "--since",
            "name the field with --ts-field, or give its spelling with --ts-format");
  }

  @Override
  public void accept(Event event) {
    Instant time = event.time();
    if (time == null && reports.isStrict()) {
      throw new Failure(
          event.place()
              + ": event missing required timestamp for --since and --until; name the field with --ts-field");
    }
    lacking.note(event, time != null);
    if (time != null && !time.isBefore(range.since) && time.isBefore(range.until)) {
      next.accept(event);
    }
  }

  @Override
  public void end() {
    lacking.end();
    next.end();
  }
}
