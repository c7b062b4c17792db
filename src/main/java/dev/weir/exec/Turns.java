package dev.weir.exec;

import java.util.Arrays;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One block's place in the queue of its source. Some steps need the blocks in order, so at each of
 * those a block waits until the block before it has done that step.
 */
final class Turns {
  /** The steps that are done in order. */
  enum Step {
    READ,
    FRAME,
    SETTLE
  }

  private static final class Turn {
    final CountDownLatch over = new CountDownLatch(1);
    volatile boolean succeeded;
  }

  private final Turn[] own = new Turn[Step.values().length];
  private final Turn @Nullable [] earlier;

  Turns(@Nullable Turns previous) {
    earlier = previous == null ? null : previous.own;
    Arrays.setAll(own, step -> new Turn());
  }

  /** Throws if an earlier block has failed, whose failure then ends the run before this is seen. */
  @SuppressWarnings("EnumOrdinal") // Going through an EnumMap allocates, which leave() must not.
  <T> T take(Step step, Supplier<T> work) throws InterruptedException {
    if (earlier != null) {
      Turn before = earlier[step.ordinal()];
      before.over.await();
      if (!before.succeeded) {
        throw new CancellationException();
      }
    }
    T result = work.get();
    Turn turn = own[step.ordinal()];
    turn.succeeded = true;
    turn.over.countDown();
    return result;
  }

  /** Frees the next block from waiting. It works even when memory has run out. */
  void leave() {
    for (Turn turn : own) {
      turn.over.countDown();
    }
  }
}
