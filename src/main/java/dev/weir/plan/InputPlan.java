package dev.weir.plan;

import dev.weir.event.EventSettings;
import dev.weir.framing.ReadSettings;
import java.nio.charset.Charset;
import java.util.List;

/**
 * What is read, and how.
 *
 * @param files {@code -} is standard input
 * @param merges whether the sources are merged by timestamp, if there turn out to be several
 * @param interleave whether a merge is certain, or was asked for by name
 * @param tail how many last lines of each file to start at, or -1 for all
 * @param timeout for how many milliseconds to wait for input, or -1 for as long as it takes
 * @param fastPaths false to take the plain path everywhere, which tests compare the others with
 * @param threads how many threads may work on blocks, the run's own among them
 */
public record InputPlan(
    List<String> files,
    ReadSettings reading,
    Charset encoding,
    EventSettings events,
    boolean merges,
    boolean interleave,
    boolean follow,
    long tail,
    long timeout,
    boolean fastPaths,
    int threads) {
  /** The same way of reading, for other files that are each read whole, one after another. */
  InputPlan forWholeFiles(List<String> others) {
    return new InputPlan(
        others, reading, encoding, events, false, false, false, -1, -1, fastPaths, threads);
  }
}
