package dev.weir.text;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A regular expression in JavaScript's syntax that cannot hang on any text. Java's engine is
 * usually faster, so it is tried first with a limit on its steps. If it reaches the limit, RE2 does
 * the search in linear time.
 */
public final class TextPattern {
  /** Thrown when a pattern that RE2 cannot run backtracks without end. */
  public static final class TooComplex extends RuntimeException {
    private TooComplex(String message) {
      super(message, null, false, false);
    }
  }

  private static final long BASE_STEPS = 50_000;
  private static final long STEPS_PER_CHARACTER = 20;
  private static final long LAST_RESORT_STEPS = 50_000_000;

  private final String source;
  private final String flags;
  private final @Nullable LiteralSearch literal;
  private final JsRegex regex;
  private final Pattern backtracking;
  private volatile com.google.re2j.@Nullable Pattern linear;

  private TextPattern(String source, String flags, boolean onlyAscii) {
    this.source = source;
    this.flags = flags;
    this.literal = LiteralSearch.of(source, flags.contains("i"));
    this.regex = JsRegex.of(source, flags, !onlyAscii);
    this.backtracking = Pattern.compile(regex.translation(), Pattern.UNIX_LINES);
  }

  /** {@code ^} and {@code $} match at each line. Throws PatternSyntaxException. */
  public static TextPattern byLine(String source) {
    return new TextPattern(source, "m", false);
  }

  /** As {@link #byLine}, in any letter case. */
  public static TextPattern byLineIgnoringCase(String source) {
    return new TextPattern(source, "im", false);
  }

  /** {@code .} matches line feeds too. Throws PatternSyntaxException. */
  public static TextPattern acrossLines(String source) {
    return new TextPattern(source, "s", false);
  }

  /**
   * Matches as a script's regex literal does on ASCII text, with no flags or only {@code i}. Throws
   * PatternSyntaxException.
   */
  public static TextPattern asInScripts(String source, boolean ignoresCase) {
    return new TextPattern(source, ignoresCase ? "i" : "", true);
  }

  /** Whether it matches, or null if finding out would take much backtracking. */
  public @Nullable Boolean isQuicklyFoundIn(String text) {
    try {
      return matcher(text, BASE_STEPS).find();
    } catch (TooComplex | StackOverflowError tooMuchBacktracking) {
      return null;
    }
  }

  /**
   * Replaces the first match or all, or gives null if that would take much backtracking.
   *
   * @param replacement in the syntax of {@link Matcher#replaceAll(String)}
   */
  public @Nullable String quicklyReplaceIn(String text, String replacement, boolean all) {
    try {
      Matcher match = matcher(text, BASE_STEPS);
      return all ? match.replaceAll(replacement) : match.replaceFirst(replacement);
    } catch (TooComplex | StackOverflowError tooMuchBacktracking) {
      return null;
    }
  }

  public String source() {
    return source;
  }

  /** The name of each group in order; an empty string for one that has none. */
  public List<String> groupNames() {
    return Collections.unmodifiableList(regex.groupNames);
  }

  /** The same for text in UTF-8, which need not be decoded to find a literal. */
  public boolean isFoundIn(byte[] text, int from, int to) {
    return literal == null
        ? isFoundIn(Bytes.decode(text, from, to))
        : literal.indexIn(text, from, to) >= 0;
  }

  /** The search for the text that it stands for, if it is no more than that; otherwise null. */
  public @Nullable LiteralSearch literal() {
    return literal;
  }

  public static boolean anyIsFoundIn(List<TextPattern> patterns, byte[] text) {
    return patterns.stream().anyMatch(pattern -> pattern.isFoundIn(text, 0, text.length));
  }

  public boolean isFoundIn(String text) {
    if (literal != null && !flags.contains("i")) {
      return text.contains(source);
    }
    Boolean found = isQuicklyFoundIn(text);
    return found == null ? searchInLinearTime(text) != null : found;
  }

