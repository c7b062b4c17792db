package dev.weir.stage;

import dev.weir.diagnostic.Reports;
import dev.weir.diagnostic.Trouble;
import dev.weir.event.Event;
import dev.weir.text.Words;

/**
 * Counts the events that an option drops for lacking what it goes by. If all lack it, the run
 * fails.
 */
final class Lacking {
  private final Reports reports;
  private final Trouble dropped;
  private long seen;

  Lacking(Reports reports, String what, String option, String advice) {
    this.reports = reports;
    this.dropped =
        reports.warning(
            t ->
                Words.count(t.count(), "event")
                    + (t.count() == seen ? ", the whole input," : "")
                    + " had no "
                    + what
                    + " and "
                    + (t.count() == 1 ? "was" : "were")
                    + " dropped by "
                    + option
                    + " "
                    + t.where()
                    + "; "
                    + advice);
  }

  void note(Event event, boolean has) {
    seen++;
    if (!has) {
      dropped.add(event);
    }
  }

  void end() {
    if (seen > 0 && dropped.count() == seen) {
      reports.fail();
    }
  }
}
