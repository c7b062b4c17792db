package dev.weir.span;

import dev.weir.aggregate.expression.Sampler;
import dev.weir.event.Event;
import dev.weir.event.Key;
import dev.weir.event.Tracked;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one event brings to its span, or what several of one pane and key do.
 *
 * @param held the event itself, if a hook can reach it
 * @param tracked what scripts tracked for it
 * @param overview that of the one event, if rows have one
 * @param gathered what a worker made of several events, or null for one event
 */
record Member(
    Key key,
    Instant time,
    boolean survived,
    long sequence,
    @Nullable Event held,
    @Nullable List<Tracked> tracked,
    Sampler.@Nullable Sample sample,
    @Nullable Overview overview,
    @Nullable Group gathered) {
  Member under(Key other) {
    return new Member(
        other,
        time,
        survived,
        sequence,
        held,
        tracked,
        sample,
        overview,
        gathered == null ? null : gathered.under(other));
  }

  /** How many events it stands for. */
  long events() {
    return gathered == null ? 1 : gathered.size + gathered.filtered;
  }
}
