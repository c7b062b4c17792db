package dev.weir.exec;

import dev.weir.event.BatchItem;
import dev.weir.event.Origin;
import dev.weir.framing.ReadSettings;
import dev.weir.plan.InputPlan;
import dev.weir.plan.Plan;
import dev.weir.source.FileTail;
import dev.weir.source.FolderWatch;
import dev.weir.source.Listing;
import dev.weir.source.OpenFiles;
import dev.weir.source.Source;
import dev.weir.source.SourceFinder;
import dev.weir.source.SourceReader;
import dev.weir.stage.StageContext;
import dev.weir.system.Environment;
import dev.weir.system.Threads;
import dev.weir.text.Words;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Opens the sources of a run, and keeps count of what is read from them. */
final class Sources implements AutoCloseable {
  private static final int SMALL_BLOCK_BYTES = 256 << 10;
  private static final int TINY_BLOCK_BYTES = 64 << 10;
  private static final int LONGEST_LIST = 200;
  private static final int LINES_BEFORE_TAIL = 10_000;

  private final Plan plan;
  private final Environment environment;
  private final Workers workers;
  private final StageContexts contexts;
  private final StageContext context;
  private final OpenFiles files;
  private final @Nullable FolderWatch watch;
  private final boolean hasStream;
  private final long totalBytes;
  private List<Source> found = new ArrayList<>();
  private final Set<SourceEvents> open = new LinkedHashSet<>();
  private final Semaphore arrivals = new Semaphore(0);
  private boolean follows = true;
  private int openStreams;
  private long batchesTaken;
  private long bytesTaken;

  Sources(
      Plan plan,
      Environment environment,
      Workers workers,
      StageContexts contexts,
      StageContext context) {
    this.plan = plan;
    this.environment = environment;
    this.workers = workers;
    this.contexts = contexts;
    this.context = context;
    this.files =
        new OpenFiles(
            environment.temporaryFolder(),
            // Such a run keeps much data with each event, which the garbage collector must copy
            // for as long as the event's block waits for its turn.
            plan.remembersValues()
                ? TINY_BLOCK_BYTES
                : Math.max(environment.sortBytes() / workers.backlog(), SMALL_BLOCK_BYTES));
    InputPlan input = plan.input();
    SourceFinder finder = newFinder();
    List<String> named = new ArrayList<>();
    List<String> followed = new ArrayList<>();
    for (String file : input.files()) {
      boolean isWatched =
          input.follow() && Listing.standsForMany(file, environment.workingFolder());
      (isWatched ? followed : named).add(file);
    }
    this.watch =
        followed.isEmpty() ? null : finder.watch(followed, input.encoding(), environment.clock());
    found.addAll(finder.find(named));
    if (watch != null) {
      List<Source> watched = watch.look(false);
      found.removeIf(watch::watches);
      found.addAll(watched);
    }
    this.hasStream = watch != null || found.stream().anyMatch(this::isStream);
    this.totalBytes = found.stream().mapToLong(Source::size).sum();
    if (context.settings().hasChecks() && totalBytes > 0) {
      pointOutEmptyFiles();
    }
  }

  /**
   * An empty file may mean that a service never started. It fails nothing, since an empty log of
   * errors is healthy.
   */
  private void pointOutEmptyFiles() {
    List<String> empty =
        found.stream()
            .filter(
                source ->
                    source.isNamed()
                        && source.canReopen()
                        && !isStream(source)
                        && source.size() == 0)
            .map(Source::filename)
            .toList();
    if (!empty.isEmpty()) {
      context
          .reports()
          .say(
              Words.abridge(String.join(", ", empty), LONGEST_LIST)
                  + " had nothing to check; where a file must have events, --expect its meta.filename");
    }
  }

  /** The sources that have been found since the last call. */
  List<Source> takeFound() {
    if (watch != null && follows) {
      found.addAll(watch.lookIfDue());
    }
    List<Source> taken = found;
    found = new ArrayList<>();
    return taken;
  }

  /** Whether {@link #takeFound} may yet give more. */
  boolean mayFindMore() {
    return isWatching() || !found.isEmpty();
  }

  /**
   * @param index where it stands among the inputs
   */
  SourceEvents open(Source source, int index) {
    OpenFiles.Slot slot = files.acquire();
    SourceEvents events =
        start(
            source,
            index,
            slot,
            slot.keepsOpen() ? workers.backlog() : 0,
            // The values to hide in one member may stand in the next.
            plan.input().merges() || workers.hasPreviews()
                ? SourceReader.Members.TOGETHER
                : SourceReader.Members.IN_TURN,
            context,
            this::countBatch);
    open.add(events);
    if (!follows) {
      events.stopFollowing();
    }
    openStreams += events.isStream() ? 1 : 0;
    return events;
  }

  void retire(SourceEvents events) {
    open.remove(events);
    openStreams -= events.isStream() ? 1 : 0;
    events.close();
  }

