package dev.weir.span;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives each closed span to the hook, and then to the rows. */
final class Closer implements SpanSink {
  private final @Nullable Hook hook;
  private final @Nullable RowMaker rows;
  private final @Nullable GapFiller filler;

  Closer(@Nullable Hook hook, @Nullable RowMaker rows, @Nullable GapFiller filler) {
    this.hook = hook;
    this.rows = rows;
    this.filler = filler;
  }

  @Override
  public void closed(Span span, List<Group> groups) {
    long events = 0;
    for (Group group : groups) {
      events += group.size;
    }
    closedInPart(span, groups, events);
  }

  @Override
  public void closedInPart(Span span, List<Group> groups, long events) {
    if (rows != null) {
      rows.eventsInSpan = events;
    }
    boolean fills = filler != null && !span.late();
    for (Group group : groups) {
      if (hook != null) {
        hook.run(span, group);
      }
      if (rows != null && !fills && rows.hasRow(group)) {
        rows.write(span, group);
      }
    }
    if (filler != null && fills && groups.stream().anyMatch(group -> group.size > 0)) {
      filler.write(span, groups);
    }
  }
}
