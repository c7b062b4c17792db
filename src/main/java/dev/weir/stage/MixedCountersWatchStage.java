package dev.weir.stage;

import dev.weir.aggregate.AccumulatorType;
import dev.weir.aggregate.expression.AggregateList;
import dev.weir.aggregate.expression.KeyPart;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.text.Words;
import dev.weir.value.FieldPath;
import dev.weir.value.Num;
import dev.weir.value.Numbers;
import dev.weir.value.Value;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Stands ahead of an {@code increase} that a check depends on. It fails the run if one row would
 * take the readings of two processes for those of one counter, since each step from one to the
 * other then counts as growth.
 */
public record MixedCountersWatchStage(FieldPath counter, List<FieldPath> keys)
    implements WatchStage {
  /** The fields that tell which process wrote an event. */
  private static final List<String> WRITERS = Words.in("source pod instance host hostname");

  private record Reading(Instant time, double value) {}

  /** The earliest and the latest reading of one writer. */
  private record Ends(Reading first, Reading last) {
    Ends with(Ends other) {
      return new Ends(
          other.first.time.isBefore(first.time) ? other.first : first,
          other.last.time.isBefore(last.time) ? last : other.last);
    }
  }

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
      /** By key, and then by writer. */
      private final Map<List<Value>, Map<Value, Ends>> readings = new HashMap<>();

      private String writerName = "";
      private int kept;

      @Override
      public void accept(Event event) {
        Instant time = event.time();
        if (time != null
            && kept < MOST_KEPT
            && Numbers.numeric(event.get(counter)) instanceof Num value) {
          WRITERS.stream()
              .filter(event.fields()::has)
              .findFirst()
              .ifPresent(name -> note(event, name, new Reading(time, value.value())));
        }
        next.accept(event);
      }

      private void note(Event event, String name, Reading reading) {
        Map<Value, Ends> byWriter =
            readings.computeIfAbsent(
                keys.stream().map(event::get).toList(), key -> new HashMap<>());
        Value writer = event.fields().get(name);
        kept += byWriter.containsKey(writer) ? 0 : 1;
        byWriter.merge(writer, new Ends(reading, reading), Ends::with);
        writerName = name;
      }

      @Override
      public void end() {
        if (readings.values().stream()
            .anyMatch(byWriter -> overlap(byWriter.values()) && falls(byWriter.values()))) {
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
  private static boolean overlap(Collection<Ends> writers) {
    List<Ends> sorted =
        writers.stream().sorted(Comparator.comparing(ends -> ends.first.time)).toList();
    return IntStream.range(1, sorted.size())
        .anyMatch(i -> sorted.get(i).first.time.isBefore(sorted.get(i - 1).last.time));
  }

  /** Readings that only rise may well be of one counter, which several parts of a program log. */
  private static boolean falls(Collection<Ends> writers) {
    List<Reading> sorted =
        writers.stream()
            .flatMap(ends -> Stream.of(ends.first, ends.last))
            .sorted(Comparator.comparing(Reading::time))
            .toList();
    return IntStream.range(1, sorted.size())
        .anyMatch(i -> sorted.get(i).value < sorted.get(i - 1).value);
  }
}
