package dev.weir.pipeline;

import dev.weir.diagnostic.Reports;
import dev.weir.event.Event;
import dev.weir.input.Source;
import dev.weir.parse.InputTroubles;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** The events of all the sources: one source after another, or merged by timestamp. */
final class Feeds implements AutoCloseable {
  /** An event with no time stays behind the one before it, by sorting first. */
  private record Head(Event event, Instant time, int rank, Feed feed) implements Comparable<Head> {
    @Override
    public int compareTo(Head other) {
      int order = time.compareTo(other.time);
      return order == 0 ? Integer.compare(rank, other.rank) : order;
    }
  }

  private final InputPlan plan;
  private final Environment environment;
  private final Feed.Context context;
  private final Workers workers;
  private final Semaphore arrivals = new Semaphore(0);
  private final List<Source> sources = new ArrayList<>();
  private final Map<Feed, Integer> ranks = new HashMap<>();

  /** Each open feed either has its next event among the heads, or is waited for. */
  private final Queue<Head> heads = new PriorityQueue<>();

  private final List<Feed> awaited = new ArrayList<>();
  private int opened;
  private long batchesRead;
  private long bytesTaken;

  Feeds(Plan plan, Environment environment, Origins origins, Reports reports) {
    this.environment = environment;
    this.plan = plan.input();
    this.context =
        new Feed.Context(
            plan.input(),
            origins,
            new InputTroubles(reports, plan.redacts()),
            reports,
            this::countBatch);
    this.workers = new Workers(plan.input());
    for (String file : plan.input().files()) {
      sources.add(
          file.equals("-")
              ? environment.standardInput()
              : Source.file(file, environment.workingFolder()));
    }
  }

  /** The next event, or null if there is none yet or no more. */
  @Nullable Event poll() {
    return plan.interleave() ? pollMerged() : pollInTurn();
  }

  /** Waits until a source has something new, or for so long. */
  void await(long millis) {
    try {
      environment.await(arrivals, millis);
      arrivals.drainPermits();
    } catch (InterruptedException e) {
      throw Threads.interrupted();
    }
  }

  /** Tells the feeds that have nothing to give what time it is. */
  void idle(long now) {
    for (Feed feed : awaited) {
      feed.idle(now);
    }
  }

  boolean isFinished() {
    return ranks.isEmpty() && opened == sources.size();
  }

  /** Whether a source being read may keep the run waiting for as long as it likes. */
  boolean isStream() {
    boolean stream = false;
    for (Feed feed : ranks.keySet()) {
      stream |= feed.isStream();
    }
    return stream;
  }

  /** Rises whenever input is taken, whether or not that completes an event. */
  long batchesRead() {
    return batchesRead;
  }

  long bytesTaken() {
    return bytesTaken;
  }

  /** Whether any source may keep the run waiting. */
  boolean hasStream() {
    return plan.follow() || sources.stream().anyMatch(Source::isStream);
  }

  List<Source> sources() {
    return sources;
  }

  /** Reads no more, but still gives what has been begun. */
  void stop() {
    opened = sources.size();
    ranks.keySet().forEach(Feed::stop);
  }

  @Override
  public void close() {
    ranks.keySet().forEach(Feed::close);
    workers.close();
  }

  private @Nullable Event pollInTurn() {
    while (!isFinished()) {
      if (awaited.isEmpty()) {
        openNext();
      }
      Feed feed = awaited.get(0);
      Event event = feed.poll();
      if (event != null || !feed.isFinished()) {
        return event;
      }
      retire(awaited.remove(0));
    }
    return null;
  }

  private @Nullable Event pollMerged() {
    while (opened < sources.size()) {
      openNext();
    }
    boolean allPaused = true;
    for (int i = 0; i < awaited.size(); ) {
      Feed feed = awaited.get(i);
      Event event = feed.poll();
      if (event != null) {
        heads.add(
            new Head(
                event,
                Objects.requireNonNullElse(event.time(), Instant.MIN),
                ranks.getOrDefault(feed, 0),
                awaited.remove(i)));
      } else if (feed.isFinished()) {
        retire(awaited.remove(i));
      } else {
        allPaused &= feed.isPaused();
        i++;
      }
    }
    Head head = heads.peek();
    // A stream that has paused cannot hold up new events, but a replay of old ones waits for it.
    if (head == null
        || !(awaited.isEmpty() || (allPaused && (plan.follow() || !Intake.isOld(head.event))))) {
      return null;
    }
    awaited.add(heads.remove().feed);
    return head.event;
  }

  private void countBatch(long bytes) {
    batchesRead++;
    bytesTaken += bytes;
  }

  private void openNext() {
    Source source = sources.get(opened);
    Feed feed =
        new Feed(
            source, new ReadAhead(source, plan, workers, environment.clock(), arrivals), context);
    ranks.put(feed, opened++);
    awaited.add(feed);
  }

  private void retire(Feed feed) {
    ranks.remove(feed);
    feed.close();
  }
}
