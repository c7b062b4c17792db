package dev.weir.exec;

import dev.weir.diagnostic.Failure;
import dev.weir.event.BatchItem;
import dev.weir.event.Tick;
import dev.weir.framing.ParseAudit;
import dev.weir.logformat.LogFormat;
import dev.weir.source.Chunk;
import dev.weir.source.NotText;
import dev.weir.source.OpenFiles;
import dev.weir.source.Source;
import dev.weir.stage.StageContext;
import dev.weir.system.Threads;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** The events of one source, in order. It never waits for a stream. */
final class SourceEvents implements AutoCloseable {
  private static final BatchItem PROGRESS = new BatchItem.Progress();

  private final Source source;
  private final BlockQueue blocks;
  private final OpenFiles.Slot slot;
  private final boolean stream;
  private final StageContext context;
  private final ParseAudit audit;
  private final LongConsumer onRead;
  private @Nullable Batch batch;
  private int position;
  private List<Source> parts = List.of();
  private boolean finished;
  private long idleSince = Long.MAX_VALUE;
  private boolean paused;

  /**
   * @param context where trouble and counts go
   * @param onRead hears how many bytes were read, whenever some lines are taken
   */
  SourceEvents(
      Source source,
      BlockQueue blocks,
      OpenFiles.Slot slot,
      boolean stream,
      LogFormat format,
      StageContext context,
      LongConsumer onRead) {
    this.source = source;
    this.blocks = blocks;
    this.slot = slot;
    this.stream = stream;
    this.context = context;
    this.audit =
        new ParseAudit(
            format,
            context.settings().withheld(),
            context.settings().unwanted(),
            context.reports());
    this.onRead = onRead;
  }

  /** Whether it may keep the run waiting for as long as it likes. */
  boolean isStream() {
    return stream;
  }

  /** Whether the last item has been taken. */
  boolean isFinished() {
    return finished;
  }

  /** The sources that take its place, if it has finished and turned out to be an archive. */
  List<Source> parts() {
    return parts;
  }

  boolean isPaused() {
    return paused;
  }

  /** The next item that is no notice, or null if there is none yet or no more. */
  @Nullable BatchItem poll() {
    while (!finished) {
      Batch current = batch;
      if (current == null) {
        if (!takeBatch()) {
          return null;
        }
      } else if (position == current.items().size()) {
        batch = null;
        finish(current);
        if (current.staged() != null) {
          // The stages may drop block after block, with no item for the run to wake up to.
          return PROGRESS;
        }
      } else {
        BatchItem item = current.items().get(position++);
        if (item instanceof BatchItem.Notice notice) {
          notice.addTo(context.reports());
          continue;
        }
        if (current.staged() == null && item instanceof BatchItem.Kept kept) {
          audit.count(kept.event());
        }
        return item;
      }
    }
    return null;
  }

  /**
   * It had nothing when last polled. After a pause, a record that waits for more lines is complete.
   */
  void idle(long now) {
    idleSince = Math.min(idleSince, now);
    if (stream && !paused && Tick.isPause(now - idleSince) && blocks.pause()) {
      paused = true;
      audit.review();
    }
  }

  /** Reads no more. A stream still gives what has been read of it, which cannot be read again. */
  void stop() {
    if (stream) {
      blocks.stop();
    } else {
      finished = true;
    }
  }

  /** Waits until what was read of a stream that has been stopped can be polled. */
  void awaitStop() {
    if (stream) {
      blocks.awaitStop();
    }
  }

  void stopFollowing() {
    blocks.stopFollowing();
  }

  /** Whether it is a pipe whose writer has not closed it. */
  boolean isOpenPipe() {
    return source.isStream() && !blocks.hasEnded();
  }

  @Override
  public void close() {
    blocks.close();
    slot.release();
    audit.review();
  }

  private boolean takeBatch() {
    Batch next = blocks.poll();
    if (next == null) {
      return false;
    }
    batch = next;
    position = 0;
    if (next.chunk() instanceof Chunk.Lines lines) {
      idleSince = Long.MAX_VALUE;
      paused = false;
      onRead.accept(lines.bytes());
    }
    Batch.Staged staged = next.staged();
    if (staged != null) {
      context.merge(staged.context());
      audit.merge(staged.audit());
    }
    return true;
  }

  private void finish(Batch done) {
    Threads.rethrow(done.staged() == null ? null : done.staged().failure());
    if (done.chunk() instanceof Chunk.End end) {
      finished = true;
      onRead.accept(source.takeBytesRead());
      parts = end.parts();
      String name = Objects.requireNonNullElse(source.filename(), "stdin");
      audit.end(name);
      if (end.fault() instanceof NotText e && !source.isNamed()) {
        context.reports().of(e.trouble(name)).add(() -> name);
      } else if (end.fault() instanceof IOException e) {
        context.reports().fail("cannot read " + name + ": " + Failure.reason(e));
      } else {
        Threads.rethrow(end.fault());
      }
    }
  }
}
