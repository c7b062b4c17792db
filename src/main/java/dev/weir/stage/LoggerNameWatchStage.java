package dev.weir.stage;

import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.script.syntax.FieldUses;
import dev.weir.script.syntax.Script;
import dev.weir.script.syntax.Search;
import dev.weir.text.Words;
import dev.weir.value.Fields;
import dev.weir.value.Text;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Stands ahead of a test of how the message starts, or of all of it, that a check depends on. In a
 * text log the message includes the thread and logger that follow the level. An event counts as
 * skipped if the test would pick or fail what comes after them.
 *
 * @param alarm the answer with which the script picks or fails an event
 */
public record LoggerNameWatchStage(Script script, boolean alarm) implements EventWatch {
  private static final TroubleKind BEHIND_NAME =
      new TroubleKind(
          t ->
              Words.count(t.count(), "event")
                  + " had what is tested for behind an opening such as a logger's name, which is part of its message "
                  + t.where()
                  + "; test with includes(), or a regex with no ^",
          TroubleKind.Consequence.SKIPS);

  /** As Spring Boot, Logback, Python and Rust's loggers write it. */
  private static final Pattern OPENING =
      Pattern.compile(
          "(?:\\d++ --- )?(?:\\[[^]\\n]*+] ++)*+(?:[\\w.$:/-]++ *+[:-] |[\\w.$:/-]+: )|(?:\\[[^]\\n]*+]:? ++)++");

  private static final Set<List<String>> MESSAGES =
      Set.of(List.of("message"), List.of("meta", "message"));

  /** The watches for a stage. */
  public static List<LoggerNameWatchStage> before(Traits stage) {
    return SecondRun.scriptsOf(stage).stream()
        .filter(LoggerNameWatchStage::testsStart)
        .map(script -> new LoggerNameWatchStage(script, !stage.has(Trait.ASSERTS)))
        .toList();
  }

  private static boolean testsStart(Script script) {
    FieldUses uses = script.fieldUses(true);
    return script.footprint().calls("like")
        || uses.literalTests().stream()
            .anyMatch(test -> MESSAGES.contains(test.path()) && test.literal() instanceof Text)
        || uses.searches().stream()
            .anyMatch(
                search ->
                    MESSAGES.contains(search.path())
                        && search.sought() instanceof Search.Regex regex
                        && regex.source().contains("^"));
  }

  @Override
  public Consumer<Event> watcher(StageContext context) {
    SecondRun run = new SecondRun(script, context);
    return event -> {
      String message = "app".equals(event.format()) ? event.fields().get("message").toString() : "";
      Matcher opening = OPENING.matcher(message);
      if (opening.lookingAt()
          && run.missesMessage(
              alarm, event, message.substring(opening.end()), text -> withMessage(event, text))) {
        context.reports().of(BEHIND_NAME).add(event);
      }
    };
  }

  private static Event withMessage(Event event, String text) {
    Fields other = event.fields().shallowCopy();
    other.put("message", new Text(text));
    return event.with(other);
  }
}
