package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.EventTime;
import dev.weir.event.FieldNames;
import dev.weir.event.Tick;
import dev.weir.event.TimeFinder;
import dev.weir.option.Flag;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.Num;
import dev.weir.value.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** {@code --uniq}. */
final class UniqStage implements StageSpec {
  static final StageType TYPE =
      new StageType(
          new Flag(
              Flag.Section.STAGES,
              "--uniq",
              "",
              "Fold a run of events that differ only in time into the first, with their number as repeats."),
          (option, plan) -> new UniqStage(plan.timeNames()));

  static final String REPEATS = "repeats";
  private static final int MOST_WAITING = 100_000;

  /** A shape remembers a result under the function that made it, so this is one object. */
  private final Function<Shape, List<String>> timeNamesIn;

  private UniqStage(Set<String> timeNames) {
    timeNamesIn =
        shape ->
            shape.names().stream()
                .filter(name -> timeNames.contains(FieldNames.fold(name)))
                .toList();
  }

  @Override
  public Traits traits() {
    return Traits.of(Trait.KEEPS_STATE, Trait.HOLDS_EVENTS, Trait.EDITS_FIELDS, Trait.PARSES_TIMES)
        .with(FieldTraits.assigning(List.of(List.of(REPEATS))));
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    return new Stage(next) {
      private @Nullable Event first;
      private Fields firstFields = new Fields();
      private long repeats;

      /** They wait behind the held event, or they would close its span before it. */
      private final List<Event> droppedSince = new ArrayList<>();

      @Override
      public void accept(Event event) {
        Fields fields = withoutTime(event);
        if (first != null && areAlike(fields, firstFields)) {
          repeats++;
          first.takeOverTracked(event);
          if (context.settings().spans() == StageContext.SpanKind.BY_TIME) {
            // Its time was read all the same, which --fill has to know.
            dropped(event);
          }
          return;
        }
        release();
        first = event;
        firstFields = fields;
        repeats = 1;
      }

      @Override
      public void dropped(Event event) {
        if (first == null || droppedSince.size() >= MOST_WAITING) {
          next.dropped(event);
        } else if (context.settings().needsDropped()) {
          droppedSince.add(event);
        }
      }

      /** A run that goes on and on in a live stream is written in parts. */
      @Override
      public void tick(Tick tick) {
        if (first != null
            && (tick.isPaused() || (tick.live() && Tick.isPause(tick.now() - first.arrival())))) {
          release();
        }
        next.tick(tick);
      }

      @Override
      public void end() {
        release();
        next.end();
      }

      private void release() {
        Event held = first;
        first = null;
        if (held != null && !context.stop().hasEnough()) {
          if (repeats > 1) {
            held.fields().putAside(REPEATS, new Num((double) repeats));
          }
          next.accept(held);
        }
        droppedSince.forEach(next::dropped);
        droppedSince.clear();
      }
    };
  }

  private Fields withoutTime(Event event) {
    Fields fields = event.fields().shallowCopy();
    EventTime time = event.findTime();
    for (FieldPath path : Arrays.asList(time.field(), time.dateField())) {
      if (path != null) {
        path.removeFrom(fields);
      }
    }
    // A shipper adds a time of its own to that of the program.
    TimeFinder times = event.origin().settings().times();
    for (String name : event.fields().shape().memoized(timeNamesIn)) {
      if (fields.has(name) && times.timeOf(fields.get(name), null).instant() != null) {
        fields.remove(name);
      }
    }
    return fields;
  }

  /** Most neighbours differ early on, so their further values need not be decoded. */
  private static boolean areAlike(Fields one, Fields other) {
    for (int slot = 0; slot < one.slots(); slot++) {
      if (one.isPresent(slot) && !one.value(slot).equals(other.get(one.name(slot)))) {
        return false;
      }
    }
    return one.names().size() == other.names().size();
  }
}
