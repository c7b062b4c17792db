package dev.weir.stage;

import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.event.Meta;
import dev.weir.script.runtime.LineTest;
import dev.weir.script.syntax.FieldUse;
import dev.weir.script.syntax.FieldUses;
import dev.weir.script.syntax.LiteralTest;
import dev.weir.script.syntax.Script;
import dev.weir.script.syntax.Search;
import dev.weir.text.Words;
import dev.weir.value.Fields;
import dev.weir.value.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Stands ahead of a test of a whole message, or of how it starts or ends, that a check depends on.
 * In a text log the message includes the logger's name before it and the pairs after it. An event
 * counts as skipped if the test would pick or fail the message without these, or the message that
 * the event has under another name.
 *
 * @param alarm the answer with which the script picks or fails an event
 * @param field the name that the script has for the message
 */
public record MessagePartWatchStage(Script script, boolean alarm, String field)
    implements EventWatch {
  private static final TroubleKind BESIDE_MORE =
      new TroubleKind(
          t ->
              Words.count(t.count(), "event")
                  + " had the tested text within the message, "
                  + t.detail()
                  + " "
                  + t.where()
                  + "; test with includes(), or a regex with no ^ or $",
          TroubleKind.Consequence.SKIPS);
  private static final TroubleKind OTHER_NAME =
      new TroubleKind(
          t ->
              Words.count(t.count(), "event")
                  + " had what is tested for in a message that is not called "
                  + t.detail()
                  + " "
                  + t.where()
                  + "; test meta.message",
          TroubleKind.Consequence.SKIPS,
          TroubleKind.Consequence.MOOT_IF_FAILED);

  /** As Spring Boot, Logback, Python, zap, pino and Rust's loggers write it. */
  private static final Pattern OPENING =
      Pattern.compile(
          "(?:[\\w.-]++\\t)?[\\w./@-]++:\\d++[\\t ]|[\\w.-]++\\t(?!\\{)|\\([\\w ./-]++\\): |(?:\\d++ --- )?(?:\\[[^]\\n]*+] ++)*+(?:[\\w.$:/-]++ *+[:-] |[\\w.$:/-]+: )|(?:\\[[^]\\n]*+]:? ++)++");

  /** The pairs, the JSON or Monolog's empty context that a structured logger adds. */
  private static final Pattern ATTRIBUTES = Pattern.compile("[ \\t](?:[\\w.-]++=|\\{\"|\\[] )");

  private static final List<String> MESSAGES = List.of("message", "msg", Meta.MESSAGE);

  /** The watches for a stage. */
  public static List<MessagePartWatchStage> before(Traits stage) {
    return SecondRun.scriptsOf(stage).stream()
        .flatMap(
            script ->
                testedAtEnds(script)
                    .filter(MESSAGES::contains)
                    .distinct()
                    .map(
                        field ->
                            new MessagePartWatchStage(script, !stage.has(Trait.ASSERTS), field)))
        .toList();
  }

  private static Stream<String> testedAtEnds(Script script) {
    FieldUses uses = script.fieldUses(true);
    return Stream.of(
            script.footprint().calls("like")
                ? Stream.of(List.of("message"))
                : Stream.<List<String>>empty(),
            uses.literalTests().stream()
                .filter(test -> test.literal() instanceof Text)
                .map(LiteralTest::path),
            uses.searches().stream()
                .filter(
                    search ->
                        search.sought() instanceof Search.Regex regex
                            && (regex.source().contains("^") || regex.source().contains("$")))
                .map(Search::path))
        .flatMap(paths -> paths.map(FieldUse::spell));
  }

  private String name() {
    return field.equals(Meta.MESSAGE) ? "message" : field;
  }

  @Override
  public Shortcut shortcut(StageContext context) {
    return new Shortcut(
        (run, line) ->
            run.lines().isJson() && run.lines().shape(line).has(name())
                ? LineTest.Answer.YES
                : LineTest.Answer.UNKNOWN,
        Shortcut.NOTHING);
  }

  @Override
  public Consumer<Event> watcher(StageContext context) {
    SecondRun run = new SecondRun(script, context);
    Predicate<String> mayHavePart = clueOfPart();
    return event -> {
      boolean isRenamed = !field.equals(Meta.MESSAGE) && !event.fields().has(field);
      boolean isText = event.hasTextMessage();
      if (!(isRenamed || isText)
          || !(Meta.get(event, "message") instanceof Text message)
          || !mayHavePart.test(message.value())) {
        return;
      }
      Predicate<String> isMissed =
          part -> run.missesMessage(alarm, event, part, text -> withMessage(event, text));
      String missed = isText ? whereMissed(message.value(), isMissed) : null;
      if (isRenamed && (missed != null || isMissed.test(message.value()))) {
        context.reports().of(OTHER_NAME).add(event, field);
      } else if (missed != null) {
        context.reports().of(BESIDE_MORE).add(event, missed);
      }
    };
  }

  /** If the script only tests for plain words, a message that has none of them is not tried. */
  private Predicate<String> clueOfPart() {
    if (script.footprint().calls("like")) {
      return message -> true;
    }
    FieldUses uses = script.fieldUses(true);
    List<String> clues = new ArrayList<>();
    uses.literalTests().forEach(test -> clues.add(test.literal().toString()));
    for (Search search : uses.searches()) {
      boolean isPlain =
          search.sought() instanceof Search.Regex regex
              && !regex.ignoresCase()
              && regex.source().matches("\\^?[\\w ]++\\$?");
      clues.add(isPlain ? search.spelling().replaceAll("[^\\w ]", "") : "");
    }
    return message -> clues.stream().anyMatch(message::contains);
  }

  /** Says where in the message the part stands that is missed, or gives null if none is. */
  private static @Nullable String whereMissed(String message, Predicate<String> isMissed) {
    Matcher opening = OPENING.matcher(message);
    int from = opening.lookingAt() ? opening.end() : 0;
    Matcher attributes = ATTRIBUTES.matcher(message);
    int to = attributes.find(from) ? attributes.start() : message.length();
    if (from > 0 && isMissed.test(message.substring(from))) {
      return "behind an opening such as a logger's name";
    }
    return to < message.length() && isMissed.test(message.substring(from, to).strip())
        ? "before a list of attributes"
        : null;
  }

  private Event withMessage(Event event, String text) {
    Fields other = event.fields().shallowCopy();
    other.put(name(), new Text(text));
    return event.with(other);
  }
}
