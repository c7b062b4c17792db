package dev.weir.redact;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.weir.text.Bytes;
import dev.weir.text.Words;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Judges the values under names that hold a secret only sometimes, such as {@code auth} and {@code
 * STRIPE_KEY}. The value's looks decide.
 */
final class LikelySecrets {
  private static final int SHORTEST_KEY = 16;

  /** Only this much of a value is looked at, which keeps the time linear. */
  private static final int LONGEST_SAMPLE = 128;

  /** A random text changes between digits, capitals and small letters at least this often. */
  private static final int LONGEST_MEAN_RUN = 4;

  /** The keys that find something, or that are meant to be shown. */
  private static final List<String> OPEN_KEYS =
      Words.in(
          "public pub publishable site host gpg pgp cache partition shard row sort range hash primary foreign unique"
              + " idempotency dedup dedupe deduplication routing object s3 file storage lock project group message record"
              + " job issue item entity correlation lookup index kms");

  private static final Pattern SECRET_WITHIN =
      Pattern.compile(
          "(?:[A-Z\\d]++_){0,6}?(?:PASSWORD|TOKEN|SECRET|API_KEY)_"
              + "(?!.*(?:ID|NAME|ARN|FILE|PATH|DIR|URL|URI|HASH|HASHER|ALG|ALGORITHM|TYPE|VERSION|ENCRYPTION|ENCODING|MANAGER|REGION|STORE|ISSUER|AT)$)[A-Z_]++");

  /** It has letters and digits, and is no path, URL, time or amount. */
  private static final Pattern PASSWORD_LIKE =
      Pattern.compile(
          "(?=[^\\s\"']*\\d)(?=[^\\s\"']*\\p{Alpha}{3})(?!\\d{1,4}\\p{Alpha}+\\b)[^\\s\"'/:]{8,}+(?![/:])");

  private static final Pattern USER_AND_PASSWORD = Pattern.compile("[!-~]+:[!-~]+");

  /** The codes of OAuth, Keycloak, Firebase and Supabase, and those in the links of a mail. */
  private static final List<String> GRANTING_CODES =
      Words.in(
          "authorizationcode authcode sessioncode devicecode oobcode resetcode invitecode tokenhash");

  private static final Pattern DJANGO_SESSION = Pattern.compile("[a-z\\d]{32}");
  private static final Pattern HEX_TOKEN = Pattern.compile("[\\da-f]{40}");

  private LikelySecrets() {}

  /** Whether {@link #startsOne} can be true under this name. */
  static boolean judges(String name) {
    return Stream.of("auth", "login", "code", "key", "session", "sessionid", "tokenhash")
            .anyMatch(word -> SecretNames.endsIn(name, word))
        || isVariableOfSecret(name);
  }

  /** Whether the value that starts here is a secret, given the name that it stands under. */
  static boolean startsOne(String name, String text, int start) {
    if (SecretNames.isAuth(name)) {
      return SecretValues.startsCredentials(text, start)
          || isEncodedLogin(sample(text, start))
          || isRandomInBothCases(sample(text, start))
          || startsLoginPair(text, start);
    }
    // SonarQube takes a token in place of the login.
    if (SecretNames.endsInWord(name, "login")) {
      return HEX_TOKEN.matcher(sample(text, start)).matches();
    }
    // Laravel names its session's cookie after the application.
    if (name.endsWith("_session")) {
      return sample(text, start).length() >= 2 * SHORTEST_KEY
          && isRandomInBothCases(sample(text, start));
    }
    if ((name.equals("sessionid") || name.equals("session_key"))
        && DJANGO_SESSION.matcher(sample(text, start)).matches()) {
      return true;
    }
    // OAuth's code is a credential. An error's code may be long too, but has digits only at its
    // end.
    if (name.equals("code")
        || GRANTING_CODES.stream().anyMatch(word -> SecretNames.endsInWord(name, word))) {
      String code = sample(text, start);
      return looksRandom(code) && Chars.skip(code, 0, Character::isLetter) < code.length() - 3;
    }
    if (isVariableOfSecret(name)) {
      return PASSWORD_LIKE
          .matcher(text)
          .region(start, Math.min(text.length(), start + LONGEST_SAMPLE))
          .lookingAt();
    }
    if (!SecretNames.endsInWord(name, "key")
        || name.length() == "key".length()
        || name.contains(" ")) {
      return false;
    }
    String value = sample(text, start);
    // In a program's own fields, keys of one letter case are mostly hashes and ids.
    boolean isVariable = name.chars().noneMatch(Character::isLowerCase);
    return (isVariable ? looksRandom(value) : isRandomInBothCases(value))
        && !Chars.isOneOf(Chars.at(text, start + value.length()), ".:")
        && OPEN_KEYS.stream()
            .noneMatch(name.toLowerCase(Locale.ROOT).replaceAll("[\\W_]|key$", "")::endsWith);
  }

  /** As {@code GITHUB_TOKEN_CI}, but not {@code DB_PASSWORD_FILE}, which only tells of a secret. */
  private static boolean isVariableOfSecret(String name) {
    return Character.isUpperCase(Chars.at(name, 0))
        && name.indexOf('_') > 0
        && SECRET_WITHIN.matcher(name).matches();
  }

  /** Python gives a user and a password as {@code ('ada', 'x')}. */
  static boolean startsLoginPair(String text, int start) {
    return Chars.at(text, start) == '(' && Chars.isOneOf(Chars.at(text, start + 1), "'\"");
  }

  static boolean isRandomInBothCases(String value) {
    return looksRandom(value) && hasBothCases(value);
  }

  static boolean hasBothCases(String value) {
    return value.chars().anyMatch(Character::isLowerCase)
        && value.chars().anyMatch(Character::isUpperCase);
  }

  static boolean looksRandom(String value) {
    int changes = 0;
    for (int at = 1; at < value.length(); at++) {
      char before = value.charAt(at - 1);
      char own = value.charAt(at);
      if (Chars.isAlphanumeric(before)
          && Chars.isAlphanumeric(own)
          && Character.getType(before) != Character.getType(own)) {
        changes++;
      }
    }
    return value.length() >= SHORTEST_KEY
        && changes * LONGEST_MEAN_RUN >= value.length()
        && value.chars().anyMatch(Bytes::isDigit);
  }

  private static String sample(String text, int start) {
    int end = start;
    while (end < start + LONGEST_SAMPLE
        && (Chars.isBase64(Chars.at(text, end)) || Chars.isWordPart(Chars.at(text, end)))) {
      end++;
    }
    return text.substring(start, end);
  }

  /** Docker and npm keep {@code user:password} in base64. */
  static boolean isEncodedLogin(String value) {
    try {
      return value.length() >= SHORTEST_KEY / 2
          && USER_AND_PASSWORD
              .matcher(new String(Base64.getDecoder().decode(value), ISO_8859_1))
              .matches();
    } catch (IllegalArgumentException notBase64) {
      return false;
    }
  }
}