  /** The groups of the first match, null where one took no part; null if nothing matches. */
  public @Nullable String @Nullable [] groupsIn(String text) {
    try {
      return backtrack(text, BASE_STEPS);
    } catch (TooComplex | StackOverflowError tooMuchBacktracking) {
      return searchInLinearTime(text);
    }
  }

  /** Gives the start and end of every match. It may give some of them twice. */
  public void forEachMatch(String text, BiConsumer<Integer, Integer> action) {
    try {
      forEachMatch(matcher(text, BASE_STEPS), action);
    } catch (TooComplex | StackOverflowError tooMuchBacktracking) {
      forEachMatchInLinearTime(text, action);
    }
  }

  private static void forEachMatch(Matcher match, BiConsumer<Integer, Integer> action) {
    while (match.find()) {
      action.accept(match.start(), match.end());
    }
  }

  private void forEachMatchInLinearTime(String text, BiConsumer<Integer, Integer> action) {
    com.google.re2j.Pattern pattern = linearPattern();
    if (pattern != null) {
      for (com.google.re2j.Matcher match = pattern.matcher(text); match.find(); ) {
        action.accept(match.start(), match.end());
      }
      return;
    }
    try {
      forEachMatch(matcher(text, LAST_RESORT_STEPS), action);
    } catch (TooComplex | StackOverflowError tooMuchBacktracking) {
      throw tooComplexFor(text);
    }
  }

  private Matcher matcher(String text, long baseSteps) {
    return backtracking.matcher(
        new StepLimitedText(text, baseSteps + STEPS_PER_CHARACTER * text.length()));
  }

  private @Nullable String @Nullable [] backtrack(String text, long baseSteps) {
    Matcher match = matcher(text, baseSteps);
    return match.find() ? groups(match::group) : null;
  }

  /** The pattern for RE2, or null if it needs backtracking. */
  private com.google.re2j.@Nullable Pattern linearPattern() {
    com.google.re2j.Pattern pattern = linear;
    if (pattern == null) {
      try {
        pattern = com.google.re2j.Pattern.compile(JsRegex.of(source, flags, false).translation());
      } catch (com.google.re2j.PatternSyntaxException needsBacktracking) {
        return null;
      }
      linear = pattern;
    }
    return pattern;
  }

  private @Nullable String @Nullable [] searchInLinearTime(String text) {
    com.google.re2j.Pattern pattern = linearPattern();
    if (pattern == null) {
      return lastResort(text);
    }
    com.google.re2j.Matcher match = pattern.matcher(text);
    return match.find() ? groups(match::group) : null;
  }

  private @Nullable String @Nullable [] lastResort(String text) {
    try {
      return backtrack(text, LAST_RESORT_STEPS);
    } catch (TooComplex | StackOverflowError tooMuchBacktracking) {
      throw tooComplexFor(text);
    }
  }

  private TooComplex tooComplexFor(String text) {
    return new TooComplex(
        "the pattern "
            + source
            + " backtracks too much on a text of "
            + Words.count(text.length(), "character")
            + "; write it without lookaround and back-references, and it runs in linear time");
  }

  private @Nullable String[] groups(IntFunction<String> group) {
    String[] groups = new String[regex.groupNames.size()];
    Arrays.setAll(groups, i -> group.apply(regex.translatedGroup(i + 1)));
    return groups;
  }

  /**
   * Text that throws after a given number of reads, which is the only way to stop Java's engine.
   */
  private static final class StepLimitedText implements CharSequence {
    private final String text;
    private long steps;

    StepLimitedText(String text, long steps) {
      this.text = text;
      this.steps = steps;
    }

    @Override
    public char charAt(int index) {
      if (--steps < 0) {
        throw new TooComplex("over budget");
      }
      return text.charAt(index);
    }

    @Override
    public int length() {
      return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
      return text.substring(start, end);
    }

    @Override
    public String toString() {
      return text;
    }
  }
}
