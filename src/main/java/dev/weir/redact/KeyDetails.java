package dev.weir.redact;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the values of certain columns in PostgreSQL's {@code Key (org, lower(email))=(7, x)}. */
final class KeyDetails {
  /** What stands between the columns and their values. */
  static final String SIGN = ")=(";

  private static final int LONGEST_COLUMNS = 300;

  /** A function, a cast or quotes. */
  private static final Pattern AROUND_COLUMN = Pattern.compile("\\w++\\(|::\\w++|[)\\\\\"]");

  private static final Pattern END = Pattern.compile("\\)(?=[\\s\"']|\\.?$|\\.\\s)");

  private KeyDetails() {}

  /**
   * Gives how far it read. If a value has a comma of its own, the columns cannot be told apart, and
   * all are taken.
   *
   * @param sign where {@link #SIGN} starts
   */
  static int read(String text, int sign, Predicate<String> isWanted, Finder.Ranges found) {
    List<String> columns = columnsBefore(text, sign);
    if (columns.stream().noneMatch(isWanted)) {
      return sign;
    }
    int start = sign + SIGN.length();
    Matcher close = END.matcher(text);
    int end = close.find(start) ? close.start() : text.length();
    String[] values = text.substring(start, end).split(", ", -1);
    if (values.length != columns.size()) {
      found.add(start, end);
      return end;
    }
    for (int i = 0; i < values.length; i++) {
      if (isWanted.test(columns.get(i)) && SecretValues.isSecret(values[i])) {
        found.add(start, start + values[i].length());
      }
      start += values[i].length() + ", ".length();
    }
    return end;
  }

  private static List<String> columnsBefore(String text, int close) {
    int first = close - LONGEST_COLUMNS;
    int open = close;
    for (int depth = 1; depth > 0; depth += text.charAt(open) == ')' ? 1 : -1) {
      open = Chars.skipBack(text, open, first, c -> !Chars.isOneOf(c, "()=")) - 1;
      if (open < first || !Chars.isOneOf(Chars.at(text, open), "()")) {
        return List.of();
      }
    }
    return Stream.of(text.substring(open + 1, close).split(", ", -1))
        .map(column -> AROUND_COLUMN.matcher(column).replaceAll(""))
        .toList();
  }
}
