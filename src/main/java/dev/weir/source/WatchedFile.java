package dev.weir.source;

import dev.weir.text.Bytes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A file of a followed folder. It is followed wherever it is moved, and not by its name, because
 * the folder's watch finds the file that takes the name over.
 */
final class WatchedFile extends Source {
  /**
   * Content that is read no further.
   *
   * @param unreadBytes how much more it is known to have had when it was truncated
   */
  record Ended(FileSource file, ReadSoFar progress, boolean truncated, long unreadBytes) {}

  private final HeldFile file;
  private final boolean wasThereAtStart;
  private final long bytesKnown;
  private final Consumer<Ended> onEnd;
  private volatile ReadSoFar progress;
  private volatile boolean waits = true;
  private boolean isRead;
  private boolean isReleased;

  /**
   * @param bytesKnown how much of it was read from the file that it is a copy of, or zero
   * @param onEnd is called on the thread that reads it
   */
  WatchedFile(HeldFile file, boolean wasThereAtStart, long bytesKnown, Consumer<Ended> onEnd) {
    super(file.found().filename());
    this.file = file;
    this.wasThereAtStart = wasThereAtStart;
    this.bytesKnown = bytesKnown;
    this.onEnd = onEnd;
    this.progress = new ReadSoFar(file.found().logName());
  }

  FileSource found() {
    return file.found();
  }

  /** Whether a file that begins so may be a copy of this one, whose end is not known yet. */
  boolean mayHaveCopy(LogName name, byte[] head) {
    ReadSoFar read = progress;
    if (isRead() || !(file.canGrow() || bytesKnown > 0) || !name.mayBeCopyOf(read.name())) {
      return false;
    }
    byte[] now = file.head();
    boolean wasJustTruncated = !ReadSoFar.startsWith(now, read.head());
    return wasJustTruncated || ReadSoFar.startsWith(now, head);
  }

  /** Stops waiting for more. The file is closed once the rest of it has been read. */
  synchronized void release() {
    waits = false;
    isReleased = true;
    if (isRead) {
      file.close();
    }
  }

  @Override
  public boolean canBeFollowed() {
    return true;
  }

  @Override
  public long size() {
    return file.found().size();
  }

  @Override
  Opener opener(SourceReader.Settings settings, OpenFiles.Slot slot, Consumer<Chunk> aside) {
    return new Reading(settings, slot, aside);
  }

  /** Whether its reading has ended. */
  synchronized boolean isRead() {
    return isRead;
  }

  private synchronized void endReading() {
    onEnd.accept(new Ended(found(), progress, false, 0));
    isRead = true;
    if (isReleased) {
      file.close();
    }
  }

  private final class Reading implements Opener {
    private final SourceReader.Settings settings;
    private final OpenFiles.Slot slot;
    private final Consumer<Chunk> aside;
    private @Nullable GrowingFile growing;
    private InputStream in = InputStream.nullInputStream();
    private boolean caughtUp;

    Reading(SourceReader.Settings settings, OpenFiles.Slot slot, Consumer<Chunk> aside) {
      this.settings = settings;
      this.slot = slot;
      this.aside = aside;
    }

    @Override
    public Chunk.Begin begin() throws IOException {
      Chunk.Begin begin = wasThereAtStart ? found().begin(settings) : Chunk.Begin.atTop(-1);
      long start = begin.start().offset();
      progress.passOver(file.bytes(), start);
      if (file.canGrow()) {
        follow(start);
      } else {
        in = bytesKnown > 0 ? progress.track(file.original()) : file.bytes();
      }
      return bytesKnown > 0 ? new Chunk.Begin(skipKnown(), -1, false) : begin;
    }

    @Override
    public Opened open(FileTail start, UnaryOperator<InputStream> stoppable) throws IOException {
      InputStream raw = stoppable.apply(new CountingStream(in, bytesRead));
      if (start.offset() > 0) {
        return new Content(raw, false, false);
      }
      Unpacked unpacked = Unpacked.of(raw, settings.encoding());
      return unpacked.isArchive()
          ? new Archive(WatchedFile.this, raw, unpacked, settings.encoding(), slot.files())
          : unpacked.text();
    }

    @Override
    public Chunk.@Nullable Begin beginAgain() throws IOException {
      if (growing == null || growing.ending() != GrowingFile.Ending.TRUNCATED) {
        return null;
      }
      onEnd.accept(new Ended(found(), progress, true, growing.unreadBytes()));
      progress = new ReadSoFar(progress.name());
      follow(0);
      return Chunk.Begin.atTop(-1);
    }

    @Override
    public void stopFollowing() {
      waits = false;
    }

    @Override
    public void close() {
      endReading();
    }

    private void follow(long start) throws IOException {
      growing = GrowingFile.held(file.channel(), start, this::await);
      in = progress.track(growing);
    }

    /** Passes over what was read from the original. A table keeps its header. */
    private FileTail skipKnown() throws IOException {
      long known = bytesKnown;
      if (file.canGrow()) {
        // Lines that were written between the copying and the truncation are not in the copy.
        known = Math.min(known, file.channel().size());
      }
      long lines = 0;
      byte[] buffer = new byte[32 << 10];
      for (long left = known; left > 0; ) {
        int count = in.read(buffer, 0, (int) Math.min(left, buffer.length));
        if (count < 0) {
          break;
        }
        lines += Bytes.count(buffer, 0, count, '\n');
        left -= count;
      }
      byte[] head = progress.head();
      int headerEnd = Bytes.find(head, 0, head.length, '\n') + 1;
      if (headerEnd <= head.length
          && !settings.hasNoHeader().test(head)
          && !Bytes.contains(head, 0)) {
        in = new SequenceInputStream(new ByteArrayInputStream(head, 0, headerEnd), in);
        lines--;
      }
      return FileTail.after(lines);
    }

    private boolean await() throws IOException {
      if (!waits) {
        return false;
      }
      if (!caughtUp) {
        caughtUp = true;
        aside.accept(new Chunk.CaughtUp());
      }
      FollowedFile.pause();
      return true;
    }
  }
}
