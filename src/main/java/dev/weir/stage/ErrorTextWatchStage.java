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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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
                  + "; test that field or meta.line, or drop such events with -v",
          TroubleKind.Consequence.SKIPS);

  private static final Set<List<String>> MESSAGES =
      Set.of(List.of("msg"), List.of("message"), List.of("meta", "message"));

  private static final Set<String> TEMPLATES = Set.of("@mt", "MessageTemplate");
  private static final Pattern HOLE = Pattern.compile("\\{[@$]?(\\w{1,64}+)[^{}]{0,30}+}");

  /** PostgreSQL adds the first two to an error, and Node the others. */
  private static final List<FieldPath> FIELDS =
      Stream.concat(
              ErrorFields.ALL.stream(),
              Stream.of("detail", "statement", "err.code", "err.stack", "error.code", "error.stack")
                  .map(FieldPath::new))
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
            && isMissed(withoutFrames(error.value()), event, run)) {
          context.reports().of(IN_ERROR).add(event, field.text());
          return;
        }
      }
      FieldPath message = event.messageField();
      if (message != null
          && TEMPLATES.contains(message.text())
          && isMissed(
              filledIn(message.in(event.fields()).toString(), event.fields()), event, run)) {
        context.reports().of(IN_ERROR).add(event, "the fields that fill its template");
      }
    };
  }

  /** A script that allows some messages gives alarm for every other text, and has missed none. */
  private boolean isMissed(String text, Event event, SecondRun run) {
    return !run.gives(alarm, event)
        && run.gives(alarm, withMessage(event, text))
        && !run.gives(alarm, withMessage(event, "?"));
  }

  /** Serilog writes a message as a template, such as "responded {StatusCode}". */
  private static String filledIn(String template, Fields fields) {
    Fields values = fields.get("Properties") instanceof Fields properties ? properties : fields;
    return HOLE.matcher(template)
        .replaceAll(
            hole ->
                Matcher.quoteReplacement(
                    values.has(hole.group(1))
                        ? values.get(hole.group(1)).toString()
                        : hole.group()));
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
