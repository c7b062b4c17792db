package dev.weir.redact;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the values that SQL's {@code INSERT} gives to certain columns, in each of its rows. */
final class InsertedValues {
  private static final Pattern COLUMNS =
      Pattern.compile("\\(([\\w\"`\\[\\], \\n]{1,4000}+)\\)\\s{0,9}+(?i:values)\\s{0,9}+(?=\\()");

  private InsertedValues() {}

  static void findSecrets(String text, Finder.Ranges found) {
    find(text, SecretNames::isSecret, found);
  }

  static void find(String text, Predicate<String> isWanted, Finder.Ranges found) {
    if (!text.contains("VALUES") && !text.contains("values")) {
      return;
    }
    Matcher columns = COLUMNS.matcher(text);
    for (int at = 0; columns.find(at); ) {
      List<Boolean> wanted =
          Stream.of(columns.group(1).split(",", -1))
              .map(name -> isWanted.test(name.replaceAll("\\W", "")))
              .toList();
      at = columns.end();
      while (wanted.contains(true) && Chars.at(text, at) == '(') {
        at = readRow(text, at, wanted, found);
        at = Chars.skip(text, at, c -> c == ',' || Character.isWhitespace(c));
      }
    }
  }

  /** Gives the index after the row's closing bracket. */
  private static int readRow(String text, int open, List<Boolean> wanted, Finder.Ranges found) {
    int column = 0;
    int depth = 0;
    for (int at = open; at < text.length(); at++) {
      char c = text.charAt(at);
      boolean isQuote = c == '\'' || c == '"';
      boolean isNumber = depth == 1 && Character.isDigit(c) && followsSeparator(text, at);
      if (isQuote || isNumber) {
        int start = isQuote ? at + 1 : at;
        int end =
            isQuote ? ValueEnds.ofQuoted(text, at, 0) : Chars.skip(text, at, Character::isDigit);
        if (column < wanted.size()
            && wanted.get(column)
            && SecretValues.isSecret(text.substring(start, end))) {
          found.add(start, end);
        }
        at = isQuote ? end : end - 1;
      } else if (c == ',' && depth == 1) {
        column++;
      } else if (c == '(') {
        depth++;
      } else if (c == ')' && --depth == 0) {
        return at + 1;
      }
    }
    return text.length();
  }

  /** The digits of a parameter such as {@code $1} are no value. */
  private static boolean followsSeparator(String text, int at) {
    return Chars.isOneOf(text.charAt(at - 1), "(, ");
  }
}
