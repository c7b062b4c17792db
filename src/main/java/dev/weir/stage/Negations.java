package dev.weir.stage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.event.Event;
import dev.weir.script.syntax.Script;
import dev.weir.script.syntax.Search;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.Text;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Tells where an expectation is met only by the opposite of the word that it searches for, as
 * {@code /healthy/} is by "unhealthy" and by "waiting for db to be healthy", and {@code /0 failed/}
 * by "10 failed".
 */
final class Negations {
  /** The "al" is that of "already", which a search for "ready" finds. */
  private static final String PREFIXES =
      "un|dis|in|al|non-?|not (?:yet |all )?|no |never |no longer |stopped |changed from |(?:error|failed) (?=\\w+ing\\b)|(?:(?:failed|unable) to|could not|cannot|waiting (?:for|until)(?! (?:\\w++ )?(?:connections|requests|messages|jobs|tasks|events))|will be|before) (?:\\S++ ){0,4}?";

  /** As in "completed with 3 errors". */
  private static final String SUFFIXES =
      "(?: unsuccessfully| (?:failed|refused|timed out)(?!:? *+0)| with (?:[1-9]\\d*+ )?(?:error|fail)\\w*+(?!(?:=|: ?| count )0\\b)|(?:=|: )false|: FAILED|, [1-9]\\d*+ errors? occurred|\\s++\\S++\\s++\\S++ \\[no tests to run|: \\[])";

  /** A test runner's summary, as in "1 failed, 41 passed" and "41 passed, 1 error". */
  private static final String PASSED_BESIDE_FAILED =
      "(?<!\\d)[1-9]\\d{0,8}+ failed(?:[,;]? \\d{1,9}+ [a-z]{1,12}){0,5}? ?(?<=passed)|passed(?:[,;] \\d{1,9}+ [a-z]{1,12}+){0,5}?[,;] [1-9]\\d{0,8}+ (?:failed|error)";

  /**
   * A count with its word, such as "0 failed", or a share of 0%, which a larger count may end in.
   */
  private static final Pattern COUNT =
      Pattern.compile("(?<![\\w\\\\.{,])(?:\\d++ \\p{L}++|0(?:\\\\?\\.0++)?%)");

  private static final Pattern WORD = Pattern.compile("(?<![\\\\\\p{L}])\\p{L}{2,}+");

  private final List<Search> searches;
  private final Pattern negated;

  private Negations(List<Search> searches, Pattern negated) {
    this.searches = searches;
    this.negated = negated;
  }

  /** Gives null if the script searches for no word, or for a negation or a failure itself. */
  static @Nullable Negations in(Script script) {
    List<Search> searches = script.fieldUses(true).searches();
    return SecondRun.onlyGivesValue(script) ? of(soughtBy(searches), searches) : null;
  }

  /**
   * As {@link #in}, but only for counts such as "0 failed". The words of an assertion may well be a
   * list of the troubles that it allows.
   */
  static @Nullable Negations ofCountsIn(Script script) {
    List<Search> searches = script.fieldUses(true).searches();
    return SecondRun.onlyGivesValue(script) ? ofCounts(soughtBy(searches), searches) : null;
  }

  private static @Nullable Negations ofCounts(String sought, List<Search> searches) {
    String counts = largerCounts(sought);
    return counts.isEmpty() ? null : new Negations(searches, Pattern.compile(counts.substring(1)));
  }

  private static String soughtBy(List<Search> searches) {
    return searches.stream()
        .map(search -> search.sought() instanceof Search.Regex regex ? regex.source() : "")
        .collect(Collectors.joining(" "));
  }

  /** A regex's alternatives for the counts that end in those sought, each behind a bar. */
  private static String largerCounts(String sought) {
    return COUNT
        .matcher(sought)
        .results()
        .map(count -> "|\\d" + count.group())
        .collect(Collectors.joining());
  }

  /** As {@link #in}, for the source of a regex and the searches of fields that use it. */
  static @Nullable Negations of(String sought, List<Search> searches) {
    String words =
        WORD.matcher(sought).results().map(MatchResult::group).collect(Collectors.joining("|"));
    if (words.isEmpty()) {
      return ofCounts(sought, searches);
    }
    Pattern negated =
        Pattern.compile(
            "(?i)\\b(?:"
                + PREFIXES
                + ")(?:"
                + words
                + ")|\\b(?:"
                + words
                + ")\\w{0,3}+"
                + SUFFIXES
                + (sought.contains("passed") ? "|" + PASSED_BESIDE_FAILED : "")
                + largerCounts(sought));
    boolean seeksFailure =
        Pattern.compile("(?i)(?<!0 )(?:error|fail|refused|timed out)").matcher(sought).find();
    return seeksFailure || negated.matcher(sought).find()
        ? ofCounts(sought, searches)
        : new Negations(searches, negated);
  }

  /** Whether the test, which is true of the event, would be false without the negated words. */
  boolean areAllThatMatched(Event event, Predicate<Event> test) {
    if (!negated.matcher(event.line()).find()) {
      return false;
    }
    Fields rest = event.fields().copy();
    for (Search search : searches) {
      boolean isMeta = search.path().get(0).equals("meta");
      FieldPath field =
          isMeta ? event.messageField() : new FieldPath(String.join(".", search.path()));
      if (field != null && field.in(rest) instanceof Text text) {
        field.set(rest, new Text(without(text.value())));
      }
    }
    return !test.test(event.with(without(event.line()).getBytes(UTF_8), event.form(), rest));
  }

  private String without(String text) {
    return negated.matcher(text).replaceAll("");
  }
}
