package dev.weir.pipeline;

import dev.weir.diagnostic.Failure;
import dev.weir.diagnostic.Reports;
import dev.weir.event.Event;
import dev.weir.event.Tick;
import dev.weir.input.FileTail;
import dev.weir.input.Source;
import dev.weir.parse.Assembler;
import dev.weir.parse.Batch;
import dev.weir.parse.InputTroubles;
import dev.weir.parse.ParseAudit;
import java.io.IOException;
import java.util.Objects;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** The events of one source, in order. It never waits for input. */
final class Feed implements AutoCloseable {
  /** What the feeds of a run share. */
  record Context(
      InputPlan plan,
      Origins origins,
      InputTroubles troubles,
      Reports reports,
      LongConsumer onBatch) {}

  private final Source source;
  private final ReadAhead readAhead;
  private final Context context;
  private final ParseAudit audit;
  private final boolean stream;
  private Assembler assembler;
  private @Nullable TailBuffer tail;
  private @Nullable Batch batch;
  private int position;

  /** What takes effect once the assembler has given up all that it held. */
  private ReadAhead.@Nullable Item closing;

  private boolean finished;
  private long idleSince = Long.MAX_VALUE;
  private boolean paused;

  Feed(Source source, ReadAhead readAhead, Context context) {
    this.source = source;
    this.readAhead = readAhead;
    this.context = context;
    this.audit = new ParseAudit(readAhead.format(), context.troubles);
    this.stream = source.isStream() || context.plan.follow();
    this.assembler = assembler(FileTail.WHOLE);
  }

  /** Whether it may keep the run waiting for as long as it likes. */
  boolean isStream() {
    return stream;
  }

  /** Whether the last event has been taken. */
  boolean isFinished() {
    return finished;
  }

  boolean isPaused() {
    return paused;
  }

  /** The next event, or null if there is none yet or no more. */
  @Nullable Event poll() {
    Event event = next();
    while (event == null && !finished && advance()) {
      event = next();
    }
    if (event != null) {
      audit.count(event);
    }
    return event;
  }

  /**
   * It had nothing when last polled. After a pause, a record that is held for its further lines is
   * complete.
   */
  void idle(long now) {
    idleSince = Math.min(idleSince, now);
    if (stream && !paused && Tick.isPause(now - idleSince)) {
      paused = true;
      assembler.pause();
      audit.review();
      releaseTail();
    }
  }

  /** Reads no more, but still gives what it has begun to assemble. */
  void stop() {
    if (!(closing instanceof ReadAhead.End)) {
      batch = null;
      close(new ReadAhead.End(null));
    }
  }

  @Override
  public void close() {
    readAhead.close();
    audit.review();
  }

  private @Nullable Event next() {
    return tail == null ? assembler.poll() : tail.poll(assembler);
  }

  private boolean advance() {
    if (batch != null && position < batch.size()) {
      assembler.accept(batch, position++);
      return true;
    }
    batch = null;
    if (closing != null) {
      takeEffect(closing);
      return true;
    }
    ReadAhead.Item item = readAhead.poll();
    if (item instanceof ReadAhead.Read read) {
      batch = Threads.finish(read.batch());
      position = 0;
      idleSince = Long.MAX_VALUE;
      paused = false;
      context.onBatch.accept(read.bytes());
    } else if (item instanceof ReadAhead.CaughtUp) {
      releaseTail();
    } else if (item != null) {
      close(item);
    }
    return item != null;
  }

  private void close(ReadAhead.Item item) {
    closing = item;
    assembler.end();
    releaseTail();
  }

  private void releaseTail() {
    if (tail != null) {
      assembler.pause();
      tail.release();
    }
  }

  private void takeEffect(ReadAhead.Item item) {
    closing = null;
    if (item instanceof ReadAhead.Begin begin) {
      assembler = assembler(begin.start());
      tail = begin.tail() < 0 ? null : new TailBuffer(begin.tail());
      return;
    }
    finished = true;
    String name = Objects.requireNonNullElse(source.filename(), "stdin");
    audit.end(name);
    Throwable fault = ((ReadAhead.End) item).fault();
    if (fault instanceof IOException e) {
      context.reports.fail("cannot read " + name + ": " + Failure.reason(e));
    } else if (fault instanceof RuntimeException e) {
      throw e;
    } else if (fault instanceof Error e) {
      throw e;
    }
  }

  private Assembler assembler(FileTail start) {
    return new Assembler(
        context.origins.of(source, start, stream),
        readAhead.format(),
        context.plan.multiline(),
        stream,
        context.troubles);
  }
}
