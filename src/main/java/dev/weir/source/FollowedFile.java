package dev.weir.source;

import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.BatchItem;
import dev.weir.text.Words;
import dev.weir.time.Durations;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Follows a file by its name, through truncation and rotation. Its writer may not have noticed a
 * rotation yet, so the file that was moved away is still read for as long as it exists.
 */
final class FollowedFile implements Closeable {
  private static final long POLL_MILLIS = 50;

  /** How often to look whether the rotated file has been deleted, so that its space is freed. */
  private static final long CHECK_MILLIS = 5 * Durations.SECOND;

  private static final TroubleKind AWAITED =
      new TroubleKind(
          t -> "waiting for " + Words.count(t.count(), "file") + " to appear " + t.where());
  static final TroubleKind TRUNCATED =
      new TroubleKind(
          t ->
              "lines were lost "
                  + Words.count(t.count(), "time")
                  + ", as a followed file was truncated before they had been read "
                  + t.where(),
          TroubleKind.Consequence.SKIPS);
  private static final TroubleKind MISSED =
      new TroubleKind(
          t ->
              Words.countWas(t.count(), "file")
                  + " written and rotated away too quickly to be read "
                  + t.where(),
          TroubleKind.Consequence.SKIPS);

  private final Path path;
  private final String name;
  private final SourceReader.Settings settings;
  private final Consumer<Chunk> aside;
  private volatile boolean waits = true;
  private boolean caughtUp;
  private @Nullable GrowingFile current;
  private @Nullable GrowingFile rotated;
  private long rotatedLastSeen;

  /**
   * @param aside takes the chunks that come up while the file itself is waited for
   */
  FollowedFile(Path path, String name, SourceReader.Settings settings, Consumer<Chunk> aside) {
    this.path = path;
    this.name = name;
    this.settings = settings;
    this.aside = aside;
  }

  /** Ends at the next end of the file. May be called from any thread. */
  void stopWaiting() {
    waits = false;
  }

  /** Whether the last stream ended because another file, or other content, took its place. */
  boolean goesOn() {
    return current != null && current.ending() != GrowingFile.Ending.NOT_WAITED_FOR;
  }

  boolean wasRotated() {
    return current != null && current.ending() == GrowingFile.Ending.REPLACED;
  }

  /** Opens the file that has the name now, and first waits for one if there is none. */
  InputStream open(FileTail start) throws IOException {
    GrowingFile previous = current;
    if (previous != null && wasRotated()) {
      keepReading(previous);
    } else if (previous != null) {
      recoverTruncated(previous);
    }
    GrowingFile next = openWhenThere(start, previous == null);
    current = next;
    if (previous != null && previous == rotated) {
      reportFilesBetween(previous, next);
    }
    return new FilterInputStream(next) {
      @Override
      public void close() {
        // The file stays open, to be read on after a rotation.
      }
    };
  }

  /** Passes on what has been added to the rotated file. */
  void readRotated() throws IOException {
    GrowingFile old = rotated;
    if (old == null) {
      return;
    }
    long now = settings.clock().millis();
    for (byte[] added = old.addedLines(); added.length > 0; added = old.addedLines()) {
      rotatedLastSeen = now;
      passOn(new ByteArrayInputStream(added));
    }
    if (now - rotatedLastSeen >= CHECK_MILLIS) {
      rotatedLastSeen = now;
      if (find(old) == null) {
        closeRotated();
      }
    }
  }

  @Override
  public void close() throws IOException {
    closeRotated();
    if (current != null) {
      current.close();
    }
  }

  private void passOn(InputStream lines) throws IOException {
    BlockReader blocks = new BlockReader(Content.of(lines, settings.encoding()), 64 << 10);
    for (Block block = blocks.next(); block != null; block = blocks.next()) {
      aside.accept(new Chunk.Lines(block, 0, settings.clock().millis(), true));
    }
  }

  private void keepReading(GrowingFile movedAway) throws IOException {
    readRotated();
    closeRotated();
    rotated = movedAway;
    rotatedLastSeen = settings.clock().millis();
  }

