package dev.weir.exec;

import dev.weir.diagnostic.TroubleKind;
import dev.weir.stage.StageContext;
import dev.weir.time.Durations;

/**
 * {@code --timeout}. Once it is due the run waits for no more input, but still reads what is there.
 * A file has an end to read up to. A pipe has none, so it is read for as long as it keeps the run
 * busy, within a limit.
 */
final class Timeout {
  /** A pipe that has kept the run waiting for this long in all has given what it had. */
  private static final long MOST_WAITING = 200;

  private static final long MOST_DRAINING = 3 * Durations.SECOND;
  private static final long NOT_DUE = Long.MAX_VALUE;

  private static final TroubleKind CUT_OFF =
      new TroubleKind(t -> "a pipe still had input 3s after --timeout, and the rest was not read");

  private final long deadline;
  private final Sources sources;
  private final StageContext context;
  private long dueSince = NOT_DUE;
  private long waited;

  Timeout(long deadline, Sources sources, StageContext context) {
    this.deadline = deadline;
    this.sources = sources;
    this.context = context;
  }

  /** The run has just waited so long for input. */
  void noteWait(long millis) {
    if (dueSince != NOT_DUE) {
      waited += millis;
    }
  }

  void check(long now) {
    if (dueSince == NOT_DUE) {
      if (now >= deadline) {
        context.checks().noteTimeout();
      }
      if (now >= deadline || context.checks().areExpectationsMet()) {
        dueSince = now;
        sources.stopFollowing();
      }
    } else if (waited >= MOST_WAITING || now - dueSince >= MOST_DRAINING) {
      boolean wasBusy = waited < MOST_WAITING;
      boolean onlyWaitedForThis =
          context.checks().areExpectationsMet() && !context.checks().needEveryEvent();
      if (sources.stopPipes() && wasBusy && !onlyWaitedForThis) {
        context.reports().of(CUT_OFF).add(() -> "");
        context.reports().noteSkipped();
      }
      dueSince = now;
      waited = 0;
    }
  }
}
