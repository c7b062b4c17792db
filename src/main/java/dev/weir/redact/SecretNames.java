package dev.weir.redact;

import dev.weir.text.Bytes;
import dev.weir.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells the names that secrets go under. A name counts in any case and style, by how it ends. */
final class SecretNames {
  private static final List<String> PASSWORDS =
      List.of(
          "password",
          "passwd",
          "passphrase",
          "passcode",
          "pwd",
          "requirepass",
          "storepass",
          "keypass",
          "dbpass");

  private static final List<String> OTHERS =
      List.of(
          "secret",
          "token",
          "jwt",
          "authorization",
          "cookie",
          "cookies",
          "credential",
          "credentials",
          "creds",
          "apikey",
          "accesskey",
          "secretkey",
          "privatekey",
          "signingkey",
          "encryptionkey",
          "certificatekey",
          "clientkeydata",
          "accountkey",
          "masterkey",
          "appkey",
          "authkey",
          "licensekey",
          "jwtkey",
          "authuserinfo",
          "subscriptionkey",
          "jsessionid",
          "aspnetsessionid",
          "aspxauth",
          "aspnetcoreidentityapplication",
          "phpsessid",
          "amzsignature",
          "googsignature",
          "oauthsignature",
          "sesskey",
          "connectsid",
          "sessionticket",
          "authticket",
          "moodlesession",
          "codeverifier",
          "securityanswer",
          "memorableword",
          "pinblock",
          "otpseed",
          "hmackey",
          "presharedkey",
          "wifikey",
          "wpakey",
          "laravelsession",
          "recoverycode",
          "backupcode");

  /**
   * Names for lists of secrets. "tokens" and "secrets" are left out, since they mostly hold a count
   * or the secrets' names.
   */
  private static final List<String> PLURALS =
      List.of(
          "passwords",
          "apikeys",
          "accesskeys",
          "secretkeys",
          "privatekeys",
          "apitokens",
          "authtokens",
          "accesstokens",
          "refreshtokens",
          "devicetokens",
          "pushtokens",
          "fcmtokens",
          "registrationtokens",
          "recoverycodes",
          "backupcodes");

  /** These end other words too, such as "bypass", so they count only as words of their own. */
  private static final List<String> SHORT_PASSWORDS =
      List.of("pass", "pw", "cvv", "cvc", "cvn", "psk");

  /** The names of codes of a few digits, which may also hold a word such as "sent". */
  private static final List<String> CODES =
      Words.in(
          "otp totp otpcode otpattempt mfacode verificationcode smscode doorcode gatecode lockboxcode keyboxcode keysafecode lockercode pickupcode collectioncode unlockcode accesscode puk pin mpin tpin tan pincode cardcode cardverification securitycode csc cv2");

  /**
   * These grant nothing: they are a place in a list, a language model's piece of text, a flag, or
   * what Kubernetes calls a secret that it keeps.
   */
  private static final List<String> OPEN_TOKENS =
      Words.in(
          "pagetoken paginationtoken continuationtoken nexttoken eostoken bostoken padtoken unktoken maxtoken cancellationtoken publickeytoken existingsecret imagepullsecret");

  /** These may follow a secret's name, as in {@code password_confirmation}. */
  private static final List<String> QUALIFIERS =
      Words.in(
          "confirmation confirm repeat retype again old new base plain plaintext text value string prod production staging dev ro rw primary secondary");

  /** SQLAlchemy numbers the parameters of each row that it inserts, as in {@code password_m0}. */
  private static final Pattern ROW_NUMBER = Pattern.compile("_m\\d+$");

  private static final Pattern COUNT_OF_PASSES =
      Pattern.compile("(?i)((min|max|first|last)_)?pass");

  private static final Pattern VERSION =
      Pattern.compile(
          "(?:[v^~]|(?:[a-z-]{1,60}:){1,2})?\\d{1,2}(?:\\.\\d{1,3}){1,2}(?:[.:-][A-Za-z]{2,8}){0,2}");