  /** A rotation that copies the file and then empties it leaves the unread lines in the copy. */
  private void recoverTruncated(GrowingFile truncated) throws IOException {
    truncated.close();
    for (Path sibling : siblingsOf(path)) {
      boolean isNamedAfter =
          !sibling.endsWith(path.getFileName()) && stemOf(sibling).equals(stemOf(path));
      GrowingFile rest = isNamedAfter ? truncated.restOfCopy(sibling) : null;
      if (rest != null) {
        keepReading(rest);
        readRotated();
        return;
      }
    }
    if (!recoverFromCompressed(truncated) && truncated.unreadBytes() > 0) {
      remark(TRUNCATED, name);
    }
  }

  /** The copy may have been compressed at once. Gives whether the newest such file was that. */
  private boolean recoverFromCompressed(GrowingFile truncated) {
    LogName own = logNameOf(path);
    Path newest =
        siblingsOf(path).stream()
            .filter(file -> logNameOf(file).isPacked() && logNameOf(file).mayBeCopyOf(own))
            .max(Comparator.comparingLong(file -> file.toFile().lastModified()))
            .orElse(null);
    if (newest == null) {
      return false;
    }
    try (InputStream packed = Files.newInputStream(newest);
        InputStream copy = Unpacked.of(packed, settings.encoding()).bytes()) {
      boolean isCopy = truncated.skipInCopy(copy);
      if (isCopy) {
        passOn(copy);
      }
      return isCopy;
    } catch (IOException stillBeingWritten) {
      return false;
    }
  }

  private static LogName logNameOf(Path file) {
    return LogName.of(Objects.toString(file.getFileName()));
  }

  private GrowingFile openWhenThere(FileTail start, boolean first) throws IOException {
    for (boolean told = !first; ; told = true) {
      try {
        return new GrowingFile(path, start.offset(), this::await);
      } catch (NoSuchFileException e) {
        if (!told) {
          remark(AWAITED, name);
        }
        if (!await()) {
          throw e;
        }
      }
    }
  }

  private boolean await() throws IOException {
    readRotated();
    if (!waits) {
      return false;
    }
    if (!caughtUp) {
      caughtUp = true;
      aside.accept(new Chunk.CaughtUp());
    }
    pause();
    return true;
  }

  /** Waits until it is time to look at a file again. */
  static void pause() throws InterruptedIOException {
    try {
      Thread.sleep(POLL_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    }
  }

  /** After two rotations between looks, a file that was never read lies beside the other two. */
  private void reportFilesBetween(GrowingFile old, GrowingFile next) {
    try {
      Path oldPath = find(old);
      if (oldPath == null) {
        return;
      }
      for (Path sibling : siblingsOf(path)) {
        // Rotation gives the files names that differ only in their numbers.
        if (withoutDigits(sibling).equals(withoutDigits(oldPath))
            && !old.isAt(sibling)
            && !next.isAt(sibling)
            && Files.size(sibling) > 0
            && Files.getLastModifiedTime(sibling).compareTo(Files.getLastModifiedTime(oldPath))
                > 0) {
          remark(MISSED, sibling.toString());
        }
      }
    } catch (IOException movedAgain) {
      // The next rotation is under way, and is looked into in its turn.
    }
  }

  /** Where a file is in the folder now, or null. */
  private @Nullable Path find(GrowingFile file) {
    for (Path sibling : siblingsOf(path)) {
      try {
        if (file.isAt(sibling)) {
          return sibling;
        }
      } catch (IOException gone) {
        // Another file was deleted while the folder was being listed.
      }
    }
    return null;
  }

  static List<Path> siblingsOf(Path path) {
    try (Stream<Path> files =
        Files.list(Objects.requireNonNull(path.toAbsolutePath().getParent()))) {
      return files.toList();
    } catch (IOException unlistable) {
      return List.of();
    }
  }

  /**
   * A file's name without what rotation adds to it: {@code app.log-20240115} gives {@code applog}.
   */
  private static String stemOf(Path file) {
    return withoutDigits(file).replaceAll("[._-]", "");
  }

  private static String withoutDigits(Path file) {
    return Objects.toString(file.getFileName()).replaceAll("\\d", "");
  }

  private void closeRotated() throws IOException {
    if (rotated != null) {
      rotated.close();
      rotated = null;
    }
  }

  private void remark(TroubleKind kind, String file) {
    aside.accept(new Chunk.Remark(new BatchItem.Notice(kind, () -> file, "")));
  }
}
