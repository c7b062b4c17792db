package dev.weir.stage;

import static java.util.stream.Collectors.joining;

import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.script.syntax.Script;
import dev.weir.script.syntax.Search;
import dev.weir.text.Words;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Shape;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
                  + "; test it there, or drop such events with -v",
          TroubleKind.Consequence.SKIPS);

  private static final Set<List<String>> MESSAGES =
      Stream.of(
              "msg",
              "message",
              "meta.message",
              "fields.message",
              "jsonPayload.message",
              "Message",
              "MESSAGE",
              "@m",
              "@mt",
              "MessageTemplate",
              "RenderedMessage",
              "err.message",
              "error.message")
          .map(name -> List.of(name.split("\\.", -1)))
          .collect(Collectors.toSet());

  private static final Set<String> TEMPLATES = Set.of("@mt", "MessageTemplate");
  private static final Pattern EMPTY_HOLE = Pattern.compile("\\{}");
  private static final Pattern HOLE = Pattern.compile("\\{[@$]?(\\w{1,64}+)[^{}]{0,30}+}");

  /** The names of the fields and objects that hold an error, or a part of PostgreSQL's report. */
  private static final Pattern ERROR_NAME =
      Pattern.compile(
          "(?i)(?:.*[._])?(?:err|error|errmsg|exception|thrown|throwable|cause|stack|stack_?trace|exc_info)(?:[._]?(?:message|msg|code|verbose|stack))?"
              + "|@x|reason|detail|statement|formattedMessage");

  /** The objects in which loggers keep an event's own fields. */
  private static final Set<String> HOLDERS =
      Set.of("fields", "jsonPayload", "attr", "context", "extra");

  /** Within an error's object, only these say what went wrong. */
  private static final List<String> PARTS_OF_ERROR =
      List.of("message", "code", "className", "class", "type", "name");

  private static final int DEEPEST = 8;

  /** A shape remembers a result under the function that made it, so this is one object. */
  private static final Function<Shape, List<String>> ERROR_NAMES =
      ErrorTextWatchStage::errorNamesIn;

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
      String field =
          errorWith(text -> isMissed(withoutFrames(text), event, run), event.fields(), 0);
      String filled = field == null ? filledTemplate(event) : null;
      if (field != null) {
        context.reports().of(IN_ERROR).add(event, field);
      } else if (filled != null && isMissed(filled, event, run)) {
        context.reports().of(IN_ERROR).add(event, "the fields that fill its template");
      }
    };
  }

  private static List<String> errorNamesIn(Shape shape) {
    return shape.names().stream()
        .filter(name -> HOLDERS.contains(name) || ERROR_NAME.matcher(name).matches())
        .toList();
  }

  /** The path of an error's text that passes the test, also among its causes; or null. */
  private static @Nullable String errorWith(Predicate<String> test, Fields fields, int depth) {
    for (String name : fields.shape().memoized(ERROR_NAMES)) {
      Value value = fields.get(name);
      if (value instanceof Text text && !HOLDERS.contains(name) && test.test(text.value())) {
        return name;
      }
      if (value instanceof Fields inner && depth < DEEPEST) {
        String found = HOLDERS.contains(name) ? null : partWith(test, inner);
        found = found == null ? errorWith(test, inner, depth + 1) : found;
        if (found != null) {
          return name + "." + found;
        }
      }
    }
    return null;
  }

  private static @Nullable String partWith(Predicate<String> test, Fields error) {
    return PARTS_OF_ERROR.stream()
        .filter(name -> error.get(name) instanceof Text text && test.test(text.value()))
        .findFirst()
        .orElse(null);
  }

  /** The message with its values in it, if it is only a template; or null. */
  private static @Nullable String filledTemplate(Event event) {
    FieldPath message = event.messageField();
    if (message == null) {
      return null;
    }
    if (TEMPLATES.contains(message.text())) {
      return filledIn(message.in(event.fields()).toString(), event.fields());
    }
    return event.fields().get("arguments") instanceof Items arguments
        ? filledIn(message.in(event.fields()).toString(), arguments.iterator())
        : null;
  }

  /** Logback's JSON has a {} for each of its arguments. */
  private static String filledIn(String template, Iterator<Value> arguments) {
    return EMPTY_HOLE
        .matcher(template)
        .replaceAll(
            hole ->
                arguments.hasNext() ? Matcher.quoteReplacement(arguments.next().toString()) : "");
  }

  private boolean isMissed(String text, Event event, SecondRun run) {
    return run.missesMessage(alarm, event, text, message -> withMessage(event, message));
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
    Fields other = event.fields().copy();
    FieldPath own = event.messageField();
    if (own == null) {
      Stream.of("msg", "message").forEach(name -> other.put(name, new Text(text)));
    } else {
      own.set(other, new Text(text));
    }
    for (String name : List.of("err", "error")) {
      if (other.get(name) instanceof Fields error) {
        error.put("message", new Text(text));
      }
    }
    return event.with(other);
  }

  /** The names of functions, such as listOnTimeout, say nothing of what went wrong. */
  private static String withoutFrames(String error) {
    return error
        .lines()
        // .NET indents an inner exception too, behind an arrow.
        .filter(line -> !(line.startsWith(" ") || line.startsWith("\t")) || line.contains("---> "))
        .collect(joining("\n"));
  }
}
