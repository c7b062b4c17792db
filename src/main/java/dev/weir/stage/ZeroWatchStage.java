package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.script.syntax.FieldUse;
import dev.weir.script.syntax.Node;
import dev.weir.script.syntax.Script;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.Num;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Stands ahead of a filter such as {@code status} or {@code method == "GET" && status} that a check
 * depends on. The filter is meant to pick the events that have the field, but it also drops a 0.
 * That fails the run where 0 matters: under a lower limit, where it must equal another field, as an
 * id, or among HTTP statuses, where it means no response. So does a NaN.
 */
public record ZeroWatchStage(Script filter, List<String> path, Zero zero) implements WatchStage {
  /** What a 0 in the field is. */
  enum Zero {
    MAY_FAIL("which a check could fail on"),
    ID("though that is an id like any other"),
    NO_RESPONSE("as for a request with no response"),
    HARMLESS("");

    private final String why;

    Zero(String why) {
      this.why = why;
    }
  }

  /** The things that are numbered from 0. */
  private static final Pattern ID_NAME =
      Pattern.compile(
          "(?:^|.*[._])(?i:id|index|partition|shard|worker|replica|rank|node|gpu|epoch|step)|.*[a-z]Id");

  /** It is truthy, but as small as 0 in any comparison with a limit other than 0. */
  private static final Num NEAR_ZERO = new Num(-Double.MIN_VALUE);

  private static final int LOWEST_STATUS = 100;
  private static final int HIGHEST_STATUS = 599;

  /** The watches for the first of these stages. */
  public static List<ZeroWatchStage> before(List<Traits> stages) {
    List<ZeroWatchStage> watches = new ArrayList<>();
    for (Script filter : filtersOf(stages.get(0))) {
      for (List<String> path : testedForTruth(filter.result(), filter)) {
        Zero zero = zeroOf(path, stages);
        if (zero != Zero.HARMLESS || isUsedAs(FieldUse.Kind.NUMBER, path, stages)) {
          watches.add(new ZeroWatchStage(filter, path, zero));
        }
      }
    }
    return watches;
  }

  static List<Script> filtersOf(Traits stage) {
    return stage.has(Trait.FILTERS) ? SecondRun.scriptsOf(stage) : List.of();
  }

  static List<List<String>> testedForTruth(@Nullable Node test, Script filter) {
    if (test != null && test.is(Node.Kind.BINARY, "&&")) {
      return test.children().stream()
          .flatMap(part -> testedForTruth(part, filter).stream())
          .toList();
    }
    List<String> path = test == null ? null : filter.analysis().pathOf(test);
    return path == null ? List.of() : List.of(path);
  }

  /** Whether the filter would keep the event, were this field not 0 or NaN. */
  static boolean isDroppedForFalsy(List<String> path, SecondRun filtering, Event event) {
    Fields other = event.fields().copy();
    new FieldPath(String.join(".", path)).set(other, NEAR_ZERO);
    return filtering.differs(event, other);
  }

  private static Zero zeroOf(List<String> field, List<Traits> later) {
    String name = String.join(".", field).toLowerCase(Locale.ROOT);
    if (later.stream().anyMatch(stage -> stage.fields().floors().contains(field))) {
      return Zero.MAY_FAIL;
    }
    if (name.endsWith("status") || name.endsWith("code")) {
      return Zero.NO_RESPONSE;
    }
    return ID_NAME.matcher(String.join(".", field)).matches()
            || isUsedAs(FieldUse.Kind.OPTION, field, later)
        ? Zero.ID
        : Zero.HARMLESS;
  }

  private static boolean isUsedAs(FieldUse.Kind kind, List<String> field, List<Traits> later) {
    return later.stream()
        .flatMap(stage -> stage.fields().uses().stream())
        .anyMatch(other -> other.kind() == kind && other.path().equals(field));
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    SecondRun filtering = new SecondRun(filter, context);
    return new Stage(next) {

      private @Nullable String firstZero;
      private @Nullable String firstNan;

      /** Among exit codes, 0 is a success that the filter is meant to drop. */
      private boolean hasHttpStatus;

      @Override
      public void accept(Event event) {
        for (Value value : FieldUse.valuesAt(path, event.fields())) {
          if (value instanceof Num number) {
            hasHttpStatus |= number.value() >= LOWEST_STATUS && number.value() <= HIGHEST_STATUS;
            if (number.value() == 0) {
              firstZero = firstZero == null ? placeIfDropped(event) : firstZero;
            } else if (!number.isTruthy()) {
              firstNan = firstNan == null ? placeIfDropped(event) : firstNan;
            }
          }
        }
        next.accept(event);
      }

      private @Nullable String placeIfDropped(Event event) {
        return isDroppedForFalsy(path, filtering, event) ? event.place() : null;
      }

      @Override
      public void end() {
        if (firstZero != null
            && zero != Zero.HARMLESS
            && (zero != Zero.NO_RESPONSE || hasHttpStatus)) {
          context.checks().failUnsound(describe(FieldUse.spell(path), zero, "(" + firstZero + ")"));
        }
        if (firstNan != null) {
          context
              .checks()
              .failUnsound(
                  "--filter %1$s dropped an event whose %1$s is NaN (%2$s); filter by %1$s != null to keep those"
                      .formatted(FieldUse.spell(path), firstNan));
        }
        next.end();
      }
    };
  }

  static String describe(String field, Zero meaning, String where) {
    return "--filter %1$s dropped an event whose %1$s is 0, %2$s %3$s; filter by %1$s >= 0 to keep those, or %1$s > 0 to drop them"
        .formatted(field, meaning.why, where);
  }
}
