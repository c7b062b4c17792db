package dev.weir.redact;

import dev.weir.text.Bytes;
import dev.weir.text.Words;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the password in {@code scheme://user:password@host}, and a token in place of the user. */
final class UrlCredentials {
  private static final int SHORTEST_TOKEN = 20;
  private static final int SHORTEST_SIGNATURE = 8;

  /** Azure's signature, an API's key and OAuth's code each grant access to whoever has the URL. */
  private static final List<String> GRANTS =
      List.of("sig=", "Signature=", "signature=", "SIGNATURE=", "key=", "code=");

  /** A name often ends in a number, but seldom has one inside it. */
  private static final Pattern SHORT_TOKEN = Pattern.compile("(?=.*\\d\\p{Alpha})\\p{Alnum}{12,}");

  private static final List<String> LINK_WORDS =
      Words.in(
          "reset /token/ invit /verif /confirm /activate /unsubscribe /magic /join/ /share/ /calendar/");

  /**
   * The token in a link such as one that resets a password. Django puts the user's short id before
   * it.
   */
  private static final Pattern RESET_LINK =
      Pattern.compile(
          "/(?:(?:password[_-])?resets?(?:[_-]password)?|token|(?:accept[_-])?invit(?:e|ation)s?|verif(?:y|ication)s?|confirm(?:ation)?s?|activate|unsubscribe|magic(?:[_-]links?)?)(?:[_-]email)?(?:/(?:[\\w-]{1,12}+/)?|\\?(?:t|k|hash)=)(?=[\\w:%-]{0,200}\\d)([\\w:%-]{19,200}[\\w-])");

  /** Beside these words there may as well be an id, so a token must have both letter cases. */
  private static final Pattern SHARED_LINK =
      Pattern.compile(
          "(?:(?<=/join/|/share/|/calendar/)|(?<=/)(?=[\\w-]{20,200}+/unsubscribe))[\\w-]{20,200}+");

  private UrlCredentials() {}

  static void find(String text, Finder.Ranges found) {
    findInDataSourceNames(text, found);

    GRANTS.forEach(parameter -> findGrants(text, parameter, found));
    for (int slashes = text.indexOf("://");
        slashes >= 0;
        slashes = text.indexOf("://", slashes + 1)) {
      int start = slashes + "://".length();
      int sign = endOfUserInfo(text, start);
      if (sign < 0) {
        continue;
      }
      int colon = Chars.skip(text, start, c -> c != ':' && c != '@');
      String user = text.substring(start, colon);
      boolean isToken =
          user.length() >= SHORTEST_TOKEN
              ? user.chars().anyMatch(Bytes::isDigit)
              : SHORT_TOKEN.matcher(user).matches();
      if (isToken) {
        found.add(start, colon);
      }
      // The user may be an email address, with an @ of its own.
      int password = Chars.skip(text, colon, c -> c != ':' && c != '/') + 1;
      if (password < sign && SecretValues.isSecret(text.substring(password, sign))) {
        found.add(password, sign);
      }
    }
  }

  static void findInResetLinks(String text, Finder.Ranges found) {
    if (text.length() > SHORTEST_TOKEN && LINK_WORDS.stream().anyMatch(text::contains)) {
      RESET_LINK.matcher(text).results().forEach(link -> found.add(link.start(1), link.end(1)));
      SHARED_LINK
          .matcher(text)
          .results()
          .filter(token -> LikelySecrets.isRandomInBothCases(token.group()))
          .forEach(token -> found.add(token.start(), token.end()));
    }
  }

  private static void findGrants(String text, String parameter, Finder.Ranges found) {
    for (int at = text.indexOf(parameter); at >= 0; ) {
      int start = at + parameter.length();
      int end = Chars.skip(text, start, c -> Chars.isBase64(c) || Chars.isOneOf(c, "%-_"));
      boolean isSecret =
          parameter.regionMatches(true, 0, "sig", 0, "sig".length())
              ? end - start >= SHORTEST_SIGNATURE
              : LikelySecrets.looksRandom(text.substring(start, end))
                  || (parameter.equals("code=") && isLongCode(text.substring(start, end)));
      if (Chars.isOneOf(Chars.at(text, at - 1), "?&;") && isSecret) {
        found.add(start, end);
      }
      at = text.indexOf(parameter, end);
    }
  }

  /** A code that names something, such as an error or a voucher, is shorter or in capitals. */
  private static boolean isLongCode(String code) {
    return code.length() >= SHORTEST_TOKEN
        && code.chars().allMatch(Chars::isAlphanumeric)
        && code.chars().anyMatch(Character::isLowerCase);
  }

  /**
   * Drivers take {@code user:password@tcp(host)} and {@code jdbc:oracle:thin:user/password@host}.
   */
  private static void findInDataSourceNames(String text, Finder.Ranges found) {
    int done = 0;
    for (int sign = text.indexOf('@'); sign >= 0; sign = text.indexOf('@', sign + 1)) {
      int start = Chars.skipBack(text, sign, done, c -> isUrlPart(c) && c != '\'');
      String before = text.substring(start, sign);
      int separator = -1;
      if (text.startsWith("@tcp(", sign) || text.startsWith("@unix(", sign)) {
        separator = before.indexOf(':');
      } else if (before.contains("jdbc:oracle:")) {
        separator = before.indexOf('/');
      }
      if (separator >= 0 && SecretValues.isSecret(before.substring(separator + 1))) {
        found.add(start + separator + 1, sign);
      }
      done = sign + 1;
    }
  }

  /** The index of the {@code @} before the host, or -1. */
  static int endOfUserInfo(String text, int start) {
    int end = Chars.skip(text, start, c -> isUrlPart(c) && !Chars.isOneOf(c, "/?#"));
    int afterSign = Chars.skipBack(text, end, start, c -> c != '@');
    if (afterSign > start) {
      // What follows may be more of a password that has both an @ and one of / ? #.
      boolean mayBePassword =
          Chars.skip(text, afterSign, c -> isUrlPart(c) && !Chars.isOneOf(c, ".:/?#")) == end
              && Chars.skipBack(text, afterSign, start, c -> c != ':') > start;
      int later =
          mayBePassword
              ? Chars.skip(text, end, c -> isUrlPart(c) && !Chars.isOneOf(c, "@:="))
              : end;
      return Chars.at(text, later) == '@' ? later : afterSign - 1;
    }
    // A colon with no port after it starts a password whose / ? or # was not escaped.
    int afterColon = Chars.skipBack(text, end, start, c -> c != ':');
    boolean hasPort = Chars.skip(text, afterColon, Bytes::isDigit) == end;
    if (afterColon == start || hasPort || text.charAt(start) == '[') {
      return -1;
    }
    int sign = Chars.skip(text, end, c -> isUrlPart(c) && c != '@' && c != ':');
    int hostEnd = Chars.skip(text, sign, c -> isUrlPart(c) && !Chars.isOneOf(c, ":/?#"));
    return Chars.at(text, sign) == '@' ? text.lastIndexOf('@', hostEnd - 1) : -1;
  }

  private static boolean isUrlPart(int c) {
    return c > ' ' && c != '"';
  }
}
