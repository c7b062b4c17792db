package dev.weir.redact;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the values of a statement's parameters, where the same text ties those to columns, as
 * Entity Framework does in {@code [Parameters=[@p0='x']] UPDATE t SET [Ssn] = @p0}.
 */
final class BoundParameters {
  static final Pattern NAME = Pattern.compile("@\\w{1,64}+|\\$\\d{1,4}+");

  private static final Pattern BINDING = Pattern.compile("\\b(\\w{1,64}+)[]\"`]? = (" + NAME + ")");

  private static final Pattern VALUE = Pattern.compile("(" + NAME + ")(?:=| = )'");

  private BoundParameters() {}

  /**
   * @param inserted the parameters that an INSERT gives to wanted columns
   */
  static void find(
      String text, Predicate<String> isWanted, Set<String> inserted, Finder.Ranges found) {
    if (!text.contains("arameters")) {
      return;
    }
    Set<String> wanted = new HashSet<>(inserted);
    BINDING
        .matcher(text)
        .results()
        .filter(binding -> isWanted.test(binding.group(1)))
        .forEach(binding -> wanted.add(binding.group(2)));
    Matcher value = VALUE.matcher(text);
    for (int at = 0; !wanted.isEmpty() && value.find(at); ) {
      at = ValueEnds.ofQuoted(text, value.end() - 1, 0);
      if (wanted.contains(value.group(1))
          && SecretValues.isSecret(text.substring(value.end(), at))) {
        found.add(value.end(), at);
      }
    }
  }
}
