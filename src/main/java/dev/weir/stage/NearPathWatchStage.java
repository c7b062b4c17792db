package dev.weir.stage;

import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.event.Level;
import dev.weir.script.syntax.FieldUses;
import dev.weir.script.syntax.LiteralTest;
import dev.weir.script.syntax.Node;
import dev.weir.script.syntax.Purpose;
import dev.weir.script.syntax.Script;
import dev.weir.script.syntax.Search;
import dev.weir.text.Words;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.Num;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Stands ahead of a test such as {@code path == "/pay"} or {@code path.endsWith(".js")} that a
 * check depends on. A request for {@code /pay?id=1} or {@code /pay/} counts as skipped if it would
 * have failed a check, had the test taken it in.
 *
 * @param alarm the answer with which the script picks or fails an event
 * @param later the stages after a filter; none after a check
 * @param limit the greatest number with which a check on the rows compares a result
 */
public record NearPathWatchStage(Script script, boolean alarm, List<Traits> later, double limit)
    implements EventWatch {
  private static final TroubleKind PASSED_OVER =
      new TroubleKind(
          t ->
              "%s that could fail a check had more in its %s than the test allows for, such as a query or a last slash %s; compare %2$s.split(/\\/?[?;]|\\/$/)[0]"
                  .formatted(Words.count(t.count(), "request"), t.detail(), t.where()),
          TroubleKind.Consequence.SKIPS,
          TroubleKind.Consequence.MOOT_IF_FAILED);

  /** The watches for the first of these stages. */
  public static List<NearPathWatchStage> before(List<Traits> stages, List<Script> onRows) {
    Traits first = stages.get(0);
    List<Traits> later = first.has(Trait.FILTERS) ? stages.subList(1, stages.size()) : List.of();
    return SecondRun.scriptsOf(first).stream()
        .filter(script -> script.purpose() == Purpose.FILTER && !testsOfPaths(script).isEmpty())
        .map(
            script ->
                new NearPathWatchStage(script, !first.has(Trait.ASSERTS), later, limitIn(onRows)))
        .toList();
  }

  private static double limitIn(List<Script> scripts) {
    List<Node> nodes = new ArrayList<>();
    scripts.forEach(script -> script.body().walk(nodes::add));
    return nodes.stream()
        .filter(node -> node.isOrdering() && node.child(1).kind() == Node.Kind.LITERAL)
        .mapToDouble(
            node ->
                node.child(1).literal() instanceof Num number
                    ? number.value()
                    : Double.POSITIVE_INFINITY)
        .max()
        .orElse(Double.POSITIVE_INFINITY);
  }

  /** Whether the event would have made an aggregate of this argument worse. */
  private boolean weighs(Script argument, SecondRun run, Event event) {
    FieldPath field = argument.asField();
    if (field == null) {
      boolean isRefused =
          argument.fieldsRead().contains(List.of("status"))
              && event.fields().get("status") instanceof Num status
              && status.value() >= 400;
      return isRefused || (argument.body().isOrdering() && run.gives(true, event));
    }
    return event.get(field) instanceof Num number && number.value() > limit;
  }

  /** The fields that it compares with a path, or whose end it searches. */
  private static List<FieldPath> testsOfPaths(Script script) {
    FieldUses uses = script.fieldUses(true);
    return Stream.concat(
            uses.literalTests().stream().filter(LiteralTest::isOfUrlPath).map(LiteralTest::path),
            uses.searches().stream()
                .filter(
                    search ->
                        search.sought() instanceof Search.Regex regex
                            && regex.source().contains("$"))
                .map(Search::path))
        .map(path -> new FieldPath(String.join(".", path)))
        .distinct()
        .toList();
  }

  /** The path without what may follow it, or null if the value is no path or has nothing more. */
  private static @Nullable Text bare(Value value) {
    String path = value instanceof Text text && text.value().startsWith("/") ? text.value() : "";
    int end = 0;
    while (end < path.length() && path.charAt(end) != '?' && path.charAt(end) != ';') {
      end++;
    }
    end -= end > 1 && path.charAt(end - 1) == '/' ? 1 : 0;
    return end == path.length() ? null : new Text(path.substring(0, end));
  }

  @Override
  public Consumer<Event> watcher(StageContext context) {
    SecondRun run = new SecondRun(script, context);
    List<FieldPath> fields = testsOfPaths(script);
    Predicate<Event> mayFail = mayFailLater(context);
    return event -> {
      for (FieldPath field : fields) {
        Text bare = bare(field.in(event.fields()));
        if (bare != null) {
          Fields plain = event.fields().copy();
          field.set(plain, bare);
          Event taken = event.with(plain);
          if (run.givesOnlyFor(alarm, taken, event) && mayFail.test(taken)) {
            context.reports().of(PASSED_OVER).add(event, field.text());
          }
        }
      }
    };
  }

  /**
   * What an aggregate would make of one event cannot be tried, so there an error or an outlier
   * counts.
   */
  private Predicate<Event> mayFailLater(StageContext context) {
    if (later.isEmpty()) {
      return event -> true;
    }
    Predicate<Event> fails = event -> false;
    for (Traits stage : later) {
      for (Script judge : SecondRun.scriptsOf(stage)) {
        SecondRun run = new SecondRun(judge, context);
        if (stage.has(Trait.CHECKS)) {
          fails = fails.or(event -> run.gives(!stage.has(Trait.ASSERTS), event));
        } else if (judge.purpose() == Purpose.VALUE) {
          fails =
              fails.or(
                  event ->
                      event.level() == Level.ERROR
                          || event.level() == Level.FATAL
                          || weighs(judge, run, event));
        }
      }
    }
    return fails;
  }
}
