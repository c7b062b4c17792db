package dev.weir.redact;

import dev.weir.text.Bytes;
import dev.weir.text.Words;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Tells a sentence that mentions a secret, such as {@code invalid token: expired}, from a secret. A
 * gate that failed on such sentences would soon be switched off.
 */
final class Prose {
  private static final int LONGEST_WORD = 19;

  /** Words that say what became of a secret, or that start a sentence about it. */
  private static final Set<String> USUAL_WORDS =
      Set.copyOf(
          Words.in(
              """
          a absent accepted access already an and argument at authentication bad be blank can cannot
          changed complete completed connection context could denied dial does done email empty eof error expected expired failed
          failure flag for forbidden found from has header illegal in include incorrect invalid is
          issued malformed may mismatch missing must no not of ok on option or permission present
          provided refreshed refused rejected required reset revoked rotated set should signature
          succeeded success successful the throttled timed timeout to token too unable unauthorized unexpected unknown unset updated
          user valid verified was weak with without wrong
          """));

  /** Go's errors start with their package, as in {@code get token: oauth2: invalid_grant}. */
  private static final Pattern GO_PACKAGE =
      Pattern.compile(
          "x509|oauth2|http2|base64|pkcs\\d{1,2}|[a-z]{1,2}\\d|(?:crypto|encoding|net|os|database)/[a-z\\d]++");

  private Prose() {}

  /** Whether it is spelled as a word is: not too long, with no digit and no capital inside. */
  static boolean isWord(String text) {
    if (text.isEmpty() || text.length() > LONGEST_WORD || !Character.isLetter(text.charAt(0))) {
      return false;
    }
    return Chars.skip(text, 1, c -> Character.isLowerCase(c) || c == '-' || c == '\'')
        == text.length();
  }

  /**
   * Whether the text after a secret's name goes on as a sentence.
   *
   * @param from the start of the first word after the name
   * @param to its end
   */
  static boolean continuesAt(String text, int from, int to, String name) {
    String first = text.substring(from, Chars.skipBack(text, to, from, c -> c == '.'));
    if (isUsual(first) || (first.length() == 1 && !Chars.isAlphanumeric(first.charAt(0)))) {
      return true;
    }
    // C# prints a record as { Diagnosis = torn rotator cuff }, so these words are a value.
    if (text.startsWith(" = ", from - " = ".length()) && !SecretNames.isSecret(name)) {
      return false;
    }
    if (startsCause(text, first, to, name)) {
      return true;
    }
    if (!isWord(first) || startsProperName(text, from, to, name)) {
      return false;
    }
    int next = Chars.skip(text, to, Bytes::isBlank);
    int nextEnd = Chars.skip(text, next, Character::isLetter);
    String second =
        Chars.isOneOf(Chars.at(text, nextEnd), "=:") ? "" : text.substring(next, nextEnd);
    if (Chars.at(text, to) == ':') {
      return true;
    }
    // People choose words for passwords, but a token or a key is hardly ever one.
    return SecretNames.isPassword(name)
        ? isFailure(second)
        : !second.isEmpty() || goesOnWithDetail(text, to) || first.endsWith("ed");
  }

  /**
   * A capitalised word is a person's name after {@code full_name:} or {@code = }. After {@code
   * user:} it may start a sentence, so the next word must be capitalised too.
   */
  private static boolean startsProperName(String text, int from, int to, String name) {
    if (!Character.isUpperCase(text.charAt(from)) || SecretNames.isSecret(name)) {
      return false;
    }
    int next = Math.min(to + 1, text.length());
    String second = text.substring(next, Chars.skip(text, next, Character::isLetter));
    return SecretNames.endsIn(name, "name")
        || text.startsWith(" = ", from - " = ".length())
        || (SensitiveNames.namesPerson(name)
            && Character.isUpperCase(Chars.at(second, 0))
            && !isUsual(second));
  }

  /**
   * As in {@code attempt 2}, {@code open /run/token}, a pattern's {@code open <*>} and {@code
   * secrets "db"}.
   */
  private static boolean goesOnWithDetail(String text, int end) {
    char next = Chars.at(text, end + 1);
    return Chars.at(text, end) == ' ' && (Chars.isOneOf(next, "\"/<") || Bytes.isDigit(next));
  }

  /**
   * As in {@code 401 Unauthorized}, {@code ETIMEDOUT}, {@code invalid_grant} and {@code
   * AccessDenied: …}.
   */
  private static boolean startsCause(String text, String first, int end, String name) {
    if (first.matches("[45]\\d\\d") && Chars.at(text, end) == ' ') {
      return Character.isLetter(Chars.at(text, end + 1));
    }
    boolean namesError =
        first.matches("[A-Za-z.$]+(Exception|Error)")
            || (text.startsWith(": ", end) && GO_PACKAGE.matcher(first).matches())
            || (first.equals("rpc") && text.startsWith(" error", end));
    if (SecretNames.isPassword(name) || namesError) {
      return namesError;
    }
    if (first.matches("E[A-Z]{4,12}|(?:invalid|access|expired|unauthorized)(?:_[a-z]++)++")) {
      return true;
    }
    return text.startsWith(": ", end) && first.matches("(?:[A-Z][a-z]{1,20}){2,8}|E[A-Z]{2,12}");
  }

  private static boolean isUsual(String word) {
    return USUAL_WORDS.contains(word.toLowerCase(Locale.ROOT));
  }

  /** Words such as "for" and "from" follow a real password just as well. */
  private static boolean isFailure(String word) {
    return word.equals("not") || word.equals("too") || (word.length() > 4 && isUsual(word));
  }
}
