package dev.weir.stage;

import dev.weir.aggregate.expression.AggregateList;
import dev.weir.check.Check;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.script.syntax.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Stands ahead of a filter or a count of which a check only demands that it finds some events. It
 * fails the run if all that it found were {@link Negations} of the text that it searches for.
 *
 * @param finder makes the test that an event must pass to be found
 */
public record NegationWatchStage(
    Negations negations, Function<StageContext, Predicate<Event>> finder) implements WatchStage {
  /** The watches for a stage, if it is a filter. */
  public static List<NegationWatchStage> before(StageSpec stage) {
    if (stage instanceof GrepStage grep) {
      Negations negations = grep.negations();
      return negations == null
          ? List.of()
          : List.of(new NegationWatchStage(negations, context -> grep::keeps));
    }
    return stage.traits().has(Trait.FILTERS) && !stage.traits().has(Trait.EDITS_FIELDS)
        ? of(stage.traits().scripts().stream())
        : List.of();
  }

  /** The watches for the counts in the results that have these names. */
  public static List<NegationWatchStage> before(AggregateList aggregates, List<String> results) {
    return of(
        aggregates.counts(results::contains).stream()
            .map(AggregateList.Input::argument)
            .filter(Objects::nonNull));
  }

  private static List<NegationWatchStage> of(Stream<Script> tests) {
    List<NegationWatchStage> watches = new ArrayList<>();
    tests.forEach(
        test -> {
          Negations negations = Negations.in(test);
          if (negations != null) {
            watches.add(
                new NegationWatchStage(
                    negations, context -> new SecondRun(test, context)::isTrueOf));
          }
        });
    return watches;
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    Predicate<Event> finds = finder.apply(context);
    return new Stage(next) {
      private boolean hasFound;
      private @Nullable String firstNegation;

      @Override
      public void accept(Event event) {
        if (!hasFound && finds.test(event)) {
          hasFound = !negations.areAllThatMatched(event, finds);
          firstNegation = firstNegation == null ? event.place() : firstNegation;
        }
        next.accept(event);
      }

      @Override
      public void end() {
        if (!hasFound && firstNegation != null) {
          context
              .checks()
              .failUnsound(
                  "a search must find some event, but " + Check.describeNegation(firstNegation));
        }
        next.end();
      }
    };
  }
}