  private static final Pattern FILE = Pattern.compile("[~.]?/[\\w./-]{1,200}\\.[a-z]{2,5}");
  private static final Pattern ONE_TIME_CODE =
      Pattern.compile("[\\w -]*\\d{3}[\\w -]*|(?=.{0,31}\\d)[A-Z\\d-]{6,32}");
  private static final Pattern AMOUNT = Pattern.compile("\\d{1,7}(?:\\.\\d+)?");
  private static final Pattern RATE = Pattern.compile("[\\d.]+(ms|s)?");
  private static final Pattern DURATION = Pattern.compile("\\d{1,6}(\\.\\d+(ms|s)?|ms)");
  private static final Pattern SMALL_COUNT = Pattern.compile("\\d{0,3}(?:[/.]\\d{1,3})?(?:%|m?s)?");
  private static final Pattern CREDENTIALS_SETTING =
      Pattern.compile("same-origin|include|omit|[A-Za-z]+CredentialsProvider");

  private static final Pattern HEADER =
      Pattern.compile("(?i)(proxy-)?authorization|(set-)?cookie|x-[a-z-]+");

  /** All the words by their last two letters, which rules most other names out at once. */
  private static final List<List<String>> BY_ENDING =
      new ArrayList<>(Collections.nCopies(1 << 10, List.of()));

  static {
    for (List<String> words :
        List.of(PASSWORDS, OTHERS, PLURALS, SHORT_PASSWORDS, CODES, QUALIFIERS)) {
      for (String word : words) {
        List<String> alike = new ArrayList<>(BY_ENDING.get(ending(word)));
        alike.add(word);
        BY_ENDING.set(ending(word), alike);
      }
    }
  }

  private SecretNames() {}

  private static int ending(String name) {
    int last = Chars.skipBack(name, name.length(), 0, c -> !Character.isLetter(c)) - 1;
    int before = Chars.skipBack(name, last, 0, c -> !Character.isLetter(c)) - 1;
    return (Chars.at(name, before) & 31) << 5 | (Chars.at(name, last) & 31);
  }

  static boolean isSecret(String name) {
    // Laravel puts a hash after the name of the cookie that keeps a user logged in.
    if (name.startsWith("remember_web_")) {
      return true;
    }
    // Hadoop puts a storage account's host after the name of its secret.
    if (name.endsWith(".core.windows.net")) {
      return name.contains(".account.key.") || name.contains(".secret.");
    }
    if (Bytes.isDigit(Chars.at(name, name.length() - 1)) && name.contains("_m")) {
      name = ROW_NUMBER.matcher(name).replaceFirst("");
    }
    if (!endsInAny(name, BY_ENDING.get(ending(name)))) {
      return false;
    }
    String stem = name;
    for (String qualifier : QUALIFIERS) {
      int start = startOfEnding(name, qualifier);
      stem = start < 0 ? stem : name.substring(0, start);
    }
    return isPassword(stem) || endsInAny(stem, OTHERS) || endsInAny(stem, PLURALS) || isCode(stem);
  }

  static boolean isCode(String name) {
    return CODES.stream().anyMatch(word -> endsInWord(name, word));
  }

  static boolean isCookie(String name) {
    return endsIn(name, "cookie") || endsIn(name, "cookies");
  }

  /** Whether it may hold an Authorization header, or only the name of a method or an outcome. */
  static boolean isAuth(String name) {
    return endsInWord(name, "auth");
  }

  /**
   * Whether a name in a list is that of the next item, as an option's or a header's is.
   *
   * @param next is masked in a longer list only if it is no mere name, as in a list of allowed
   *     headers
   * @param isPair whether the list has only these two items
   * @param isInList whether it is an item of another list, as the pairs of a form are
   */
  static boolean labelsNextItem(String item, String next, boolean isPair, boolean isInList) {
    if ((item.startsWith("--") && !item.contains("=")) || (isPair && isInList)) {
      return true;
    }
    return HEADER.matcher(item).matches()
        && (isPair || !next.chars().allMatch(c -> Bytes.isLetter(c) || c == '-'));
  }

