package dev.weir.exec;

import dev.weir.event.BatchItem;
import dev.weir.event.Event;
import dev.weir.event.EventTime;
import dev.weir.event.NeighbourTimes;
import dev.weir.event.Origin;
import dev.weir.event.TimeSettler;
import dev.weir.framing.Assembler;
import dev.weir.framing.ReadSettings;
import dev.weir.framing.TailBuffer;
import dev.weir.logformat.Parsed;
import dev.weir.plan.Plan;
import dev.weir.plan.PlannedStage;
import dev.weir.source.Chunk;
import dev.weir.source.FileTail;
import dev.weir.stage.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a worker does with each chunk of one source: it reads, parses, frames, finds and settles
 * times, and runs stages. Parsing, finding times and the stages need no order, and take most of the
 * time.
 */
final class BlockWork {
  /**
   * What framing made of a chunk.
   *
   * @param linesBefore how many lines came before the chunk in the same file
   */
  private record Framed(List<BatchItem> items, long linesBefore) {}

  /**
   * @param passedOver the events before the lines of {@code --tail}
   */
  private record Tailed(List<BatchItem> items, List<Event> passedOver) {}

  private final Plan plan;
  private final ReadSettings reading;
  private final Workers workers;
  private final Function<FileTail, Origin> origins;
  private final boolean stream;
  private final boolean settlesTime;
  private final boolean reportsTime;
  private final TimeSettler settler = new TimeSettler();
  private final boolean placesTextAtTop;
  private NeighbourTimes neighbours = new NeighbourTimes(false);
  private volatile @Nullable Assembler assembler;

  /** The assembler of the file that the last rotation moved away. */
  private @Nullable Assembler rotated;

  private @Nullable TailBuffer tail;

  /**
   * @param origins makes the origin of a file that is read from the given place on
   */
  BlockWork(
      Plan plan,
      ReadSettings reading,
      Workers workers,
      Function<FileTail, Origin> origins,
      boolean stream) {
    this.plan = plan;
    this.reading = reading;
    this.workers = workers;
    this.origins = origins;
    this.stream = stream;
    this.settlesTime = plan.settlesTime();
    this.reportsTime = plan.readsTime();
    // Waiting for a time would hold up a live stream that has none, unless its text is dropped
    // anyway.
    this.placesTextAtTop =
        PlannedStage.any(plan.stages(), Trait.SELECTS_BY_TIME)
            || (plan.input().interleave() && !stream);
  }

  Batch process(Supplier<Chunk> source, Turns turns, long blockNumber) throws InterruptedException {
    try {
      Chunk chunk = turns.take(Turns.Step.READ, source);
      List<Parsed> lines =
          chunk instanceof Chunk.Lines read
              ? workers.parser(reading).parse(read.block(), read.arrival(), assembler)
              : List.of();
      Framed framed = turns.take(Turns.Step.FRAME, () -> frame(chunk, lines));
      List<EventTime> times = findTimes(framed.items);
      Tailed tailed =
          turns.take(
              Turns.Step.SETTLE,
              () -> keepTail(chunk, settle(chunk, framed.items, times), framed.linesBefore));
      List<BatchItem> items = tailed.items;
      Batch batch =
          workers.runStages(chunk, items, tailed.passedOver, reading.format(), blockNumber);
      if (chunk instanceof Chunk.Lines read) {
        read.block().release(items.size() + batch.items().size());
      }
      return batch;
    } finally {
      turns.leave();
    }
  }

  private Framed frame(Chunk chunk, List<Parsed> lines) {
    Assembler current = assembler;
    long linesBefore = current == null ? 0 : current.linesRead();
    if (chunk instanceof Chunk.Begin begin) {
      List<BatchItem> rest = current == null ? List.of() : current.end();
      assembler = new Assembler(origins.apply(begin.start()), reading, stream, current);
      if (begin.afterRotation()) {
        rotated = current;
      }
      return new Framed(rest, linesBefore);
    }
    return new Framed(current == null ? List.of() : frame(chunk, lines, current), linesBefore);
  }

  private List<BatchItem> frame(Chunk chunk, List<Parsed> lines, Assembler current) {
    if (chunk instanceof Chunk.Lines read && read.ofRotatedFile() && rotated != null) {
      List<BatchItem> items = new ArrayList<>(rotated.accept(lines));
      items.addAll(rotated.pause());
      return items;
    }
    if (chunk instanceof Chunk.Lines) {
      return current.accept(lines);
    }
    if (chunk instanceof Chunk.Remark remark) {
      return List.of(remark.notice());
    }
    if (chunk instanceof Chunk.End) {
      return current.end();
    }
    boolean pauses = chunk instanceof Chunk.Pause || plan.input().tail() >= 0;
    return pauses ? current.pause() : List.of();
  }

  private List<EventTime> findTimes(List<BatchItem> items) {
    if (!settlesTime) {
      return List.of();
    }
    List<EventTime> times = new ArrayList<>(items.size());
    for (BatchItem item : items) {
      times.add(item instanceof BatchItem.Kept kept ? kept.event().findTime() : EventTime.UNREAD);
    }
    return times;
  }

  private List<BatchItem> settle(Chunk chunk, List<BatchItem> items, List<EventTime> times) {
    if (!settlesTime) {
      return items;
    }
    List<BatchItem> settled = new ArrayList<>(items.size());
    for (int i = 0; i < items.size(); i++) {
      BatchItem item = items.get(i);
      BatchItem.Notice notice =
          item instanceof BatchItem.Kept kept ? settler.settle(kept.event(), times.get(i)) : null;
      if (notice != null && reportsTime) {
        neighbours.add(notice, settled);
      }
      neighbours.add(item, settled);
    }
    if (chunk instanceof Chunk.Begin || chunk instanceof Chunk.End) {
      neighbours.release(settled);
      neighbours = new NeighbourTimes(placesTextAtTop);
    }
    return settled;
  }

  /** Holds items back until it is known which are in the last lines. */
  private Tailed keepTail(Chunk chunk, List<BatchItem> items, long linesBefore) {
    TailBuffer buffer = tail;
    if (buffer != null) {
      items.forEach(buffer::add);
      if (chunk instanceof Chunk.Lines) {
        return new Tailed(List.of(), buffer.takePassedOver());
      }
    }
    tail =
        chunk instanceof Chunk.Begin begin && begin.tail() >= 0
            ? new TailBuffer(begin.tail())
            : null;
    return buffer == null
        ? new Tailed(items, List.of())
        : new Tailed(buffer.release(linesBefore), buffer.takePassedOver());
  }
}
