package dev.weir.source;

import dev.weir.diagnostic.Failure;
import dev.weir.diagnostic.Reports;
import dev.weir.diagnostic.TroubleKind;
import dev.weir.text.Words;
import dev.weir.time.Durations;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * Finds the new files of followed folders and globs. A file that rotation renames is known by its
 * identity. One that rotation copies or compresses is known by how it begins, waits until the
 * original has been read to its end, and is then read from that place on.
 */
public final class FolderWatch implements AutoCloseable {
  private static final int MOST_FILES = 2000;
  private static final int MOST_REMEMBERED = 2 * MOST_FILES;
  private static final long LOOK_MILLIS = 100;

  /** A large folder is listed less often, so that listing takes at most a tenth of the time. */
  private static final int REST_FACTOR = 10;

  /** For how long a compressed file must not have changed, to count as complete. */
  private static final long SETTLE_MILLIS = Durations.SECOND;

  /** For how long a file that has gone is still read, as its writer may not have noticed. */
  private static final long GONE_MILLIS = 5 * Durations.SECOND;

  private static final TroubleKind NEVER_CAME =
      new TroubleKind(
          t -> "no file appeared before the wait ended " + t.where(),
          TroubleKind.Consequence.SKIPS);

  /** A file as it was at one look. */
  private record State(@Nullable Object identity, long size, @Nullable Instant lastChange) {}

  private final List<String> patterns;
  private final Path workingFolder;
  private final Set<Object> excluded;
  private final Charset encoding;
  private final Clock clock;
  private final Reports reports;
  private final Map<Object, WatchedFile> watched = new HashMap<>();
  private final Map<Object, Long> lastSeen = new HashMap<>();
  private final Set<String> matchedPatterns = new HashSet<>();
  private final Set<String> unreadable = new HashSet<>();
  private final Queue<WatchedFile.Ended> justEnded = new ConcurrentLinkedQueue<>();
  private final Deque<ReadSoFar> ended = new ArrayDeque<>();
  private final Map<State, Long> unchangedSince = new HashMap<>();
  private List<Source> fresh = new ArrayList<>();
  private boolean first = true;
  private long nextLook = Long.MIN_VALUE;

  /**
   * @param excluded the identities of the files that the run writes
   */
  FolderWatch(
      List<String> patterns,
      Path workingFolder,
      Set<Object> excluded,
      Charset encoding,
      Clock clock,
      Reports reports) {
    this.patterns = patterns;
    this.workingFolder = workingFolder;
    this.excluded = excluded;
    this.encoding = encoding;
    this.clock = clock;
    this.reports = reports;
  }

  /** The files that have come since the last look, if it is time for another. */
  public List<Source> lookIfDue() {
    return clock.millis() >= nextLook ? look(false) : List.of();
  }

  /**
   * The files that have come since the last look. Throws a Failure if there are too many.
   *
   * @param last whether there will be no further look, so that nothing can be left to settle
   */
  public List<Source> look(boolean last) {
    long now = clock.millis();
    fresh = new ArrayList<>();
    takeEnded();
    Set<State> states = new HashSet<>();
    for (Source source : list()) {
      Object identity = source.identity();
      if (identity == null || !(source instanceof FileSource file)) {
        addUnreadable(source);
      } else if (watched.containsKey(identity)) {
        lastSeen.put(identity, now);
      } else if (file.size() > 0 && !excluded.contains(identity)) {
        State state = new State(identity, file.size(), file.lastChange());
        states.add(state);
        long since = unchangedSince.computeIfAbsent(state, unused -> now);
        consider(file, first || last || now - since >= SETTLE_MILLIS);
      }
    }
    if (last) {
      patterns.stream()
          .filter(pattern -> !matchedPatterns.contains(pattern))
          .forEach(pattern -> reports.of(NEVER_CAME).add(() -> pattern));
    }
    unchangedSince.keySet().retainAll(states);
    releaseGone(now);
    first = false;
    nextLook = now + Math.max(LOOK_MILLIS, REST_FACTOR * (clock.millis() - now));
    return fresh;
  }

  /** Whether a file is read as part of a folder. */
  public boolean watches(Source source) {
    return source.identity() != null && watched.containsKey(source.identity());
  }

  @Override
  public void close() {
    watched.values().forEach(WatchedFile::release);
  }