  /** As {@link #isSecret}, for a field whose dots may stand for the objects around it. */
  static boolean isSecretPath(String path) {
    boolean found = isSecret(path);
    // Before a slash, the dots are those of a domain, as in authorization.k8s.io/decision.
    int from = path.lastIndexOf('/') + 1;
    for (int dot = path.indexOf('.', from); dot >= 0 && !found; dot = path.indexOf('.', from)) {
      found = isSecret(path.substring(from, dot));
      from = dot + 1;
    }
    return found;
  }

  static boolean isPassword(String name) {
    for (String word : SHORT_PASSWORDS) {
      if (endsInWord(name, word)) {
        return true;
      }
    }
    return endsInAny(name, PASSWORDS);
  }

  static boolean endsInWord(String name, String word) {
    int start = startOfEnding(name, word);
    return start >= 0 && startsWord(name, start);
  }

  static boolean endsIn(String name, String word) {
    return startOfEnding(name, word) >= 0;
  }

  /**
   * Whether the name has another meaning here: a folder, a count, a setting, or a cost per token.
   */
  static boolean isInnocent(String name, String value) {
    if (name.equalsIgnoreCase("pwd") || name.equalsIgnoreCase("oldpwd")) {
      // A pattern has a wildcard in the folder's place.
      return value.startsWith("/") || value.startsWith("<*>");
    }
    if (isCode(name)) {
      // A code may be wrapped, as in Pin(value=6071), ['6071'] and [6, 0, 7, 1].
      boolean isWrapped =
          value.chars().anyMatch(c -> Chars.isOneOf(c, "([{"))
              && value.chars().filter(Character::isDigit).count() > 2;
      return !isWrapped && !ONE_TIME_CODE.matcher(value).matches();
    }
    // A package may be called "cookie" or "jsonwebtoken".
    if (VERSION.matcher(value).matches() && !isPassword(name)) {
      return true;
    }
    // A flag such as has_token may be a number.
    if (value.length() == 1 && name.regionMatches(true, 0, "has", 0, "has".length())) {
      return true;
    }
    if (!isPassword(name) && FILE.matcher(value).matches()) {
      return true;
    }
    // A table by route has a count or a time for /oauth/token.
    if (name.startsWith("/") && AMOUNT.matcher(value).matches()) {
      return true;
    }
    if (name.equals("credentials")) {
      // These are the settings of fetch(), and the classes that AWS finds credentials with.
      return CREDENTIALS_SETTING.matcher(value).matches();
    }
    if (OPEN_TOKENS.stream().anyMatch(word -> endsInWord(name, word))
        || (name.equals("id-token") && value.equals("write"))) {
      return true;
    }
    if (endsIn(name, "token")) {
      boolean isRate =
          Stream.of("per", "first", "input", "output")
              .anyMatch(word -> endsInWord(name, word + "token"));
      return (isRate ? RATE : DURATION).matcher(value).matches();
    }
    return (COUNT_OF_PASSES.matcher(name).matches()
            || endsIn(name, "cookies")
            || endsInAny(name, PLURALS))
        && SMALL_COUNT.matcher(value).matches();
  }

  private static boolean endsInAny(String name, List<String> words) {
    for (String word : words) {
      if (endsIn(name, word)) {
        return true;
      }
    }
    return false;
  }

  /** Where the word starts if the name ends in it, but for punctuation and a number; or -1. */
  private static int startOfEnding(String name, String word) {
    int at = name.length();
    for (int i = word.length() - 1; i >= 0; i--) {
      do {
        at--;
      } while (at >= 0 && !Character.isLetter(name.charAt(at)));
      if (at < 0 || Character.toLowerCase(name.charAt(at)) != word.charAt(i)) {
        return -1;
      }
    }
    return at;
  }

  private static boolean startsWord(String name, int index) {
    char before = Chars.at(name, index - 1);
    return !Character.isLetter(before)
        || (Character.isLowerCase(before) && Character.isUpperCase(name.charAt(index)));
  }
}
