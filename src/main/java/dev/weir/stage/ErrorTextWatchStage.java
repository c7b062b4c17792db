package dev.weir.stage;

import static java.util.stream.Collectors.joining;

import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.ErrorFields;
import dev.weir.event.Event;
import dev.weir.script.syntax.Script;
import dev.weir.script.syntax.Search;
import dev.weir.text.Words;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.Text;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Stands ahead of a search of the message that a check depends on. Most loggers keep an error's
 * text out of the message, so an event counts as skipped if the search would find it there.
 *
 * @param alarm the answer with which the script picks or fails an event
 */
public record ErrorTextWatchStage(Script script, boolean alarm) implements EventWatch {
  private static final TroubleKind IN_ERROR =
      new TroubleKind(
          t ->
              Words.count(t.count(), "event")
                  + " had what is searched for in "
                  + t.detail()
                  + ", and not in the message "
                  + t.where()
                  + "; search meta.line, or drop such events with -v",
          TroubleKind.Consequence.SKIPS);

  private static final Set<List<String>> MESSAGES =
      Set.of(List.of("msg"), List.of("message"), List.of("meta", "message"));

  /** PostgreSQL adds the last two to an error. */
  private static final List<FieldPath> FIELDS =
      Stream.concat(ErrorFields.ALL.stream(), Stream.of("detail", "statement").map(FieldPath::new))
          .toList();

  /** The watches for a stage. */
  public static List<ErrorTextWatchStage> before(Traits stage) {
    return SecondRun.scriptsOf(stage).stream()
        .filter(
            script ->
                script.fieldUses(true).searches().stream()
                    .anyMatch(ErrorTextWatchStage::isOfMessage))
        .map(script -> new ErrorTextWatchStage(script, !stage.has(Trait.ASSERTS)))
        .toList();
  }

  private static boolean isOfMessage(Search search) {
    return MESSAGES.contains(search.path());
  }

  @Override
  public Consumer<Event> watcher(StageContext context) {
    SecondRun run = new SecondRun(script, context);
    return event -> {
      for (FieldPath field : FIELDS) {
        if (field.in(event.fields()) instanceof Text error
            && !run.gives(alarm, event)
            && run.gives(alarm, withMessage(event, withoutFrames(error.value())))
            // A script that allows some messages gives alarm for every other text, and missed none.
            && !run.gives(alarm, withMessage(event, "?"))) {
          context.reports().of(IN_ERROR).add(event, field.text());
          return;
        }
      }
    };
  }

  /** An event may have an error and no message at all, as zerolog's {@code Send()} writes it. */
  private static Event withMessage(Event event, String text) {
    Fields other = event.fields().shallowCopy();
    FieldPath own = event.messageField();
    List<String> names = own == null ? List.of("msg", "message") : List.of(own.text());
    names.forEach(name -> other.put(name, new Text(text)));
    return event.with(other);
  }

  /** The names of functions, such as listOnTimeout, say nothing of what went wrong. */
  private static String withoutFrames(String error) {
    return error
        .lines()
        .filter(line -> !line.startsWith(" ") && !line.startsWith("\t"))
        .collect(joining("\n"));
  }
}
