package dev.weir.span;

import dev.weir.event.Event;
import dev.weir.event.Key;
import dev.weir.event.Placement;
import dev.weir.span.SessionSet.Session;
import dev.weir.value.DateTime;
import java.time.Instant;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Spans that last as long as their events keep coming. Only events that survive the filters start
 * or extend one.
 */
final class SessionWindows extends TimedWindows {
  private final SpanPlan plan;
  private final Function<Event, Key> keys;
  private final long gap;
  private final SpanSink sink;
  private final boolean keepsLate;
  private final SessionSet open;
  private final SessionSet late;

  /**
   * The ends of recently closed sessions, kept for as long as a late event could be within the gap.
   */
  private final Map<Key, Instant> justClosed = new LinkedHashMap<>();

  private long closedThrough = Long.MIN_VALUE;

  /**
   * @param keepsLate whether late events are collected into extra rows that are marked late
   */
  SessionWindows(
      SpanPlan plan,
      Function<Event, Key> keys,
      long gap,
      Function<Key, Group> newGroup,
      SpanSink sink,
      boolean keepsLate) {
    this.plan = plan;
    this.keys = keys;
    this.gap = gap;
    this.sink = sink;
    this.keepsLate = keepsLate;
    this.open = new SessionSet(gap, newGroup);
    this.late = new SessionSet(gap, newGroup);
  }

  @Override
  public Placement place(Event event, Instant time) {
    Key key = keys.apply(event);
    Session session = open.near(key, time);
    Placement.Status status =
        session == null && closedBy(key, time) != null
            ? Placement.Status.LATE
            : Placement.Status.INCLUDED;
    Instant start = session == null || time.isBefore(session.start) ? time : session.start;
    return plan.by().isEmpty() ? span(start, null).placement(status) : Placement.of(status);
  }

  @Override
  public @Nullable Instant add(Member member) {
    Session session = open.near(member.key(), member.time());
    Instant closed = session == null ? closedBy(member.key(), member.time()) : null;
    if (member.survived() && (closed == null || keepsLate)) {
      (closed == null ? open : late).add(member);
    } else if (session != null) {
      session.group.add(member);
    }
    return closed;
  }

  @Override
  public void closeThrough(long mark) {
    if (mark <= closedThrough) {
      return;
    }
    closedThrough = mark;
    while (closeOldest(mark)) {
      forgetOutOfReach();
    }
  }

  @Override
  long openGroups() {
    return (long) open.size() + late.size();
  }

  @Override
  boolean closeOldestEarly(long streamTime) {
    boolean closed = closeOldest(streamTime);
    forgetOutOfReach();
    return closed;
  }

  @Override
  public void peek(SpanSink viewer) {
    open.inOrder()
        .forEach(
            session -> viewer.closed(span(session.start, session.end), List.of(session.group)));
  }

  private boolean closeOldest(long mark) {
    Session session = open.takeEndingBefore(mark - gap);
    if (session != null) {
      closedThrough = Math.max(closedThrough, session.end.toEpochMilli() + gap);
      justClosed.remove(session.group.key);
      justClosed.put(session.group.key, session.end);
      closeLate();
      sink.closed(span(session.start, session.end), List.of(session.group));
    }
    return session != null;
  }

  @Override
  public void closeLate() {
    for (Session session; (session = late.takeEndingBefore(Long.MAX_VALUE)) != null; ) {
      sink.closed(span(session.start, session.end).asLate(), List.of(session.group));
    }
  }

  private void forgetOutOfReach() {
    Iterator<Instant> ends = justClosed.values().iterator();
    while (ends.hasNext() && ends.next().toEpochMilli() + 2 * gap < closedThrough) {
      ends.remove();
    }
  }

  /** When the event's session was due to close, or null if that time has not come yet. */
  private @Nullable Instant closedBy(Key key, Instant time) {
    Instant end = justClosed.get(key);
    if (end != null && !time.isAfter(end.plusMillis(gap))) {
      return (time.isBefore(end) ? time : end).plusMillis(gap);
    }
    return time.toEpochMilli() + gap < closedThrough ? time.plusMillis(gap) : null;
  }

  private Span span(Instant start, @Nullable Instant end) {
    DateTime from = new DateTime(start, plan.zone());
    return new Span(
        from + "/idle", from, end == null ? null : new DateTime(end, plan.zone()), false);
  }
}
