package dev.weir.redact;

import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One way in which text gives a value away.
 *
 * @param clue text that each match has, which is much quicker to search for than the pattern
 */
record Form(String clue, Pattern pattern) {
  Form(String clue, String regex) {
    this(clue, Pattern.compile(regex));
  }

  void forEachMatch(String text, Consumer<Matcher> action) {
    if (text.contains(clue)) {
      Matcher match = pattern.matcher(text);
      while (match.find()) {
        action.accept(match);
      }
    }
  }
}
