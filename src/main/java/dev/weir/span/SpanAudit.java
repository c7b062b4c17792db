package dev.weir.span;

import dev.weir.diagnostic.Failure;
import dev.weir.diagnostic.Reports;
import dev.weir.diagnostic.Trouble;
import dev.weir.event.Event;
import dev.weir.event.TimeTroubles;
import dev.weir.text.Words;
import dev.weir.time.Durations;
import org.jspecify.annotations.Nullable;

/** Counts events by what became of them, and reports those that missed their span. */
public final class SpanAudit {
  private final SpanPlan plan;
  private final Reports reports;
  private final boolean searchesText;
  private final Trouble late;
  private final Trouble untimed;
  private final Trouble future;
  private final Trouble moved;
  private boolean noneTimed;
  private @Nullable Event firstDroppedBanner;
  private long droppedBanners;
  private long unassigned;
  private long placed;
  private long included;
  private long filtered;
  private long worstLateness;

  SpanAudit(SpanPlan plan, Reports reports, boolean writesRows, boolean searchesText) {
    this.searchesText = searchesText;
    this.plan = plan;
    this.reports = reports;
    late =
        reports.trouble(
            t ->
                Words.number(t.count())
                    + " of "
                    + Words.count(placed, "event")
                    + (t.count() == 1 ? " was" : " were")
                    + " late "
                    + t.where()
                    + (writesRows ? " and went into rows marked late" : "")
                    + "; --grace "
                    + Durations.format((worstLateness / Durations.SECOND + 1) * Durations.SECOND)
                    + " would hold "
                    + (t.count() == 1 ? "it" : "them all"));
    untimed =
        reports.trouble(
            t ->
                Words.count(t.count(), "event")
                    + (noneTimed ? ", the whole input," : "")
                    + " had no timestamp, and so no span "
                    + t.where()
                    + "; "
                    + t.detail()
                    + ", give its spelling with --ts-format, or use --span-clock arrival");
    future =
        reports.trouble(
            t ->
                Words.countWas(t.count(), "timestamp")
                    + " more than a day in the future "
                    + t.where()
                    + "; such spans close last");
    moved =
        reports.trouble(
            t ->
                Words.count(t.count(), "event")
                    + " moved to another span after a script had read meta.span_* "
                    + t.where()
                    + "; read it in a stage after the one that sets the time or sorts");
  }

  /** The counts by span status, or nothing if there are no spans. */
  public String summary() {
    return plan.rule() instanceof SpanRule.Whole
        ? ""
        : Words.number(included)
            + " included, "
            + Words.number(filtered)
            + " filtered, "
            + Words.number(late.count())
            + " late, "
            + Words.number(unassigned)
            + " unassigned";
  }

  void placed(long events) {
    placed += events;
  }

  void onTime(Member member) {
    if (member.survived()) {
      included += member.events();
    } else {
      filtered += member.events();
    }
  }

  void late(Event first, Member member, long byMillis) {
    noteLeftOut(first, member.survived());
    worstLateness = Math.max(worstLateness, byMillis);
    late.add(member.events(), first, "");
  }

  /** An event that a stage dropped would not have counted anyway, unless it tracked something. */
  private void noteLeftOut(Event event, boolean survived) {
    if (survived || event.tracked() != null) {
      reports.noteSkipped();
    }
  }

  void untimed(Event event, boolean survived) {
    if (searchesText || !event.mayBeBanner()) {
      noteLeftOut(event, survived);
    }
    if (reports.isStrict()) {
      throw new Failure(
          event.place()
              + ": event missing required timestamp for --span; "
              + TimeTroubles.adviceFor(event));
    }
    unassigned++;
    // A banner that a filter has dropped would not have counted anyway.
    if (survived || event.tracked() != null || !event.mayBeBanner()) {
      untimed.add(event, untimed.count() == 0 ? TimeTroubles.adviceFor(event) : "");
    } else if (droppedBanners++ == 0) {
      firstDroppedBanner = event;
    }
  }

  void moved(Event event) {
    moved.add(event);
  }

  void future(Event event) {
    future.add(event);
  }

  /**
   * @param cutShort whether input was left unread, which may have had times
   */
  void end(boolean cutShort) {
    noneTimed = !cutShort && unassigned > 0 && included + filtered + late.count() == 0;
    if (noneTimed) {
      if (firstDroppedBanner != null) {
        untimed.add(droppedBanners, firstDroppedBanner, TimeTroubles.adviceFor(firstDroppedBanner));
      }
      reports.fail();
    }
  }
}
