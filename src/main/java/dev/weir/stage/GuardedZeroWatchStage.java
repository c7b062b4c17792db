package dev.weir.stage;

import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.script.syntax.FieldUses;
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

/**
 * Stands ahead of a condition such as {@code rows && rows < 5}. Its first part is meant to allow
 * for a missing field, but also keeps a 0 from the limit that it would fail.
 *
 * @param alarm the answer with which the condition picks or fails an event
 */
public record GuardedZeroWatchStage(Script condition, FieldPath field, boolean alarm)
    implements EventWatch {
  private static final TroubleKind PASSED_OVER =
      new TroubleKind(
          t ->
              "%1$s had 0 in %2$s, which a test of its truth kept from the limit %3$s; test %2$s != null to judge those, or %2$s > 0 to pass over them"
                  .formatted(Words.count(t.count(), "event"), t.detail(), t.where()),
          TroubleKind.Consequence.SKIPS,
          TroubleKind.Consequence.MOOT_IF_FAILED);

  /** JavaScript compares this text as the number 0, but takes it for true. */
  private static final Text TRUE_ZERO = new Text("0");

  /**
   * The watches for a stage's checks. {@link ZeroWatchStage} sees to filters, and a count or a
   * branch may well leave a 0 out on purpose.
   */
  public static List<GuardedZeroWatchStage> before(Traits stage) {
    List<GuardedZeroWatchStage> watches = new ArrayList<>();
    for (Script script : SecondRun.scriptsOf(stage)) {
      if (!isCheck(script, stage)) {
        continue;
      }
      FieldUses uses = script.fieldUses(true);
      uses.literalTests().stream()
          .filter(
              test -> test.kind() == LiteralTest.Kind.TRUTH && uses.ordered().contains(test.path()))
          .map(test -> new FieldPath(String.join(".", test.path())))
          .distinct()
          .forEach(
              field ->
                  watches.add(new GuardedZeroWatchStage(script, field, !stage.has(Trait.ASSERTS))));
    }
    return watches;
  }

  private static boolean isCheck(Script condition, Traits stage) {
    return stage.has(Trait.CHECKS)
        && stage.scripts().stream()
            .anyMatch(
                own -> own.purpose().givesValue() || own.conditions().isOfAssertion(condition));
  }

  @Override
  public Consumer<Event> watcher(StageContext context) {
    SecondRun run = new SecondRun(condition, context);
    return event -> {
      if (field.in(event.fields()) instanceof Num number && number.value() == 0) {
        Fields other = event.fields().copy();
        field.set(other, TRUE_ZERO);
        if (run.givesOnlyFor(alarm, event.with(other), event)) {
          context.reports().of(PASSED_OVER).add(event, field.text());
        }
      }
    };
  }
}
