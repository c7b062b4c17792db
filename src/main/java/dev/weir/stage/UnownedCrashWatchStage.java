package dev.weir.stage;

import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.event.Level;
import dev.weir.script.runtime.LineTest;
import dev.weir.script.syntax.LiteralTest;
import dev.weir.script.syntax.Purpose;
import dev.weir.script.syntax.Script;
import dev.weir.text.TextPattern;
import dev.weir.value.Fields;
import dev.weir.value.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Stands ahead of a test such as {@code track == "canary"} in a run whose checks ask for errors. A
 * crash is plain text with no such field, so nothing shows whether the test means it. It counts as
 * skipped if the field's value would change the answer.
 *
 * @param isAlarm the answer with which the script picks or fails an event
 * @param excuses the patterns of {@code -v}, any of which may allow such a crash
 */
public record UnownedCrashWatchStage(Script script, boolean isAlarm, List<TextPattern> excuses)
    implements EventWatch {
  private static final TroubleKind UNOWNED =
      new TroubleKind(
          t ->
              "a crash or an error in plain text %s has no %s, so the test of that field passes it over; look at it, and if it is expected, drop it with -v"
                  .formatted(t.where(), t.detail()),
          TroubleKind.Consequence.SKIPS,
          TroubleKind.Consequence.MOOT_IF_FAILED);

  private static final Set<String> TEXT_FORMATS = Set.of("app", "nest", "uvicorn", "nginx-error");

  /** The fields that say which program or deployment wrote an event. */
  private static final Pattern OWNER =
      Pattern.compile(
          "(?i)(?:proxy_upstream|service|app|application|component|container|pod|host|instance|node|worker|job|deployment|release|track|version|env|environment|namespace|region|cluster)_?(?:name)?");

  /** The watches for a stage. */
  public static List<UnownedCrashWatchStage> before(Traits stage, List<TextPattern> excuses) {
    return SecondRun.scriptsOf(stage).stream()
        .filter(script -> script.purpose() == Purpose.FILTER && !ownersIn(script).isEmpty())
        .map(script -> new UnownedCrashWatchStage(script, !stage.has(Trait.ASSERTS), excuses))
        .toList();
  }

  /** Its comparisons of such a field with text. */
  private static List<LiteralTest> ownersIn(Script script) {
    return script.fieldUses(true).literalTests().stream()
        .filter(test -> test.literal() instanceof Text)
        .filter(test -> OWNER.matcher(test.path().get(0)).matches())
        .toList();
  }

  /** A server's own error, such as uvicorn's, has a level but none of the application's fields. */
  private static boolean isFreeText(Event event) {
    return event.isPlainText()
        || event.isCrash()
        || TEXT_FORMATS.contains(String.valueOf(event.format()));
  }

  /** Plain text never takes a shortcut, but a line of the app format may. */
  @Override
  public Shortcut shortcut(StageContext context) {
    return new Shortcut(
        (run, line) ->
            run.lines().isJson() || run.namedLevel(line) == Level.INFO
                ? LineTest.Answer.YES
                : LineTest.Answer.UNKNOWN,
        Shortcut.NOTHING);
  }

  @Override
  public Consumer<Event> watcher(StageContext context) {
    SecondRun run = new SecondRun(script, context);
    List<LiteralTest> owners = ownersIn(script);
    return event -> {
      Level level = isFreeText(event) ? event.level() : null;
      if (level == null
          || level.compareTo(Level.ERROR) < 0
          || TextPattern.anyIsFoundIn(excuses, event.text())) {
        return;
      }
      Fields owned = event.fields().copy();
      List<String> lacking = new ArrayList<>();
      for (LiteralTest test : owners) {
        if (!owned.has(test.path().get(0))) {
          Namesake.putAt(test.path(), test.literal(), owned);
          lacking.add(test.path().get(0));
        }
      }
      if (!lacking.isEmpty() && run.givesOnlyFor(isAlarm, event.with(owned), event)) {
        context.reports().of(UNOWNED).add(event, lacking.get(0));
      }
    };
  }
}
