package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.script.syntax.Script;
import dev.weir.value.Fields;
import dev.weir.value.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * Stands ahead of a test of a comparison's rows for {@code more} or {@code less}. What rose from
 * nothing is called {@code new}, and what fell to nothing {@code gone}, so the run fails if the
 * test passes over such a row.
 */
public record WorseChangeWatchStage(Script script, boolean isAlarm, String sought, String worse)
    implements WatchStage {
  private static final String CHANGE = "change";

  /**
   * The watches for a stage.
   *
   * @param onRows all the scripts that see the rows, any of which may name the worse change
   */
  public static List<WorseChangeWatchStage> before(Traits stage, List<Script> onRows) {
    List<WorseChangeWatchStage> watches = new ArrayList<>();
    for (Script script : SecondRun.scriptsOf(stage)) {
      for (List<String> pair : List.of(List.of("more", "new"), List.of("less", "gone"))) {
        if (names(script, pair.get(0))
            && onRows.stream().noneMatch(other -> names(other, pair.get(1)))) {
          watches.add(
              new WorseChangeWatchStage(
                  script, !stage.has(Trait.ASSERTS), pair.get(0), pair.get(1)));
        }
      }
    }
    return watches;
  }

  private static boolean names(Script script, String change) {
    return script.body().contains(node -> node.literal().equals(new Text(change)));
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    SecondRun run = new SecondRun(script, context);
    return new Stage(next) {
      private boolean hasFailed;

      @Override
      public void accept(Event row) {
        if (!hasFailed && row.fields().get(CHANGE).equals(new Text(worse))) {
          Fields milder = row.fields().copy();
          milder.put(CHANGE, new Text(sought));
          hasFailed = run.givesOnlyFor(isAlarm, row.with(milder), row);
          if (hasFailed) {
            context
                .checks()
                .failUnsound(
                    "the test for the change \"%s\" passed over a row that is \"%s\" (%s); test for both"
                        .formatted(sought, worse, row.place()));
          }
        }
        next.accept(row);
      }
    };
  }
}
