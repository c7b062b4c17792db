package dev.weir.script.syntax;

import dev.weir.script.syntax.Node.Kind;
import dev.weir.value.Num;
import dev.weir.value.Numbers;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Refuses the uses of a DateTime that give no error, and never the answer that is meant. */
final class TimeRules {
  private static final List<String> PARTS =
      List.of("year", "month", "day", "hour", "minute", "second");

  /**
   * The milliseconds of a time in 1973. Fewer are more likely seconds, a year or the digits of a
   * date.
   */
  private static final double FEWEST_MILLISECONDS = 1e11;

  private static final int FIRST_YEAR = 1970;

  /**
   * The letters of a strftime pattern that always write the same number of characters, by that
   * number.
   */
  private static final Map<Integer, String> WIDTHS = Map.of(2, "HMSdmy", 3, "ab", 4, "Y");

  private final Script script;

  TimeRules(Script script) {
    this.script = script;
  }

  private static boolean isTime(Node node) {
    return (node.is(Kind.MEMBER, "ts") && node.child(0).is(Kind.FREE, "meta"))
        || node.isCallOf("to_datetime")
        || isCall(node, List.of("to_timezone", "round_to"));
  }

  private static boolean isCall(Node node, List<String> methods) {
    return node.kind() == Kind.CALL
        && node.child(0).kind() == Kind.MEMBER
        && methods.contains(node.child(0).text())
        && isTime(node.child(0).child(0));
  }

  /** The pattern of a call of format(), or null. */
  private static @Nullable String patternOf(Node node) {
    return isCall(node, List.of("format"))
            && node.arguments().size() == 1
            && node.child(1).kind() == Kind.LITERAL
        ? node.child(1).literal().toString()
        : null;
  }

  /** Throws a UsageError. */
  void check(Node node) {
    String pattern = patternOf(node);
    if (pattern != null && !pattern.contains("%") && pattern.matches(".*\\p{L}.*")) {
      throw script.error(
          "format() takes a strftime pattern, such as \"%Y-%m-%d %H:%M\"", node.child(1));
    }
    String problem =
        node.isComparison() ? problemWith(node, node.child(0), node.child(1).literal()) : null;
    if (problem != null) {
      throw script.error(problem, node);
    }
  }

  private static @Nullable String problemWith(Node comparison, Node side, Value constant) {
    if (side.kind() == Kind.MEMBER && isTime(side.child(0)) && !comparison.child(1).isNothing()) {
      return "a DateTime has only methods, such as hour(); for the day of the week, write format(\"%a\")";
    }
    if (isTime(side)
        && constant instanceof Num number
        && number.value() >= FIRST_YEAR
        && number.value() < FEWEST_MILLISECONDS) {
      return "as a number, a time is the milliseconds since 1970; compare it with text, as in \"2024-04-01\"";
    }
    if (!(constant instanceof Text text) || comparison.child(1).kind() != Kind.LITERAL) {
      return null;
    }
    if (isCall(side, PARTS) && Numbers.numeric(text) == null) {
      return "this part of a time is a number; for a name or a time of day, use format()";
    }
    String sample = sampleOf(patternOf(side));
    if (sample == null) {
      return null;
    }
    boolean cannotFit =
        comparison.isOrdering()
            ? text.value().matches("\\d(?::.*)?")
            : sample.length() != text.value().length();
    return cannotFit
        ? "this pattern always gives "
            + sample.length()
            + " characters, with a 0 before a lone digit"
        : null;
  }

  /** A text as long as each that the pattern gives, or null if they differ. */
  private static @Nullable String sampleOf(@Nullable String pattern) {
    if (pattern == null) {
      return null;
    }
    String sample = pattern;
    for (Map.Entry<Integer, String> width : WIDTHS.entrySet()) {
      sample = sample.replaceAll("%[" + width.getValue() + "]", "0".repeat(width.getKey()));
    }
    return sample.contains("%") ? null : sample;
  }
}
