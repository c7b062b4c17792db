package dev.weir.pipeline;

import dev.weir.diagnostic.Failure;
import dev.weir.diagnostic.Reports;
import dev.weir.event.Event;
import dev.weir.event.Origin;
import dev.weir.input.Source;
import dev.weir.parse.Assembler;
import dev.weir.parse.Batch;
import dev.weir.parse.InputTroubles;
import dev.weir.parse.ParseAudit;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The events of one source, in order. It never waits for input. */
final class Feed implements AutoCloseable {
  private final Source source;
  private final Origin origin;
  private final ReadAhead readAhead;
  private final Assembler assembler;
  private final ParseAudit audit;
  private final Reports reports;
  private final Runnable onBatch;
  private @Nullable Batch batch;
  private int position;
  private ReadAhead.@Nullable End end;
  private boolean finished;

  Feed(
      Source source,
      Origin origin,
      ReadAhead readAhead,
      InputPlan plan,
      InputTroubles troubles,
      Reports reports,
      Runnable onBatch) {
    this.onBatch = onBatch;
    this.source = source;
    this.origin = origin;
    this.readAhead = readAhead;
    this.assembler = new Assembler(origin, plan.format(), troubles);
    this.audit = new ParseAudit(plan.format(), troubles);
    this.reports = reports;
  }

  boolean isStream() {
    return source.isStream();
  }

  /** Whether the last event has been taken. */
  boolean isFinished() {
    return finished;
  }

  /** The next event, or null if there is none yet or no more. */
  @Nullable Event poll() {
    Event event = assembler.poll();
    while (event == null && end == null && advance()) {
      event = assembler.poll();
    }
    if (event != null) {
      audit.count(event);
    } else if (end != null && !finished) {
      finish(end.fault());
    }
    return event;
  }

  /** The input has paused: a record that is held for its further lines is complete. */
  void pause() {
    assembler.flush();
    audit.review();
  }

  /** Reads no more, but still gives what it has begun to assemble. */
  void stop() {
    if (end == null) {
      end = new ReadAhead.End(null);
      assembler.end();
    }
  }

  @Override
  public void close() {
    readAhead.close();
    audit.review();
  }

  private boolean advance() {
    if (batch != null && position < batch.size()) {
      assembler.accept(batch, position++);
      return true;
    }
    ReadAhead.Item item = readAhead.poll();
    batch = item instanceof ReadAhead.Read read ? Threads.finish(read.batch()) : null;
    position = 0;
    if (batch != null) {
      onBatch.run();
    }
    if (item instanceof ReadAhead.End last) {
      end = last;
      assembler.end();
    }
    return item != null;
  }

  private void finish(@Nullable Throwable fault) {
    finished = true;
    audit.end(origin.name());
    if (fault instanceof IOException e) {
      reports.fail("cannot read " + origin.name() + ": " + Failure.reason(e));
    } else if (fault instanceof RuntimeException e) {
      throw e;
    } else if (fault instanceof Error e) {
      throw e;
    }
  }
}
