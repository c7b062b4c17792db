package dev.weir.stage;

import dev.weir.check.Check;
import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.script.syntax.Script;
import dev.weir.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Stands ahead of a longer script, and does for one of its conditions what {@link CheckSlips} does
 * within a check.
 */
public record SlipWatchStage(Script condition, CheckSlips slips) implements EventWatch {
  private static final TroubleKind SLIP =
      new TroubleKind(
          t ->
              "a condition passed over "
                  + Words.count(t.count(), "event")
                  + " "
                  + t.where()
                  + ": "
                  + t.detail(),
          TroubleKind.Consequence.SKIPS,
          TroubleKind.Consequence.MOOT_IF_FAILED);

  /**
   * The watches for a stage. An {@code if} may well be meant for an empty value, so its test is
   * watched only for a ratio of 0 / 0.
   */
  public static List<SlipWatchStage> before(Traits stage) {
    List<SlipWatchStage> watches = new ArrayList<>();
    for (Script script : stage.scripts()) {
      for (Script condition : script.conditions().all()) {
        CheckSlips slips = new CheckSlips(condition, Check.Kind.FORBID);
        if (SecondRun.onlyGivesValue(condition)
            && (script.conditions().isOfAssertion(condition)
                ? slips.mayFindAny()
                : slips.hasRatio())) {
          watches.add(new SlipWatchStage(condition, slips));
        }
      }
    }
    return watches;
  }

  @Override
  public Consumer<Event> watcher(StageContext context) {
    SecondRun run = new SecondRun(condition, context);
    return event -> {
      String slip = slips.in(event);
      if (slip != null && run.gives(false, event)) {
        context.reports().of(SLIP).add(event, slip);
      }
    };
  }
}
