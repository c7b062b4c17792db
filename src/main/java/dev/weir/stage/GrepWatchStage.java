package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.option.Option;
import dev.weir.script.syntax.Search.Regex;
import dev.weir.text.TextPattern;
import org.jspecify.annotations.Nullable;

/**
 * Stands ahead of a {@code -g} that a check depends on. It fails the run if the pattern never
 * matched, though the text came in another letter case.
 */
record GrepWatchStage(Option option, TextPattern pattern) implements WatchStage {
  @Override
  public EventSink open(StageContext context, EventSink next) {
    Regex anyCase = new Regex(option.value(), false).inAnyCase();
    TextPattern relaxed =
        option.pattern(
            anyCase.source(),
            anyCase.ignoresCase() ? TextPattern::byLineIgnoringCase : TextPattern::byLine);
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
                      .formatted(option.value(), inAnotherCase));
        }
        next.end();
      }
    };
  }
}
