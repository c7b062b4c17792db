package dev.weir.redact;

import dev.weir.text.CluedPattern;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the passwords of databases: the quoted text after SQL's {@code PASSWORD} and {@code
 * IDENTIFIED BY}, the forms that some servers log, and the argument of a call that connects, as
 * PHP's traces show it.
 */
final class SqlPasswords {
  private static final String REDIS_LOGIN = "(?:[^\"]*+\" \")?([^\"]++)";
  private static final int LONGEST_CLAUSE = 60;
  private static final Pattern CLAUSE =
      Pattern.compile("(?i)\\b(password( for \\S+ =)?|identified (with \\w+ )?by) +$");

  /** Each has the password as its group. */
  private static final List<CluedPattern> FORMS =
      List.of(
          // Oracle takes the password with no quotes, or in double ones.
          after("IDENTIFIED BY ", "\"?(?!PASSWORD |VALUES |RANDOM )([^\\s'\";]++)"),
          // PostgreSQL also takes dollars for quotes.
          new CluedPattern(
              "$", "(?i)\\bPASSWORD \\$(?:\\w{0,20})\\$([^\\n]{1,200}?)\\$\\w{0,20}\\$"),
          // MySQL asks for the old password after the new one.
          after("' REPLACE '", "([^'\\n]++)"),
          // MySQL, when it first starts.
          after("temporary password is generated for ", "\\S{1,300}: (\\S++)"),
          // Redis's MONITOR, where a user may stand before the password.
          after("\"AUTH\" \"", REDIS_LOGIN),
          after("] \"auth\" \"", REDIS_LOGIN),
          after("\"requirepass\" \"", "([^\"]++)"));

  private static final List<String> CONNECTS =
      List.of(
          "PDO->__construct(",
          "createPdoConnection(",
          "mysqli->__construct(",
          "mysqli_connect(",
          "real_connect(");
  private static final Pattern HOST_AND_USER =
      Pattern.compile("(?:Object\\(mysqli\\), )?(?:'[^']{0,300}', ){2}(?=')");

  private SqlPasswords() {}

  private static CluedPattern after(String opening, String rest) {
    return new CluedPattern(opening, Pattern.quote(opening) + rest);
  }

  static void find(String text, Finder.Ranges found) {
    SecretValues.findInGroups(FORMS, text, found);
    if (text.contains(" '")) {
      findInClauses(text, found);
      CONNECTS.forEach(call -> findInCalls(text, call, found));
    }
  }

  private static void findInCalls(String text, String call, Finder.Ranges found) {
    for (int at = text.indexOf(call); at >= 0; at = text.indexOf(call, at)) {
      at += call.length();
      Matcher arguments = HOST_AND_USER.matcher(text).region(at, text.length());
      if (arguments.lookingAt()) {
        at = NamedSecrets.findValue(text, arguments.end(), "password", found);
      }
    }
  }

  private static void findInClauses(String text, Finder.Ranges found) {
    for (int quote = text.indexOf(" '") + 1; quote > 0; ) {
      int end = quote + 1;
      if (Chars.isOneOf(Chars.at(text, quote - 2), "dDyY =")
          && CLAUSE.matcher(text).region(Math.max(0, quote - LONGEST_CLAUSE), quote).find()) {
        end = endOfLiteral(text, quote);
        if (SecretValues.isSecret(text.substring(quote + 1, end))) {
          found.add(quote + 1, end);
        }
      }
      quote = text.indexOf(" '", end) + 1;
    }
  }

  /** SQL writes a quote within a literal twice. */
  private static int endOfLiteral(String text, int open) {
    int end = ValueEnds.ofQuoted(text, open, 0);
    while (text.startsWith("''", end)) {
      end = ValueEnds.ofQuoted(text, end + 1, 0);
    }
    return end;
  }
}
