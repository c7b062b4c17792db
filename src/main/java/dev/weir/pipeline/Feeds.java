package dev.weir.pipeline;

import dev.weir.diagnostic.Reports;
import dev.weir.event.Event;
import dev.weir.input.Source;
import dev.weir.parse.InputTroubles;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** The events of all the sources, one source after another. */
final class Feeds implements AutoCloseable {
  private final InputPlan plan;
  private final Environment environment;
  private final Origins origins;
  private final InputTroubles troubles;
  private final Reports reports;
  private final Workers workers;
  private final Semaphore arrivals = new Semaphore(0);
  private final List<Source> sources = new ArrayList<>();
  private int opened;
  private @Nullable Feed current;
  private long batchesRead;

  Feeds(Plan plan, Environment environment, Origins origins, Reports reports) {
    this.plan = plan.input();
    this.environment = environment;
    this.origins = origins;
    this.troubles = new InputTroubles(reports, plan.redacts());
    this.reports = reports;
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
    while (!isFinished()) {
      Feed feed = current == null ? open(sources.get(opened++)) : current;
      current = feed;
      Event event = feed.poll();
      if (event != null || !feed.isFinished()) {
        return event;
      }
      feed.close();
      current = null;
    }
    return null;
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

  boolean isFinished() {
    return current == null && opened == sources.size();
  }

  /** Whether the source being read may keep the run waiting for as long as it likes. */
  boolean isStream() {
    return current != null && current.isStream();
  }

  /** Rises whenever input is taken, whether or not that completes an event. */
  long batchesRead() {
    return batchesRead;
  }

  long bytesRead() {
    return sources.stream().mapToLong(Source::bytesRead).sum();
  }

  void pause() {
    if (current != null) {
      current.pause();
    }
  }

  /** Reads no more, but still gives what has been begun. */
  void stop() {
    opened = sources.size();
    if (current != null) {
      current.stop();
    }
  }

  @Override
  public void close() {
    if (current != null) {
      current.close();
    }
    workers.close();
  }

  private Feed open(Source source) {
    ReadAhead readAhead =
        new ReadAhead(source, workers, workers.backlog(), environment.clock(), arrivals);
    return new Feed(
        source, origins.of(source), readAhead, plan, troubles, reports, () -> batchesRead++);
  }
}
