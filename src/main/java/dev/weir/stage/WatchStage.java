package dev.weir.stage;

import dev.weir.check.Checks;
import dev.weir.event.Event;
import java.util.function.Consumer;

/**
 * Stands ahead of a stage that a check depends on, and fails the run at its end if that stage has
 * missed something. It changes no event, but must see them all on one thread.
 */
interface WatchStage extends StageSpec {
  /** One that only gives a verdict once all has passed. */
  static WatchStage atEnd(Consumer<Checks> verdict) {
    return (context, next) ->
        new Stage(next) {
          @Override
          public void accept(Event event) {
            next.accept(event);
          }

          @Override
          public void end() {
            verdict.accept(context.checks());
            next.end();
          }
        };
  }

  @Override
  default Traits traits() {
    return Traits.of(Trait.KEEPS_STATE);
  }
}
