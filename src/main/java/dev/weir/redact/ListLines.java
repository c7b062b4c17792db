package dev.weir.redact;

import dev.weir.text.Bytes;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Follows an array or object that is printed over several lines, as Node.js does, where those come
 * one by one. Alone, such a line does not show that it is a secret.
 */
final class ListLines {
  private static final String PUNCTUATION = "[]{},'\" \t";

  private static final Pattern KEY = Pattern.compile("^[A-Za-z_]{1,30}+\\d?[\"']?:(?: |$)");

  /** A line of a variable in Kubernetes' YAML or in Terraform's plan. */
  private static final Pattern NAME_OR_VALUE =
      Pattern.compile("[\\s~+-]*+[\"']?(name|value)[\"']? *+[:=] (.*+)");

  /** How far the line that opened a secret's bracket was indented, or -1 if none is open. */
  private int openedAt = -1;

  private final Predicate<String> isWanted;
  private String previousItem = "";
  private boolean followsName;

  /**
   * @param isWanted tells the names whose contents are to be hidden
   */
  ListLines(Predicate<String> isWanted) {
    this.isWanted = isWanted;
  }

  /** Takes the next line, and gives the part of it that is secret, which may be empty. */
  String secretIn(String line) {
    String value = valueAfterName(line);
    if (value != null) {
      return SecretValues.isSecret(value) && !value.startsWith("(") ? value : "";
    }
    int indent = Chars.skip(line, 0, Bytes::isBlank);
    String item = withoutPunctuation(line);
    boolean isQuoted = Chars.isOneOf(Chars.at(line, indent), "'\"");
    boolean isWithin = openedAt >= 0 && indent > openedAt;
    boolean isSecret =
        isWithin
            || (isQuoted
                && isWanted.test(previousItem)
                && SecretNames.labelsNextItem(previousItem, item, false, false));
    previousItem = isQuoted ? item : "";
    if (!isWithin) {
      openedAt = opensSecret(line.stripTrailing()) ? indent : -1;
    }
    return isSecret ? withoutPunctuation(KEY.matcher(item).replaceFirst("")) : "";
  }

  /** The value in this line, if the line before gave it a wanted name; otherwise null. */
  private @Nullable String valueAfterName(String line) {
    if (!followsName && !line.contains("name")) {
      return null;
    }
    Matcher pair = NAME_OR_VALUE.matcher(line);
    String key = pair.matches() ? pair.group(1) : "";
    String value = followsName && key.equals("value") ? withoutPunctuation(pair.group(2)) : null;
    followsName = key.equals("name") && isWanted.test(withoutPunctuation(pair.group(2)));
    return value;
  }

  private boolean opensSecret(String line) {
    int last = line.length() - 1;
    int sign = Chars.skipBack(line, Math.max(last, 0), 0, Bytes::isBlank) - 1;
    return Chars.isOneOf(Chars.at(line, last), "[{")
        && Chars.at(line, sign) == ':'
        && isWanted.test(withoutPunctuation(line.substring(0, sign)));
  }

  private static String withoutPunctuation(String line) {
    int start = Chars.skip(line, 0, c -> Chars.isOneOf(c, PUNCTUATION));
    return line.substring(
        start, Chars.skipBack(line, line.length(), start, c -> Chars.isOneOf(c, PUNCTUATION)));
  }
}