  private List<Source> list() {
    List<Source> all = new ArrayList<>();
    for (String pattern : patterns) {
      if (all.addAll(Listing.of(pattern, workingFolder))) {
        matchedPatterns.add(pattern);
      }
      if (all.size() > MOST_FILES) {
        throw new Failure(
            "cannot follow "
                + pattern
                + ": that is more than "
                + Words.number(MOST_FILES)
                + " files; give a glob that matches fewer");
      }
    }
    return all;
  }

  /** Takes a file that is not watched yet, unless it has to wait for a later look. */
  private void consider(FileSource found, boolean settled) {
    try {
      HeldFile file = HeldFile.open(found, encoding);
      if (first) {
        watch(file, 0);
        return;
      }
      LogName name = found.logName();
      byte[] head = file.head();
      if (!(settled || file.canGrow())
          || watched.values().stream().anyMatch(other -> other.mayHaveCopy(name, head))
          || !justEnded.isEmpty()) {
        file.close();
      } else {
        watch(file, bytesKnown(name, head));
      }
    } catch (NoSuchFileException movedMeanwhile) {
      // The next look finds it under its new name.
    } catch (IOException e) {
      addUnreadable(MemberSource.unreadable(found.name(), e));
    }
  }

  /** How much of a file has been read under another name. The closest match decides. */
  private long bytesKnown(LogName name, byte[] head) {
    return ended.stream()
        .filter(
            read -> head.length > 0 && read.isContinuedBy(head) && name.mayBeCopyOf(read.name()))
        .max(
            Comparator.comparingInt((ReadSoFar read) -> -Math.abs(read.head().length - head.length))
                .thenComparingLong(ReadSoFar::position))
        .map(ReadSoFar::position)
        .orElse(0L);
  }

  private void watch(HeldFile file, long bytesKnown) {
    WatchedFile source = new WatchedFile(file, first, bytesKnown, justEnded::add);
    Object identity = Objects.requireNonNull(file.found().identity());
    watched.put(identity, source);
    lastSeen.put(identity, clock.millis());
    fresh.add(source);
  }

  private void addUnreadable(Source source) {
    if (unreadable.add(Objects.toString(source.filename()))) {
      fresh.add(source);
    }
  }

  private void takeEnded() {
    for (WatchedFile.Ended end = justEnded.poll(); end != null; end = justEnded.poll()) {
      ended.add(end.progress());
      if (ended.size() > MOST_REMEMBERED) {
        ended.remove();
      }
      if (end.truncated() && !watchCopy(end) && end.unreadBytes() > 0) {
        reports.of(FollowedFile.TRUNCATED).add(end.file()::name);
      }
    }
  }

  /** Looks for the copy of a truncated file beside it, as a glob may not match the copy's name. */
  private boolean watchCopy(WatchedFile.Ended end) {
    ReadSoFar read = end.progress();
    List<FileSource> candidates =
        end.file().siblings().stream()
            .filter(file -> file.canReopen() && !watched.containsKey(file.identity()))
            .filter(file -> file.logName().mayBeCopyOf(read.name()))
            .sorted(
                Comparator.comparing((FileSource file) -> file.logName().isPacked())
                    .thenComparing(FileSource::lastChange, Comparator.reverseOrder()))
            .toList();
    for (FileSource candidate : candidates) {
      try {
        HeldFile file = HeldFile.open(candidate, encoding);
        byte[] head = file.head();
        if (head.length > 0 && read.isContinuedBy(head)) {
          watch(file, read.position());
          return true;
        }
        file.close();
      } catch (IOException movedMeanwhile) {
        // The copy may have been compressed by now, and then is among the later candidates.
      }
    }
    return false;
  }

  /** A file that a glob no longer matches is kept for as long as it stays in its folder. */
  private void releaseGone(long now) {
    for (Map.Entry<Object, WatchedFile> each : List.copyOf(watched.entrySet())) {
      Object identity = each.getKey();
      if (now - lastSeen.getOrDefault(identity, now) < GONE_MILLIS) {
        continue;
      }
      if (each.getValue().found().siblings().stream()
          .anyMatch(file -> identity.equals(file.identity()))) {
        lastSeen.put(identity, now);
      } else {
        each.getValue().release();
        // Its copies have to go on waiting until the last of it has been read.
        if (each.getValue().isRead()) {
          watched.remove(identity);
          lastSeen.remove(identity);
        }
      }
    }
  }
}
