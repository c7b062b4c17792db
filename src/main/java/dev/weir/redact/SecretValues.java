package dev.weir.redact;

import dev.weir.text.Bytes;
import dev.weir.text.CluedPattern;
import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Value;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells whether what stands under a secret's name gives anything away. */
final class SecretValues {
  private static final int LONGEST_PLACEHOLDER = 64;
  private static final int LONGEST_SCHEME = 16;

  private static final Set<String> SCHEMES =
      Set.of(
          "basic", "bearer", "digest", "negotiate", "ntlm", "oauth", "token", "aws4-hmac-sha256");

  /**
   * Booleans, nothing, what other tools mask with, and the parameters of templates, shells and SQL.
   */
  private static final Pattern PLACEHOLDER =
      Pattern.compile(
          "(?-i:PASSWORD|TOKEN|SECRET|KEY|FILE|\\$[A-Z]++(?:_[A-Z]++)++|\\$\\([a-z]++(?: .*)?)|[(<](not|not set|sensitive value|unset|none|empty|null)[)>]?|not[_ ]set|VALUE_SPECIFIED_IN_NO_LOG_PARAMETER|always|on_create|true|false|yes|no|null|nil|none|undefined|n/a|\\[]|\\{}|<>|%s|%\\(\\w+\\)s|:[a-z_]+|@(?:__\\w+|p\\d{1,3})|\\$\\d{1,2}|\\$\\{[\\w.]+}|\\{@?[a-z_]{0,12}(?:token|password|secret|key)}|\\$?\\{\\{[\\w. ]+}}"
              + "|<(secret|token|password|key|email|ip|card|regex|nil|null|none|empty|\\*)>[\\]})>]*"
              // The last attribute in Ruby's inspect.
              + "|nil>++"
              // Rust's secrecy crate.
              + "|Secret\\w*(?:<[^()]*>)?\\(\\[REDACTED.*"
              + "|[\\[<(*_ ]*(redacted|filtered|masked|hidden|removed|scrubbed|censored|sensitive|protected)[\\]>)*_ ]*",
          Pattern.CASE_INSENSITIVE);

  /** How a form's validator starts the complaint that it files under the field's name. */
  private static final Pattern COMPLAINT =
      Pattern.compile(
          "(?i)(?:the |this )?(?:password )?(?:field )?"
              + "(?:is (?:too \\w+|required|invalid|incorrect|missing)|(?:must|should) (?:be|not|contain|have|match) "
              + "|(?:can't|cannot|may not) be |(?:doesn't|does not) match)");

  private SecretValues() {}

  /** Whether the word names a scheme of the Authorization header. */
  static boolean isScheme(String word) {
    return word.length() <= LONGEST_SCHEME && SCHEMES.contains(word.toLowerCase(Locale.ROOT));
  }

  /** Whether credentials stand here, as in {@code Basic YTpi} or {@code user:password}. */
  static boolean startsCredentials(String text, int start) {
    int blank = Chars.skip(text, start, Chars::isWordPart);
    if (blank > start && Chars.at(text, blank) == ':') {
      return Chars.isAlphanumeric(Chars.at(text, blank + 1))
          && Chars.isOneOf(Chars.at(text, start - 1), "\0\"'")
          && !Prose.isWord(
              text.substring(blank + 1, Chars.skip(text, blank + 1, Chars::isAlphanumeric)));
    }
    if (Chars.at(text, blank) != ' ' || !isScheme(text.substring(start, blank))) {
      return false;
    }
    int end = Chars.skip(text, blank + 1, Chars::isWordPart);
    return end > blank + 1
        && !Prose.isWord(text.substring(blank + 1, end))
        && !ValueEnds.startsPair(text, blank + 1);
  }

  static boolean isSecret(String value) {
    // Many ids are one word that ends in a digit. That is no placeholder, and is quick to tell.
    if (Bytes.isDigit(Chars.at(value, value.length() - 1))
        && Chars.isAlphanumeric(value.charAt(0))
        && value.indexOf(' ') < 0
        && !isScheme(value)) {
      return true;
    }
    String text = value.strip();
    int blank = Chars.skip(text, 0, c -> c != ' ');
    // Go prints a header's values in brackets.
    if (isScheme(text.substring(text.startsWith("[") ? 1 : 0, blank))) {
      text = text.substring(blank).strip();
    }
    boolean isBlotted =
        Chars.skip(text, 0, c -> Chars.isOneOf(c, "*xX#•●█.…-?[]")) == text.length();
    // A bracket alone opens a list whose items follow on other lines.
    boolean isSign = text.length() == 1 && !Chars.isAlphanumeric(text.charAt(0));
    return !isBlotted
        && !isSign
        && !(text.indexOf(' ') > 0 && COMPLAINT.matcher(text).lookingAt())
        && (text.length() > LONGEST_PLACEHOLDER || !PLACEHOLDER.matcher(text).matches());
  }

  /** Finds the secrets that these patterns have as their first group. */
  static void findInGroups(List<CluedPattern> patterns, String text, Finder.Ranges found) {
    CluedPattern.forEachMatch(
        patterns,
        text,
        match -> {
          if (isSecret(match.group(1))) {
            found.add(match.start(1), match.end(1));
          }
        });
  }

  /** An object or array is a secret if anything in it is. */
  static boolean isSecret(Value value) {
    boolean found = false;
    if (value instanceof Fields fields) {
      for (int slot = 0; slot < fields.slots() && !found; slot++) {
        found = isSecret(fields.value(slot));
      }
    } else if (value instanceof Items items) {
      for (int index = 0; index < items.size() && !found; index++) {
        found = isSecret(items.get(index));
      }
    } else {
      found = !value.isAbsent() && isSecret(value.toString());
    }
    return found;
  }
}
