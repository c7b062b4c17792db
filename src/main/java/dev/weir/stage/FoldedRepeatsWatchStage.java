package dev.weir.stage;

import dev.weir.aggregate.expression.AggregateList;
import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.script.syntax.Script;
import dev.weir.text.Words;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Stands ahead of a count that a check limits. rsyslog folds equal messages into one line that says
 * how often they came, which makes the count too low.
 */
public record FoldedRepeatsWatchStage(List<Script> tests) implements EventWatch {
  private static final TroubleKind FOLDED =
      new TroubleKind(
          t ->
              Words.count(t.count(), "line")
                  + " counted once, though syslog says \"message repeated\" "
                  + t.where()
                  + "; to count them all, write sum(Number(/message repeated (\\d+)/.exec(meta.line)?.[1] ?? 1))",
          TroubleKind.Consequence.SKIPS,
          TroubleKind.Consequence.MOOT_IF_FAILED);
  private static final Pattern REPEATED = Pattern.compile(" ?message repeated \\d++ times: \\[");

  /**
   * The watch for these aggregates, if they count lines that the command picks by their text.
   *
   * @param floors the results of which a check demands a least value, which a low count cannot pass
   *     wrongly
   */
  public static List<FoldedRepeatsWatchStage> before(
      AggregateList aggregates, List<Traits> stages, List<String> floors) {
    List<AggregateList.Input> counts = aggregates.counts(name -> !floors.contains(name));
    List<Script> tests =
        counts.stream().map(AggregateList.Input::argument).filter(Objects::nonNull).toList();
    boolean searches =
        stages.stream()
            .anyMatch(
                stage ->
                    stage.has(Trait.SEARCHES_TEXT)
                        || stage.scripts().stream()
                            .anyMatch(script -> !script.fieldUses(true).searches().isEmpty()));
    return searches && !counts.isEmpty() && tests.stream().allMatch(SecondRun::onlyGivesValue)
        ? List.of(new FoldedRepeatsWatchStage(tests))
        : List.of();
  }

  @Override
  public Shortcut shortcut(StageContext context) {
    return new Shortcut(null, Shortcut.NOTHING);
  }

  @Override
  public Consumer<Event> watcher(StageContext context) {
    List<SecondRun> runs = tests.stream().map(test -> new SecondRun(test, context)).toList();
    return event -> {
      if ("syslog".equals(event.format())
          && REPEATED.matcher(event.fields().get("message").toString()).lookingAt()
          && (runs.isEmpty() || runs.stream().anyMatch(run -> run.gives(true, event)))) {
        context.reports().of(FOLDED).add(event);
      }
    };
  }
}