  /** Whether a source can be looked at, closed, and read from its start later. */
  boolean canWait(Source source) {
    return source.canReopen() && !isStream(source);
  }

  /** The time of a file's first event, or {@link Instant#MIN} if that has none. */
  Instant firstTime(Source source) {
    Instant time = glanceAt(source) instanceof BatchItem.Kept first ? first.event().time() : null;
    return Objects.requireNonNullElse(time, Instant.MIN);
  }

  /** Learns the values to hide from the start of a file, in a run that cannot hold events back. */
  void preview(Source source) {
    if (workers.hasPreviews() && canWait(source)) {
      glanceAt(source);
    }
  }

  /** Reads a file up to its first item, and reports nothing of it. */
  private @Nullable BatchItem glanceAt(Source source) {
    StageContext muted = contexts.muted(context.scripting().interpreter());
    try (SourceEvents events =
        start(
            source.forGlance(),
            0,
            files.forGlance(),
            0,
            SourceReader.Members.NONE,
            muted,
            bytes -> {})) {
      return events.poll();
    }
  }

  /** Waits until a stream has something new, or for so long. */
  void await(long millis) {
    Threads.rethrowIfAnyDied();
    try {
      environment.await(arrivals, millis);
      arrivals.drainPermits();
    } catch (InterruptedException e) {
      throw Threads.interrupted();
    }
  }

  /** Whether a source that is being read may keep the run waiting for as long as it likes. */
  boolean isReadingStream() {
    return openStreams > 0 || isWatching();
  }

  /** Whether any source may keep the run waiting. */
  boolean hasStream() {
    return hasStream;
  }

  /** Rises whenever input is taken, whether or not that completes an event. */
  long batchesTaken() {
    return batchesTaken;
  }

  long bytesTaken() {
    return bytesTaken;
  }

  /** The size of all the files. */
  long totalBytes() {
    return totalBytes;
  }

  /** Stops the sources that are open. */
  void stop() {
    open.forEach(SourceEvents::stop);
    open.forEach(SourceEvents::awaitStop);
  }

  /** Has followed files end once all that they hold has been read. */
  void stopFollowing() {
    if (watch != null && follows) {
      found.addAll(watch.look(true));
    }
    follows = false;
    open.forEach(SourceEvents::stopFollowing);
  }

  /** Stops the pipes that are open, and gives whether there were any. */
  boolean stopPipes() {
    List<SourceEvents> pipes = open.stream().filter(SourceEvents::isOpenPipe).toList();
    pipes.forEach(SourceEvents::stop);
    pipes.forEach(SourceEvents::awaitStop);
    return !pipes.isEmpty();
  }

  @Override
  public void close() {
    open.forEach(SourceEvents::close);
    if (watch != null) {
      watch.close();
    }
    files.close();
  }

  private SourceFinder newFinder() {
    Path output = environment.standardOutputDevice();
    List<Path> alsoWritten = new ArrayList<>(plan.checks().junit());
    if (output != null) {
      alsoWritten.add(output.resolveSibling("stderr"));
    }

    return new SourceFinder(
        environment.workingFolder(),
        environment.standardInput(),
        output,
        alsoWritten,
        context.reports());
  }

  private boolean isWatching() {
    return watch != null && follows;
  }

  private SourceEvents start(
      Source source,
      int index,
      OpenFiles.Slot slot,
      int backlog,
      SourceReader.Members members,
      StageContext reporting,
      LongConsumer onRead) {
    InputPlan input = plan.input();
    ReadSettings reading = input.reading().forFile(source.filename());
    boolean stream = isStream(source);
    // The year that a file begins in says nothing of its last lines unless all of it is read.
    boolean needsStart = input.events().times().parser().settings().year() != null;
    SourceReader.Settings settings =
        new SourceReader.Settings(
            input.encoding(),
            input.follow(),
            input.tail(),
            plan.remembersValues() ? LINES_BEFORE_TAIL : 0,
            reading::canStartAnywhere,
            needsStart,
            members,
            environment.clock());
    BlockWork work =
        new BlockWork(plan, reading, workers, start -> origin(source, index, start), stream);
    BlockQueue blocks =
        new BlockQueue(
            aside -> new SourceReader(source, settings, slot, aside),
            work,
            workers,
            backlog,
            stream,
            arrivals);
    return new SourceEvents(source, blocks, slot, stream, reading.format(), reporting, onRead);
  }

  private Origin origin(Source source, int index, FileTail start) {
    Instant lastChange = isFollowed(source) ? null : source.lastChange();
    return new Origin(
        source.filename(),
        index,
        start::linesBefore,
        plan.input().events(),
        lastChange == null ? environment.clock()::instant : () -> lastChange);
  }

  private boolean isStream(Source source) {
    return source.isStream() || isFollowed(source);
  }

  private boolean isFollowed(Source source) {
    return plan.input().follow() && source.canBeFollowed();
  }

  private void countBatch(long bytes) {
    batchesTaken++;
    bytesTaken += bytes;
  }
}
