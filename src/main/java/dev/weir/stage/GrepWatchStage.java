package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.text.TextPattern;
import org.jspecify.annotations.Nullable;

/**
 * Stands ahead of a {@code -g} that a check depends on. It fails the run if the pattern never
 * matched, though the text came in another letter case.
 *
 * @param relaxed the same pattern in any letter case
 */
record GrepWatchStage(String source, TextPattern pattern, TextPattern relaxed)
    implements StageSpec {
  @Override
  public Traits traits() {
    return Traits.of(Trait.KEEPS_STATE);
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    return new Stage(next) {
      private boolean hasMatched;
      private @Nullable String inAnotherCase;

      @Override
      public void accept(Event event) {
        if (!hasMatched && GrepStage.matches(relaxed, event)) {
          hasMatched = GrepStage.matches(pattern, event);
          inAnotherCase = inAnotherCase == null ? event.place() : inAnotherCase;
        }
        next.accept(event);
      }

      @Override
      public void end() {
        if (!hasMatched && inAnotherCase != null) {
          context
              .checks()
              .failUnsound(
                  "-g %s never matched, but the text came in another letter case (%s); give -i"
                      .formatted(source, inAnotherCase));
        }
        next.end();
      }
    };
  }
}
