package dev.weir.redact;

import dev.weir.text.Bytes;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a value ends in text of no known syntax. In doubt, it takes more rather than less.
 */
final class ValueEnds {
  private static final int LONGEST_NAME = 64;

  /** How a shell writes a quote within quotes. */
  private static final String SHELL_QUOTE = "'\\''";

  /**
   * What dumps write before a quoted value: {@code b}, {@code string(6)}, {@code (string) (len=6)}
   * or {@code Some(}. Spring writes {@code rejected value} before one in brackets, and Go a type
   * such as {@code []string} before one in braces.
   */
  private static final Pattern TYPE =
      Pattern.compile(
          "(?:[buN]|<<|(?:\\w{0,20}\\([\\w=]{1,20}\\) ){1,2}|(?:new )?\\w{1,20}\\()(?=[\"'])|rejected value (?=[\\[<])"
              + "|(?:\\[]|map\\[\\w{1,20}]|&?[a-z]{1,30}\\.(?=[A-Z]))[\\w.*\\[\\]]{1,60}+(?: \\{})?(?=\\{)");

  /** The start of a query's parameter, such as {@code &page[size]=} or {@code &$top=}. */
  private static final Pattern PARAMETER =
      Pattern.compile("&(?:\\$[a-z]{1,20}|\\w{1,40}(?:(?:\\[|%5B)\\w{0,40}(?:]|%5D)){1,5})=");

  /** As in {@code <User: ada>} and {@code <RequestsCookieJar[<Cookie a=1 for x>]>}. */
  private static final Pattern PYTHON_OBJECT =
      Pattern.compile(
          "<[A-Z][\\w.]{1,60}+[ :\\[][^<>\\n]{0,200}+(?:<[^<>\\n]{1,2000}+>[^<>\\n]{0,20}+){0,50}+>");

  /** As in {@code (a b)}, {@code <a b>}, {@code “a b”} and {@code Optional[a b]}. */
  private static final Pattern WRAPPED =
      Pattern.compile(
          "(?:Some|Optional)?\\([^()\\n=]{1,200}+\\)|Optional\\[[^\\]\\n]{1,200}+]|<[^<>\\n=]{1,200}+>|[`“‘«][^`”’»\\n]{1,200}+[`”’»]");

  private static final Pattern GO_FIELD = Pattern.compile(",(?:[A-Z][a-z]{2,20}+){1,6}+:");

  private ValueEnds() {}

  /** Where the value itself starts, which is at {@code start} unless its type comes first. */
  static int afterType(String text, int start) {
    Matcher type = TYPE.matcher(text).region(Math.min(start, text.length()), text.length());
    return type.lookingAt() ? type.end() : start;
  }

  /**
   * The end of what stands in quotes; of the text, if they never close.
   *
   * @param backslashes how many stand before the opening quote, as in JSON within a JSON string
   */
  static int ofQuoted(String text, int open, int backslashes) {
    char quote = text.charAt(open);
    for (int at = text.indexOf(quote, open + 1); at >= 0; at = text.indexOf(quote, at + 1)) {
      int before = at - Chars.skipBack(text, at, open + 1, c -> c == '\\');
      if (quote == '\'' && text.startsWith(SHELL_QUOTE, at)) {
        at += SHELL_QUOTE.length() - 1;
      } else if (quote == '\'' && at > open + 1 && text.startsWith("''", at)) {
        // SQL doubles a quote that belongs to the value.
        at++;
      } else if (before % (2 * backslashes + 2) == backslashes && !isApostrophe(text, at)) {
        // Each level of escaping doubles the backslashes that belong to the value.
        return at - backslashes;
      }
    }
    return text.length();
  }

  /**
   * A quote within a word ends no string, since Entity Framework writes 'O'Rourke' with no escape.
   */
  private static boolean isApostrophe(String text, int at) {
    return text.charAt(at) == '\''
        && Character.isLetterOrDigit(text.charAt(at - 1))
        && Character.isLetter(Chars.at(text, at + 1));
  }

