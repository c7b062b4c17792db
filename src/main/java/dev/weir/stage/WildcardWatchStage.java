package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.json.JsonWriter;
import dev.weir.script.syntax.FieldUse;
import dev.weir.script.syntax.FieldUses;
import dev.weir.script.syntax.LiteralTest;
import dev.weir.script.syntax.Search;
import dev.weir.script.syntax.Search.Regex;
import dev.weir.text.TextPattern;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Stands ahead of a comparison or a search whose text looks like a pattern of another tool, as
 * {@code "5xx"}, {@code "/api/*"}, {@code "%timeout%"} and grep's {@code a\|b} do. It fails the run
 * if the text never came as it stands, but did match as such a pattern.
 *
 * @param subject the field and the text, as a message names them
 * @param path the field, or null for an event's whole text
 */
record WildcardWatchStage(
    String subject, @Nullable List<String> path, TextPattern written, TextPattern meant)
    implements WatchStage {
  /** Each of these is sought in a regex that has the signs escaped, as one for plain text does. */
  private static final class Forms {
    /** Signs that work in a regex: a|b, .*, [0-9], \d+, 5.., ^ and $. */
    static final Pattern OPERATOR =
        Pattern.compile(
            "\\w\\\\\\|\\w|\\\\\\.\\\\[*+]|\\\\\\[\\w-\\w|(?:]|\\\\[dsw])\\\\\\+|^\\^\\d\\\\\\.\\\\\\.\\$$|^\\^?\\\\\\^[\\w/]|\\w\\\\\\$\\$?$");

    /** A star or a percent sign at either end of a word, or a lone star in a whole text. */
    static final Pattern WILDCARD =
        Pattern.compile(
            "(?<=^|^\\^)(?:\\\\\\*|%)(?=\\p{L}{3}|[/_-]|\\\\\\.)|(?<=\\p{L}|[/_-]|^\\^\\d)(?:\\\\\\*|%)(?=\\$?$)|(?<=\\p{L} )\\\\\\*(?=(?: .*)?\\$$)");

    static final Pattern STATUS_CLASS = Pattern.compile("\\^(\\d)(?:xx|XX)\\$");
  }

  /** The watches for a script's comparisons and searches. */
  static List<WildcardWatchStage> before(FieldUses script) {
    List<WildcardWatchStage> watches = new ArrayList<>();
    for (LiteralTest test : script.literalTests()) {
      if (test.literal() instanceof Text text) {
        Regex whole = new Regex("^" + Search.escaped(text.value()) + "$", false);
        watches.addAll(
            of(
                FieldUse.spell(test.path()) + " was never " + JsonWriter.toJson(text),
                test.path(),
                whole));
      }
    }
    for (Search search : script.searches()) {
      if (search.sought() instanceof Regex regex) {
        watches.addAll(
            of(
                FieldUse.spell(search.path()) + " never matched " + search.spelling(),
                search.path(),
                regex));
      }
    }
    return watches;
  }

  /** The watch for one regex, if it needs one. */
  static List<WildcardWatchStage> of(String subject, @Nullable List<String> path, Regex regex) {
    String meant = asPattern(regex.source());
    try {
      return meant.equals(regex.source())
          ? List.of()
          : List.of(
              new WildcardWatchStage(
                  subject,
                  path,
                  TextPattern.asInScripts(regex.source(), regex.ignoresCase()),
                  TextPattern.asInScripts(meant, regex.ignoresCase())));
    } catch (PatternSyntaxException noPatternAfterAll) {
      return List.of();
    }
  }

  private static String asPattern(String regex) {
    if (Stream.of("\\", "%", "xx", "XX").noneMatch(regex::contains)) {
      return regex;
    }
    if (Forms.OPERATOR.matcher(regex).find()) {
      return regex.replaceAll("\\\\([\\\\^$.*+?()\\[\\]{}|])", "$1");
    }
    String open = Forms.WILDCARD.matcher(regex).replaceAll(".*");
    return Forms.STATUS_CLASS.matcher(open).replaceFirst("^$1\\\\d\\\\d\\$");
  }

  private List<Value> valuesIn(Event event) {
    return path == null ? List.of(new Text(event.line())) : SearchWatchStage.valuesAt(path, event);
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    return new Stage(next) {
      private boolean isMeantAsWritten;
      private @Nullable String firstMatch;

      @Override
      public void accept(Event event) {
        for (Value value : isMeantAsWritten ? List.<Value>of() : valuesIn(event)) {
          if (value instanceof Text || value.isNumber()) {
            observe(value.toString(), event);
          }
        }
        next.accept(event);
      }

      private void observe(String text, Event event) {
        // Where bars part a log's columns, a bar in a search is one of those.
        isMeantAsWritten |=
            written.isFoundIn(text) || (subject.contains("|") && text.contains("|"));
        // kubectl's prefix has the pod's name as its second part.
        String pod = text.startsWith("pod/") ? text.split("/", -1)[1] : null;
        if (firstMatch == null && (isMatch(text) || (pod != null && isMatch(pod)))) {
          firstMatch = event.place();
        }
      }

      private boolean isMatch(String text) {
        return Boolean.TRUE.equals(meant.isQuicklyFoundIn(text));
      }

      @Override
      public void end() {
        if (!isMeantAsWritten && firstMatch != null) {
          context
              .checks()
              .failUnsound(
                  "%s, whose signs stand only for themselves, but it matched as a pattern (%s); write a regex of JavaScript, as in /a|b/.test(x)"
                      .formatted(subject, firstMatch));
        }
        next.end();
      }
    };
  }
}
