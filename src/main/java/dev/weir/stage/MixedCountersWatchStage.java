package dev.weir.stage;

import dev.weir.aggregate.AccumulatorType;
import dev.weir.aggregate.expression.AggregateList;
import dev.weir.aggregate.expression.KeyPart;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.text.Words;
import dev.weir.time.TimeRange;
import dev.weir.value.FieldPath;
import dev.weir.value.Value;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Stands ahead of an {@code increase} that a check depends on. It fails the run if one row would
 * take the readings of two processes for those of one counter, since each step from one to the
 * other then counts as growth.
 */
public record MixedCountersWatchStage(FieldPath counter, List<FieldPath> keys)
    implements WatchStage {
  /** The fields that tell which process wrote an event. */
  private static final List<String> WRITERS = Words.in("source pod instance host hostname");

  /** This bounds the memory. */
  private static final int MOST_KEPT = 10_000;

  /** The watches for rows with these keys, unless one of them is computed. */
  public static List<MixedCountersWatchStage> before(AggregateList aggregates, List<KeyPart> keys) {
    List<FieldPath> fields = keys.stream().map(KeyPart::field).filter(Objects::nonNull).toList();
    return aggregates.inputs().stream()
        .filter(input -> input.type() == AccumulatorType.INCREASE && fields.size() == keys.size())
        .map(input -> input.argument() == null ? null : input.argument().asField())
        .filter(Objects::nonNull)
        .map(counter -> new MixedCountersWatchStage(counter, fields))
        .toList();
  }

  @Override
  public Traits traits() {
    return Traits.of(Trait.KEEPS_STATE, Trait.PARSES_TIMES);
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    return new Stage(next) {
      /** For each key, when each writer gave its readings. */
      private final Map<List<Value>, Map<Value, TimeRange>> readings = new HashMap<>();

      private String writerName = "";
      private int kept;

      @Override
      public void accept(Event event) {
        Instant time = event.get(counter).isAbsent() ? null : event.time();
        if (time != null && kept < MOST_KEPT) {
          WRITERS.stream()
              .filter(event.fields()::has)
              .findFirst()
              .ifPresent(name -> note(event, name, time));
        }
        next.accept(event);
      }

      private void note(Event event, String name, Instant time) {
        Map<Value, TimeRange> byWriter =
            readings.computeIfAbsent(
                keys.stream().map(event::get).toList(), key -> new HashMap<>());
        Value writer = event.fields().get(name);
        kept += byWriter.containsKey(writer) ? 0 : 1;
        byWriter.computeIfAbsent(writer, unused -> new TimeRange()).add(time);
        writerName = name;
      }

      @Override
      public void end() {
        if (readings.values().stream().anyMatch(byWriter -> overlap(byWriter.values()))) {
          context
              .checks()
              .failUnsound(
                  "increase(%1$s) took the readings of several values of %2$s for one counter; add %2$s to --by"
                      .formatted(counter.text(), writerName));
        }
        next.end();
      }
    };
  }

  /** A process that takes over from another is a restart, which {@code increase} allows for. */
  private static boolean overlap(Collection<TimeRange> ranges) {
    List<TimeRange> sorted =
        ranges.stream().sorted(Comparator.comparingLong(TimeRange::earliest)).toList();
    return IntStream.range(1, sorted.size())
        .anyMatch(i -> sorted.get(i).earliest() < sorted.get(i - 1).latest());
  }
}
