package dev.weir.redact;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads the names of {@code -K} as jq, JavaScript and shells spell them. A field may have any signs
 * in its name, so each name counts as it was typed too.
 */
public final class KeySpellings {
  /** This bounds what several pairs of braces can multiply to. */
  private static final int MOST_BRACES = 4;

  private KeySpellings() {}

  /** The list with each {@code a.{b,c}} written out as {@code a.b,a.c}. */
  public static String withoutBraces(String list) {
    String open = list;
    for (int i = 0; i < MOST_BRACES && open.contains("{"); i++) {
      open =
          Pattern.compile("(?<![^,])([^,{}]*+)\\{([^,{}]*+,[^{}]*+)}((?:[^,{}]|\\{[^{}]*+})*+)")
              .matcher(open)
              .replaceAll(
                  item ->
                      Matcher.quoteReplacement(
                          Stream.of(item.group(2).split(",", -1))
                              .map(choice -> item.group(1) + choice.strip() + item.group(3))
                              .collect(Collectors.joining(","))));
    }
    return open;
  }

  /** What a name means in weir's own spelling. A name that is spelled so already gives itself. */
  public static List<String> meaningsOf(String name) {
    if (name.chars().noneMatch(c -> Chars.isOneOf(c, ".[\"'|"))) {
      return List.of(name);
    }
    List<String> meanings =
        Stream.of(name.split("\\|", -1))
            .map(
                choice ->
                    choice
                        .strip()
                        .replaceAll("\\[\\*?]", "")
                        .replaceAll("\\.?\\[(?:(\\d++)|\"([^\"]++)\"|'([^']++)')]", ".$1$2$3")
                        .replaceAll("(?<![^.])(?:\"([^\"]++)\"|'([^']++)')(?![^.])", "$1$2")
                        .replaceFirst("^\\$?\\.\\.", "**.")
                        .replaceFirst("^[$e]?\\.", ""))
            .toList();
    return meanings.contains("") ? List.of(name) : meanings;
  }
}
