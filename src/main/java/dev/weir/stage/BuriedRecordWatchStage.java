package dev.weir.stage;

import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.event.Meta;
import dev.weir.logformat.BuriedRecords;
import dev.weir.logformat.Parsed;
import dev.weir.script.runtime.LineTest;
import dev.weir.script.syntax.Script;
import dev.weir.text.Words;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.Shape;
import dev.weir.value.Text;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Stands ahead of an expression that a check depends on. A line with a {@linkplain BuriedRecords
 * buried record} counts as skipped if the expression would give another answer for that record.
 *
 * @param judged the fields that the stages after a filter read. A line with none of them only
 *     mentions the filter's field.
 */
public record BuriedRecordWatchStage(Script script, List<String> judged) implements EventWatch {
  private static final TroubleKind IN_MESSAGE =
      new TroubleKind(
          t ->
              Words.count(t.count(), "line")
                  + " had a field that a check goes by only in the text of its message "
                  + t.where()
                  + "; read it with --parse "
                  + t.detail()
                  + ", or drop the line with -v",
          TroubleKind.Consequence.SKIPS);
  private static final TroubleKind BURIED =
      new TroubleKind(
          t ->
              Words.count(t.count(), "line")
                  + " of plain text had a record or pairs with a field that a check goes by "
                  + t.where()
                  + "; read it with --parse line, or if it does not matter, drop it with -v",
          TroubleKind.Consequence.SKIPS);

  /** The watches for the first of these stages. */
  public static List<BuriedRecordWatchStage> before(List<Traits> stages) {
    List<String> judged =
        stages.stream()
            .skip(stages.get(0).has(Trait.FILTERS) ? 1 : stages.size())
            .flatMap(stage -> stage.scripts().stream())
            .flatMap(BuriedRecordWatchStage::namesRead)
            .toList();
    return SecondRun.scriptsOf(stages.get(0)).stream()
        .map(script -> new BuriedRecordWatchStage(script, judged))
        .toList();
  }

  private static Stream<String> namesRead(Script script) {
    return script.fieldsRead().stream().map(path -> path.get(0));
  }

  @Override
  public Shortcut shortcut(StageContext context) {
    List<String> names = namesRead(script).toList();
    String status = statusAmong(names);
    return new Shortcut(
        (run, line) ->
            (run.lines().isJson()
                    ? status != null && !run.lines().shape(line).has(status)
                    : mayHaveInMessage(names, run.lines().shape(line)))
                ? LineTest.Answer.UNKNOWN
                : LineTest.Answer.YES,
        Shortcut.NOTHING);
  }

  private static boolean mayHaveInMessage(List<String> names, Shape shape) {
    for (String name : names) {
      if (!shape.has(name)) {
        return shape.has("message");
      }
    }
    return false;
  }

  @Override
  public Consumer<Event> watcher(StageContext context) {
    SecondRun run = new SecondRun(script, context);
    List<String> names = namesRead(script).distinct().toList();
    return event -> {
      Fields found = event.isAsRead() ? buriedIn(event, names) : null;
      if (found != null) {
        Fields both = event.fields().copy();
        both.putAllAside(found);
        if ((judged.isEmpty() || judged.stream().anyMatch(both::has)) && run.differs(event, both)) {
          context
              .reports()
              .of(event.isPlainText() ? BURIED : IN_MESSAGE)
              .add(event, holderOf(found, event));
        }
      }
    };
  }

  /** The first of these names that is a usual one for an HTTP status, or null. */
  private static @Nullable String statusAmong(List<String> names) {
    return names.stream().filter(Namesake.STATUS_PATHS::contains).findFirst().orElse(null);
  }

  /**
   * The request that the message tells of, with its status under the name that the script reads; or
   * null.
   */
  private static @Nullable Fields requestIn(Event event, List<String> names) {
    String status = statusAmong(names);
    boolean lacksPart =
        (status != null && !event.fields().has(status))
            || (names.contains("ms") && !event.fields().has("ms"));
    Fields request =
        lacksPart ? BuriedRecords.requestIn(Meta.get(event, "message").toString()) : null;
    if (request != null && status != null) {
      request.put(status, request.get("status"));
    }
    return request;
  }

  private static String holderOf(Fields found, Event event) {
    FieldPath message = event.messageField();
    boolean isInContext =
        Objects.equals(found, BuriedRecords.inMessage(event.fields().get("context").toString()));
    return isInContext || message == null ? "context" : message.text();
  }

  private static @Nullable Fields buriedIn(Event event, List<String> names) {
    Parsed record = event.isPlainText() ? BuriedRecords.in(event.line()) : null;
    if (record != null) {
      return record.fields;
    }
    Fields request = requestIn(event, names);
    if (request != null) {
      return request;
    }
    Fields report =
        event.fields().get("message") instanceof Text message
            ? BuriedRecords.reportIn(message.value())
            : null;
    if (report != null) {
      return report;
    }
    if (event.isPlainText() || event.hasTextMessage()) {
      // The app format keeps in "context" what stands between the time and the level.
      for (String field : event.isPlainText() ? List.of("line") : List.of("message", "context")) {
        String text = event.fields().get(field).toString();
        if (names.stream().anyMatch(name -> !event.fields().has(name) && text.contains(name))) {
          return BuriedRecords.inMessage(text);
        }
      }
    }
    return null;
  }
}
