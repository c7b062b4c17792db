package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.script.syntax.Script;
import java.util.List;
import java.util.function.Consumer;

/**
 * Stands ahead of the filters, and counts the events for which {@code --compare} is true. That is
 * the measure for what the filters keep of each side.
 */
public record SideCountStage(Script condition) implements EventWatch {
  /** The stage for this condition, if it can run a second time. */
  public static List<SideCountStage> of(Script condition) {
    return SecondRun.onlyGivesValue(condition) ? List.of(new SideCountStage(condition)) : List.of();
  }

  @Override
  public Consumer<Event> watcher(StageContext context) {
    SecondRun run = new SecondRun(condition, context);
    return event -> {
      if (run.isTrueOf(event)) {
        context.counts().countOwnSide();
      }
    };
  }
}
