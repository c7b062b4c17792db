package dev.weir.stage;

import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.script.syntax.FieldUses;
import dev.weir.script.syntax.LiteralTest;
import dev.weir.script.syntax.Purpose;
import dev.weir.script.syntax.Script;
import dev.weir.script.syntax.Search;
import dev.weir.text.Words;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.Text;
import dev.weir.value.Value;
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
 */
public record NearPathWatchStage(Script script, boolean alarm, LaterChecks later)
    implements EventWatch {
  private static final TroubleKind PASSED_OVER =
      new TroubleKind(
          t ->
              "%s that could fail a check had more in %s than the test allows for, such as a query or a last slash %s; compare %2$s.split(/\\/?[?;]|\\/$/)[0]"
                  .formatted(Words.count(t.count(), "request"), t.detail(), t.where()),
          TroubleKind.Consequence.SKIPS,
          TroubleKind.Consequence.MOOT_IF_FAILED);

  /** The watches for the first of these stages. */
  public static List<NearPathWatchStage> before(List<Traits> stages, List<Script> onRows) {
    Traits first = stages.get(0);

    return SecondRun.scriptsOf(first).stream()
        .filter(script -> script.purpose() == Purpose.FILTER && !testsOfPaths(script).isEmpty())
        .map(
            script ->
                new NearPathWatchStage(
                    script, !first.has(Trait.ASSERTS), LaterChecks.after(stages, onRows)))
        .toList();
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
    Predicate<Event> mayFail = later.mayFail(context, true);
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
}
