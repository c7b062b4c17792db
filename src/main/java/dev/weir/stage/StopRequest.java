package dev.weir.stage;

import org.jspecify.annotations.Nullable;

/** How a stage, a script or a signal asks the run to wind down. */
public final class StopRequest {
  private volatile boolean stopped;
  private volatile int signalStatus;
  private boolean enough;
  private boolean keepsJudging;
  private int exitStatus;
  private boolean exited;

  private @Nullable StopRequest signalled;

  /** A request of its own, but for stopping when this one gets a signal. */
  public StopRequest forSignalsOnly() {
    StopRequest own = new StopRequest();
    own.signalled = this;
    return own;
  }

  /** Whether to read no more. What is open still closes. */
  public boolean isStopped() {
    return stopped || (signalled != null && signalled.wasSignalled());
  }

  /** Whether the output is complete, so that nothing held needs passing on. */
  public boolean hasEnough() {
    return enough && !keepsJudging;
  }

  public void declareEnough() {
    enough = true;
    stopped = true;
  }

  /** A script's {@code exit()}. The first status other than zero stands. */
  public void exit(int status) {
    exitStatus = exitStatus == 0 ? status : exitStatus;
    exited = true;
    stopped = true;
  }

  /** Whether the run has ended itself, so that events read ahead do not count. */
  public boolean isOver() {
    return enough || exited;
  }

  /** May be called from any thread. */
  public void signal(int status) {
    signalStatus = status;
    stopped = true;
  }

  public boolean wasSignalled() {
    return signalStatus != 0;
  }

  /** The exit status that was asked for, or zero. */
  public int status() {
    return signalStatus == 0 ? exitStatus : signalStatus;
  }

  /**
   * Makes stages and spans pass on what they hold even after the output is complete, so that checks
   * see it.
   */
  public void keepJudging() {
    keepsJudging = true;
  }

  /** Whether a script has called {@code exit()}. */
  public boolean hasExited() {
    return exited;
  }
}
