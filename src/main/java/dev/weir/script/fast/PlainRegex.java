package dev.weir.script.fast;

import dev.weir.script.syntax.Node;
import dev.weir.text.TextPattern;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.regex.PatternSyntaxException;

/**
 * Runs a regex literal on Java's engine, if it is simple enough that Java and JavaScript agree on
 * all ASCII text.
 */
final class PlainRegex {
  private static final String ESCAPE = "\\\\[dDwWsStn.*+?^$|(){}\\[\\]/\\\\-]";
  private static final String IN_CLASS =
      "(?:[a-z]-[a-z]|[A-Z]-[A-Z]|\\d-\\d|" + ESCAPE + "|[ -~&&[^\\\\\\[\\]&^-]])";
  private static final String ATOM =
      "(?:" + ESCAPE + "|\\[\\^?" + IN_CLASS + "++-?]|[ -~&&[^\\\\^$|?*+()\\[\\]{}]]|\\))";
  private static final String QUANTIFIER = "(?:[*+?]|\\{\\d\\d?(?:,\\d?\\d?)?})\\??";
  private static final int LONGEST = 300;

  private PlainRegex() {}

  /** Replaces matches as a string's {@code replace} does. Throws Deoptimize for any other regex. */
  static BinaryOperator<String> replacer(Node literal, boolean mustBeGlobal) {
    String flags = literal.literal().toString();
    // The two engines differ in what a repeated group matches and captures.
    if ((mustBeGlobal && !flags.contains("g")) || literal.text().matches(".*\\)[*+?{].*")) {
      throw new Deoptimize();
    }
    TextPattern pattern = pattern(literal.text(), flags.replace("g", ""));
    return (text, replacement) -> {
      boolean isPlain =
          Coercions.isPlainAscii(text) && meansTheSame(replacement, pattern.groupNames().size());
      String replaced =
          isPlain ? pattern.quicklyReplaceIn(text, replacement, flags.contains("g")) : null;
      if (replaced == null) {
        throw new Deoptimize();
      }
      return replaced;
    };
  }

  /** Java and JavaScript agree on {@code $1} to {@code $9}, for groups that exist. */
  private static boolean meansTheSame(String replacement, int groups) {
    for (int at = replacement.indexOf('$'); at >= 0; at = replacement.indexOf('$', at + 1)) {
      int group = at + 1 < replacement.length() ? replacement.charAt(at + 1) - '0' : 0;
      if (group < 1 || group > groups || groups > 9) {
        return false;
      }
    }
    return replacement.indexOf('\\') < 0;
  }

  private static TextPattern pattern(String source, String flags) {
    if (source.length() > LONGEST
        || !(flags.isEmpty() || flags.equals("i"))
        || !source.matches(
            "(?:" + ATOM + "(?:" + QUANTIFIER + ")?+|\\((?:\\?:)?+|[|^$]|\\\\b)*+")) {
      throw new Deoptimize();
    }
    try {
      return TextPattern.asInScripts(source, !flags.isEmpty());
    } catch (PatternSyntaxException e) {
      throw new Deoptimize();
    }
  }

  /** Throws Deoptimize for any other regex. */
  static Predicate<String> of(Node literal) {
    TextPattern pattern = pattern(literal.text(), literal.literal().toString());
    if (pattern.literal() != null) {
      return pattern::isFoundIn;
    }
    return text -> {
      Boolean found = Coercions.isPlainAscii(text) ? pattern.isQuicklyFoundIn(text) : null;
      if (found == null) {
        throw new Deoptimize();
      }
      return found;
    };
  }
}
