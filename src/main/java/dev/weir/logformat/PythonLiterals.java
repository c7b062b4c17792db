package dev.weir.logformat;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Respells a dictionary that Python has printed as JSON, so that the JSON parser can read it. */
final class PythonLiterals {
  private static final Pattern TOKEN =
      Pattern.compile(
          "\"(?:[^\"\\\\]++|\\\\.)*+\"?|'((?:[^'\\\\]++|\\\\.)*+)'?|\\b(?:True|False|None)\\b|,?\\)|\\(");
  private static final Pattern QUOTE_OR_ESCAPE = Pattern.compile("\\\\x\\p{XDigit}{2}|\\\\.|\"");
  private static final Map<String, String> WORDS =
      Map.of("True", "true", "False", "false", "None", "null", "(", "[", ")", "]", ",)", "]");

  private PythonLiterals() {}

  /** What JSON has no word for, such as a call, stays as it is, and so makes the result no JSON. */
  static String asJson(String python) {
    return TOKEN
        .matcher(python)
        .replaceAll(
            token ->
                Matcher.quoteReplacement(
                    token.group(1) == null
                        ? WORDS.getOrDefault(token.group(), token.group())
                        : '"' + escaped(token.group(1)) + '"'));
  }

  private static String escaped(String text) {
    return QUOTE_OR_ESCAPE
        .matcher(text)
        .replaceAll(
            escape ->
                Matcher.quoteReplacement(
                    switch (escape.group()) {
                      case "\"" -> "\\\"";
                      case "\\'" -> "'";
                      default -> escape.group().replace("\\x", "\\u00");
                    }));
  }
}
