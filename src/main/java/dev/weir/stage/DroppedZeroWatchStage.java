package dev.weir.stage;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.script.runtime.LineTest;
import dev.weir.script.syntax.FieldUse;
import dev.weir.script.syntax.Node;
import dev.weir.script.syntax.Script;
import dev.weir.value.FieldPath;
import dev.weir.value.LineIndex;
import dev.weir.value.Num;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Stands ahead of a filter such as {@code processed}, which is meant to pick the events that have
 * the field but also drops a 0. Such an event counts as skipped if a later check would fail on it,
 * or an aggregate would count it.
 */
public record DroppedZeroWatchStage(Script filter, List<String> path, List<Judge> judges)
    implements EventWatch {
  /**
   * A later script that reads other fields, so that only an event can tell what its loss does.
   *
   * @param telling the answer that fails its check, or that is counted
   */
  record Judge(Script script, boolean telling) {}

  private static final TroubleKind DROPPED =
      new TroubleKind(
          t -> ZeroWatchStage.describe(t.detail(), ZeroWatchStage.Zero.MAY_FAIL, t.where()),
          TroubleKind.Consequence.SKIPS);

  /** A filter on a count of trouble, or on a flag, is meant to drop its 0. */
  private static final Pattern ZERO_MEANS_NONE =
      Pattern.compile(
          "(?i)err|fail|retr[yi]|exit|code|status|warn|drop|miss|lost|timeout|restart|reject|^(?:rc|is|has)(?![a-z])");

  /** The watches for the first of these stages. */
  public static List<DroppedZeroWatchStage> before(List<Traits> stages) {
    List<DroppedZeroWatchStage> watches = new ArrayList<>();
    for (Script filter : ZeroWatchStage.filtersOf(stages.get(0))) {
      for (List<String> path : ZeroWatchStage.testedForTruth(filter.result(), filter)) {
        List<Judge> judges = judgesOf(path, stages.subList(1, stages.size()));
        if (!judges.isEmpty()) {
          watches.add(new DroppedZeroWatchStage(filter, path, judges));
        }
      }
    }
    return watches;
  }

  private static List<Judge> judgesOf(List<String> path, List<Traits> later) {
    boolean meansPresence = !ZERO_MEANS_NONE.matcher(FieldUse.spell(path)).find();
    List<Judge> judges = new ArrayList<>();
    for (Traits stage : later) {
      for (Script script : SecondRun.scriptsOf(stage)) {
        List<Node> nodes = new ArrayList<>();
        script.body().walk(nodes::add);
        boolean mayTell =
            script.fieldsRead().contains(path)
                ? script.fieldsRead().size() > 1 && nodes.stream().anyMatch(Node::isOrdering)
                : meansPresence && !stage.has(Trait.FILTERS);
        if (mayTell && nodes.stream().noneMatch(node -> dividesBy(path, node, script))) {
          judges.add(new Judge(script, !stage.has(Trait.ASSERTS)));
        }
      }
    }
    return judges;
  }

  /** A filter on a divisor is meant to drop its 0. */
  private static boolean dividesBy(List<String> path, Node node, Script script) {
    return node.is(Node.Kind.BINARY, "/") && path.equals(script.analysis().pathOf(node.child(1)));
  }

  /** Where all the numbers are 0, nothing has happened that could be judged. */
  private static boolean hasAmount(Script script, Event event) {
    return script.fieldsRead().stream()
        .flatMap(field -> FieldUse.valuesAt(field, event.fields()).stream())
        .anyMatch(value -> value.isNumber() && value.isTruthy());
  }

  @Override
  public Shortcut shortcut(StageContext context) {
    return new Shortcut(
        (run, line) -> {
          LineIndex lines = run.lines();
          Value value = lines.value(line, lines.shape(line).slotOf(path.get(0)));
          return value instanceof Text || value == MISSING || (value.isNumber() && value.isTruthy())
              ? LineTest.Answer.YES
              : LineTest.Answer.UNKNOWN;
        },
        Shortcut.NOTHING);
  }

  @Override
  public Consumer<Event> watcher(StageContext context) {
    FieldPath field = new FieldPath(String.join(".", path));
    SecondRun filtering = new SecondRun(filter, context);
    List<Predicate<Event>> tests = new ArrayList<>();
    for (Judge judge : judges) {
      SecondRun run = new SecondRun(judge.script, context);
      tests.add(event -> hasAmount(judge.script, event) && run.gives(judge.telling, event));
    }
    return event -> {
      if (field.in(event.fields()) instanceof Num number
          && number.value() == 0
          && tests.stream().anyMatch(test -> test.test(event))
          && ZeroWatchStage.isDroppedForFalsy(path, filtering, event)) {
        context.reports().of(DROPPED).add(event, FieldUse.spell(path));
      }
    };
  }
}
