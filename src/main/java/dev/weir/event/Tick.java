package dev.weir.event;

/**
 * The passing of real time, which the pipeline hears of between events.
 *
 * @param now epoch milliseconds
 * @param waited how long the input has had nothing to read, in milliseconds
 * @param isStream whether the input is a pipe or a followed file
 * @param live whether the input is a stream whose events are about as new as the real clock
 */
public record Tick(long now, long waited, boolean isStream, boolean live) {
  private static final long PAUSE = 1000;

  public static boolean isPause(long waited) {
    return waited >= PAUSE;
  }

  public boolean isPaused() {
    return isPause(waited);
  }

  /** Whether the end of the input may be far off, so that nothing should wait for it. */
  public boolean isLiveOrPaused() {
    return live || isPaused();
  }
}
