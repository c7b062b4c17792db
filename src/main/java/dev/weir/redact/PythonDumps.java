package dev.weir.redact;

import dev.weir.text.CluedPattern;
import java.util.List;
import java.util.function.Predicate;

/** Finds the values that Python's libraries print apart from their names. */
final class PythonDumps {
  private static final String POINTER = "└ ";
  private static final int LONGEST_NAME = 64;

  private static final List<CluedPattern> COOKIES =
      List.of(
          new CluedPattern("<Cookie ", "<Cookie [\\w.-]++=(\\S++) for "),
          new CluedPattern("Cookie(v", "Cookie\\(version=\\d, name='[\\w.-]++', value='([^']++)'"));

  private PythonDumps() {}

  static void findSecrets(String text, Finder.Ranges found) {
    if (text.contains("Cookie")) {
      SecretValues.findInGroups(COOKIES, text, found);
    }
    findUnderCode(text, SecretNames::isSecret, found);
  }

  private static String nameAt(String code, int column) {
    String rest =
        code.substring(
            Math.min(column, code.length()), Math.min(column + LONGEST_NAME, code.length()));
    return rest.substring(0, Chars.skip(rest, 0, c -> Chars.isAlphanumeric(c) || c == '_'));
  }

  /** In loguru's tracebacks, a line leads from each variable in the code down to its value. */
  static void findUnderCode(String text, Predicate<String> isWanted, Finder.Ranges found) {
    if (!text.contains(POINTER)) {
      return;
    }
    String code = "";
    int start = 0;
    for (String line : text.split("\n", -1)) {
      int column = Chars.skip(line, 0, c -> c == ' ' || c == '│');
      if (line.startsWith(POINTER, column)) {
        if (isWanted.test(nameAt(code, column))) {
          int value = column + POINTER.length();
          int quotes =
              Chars.isOneOf(Chars.at(line, value), "'\"") && line.length() > value + 1 ? 1 : 0;
          if (SecretValues.isSecret(line.substring(value + quotes, line.length() - quotes))) {
            found.add(start + value + quotes, start + line.length() - quotes);
          }
        }
      } else if (!line.substring(0, column).contains("│")) {
        code = line;
      }
      start += line.length() + 1;
    }
  }
}