  /** After the bracket that matches this one; the end of the text, if none does. */
  static int ofBracketed(String text, int open) {
    boolean isRound = text.charAt(open) == '(';
    int depth = 0;
    for (int at = open; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == '"') {
        int backslashes = at - Chars.skipBack(text, at, open, before -> before == '\\');
        at = ofQuoted(text, at, backslashes) + backslashes;
      } else if (Chars.isOneOf(c, isRound ? "(" : "{[")) {
        depth++;
      } else if (Chars.isOneOf(c, isRound ? ")" : "}]") && --depth == 0) {
        // A password may merely start with a bracket, as in {noop}hunter2.
        return Chars.isAlphanumeric(Chars.at(text, at + 1)) ? ofBare(text, at + 1) : at + 1;
      }
    }
    return text.length();
  }

  /**
   * The end of an unquoted value. A password may hold punctuation, so that ends it only where
   * another pair or quoted item starts.
   */
  static int ofBare(String text, int start) {
    // An expression of GitHub Actions has blanks in it.
    if (text.startsWith("${{ ", start)) {
      return ofBracketed(text, start + 1);
    }
    // An object that prints itself, as in Address(street=1 Main St, city=Leeds) or
    // datetime.date(1971, 4, 19).
    int open = Chars.skip(text, start, c -> Bytes.isLetter(c) || c == '.');
    boolean isObject =
        Character.isUpperCase(Chars.at(text, start))
            && Chars.isOneOf(Chars.at(text, open), "([{")
            && startsPair(text, open + 1);
    if (isObject || (text.startsWith("datetime.", start) && Chars.at(text, open) == '(')) {
      return ofBracketed(text, open);
    }
    if (text.startsWith(" { ", open)) {
      Matcher record = Documents.PRINTED_OBJECT.matcher(text).region(start, text.length());
      if (record.lookingAt()) {
        return ofBracketed(text, record.start(2));
      }
    }
    if (Chars.at(text, start) == '<') {
      Matcher object = PYTHON_OBJECT.matcher(text).region(start, text.length());
      if (object.lookingAt()) {
        return object.end();
      }
    }
    int end = afterWrapping(text, start);
    // A further closing bracket is that of the object around it.
    if (end > start && Chars.isOneOf(Chars.at(text, end), ")]}")) {
      return end;
    }
    boolean hasOpened = end > start;
    boolean isGoField = followsGoName(text, start);
    while (end < text.length()
        && text.charAt(end) > ' '
        && !separates(text, end)
        && !(isGoField && startsGoField(text, end))
        && !endsLine(text, end)) {
      hasOpened |= Chars.isOneOf(text.charAt(end), "([{");
      end++;
    }
    String trailing = hasOpened ? ",;:\\\"'" : ",;:\\\"')]}";
    return Chars.skipBack(text, end, start, c -> Chars.isOneOf(c, trailing));
  }

  /** Kubernetes prints its objects as {@code EnvVar{Name:A,Value:b,ValueFrom:nil,}}. */
  private static boolean followsGoName(String text, int start) {
    if (Chars.at(text, start - 1) != ':') {
      return false;
    }
    int name = Chars.skipBack(text, start - 1, start - LONGEST_NAME, Chars::isWordPart);
    return Character.isUpperCase(text.charAt(name))
        && Chars.isOneOf(Chars.at(text, name - 1), "{,");
  }

  private static boolean startsGoField(String text, int comma) {
    return text.charAt(comma) == ','
        && GO_FIELD.matcher(text).region(comma, text.length()).lookingAt();
  }

  private static int afterWrapping(String text, int start) {
    if (!Chars.isOneOf(Chars.at(text, start), "(<`“‘«OS")) {
      return start;
    }
    Matcher wrapped = WRAPPED.matcher(text).region(start, text.length());
    return wrapped.lookingAt() ? wrapped.end() : start;
  }

  /** What stands within the brackets or unusual quotes around a value, or null if it has none. */
  static @Nullable String unwrapped(String value) {
    int open = Chars.skip(value, 0, Bytes::isLetter);
    return !value.isEmpty() && afterWrapping(value, 0) == value.length()
        ? value.substring(open + 1, value.length() - 1)
        : null;
  }

  /**
   * A line's end also counts where a log spells it out with backslashes. A password may have those
   * two characters as well, so a lone {@code \n} needs a blank or a bracket after it.
   */
  static boolean endsLine(String text, int at) {
    return Chars.isOneOf(text.charAt(at), "\r\n")
        || text.startsWith("\\r\\n", at)
        || (text.startsWith("\\n", at) && Chars.isOneOf(Chars.at(text, at + 2), " )"));
  }

  /** The end of {@code a=1; b=2}, where other fields may follow on the line. */
  static int ofCookies(String text, int start) {
    int end = ofBare(text, start);
    while (Chars.isOneOf(Chars.at(text, end), ";&")) {
      int next = Chars.skip(text, end + 1, c -> c == ' ');
      if (!Chars.isWordPart(Chars.at(text, next))) {
        break;
      }
      end = ofBare(text, next);
    }
    return end;
  }

  /** Whether a name and {@code =} stand here, and not base64 with its padding. */
  static boolean startsPair(String text, int start) {
    int end = endOfName(text, start);
    char first = Chars.at(text, end + 1);
    return end > start && Chars.at(text, end) == '=' && first != '=' && first > ' ';
  }

  /** Whether a quote here ends the string that the name stands in, as in {@code "Password:"}. */
  static boolean closesOuterString(String text, int at, boolean afterColon) {
    if (!Chars.isOneOf(Chars.at(text, at), "\"'")) {
      return false;
    }
    return at + 1 == text.length()
        || text.startsWith(",\"", at + 1)
        || (afterColon && Chars.isOneOf(text.charAt(at + 1), " ,}"));
  }

  private static boolean separates(String text, int at) {
    if (!Chars.isOneOf(text.charAt(at), "&,;?|")) {
      return false;
    }
    if (text.charAt(at) == '&' && PARAMETER.matcher(text).region(at, text.length()).lookingAt()) {
      return true;
    }
    int end = endOfName(text, at + 1);
    return end == at + 1
        ? Chars.isOneOf(Chars.at(text, end), "\"'\\") && text.charAt(at) == ','
        : Chars.at(text, end) == '=';
  }

  private static int endOfName(String text, int start) {
    int end = start;
    while (end < start + LONGEST_NAME
        && (Chars.isWordPart(Chars.at(text, end)) || Chars.at(text, end) == '.')) {
      end++;
    }
    return end;
  }
}
