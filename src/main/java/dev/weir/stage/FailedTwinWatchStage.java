package dev.weir.stage;

import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.event.Level;
import dev.weir.script.syntax.LiteralTest;
import dev.weir.script.syntax.Script;
import dev.weir.text.Words;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.Num;
import dev.weir.value.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Stands ahead of a filter such as {@code msg == "request completed"} that a check depends on. An
 * event such as "request errored", or any error with an HTTP status, counts as skipped if it would
 * have failed a check.
 */
public record FailedTwinWatchStage(Script filter, FieldPath field, Text success, LaterChecks later)
    implements EventWatch {
  private static final TroubleKind PASSED_OVER =
      new TroubleKind(
          t ->
              "the filter dropped %s that could fail a check, since %s tells of a failure there %s; pick events by a field that both kinds have, or drop these with -v"
                  .formatted(Words.count(t.count(), "event"), t.detail(), t.where()),
          TroubleKind.Consequence.SKIPS,
          TroubleKind.Consequence.MOOT_IF_FAILED);
  private static final Pattern GOOD_END =
      Pattern.compile("(?i)(?<![^ _.-])(?:completed?|finished|done|succeeded|success|ok)$");

  /** The watches for the first of these stages. */
  public static List<FailedTwinWatchStage> before(List<Traits> stages, List<Script> onRows) {
    List<FailedTwinWatchStage> watches = new ArrayList<>();
    LaterChecks later = LaterChecks.after(stages, onRows);
    for (Script filter :
        later.stages().isEmpty() ? List.<Script>of() : SecondRun.scriptsOf(stages.get(0))) {
      for (LiteralTest test : filter.fieldUses(true).literalTests()) {
        if (test.literal() instanceof Text text && tellsOfSuccess(test.path(), text.value())) {
          watches.add(
              new FailedTwinWatchStage(
                  filter, new FieldPath(String.join(".", test.path())), text, later));
        }
      }
    }
    return watches;
  }

  /** A lone word counts only as a message: {@code state == "success"} drops failures on purpose. */
  private static boolean tellsOfSuccess(List<String> field, String text) {
    Matcher end = GOOD_END.matcher(text);
    return end.find() && (end.start() > 0 || field.equals(List.of("message")));
  }

  private static boolean isFailedRequest(Event event) {
    Level level = event.level();
    return level != null
        && level.compareTo(Level.ERROR) >= 0
        && Namesake.statusIn(event.fields()) instanceof Num;
  }

  private static boolean endsBadly(String text, String subject) {
    return text.startsWith(subject) && LiteralTest.isBadEnd(text.substring(subject.length()));
  }

  @Override
  public Consumer<Event> watcher(StageContext context) {
    SecondRun run = new SecondRun(filter, context);
    Predicate<Event> mayFail = later.mayFail(context, false);
    String subject = GOOD_END.matcher(success.value()).replaceFirst("");
    return event -> {
      if (event.get(field) instanceof Text text
          && (isFailedRequest(event) || endsBadly(text.value(), subject))
          && later.readFrom(event)) {
        Fields twin = event.fields().copy();
        field.set(twin, success);
        Event taken = event.with(twin);
        if (run.givesOnlyFor(true, taken, event) && mayFail.test(taken)) {
          context.reports().of(PASSED_OVER).add(event, field.text());
        }
      }
    };
  }
}
