package dev.weir.stage;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.diagnostic.Trouble;
import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.LineRun;
import dev.weir.script.runtime.LineTest;
import dev.weir.script.syntax.FieldUse;
import dev.weir.script.syntax.Script;
import dev.weir.text.Words;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.LineIndex;
import dev.weir.value.Num;
import dev.weir.value.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Stands ahead of an expression such as {@code status >= 500} that a check depends on. Load testers
 * and proxies give the status 0 to a request that got no response, which such a test takes for a
 * success. The event counts as skipped if the worst status would give another answer.
 */
public record NoResponseWatchStage(Script script, List<String> path) implements StageSpec {
  private static final TroubleKind NO_RESPONSE =
      new TroubleKind(
          t ->
              "%1$s had a %3$s of 0, as for no response, which the test of it takes for a success %2$s; judge it with a test such as %3$s == 0, or to leave it out, put --filter '%3$s != 0' first"
                  .formatted(Words.count(t.count(), "event"), t.where(), t.detail()),
          TroubleKind.Consequence.SKIPS);

  private static final Num ZERO = new Num(0);
  private static final Num WORST_STATUS = new Num(599);

  /**
   * The watches for the first of these stages. None is needed if any of them compares the status
   * with 0.
   */
  public static List<NoResponseWatchStage> before(List<Traits> stages) {
    List<NoResponseWatchStage> watches = new ArrayList<>();
    for (Script script : SecondRun.scriptsOf(stages.get(0))) {
      for (List<String> path : script.fieldUses(true).comparedWithErrorStatus()) {
        String name = FieldUse.spell(path).toLowerCase(Locale.ROOT);
        if ((name.endsWith("status") || name.endsWith("code")) && !testsZero(stages, path)) {
          watches.add(new NoResponseWatchStage(script, path));
        }
      }
    }
    return watches;
  }

  private static boolean testsZero(List<Traits> stages, List<String> path) {
    return stages.stream()
        .flatMap(stage -> stage.scripts().stream())
        .flatMap(script -> script.fieldUses(true).literalTests().stream())
        .anyMatch(test -> test.path().equals(path) && ZERO.equals(Numbers.numeric(test.literal())));
  }

  @Override
  public Traits traits() {
    return Traits.of();
  }

  @Override
  public Shortcut shortcut(StageContext context) {
    return new Shortcut(this::passes, Shortcut.NOTHING);
  }

  private LineTest.Answer passes(LineRun run, int line) {
    LineIndex lines = run.lines();
    int slot = lines.shape(line).slotOf(path.get(0));
    return lines.number(line, slot) > 0 || lines.value(line, slot) == MISSING
        ? LineTest.Answer.YES
        : LineTest.Answer.UNKNOWN;
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    Trouble noResponse = context.reports().of(NO_RESPONSE);
    FieldPath status = new FieldPath(String.join(".", path));
    SecondRun run = new SecondRun(script, context);
    return new Stage(next) {
      @Override
      public void accept(Event event) {
        if (ZERO.equals(Numbers.numeric(status.in(event.fields())))) {
          Fields failed = event.fields().copy();
          status.set(failed, WORST_STATUS);
          if (run.differs(event, failed)) {
            noResponse.add(event, status.text());
          }
        }
        next.accept(event);
      }
    };
  }
}
