package dev.weir.stage;

/**
 * Stands ahead of a stage that a check depends on, and fails the run at its end if that stage has
 * missed something. It changes no event, but must see them all on one thread.
 */
interface WatchStage extends StageSpec {
  @Override
  default Traits traits() {
    return Traits.of(Trait.KEEPS_STATE);
  }
}
