package dev.weir.stage;

import dev.weir.aggregate.expression.AggregateList;
import dev.weir.aggregate.expression.KeyPart;
import dev.weir.event.Event;
import dev.weir.event.Roles;
import dev.weir.script.syntax.Node;
import dev.weir.script.syntax.Script;
import dev.weir.text.Words;
import dev.weir.value.FieldPath;
import dev.weir.value.Value;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/**
 * Stands ahead of the last filter or {@code --unnest} where a check asks that each key has some
 * events. The run fails if that has left a key with no row at all, which the check then never sees.
 */
public final class DroppedKeyWatchStage implements EventWatch {
  /** This bounds the memory. Such a check is usually about a few pods or jobs. */
  private static final int MOST_KEYS = 10_000;

  private final KeyPart key;
  private final FieldPath field;

  /** The workers add to it, and the run's own thread takes out the keys that get a row. */
  private final Set<String> came = ConcurrentHashMap.newKeySet();

  private final boolean isFilter;

  private DroppedKeyWatchStage(KeyPart key, FieldPath field, boolean isFilter) {
    this.isFilter = isFilter;
    this.key = key;
    this.field = field;
  }

  /**
   * The watch for rows with these keys and checks, if they need one.
   *
   * @param filter the last one. If it tests the key itself, it drops other keys on purpose.
   * @param floors the results of which a check demands a least value
   */
  public static List<DroppedKeyWatchStage> of(
      List<KeyPart> keys,
      Traits filter,
      AggregateList aggregates,
      List<String> floors,
      List<Script> onRows,
      boolean hasSpans) {
    List<Node> tests =
        onRows.stream()
            .map(Script::result)
            .filter(test -> test != null && demandsCount(test, aggregates, floors))
            .toList();
    // With no spans, n > 0 is true of every row, so it must be meant for the keys with no row.
    boolean asksForRow = !hasSpans && tests.stream().anyMatch(LaterChecks::tellsNoneFromSome);
    boolean isFilter = filter.has(Trait.FILTERS);
    boolean asksForSome =
        (!isFilter || picksMessage(filter))
            && tests.stream()
                .anyMatch(test -> test.isOrdering() || LaterChecks.tellsNoneFromSome(test));
    FieldPath field = keys.size() == 1 ? keys.get(0).field() : null;
    return field != null
            && filter.fields().uses().stream().noneMatch(use -> use.toString().equals(field.text()))
            && (asksForRow || asksForSome)
        ? List.of(new DroppedKeyWatchStage(keys.get(0), field, isFilter))
        : List.of();
  }

  /** Another filter, as on the environment, may well be meant to leave out whole keys. */
  private static boolean picksMessage(Traits filter) {
    return filter.has(Trait.SEARCHES_TEXT)
        || filter.fields().uses().stream()
            .anyMatch(use -> Roles.COMMON.messageNames().contains(use.toString()));
  }

  /** Whether it compares a count of all events so that a 0 would fail. */
  private static boolean demandsCount(Node test, AggregateList aggregates, List<String> floors) {
    return test.isComparison()
        && floors.contains(test.child(0).text())
        && aggregates.isTotal(test.child(0).text())
        && aggregates.counts(test.child(0).text()::equals).stream()
            .anyMatch(count -> count.argument() == null);
  }

  @Override
  public Consumer<Event> watcher(StageContext context) {
    return event -> {
      Value value = event.get(field);
      if (!value.isAbsent() && came.size() < MOST_KEYS) {
        came.add(value.toString());
      }
    };
  }

  /** The stage for the rows that gives the verdict. */
  public WatchStage verdict() {
    return (context, next) ->
        new Stage(next) {
          @Override
          public void accept(Event row) {
            came.remove(row.fields().get(key.name()).toString());
            next.accept(row);
          }

          @Override
          public void end() {
            if (!came.isEmpty()) {
              context
                  .checks()
                  .failUnsound(
                      "%s left no event, and so no row to check, for %s of %s; %s, or first filter out the values that are not meant"
                          .formatted(
                              isFilter ? "the filter" : "--unnest",
                              came.size() < MOST_KEYS / 2
                                  ? Words.count(came.size(), "value")
                                  : "many values",
                              key.name(),
                              isFilter
                                  ? "write its test within the count, as in count(msg == \"done\")"
                                  : "check the array's length before it"));
            }
            next.end();
          }
        };
  }
}
