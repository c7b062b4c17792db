package dev.weir.redact;

import dev.weir.text.Bytes;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the values that follow a secret's name in text: {@code password=x}, {@code "token": "x"},
 * {@code --password x}, {@code api_key x1}, {@code <password>x</password>} and HTTP headers.
 */
final class NamedSecrets {
  /** Only the end of a name matters, so no more of it is read. */
  private static final int LONGEST_NAME = 64;

  /** How much of quotes, their backslashes and padding may stand between a name and its sign. */
  private static final int LONGEST_GAP = 40;

  private static final int SHORTEST_SETTING = 6;

  /** An element's closing tag is sought this far past its children, which keeps the time linear. */
  private static final int LONGEST_ELEMENT = 2000;

  private static final Pattern TAG = Pattern.compile("<[^<>]*+>");
  private static final Pattern GO_FIELD = Pattern.compile("[A-Z][A-Za-z]{1,30}+:");
  private static final String CDATA = "<![CDATA[";

  /**
   * In mysql's -pMy5Pw, what follows the -p is the password, and not an option that ends in "Pw".
   */
  private static final Pattern ATTACHED_PASSWORD =
      Pattern.compile("-p(?=.*\\d)(?=.*[A-Z])[A-Za-z\\d]+");

  private static final Pattern TEST_FILE =
      Pattern.compile(": [\\w/.-]{0,100}(?:\\btests?[_/-]|[_-]test\\b|\\.sh\\b)");

  /** What follows a path that ends in a secret's name: a status, a place in a file, or a pair. */
  private static final Pattern AFTER_PATH =
      Pattern.compile(": [1-5]\\d\\d(?: |$)|:\\d+:\\d+\\)|\": \\w+=");

  /** What follows == in code, and in a requirement such as PyJWT==2.8.0. */
  private static final Pattern AFTER_EQUALS = Pattern.compile("[ =]|\\d{1,3}\\.\\d");

  /** In SQL's {@code o.user_id = u.id}, both sides are columns. */
  private static final Pattern JOIN =
      Pattern.compile(
          "(?:[a-z]\\w?\\.\\w{1,64}+ = [a-z]\\w?|[a-z]{1,9}\\d_\\d\\.\\w{1,64}+=[a-z]{1,9}\\d_\\d)\\.[a-z_]{1,64}+(?![^\\s,;)])");

  /** What SQL, JPA, kubectl and Terraform write where the value would stand. */
  private static final Pattern NO_VALUE =
      Pattern.compile(
          "\\(?CASE WHEN |\\?\\d{1,3}(?![^\\s,)])|<set to the key |\\(known after apply\\)|(?:Still [a-z]{1,20}ing|[A-Z][a-z]{1,20}ing(?: state)?)\\.{3}|[A-Z][a-z]{1,20} complete after ");

  /** PHP prints this word before an array's bracket, which may stand on a later line. */
  private static final Pattern PHP_ARRAY = Pattern.compile("[Aa]rray(?:\\s{0,80}+(\\()|$)");

  /** As in PHP's {@code [password:protected] => x}. */
  private static final Pattern PHP_VISIBILITY =
      Pattern.compile(":(?:[\\w\\\\]{1,100}+:)?(?:protected|private)] (?==>)");

  private static final Predicate<String> SECRET_NAMES = SecretNames::isSecret;

  private final String text;
  private final Predicate<String> isWanted;
  private final Finder.Ranges found;
  private String name = "";
  private int nameStart;

  /** Where the latest value ended, so that a value such as "myPw1" is not read again as a name. */
  private int valueEnd;

  private NamedSecrets(String text, Predicate<String> isWanted, Finder.Ranges found) {
    this.text = text;
    this.isWanted = isWanted;
    this.found = found;
  }

  static void find(String text, Finder.Ranges found) {
    find(text, SECRET_NAMES, found);
  }

  /** Finds the values of other names than the usual ones. */
  static void find(String text, Predicate<String> isWanted, Finder.Ranges found) {
    NamedSecrets reader = new NamedSecrets(text, isWanted, found);
    for (int at = 1; at < text.length(); ) {
      // Each method gives how far it read, so that no text is read twice.
      int read =
          switch (text.charAt(at)) {
            case '=', ':' -> reader.readPair(at);
            case '-' -> reader.readOption(at);
            case ' ' -> reader.readSetting(at);
            case '>' -> reader.readElement(at);
            default -> at;
          };
      at = Math.max(read, at + 1);
    }
  }

  /** Reads a value whose name stands elsewhere, and gives how far it read. */
  static int findValue(String text, int start, String name, Finder.Ranges found) {
    NamedSecrets reader = new NamedSecrets(text, SECRET_NAMES, found);
    reader.name = name;
    return reader.readValue(start, false);
  }

  private int readPair(int firstSign) {
    if (text.startsWith(KeyDetails.SIGN, firstSign - 1)) {
      return KeyDetails.read(text, firstSign - 1, isWanted, found);
    }
    int sign = signAfterName(firstSign);
    // make also assigns with ?= and +=.
    int signStart = firstSign - (Chars.isOneOf(text.charAt(firstSign - 1), "?+") ? 1 : 0);
    int nameEnd =
        Chars.skipBack(
            text, signStart, signStart - LONGEST_GAP, c -> Chars.isOneOf(c, " \t\"'`\\])"));
    boolean isColon = text.charAt(sign) == ':';
    char next = Chars.at(text, sign + 1);
    // Token::new and "token == x" are code, but a password may start with either sign.
    boolean isCode =
        isColon
            ? next == ':'
            : next == '=' && AFTER_EQUALS.matcher(text).region(sign + 2, text.length()).lookingAt();
    // A parenthesis ends a remark or a call.
    boolean isRemark = text.substring(nameEnd, firstSign).contains(")");
    if (isCode
        || isRemark
        || !(readName(nameEnd) || holdsCredentials(sign))
        || isPamService()
        || isUrlUser(sign)
        || isResourceName()
        || isJoin()
        || isParserToken(sign)
        || isOutcome(sign)) {
      return sign;
    }

    int afterSign = sign + (text.startsWith("=>", sign) || text.startsWith(":=", sign) ? 2 : 1);
    int start = Chars.skip(text, afterSign, Bytes::isBlank);
    if (isColon && start == afterSign + 1 && isNextFieldOfGoDump(start)) {
      return sign;
    }
    boolean isNameQuoted = sign > firstSign || Chars.isOneOf(Chars.at(text, nameEnd), "\"'\\");
    if (isNameQuoted) {
      // Pretty-printed JSON may have the value on the next line.
      start = Chars.skip(text, start, Character::isWhitespace);
    } else if (ValueEnds.closesOuterString(text, start, isColon)
        || (!isColon
            && nameEnd == sign
            && start > afterSign
            && ValueEnds.startsPair(text, start))) {
      return sign;
    }
    if (!isNameQuoted && SecretNames.isCookie(name) && ValueEnds.startsPair(text, start)) {
      return add(start, isColon ? endOfHeader(start) : ValueEnds.ofCookies(text, start));
    }
    // A shell's trace quotes a whole assignment if the value has a blank.
    if (!isColon && text.startsWith("export '", nameStart - "export '".length())) {
      return add(start, Math.max(start, ValueEnds.ofQuoted(text, nameStart - 1, 0)));
    }
    // The quote may close a URL, as in Post "https://example.com/token": timeout.
    boolean endsUrl = Chars.at(text, nameStart - 1) == '/';
    return readValue(start, (!isNameQuoted || endsUrl) && start > afterSign);
  }

  /** A quoted name may end in a sign of its own, as in {@code "Cookie:": "x"}. */
  private int signAfterName(int sign) {
    if (text.charAt(sign) == ':'
        && Chars.at(text, Chars.skipBack(text, sign, sign - LONGEST_NAME, Chars::isWordPart) - 1)
            == '[') {
      Matcher visibility = PHP_VISIBILITY.matcher(text).region(sign, text.length());
      if (visibility.lookingAt()) {
        return visibility.end();
      }
    }
    int quote = Chars.skip(text, sign + 1, c -> c == '\\');
    boolean endsName =
        text.startsWith("\":", quote)
            && Chars.at(text, Chars.skip(text, quote + 2, c -> c == ' ' || c == '\\')) == '"'
            && Chars.at(text, sign - 1) != '"'
            && Chars.at(
                    text,
                    Chars.skipBack(text, sign, sign - LONGEST_NAME, NamedSecrets::isNamePart) - 1)
                == '"';
    return endsName ? quote + 1 : sign;
  }

  /**
   * Go prints an empty field as in {@code {Password: Port:5432}}, with no blank after the other
   * colons.
   */
  private boolean isNextFieldOfGoDump(int start) {
    int open =
        Chars.skipBack(text, nameStart, nameStart - LONGEST_ELEMENT, c -> c != '{' && c != '}');
    return Chars.at(text, open - 1) == '{'
        && Character.isUpperCase(Chars.at(name, 0))
        && GO_FIELD.matcher(text).region(start, text.length()).lookingAt();
  }

  /** As in {@code unexpected token: START_OBJECT}. */
  private boolean isParserToken(int sign) {
    String opening = "unexpected token";
    return text.regionMatches(true, sign - opening.length(), opening, 0, opening.length())
        && !Chars.isAlphanumeric(
            Chars.at(text, Chars.skip(text, sign + 2, c -> Bytes.isLetter(c) || c == '_')));
  }

  /**
   * As in Go's {@code --- PASS: TestLogin}, Automake's {@code PASS: login.sh}, and {@code POST
   * /oauth/token: 200 in 31ms}.
   */
  private boolean isOutcome(int sign) {
    return text.startsWith("--- PASS: ", nameStart - "--- ".length())
        || (name.equals("PASS") && TEST_FILE.matcher(text).region(sign, text.length()).lookingAt())
        || (Chars.at(text, nameStart - 1) == '/'
            && AFTER_PATH
                .matcher(text)
                .region(nameStart + name.length(), text.length())
                .lookingAt());
  }

  /**
   * In {@code https://x-access-token:abc@host}, the URL's own rules say where the password ends.
   */
  private boolean isUrlUser(int sign) {
    return text.startsWith("://", nameStart - "://".length())
        && UrlCredentials.endOfUserInfo(text, nameStart) > sign;
  }

  private boolean isJoin() {
    return JOIN.matcher(text).region(nameStart, text.length()).lookingAt();
  }

  /** In {@code pam_unix(passwd:chauthtok)}, the name is that of a program. */
  private boolean isPamService() {
    return Chars.at(text, nameStart - 1) == '('
        && text.startsWith(
            "pam_",
            Chars.skipBack(text, nameStart - 1, nameStart - LONGEST_NAME, Chars::isWordPart));
  }

  /** AWS names a secret by {@code arn:…:123456789012:secret:prod/db}, which is not its value. */
  private boolean isResourceName() {
    return name.equals("secret")
        && text.startsWith(
            "arn:",
            Chars.skipBack(
                text,
                nameStart,
                nameStart - 2 * LONGEST_NAME,
                c -> c == ':' || Chars.isWordPart(c)));
  }

  private boolean holdsCredentials(int sign) {
    return LikelySecrets.startsOne(
            name, text, Chars.skip(text, sign + 1, c -> Chars.isOneOf(c, " \"'\\[")))
        && isWanted.test(SecretNames.isAuth(name) ? "authorization" : "secret");
  }

  /** Reads from an option's last dash, of which Go's programs have only one. */
  private int readOption(int dash) {
    // Scala writes Map(password -> x).
    if (text.startsWith(" -> ", dash - 1)
        && readName(dash - 1)
        && Chars.isOneOf(
            Chars.at(text, Chars.skipBack(text, nameStart, nameStart - 1, Bytes::isBlank) - 1),
            "(,")) {
      return readValue(dash + "-> ".length(), false);
    }
    char before = text.charAt(dash - 1);
    if (before != ' ' && (before != '-' || Chars.isWordPart(Chars.at(text, dash - 2)))) {
      return dash;
    }
    int nameEnd = Chars.skip(text, dash, Chars::isWordPart);
    int start = Chars.skip(text, nameEnd, Bytes::isBlank);
    boolean hasValue = start > nameEnd && !Chars.isOneOf(Chars.at(text, start), "-=");
    return hasValue
            && (readName(nameEnd) || holdsCredentials(nameEnd))
            && !name.startsWith("--no-")
            && !ATTACHED_PASSWORD.matcher(name).matches()
        ? readValue(start, true)
        : nameEnd;
  }

  /** With no sign between them, the name must be no plain word, and the value must look random. */
  private int readSetting(int blank) {
    int start = blank + 1;
    // Clojure writes {:password "x"}.
    if (Chars.at(text, start) == '"' && readName(blank) && Chars.at(text, nameStart - 1) == ':') {
      return readValue(start, false);
    }
    // Most words have no digit, and that is quicker to tell than a secret's name.
    int digit = Chars.skip(text, start, c -> c > ' ' && !Bytes.isDigit(c));
    if (!Bytes.isDigit(Chars.at(text, digit))
        || blank == valueEnd
        || !readName(blank)
        || Prose.isWord(name)
        || name.endsWith(".")
        || isOpeningTag()) {
      return blank;
    }
    int end = ValueEnds.ofBare(text, start);
    String value = text.substring(start, end);
    boolean looksRandom =
        value.length() >= SHORTEST_SETTING
            && (LikelySecrets.looksRandom(value) || LikelySecrets.hasBothCases(value))
            && !ValueEnds.startsPair(text, start)
            && !value.startsWith("Value:")
            && Chars.isAlphanumeric(value.charAt(0));
    return looksRandom ? add(start, end) : blank;
  }

  /** What follows the name of an XML element is an attribute, and not its value. */
  private boolean isOpeningTag() {
    return Chars.at(
            text,
            Chars.skipBack(
                    text, nameStart, nameStart - LONGEST_NAME, c -> isNamePart(c) || c == ':')
                - 1)
        == '<';
  }

  private int readElement(int bracket) {
    int open = Chars.skipBack(text, bracket, 0, c -> c != '<' && c != '>');
    if (Chars.at(text, open - 1) != '<'
        || !(readName(Chars.skip(text, open, c -> isNamePart(c) || c == ':'))
            || holdsCredentials(bracket))) {
      return bracket;
    }
    int end = Chars.skip(text, bracket + 1, c -> c != '<');
    if (text.startsWith(CDATA, end)) {
      int close = text.indexOf("]]>", end);
      return add(end + CDATA.length(), close < 0 ? text.length() : close);
    }
    if (Character.isLetter(Chars.at(text, end + 1)) && text.substring(bracket + 1, end).isBlank()) {
      return readChildren(bracket, text.substring(open, nameStart + name.length()));
    }
    // With no closing tag it is no element, but perhaps the mask <secret>.
    boolean isClosed = text.startsWith("</", end) && Chars.at(text, end + 2) > ' ';
    int closeEnd = isClosed ? Chars.skip(text, end + 2, c -> isNamePart(c) || c == ':') : end;
    return isClosed && text.startsWith(name, closeEnd - name.length())
        ? add(bracket + 1, end)
        : bracket;
  }

  /** An element that holds others is a secret as a whole, as an object is. */
  private int readChildren(int bracket, String tag) {
    String rest = text.substring(bracket + 1, Math.min(text.length(), bracket + LONGEST_ELEMENT));
    int length = rest.indexOf("</" + tag + ">");
    return length > 0
            && TAG.splitAsStream(rest.substring(0, length)).anyMatch(SecretValues::isSecret)
        ? add(bracket + 1, bracket + 1 + length)
        : bracket;
  }

  /** Takes the name that ends here, and gives whether its value is wanted. */
  private boolean readName(int end) {
    nameStart = Chars.skipBack(text, end, end - LONGEST_NAME, NamedSecrets::isNamePart);
    name = text.substring(nameStart, end);
    if (name.equalsIgnoreCase("key") && Chars.at(text, nameStart - 1) == ' ') {
      // People write "API key: …".
      nameStart = Chars.skipBack(text, nameStart - 1, end - LONGEST_NAME, Bytes::isLetter);
      name = text.substring(nameStart, end);
    }
    return isWanted.test(name);
  }

  /**
   * @param mayBeProse whether a sentence could be written this way
   */
  private int readValue(int from, boolean mayBeProse) {
    int start = ValueEnds.afterType(text, from);
    // Within a string of SQL, the quotes around a value are doubled.
    if (text.startsWith("''", start) && Chars.isAlphanumeric(Chars.at(text, start + 2))) {
      int close = text.indexOf("''", start + 2);
      return add(start + 2, close < 0 ? text.length() : close);
    }
    int quote = Chars.skip(text, start, c -> c == '\\');
    if (Chars.isOneOf(Chars.at(text, quote), "\"'")) {
      int end = add(quote + 1, ValueEnds.ofQuoted(text, quote, quote - start));
      for (int more = nextLiteral(end); more > 0; more = nextLiteral(end)) {
        end = add(more + 1, ValueEnds.ofQuoted(text, more, 0));
      }
      // A diff gives the new value after the old.
      int next = end + "\" -> ".length();
      return text.startsWith("\" -> \"", end)
          ? add(next + 1, ValueEnds.ofQuoted(text, next, 0))
          : end;
    }
    if (LikelySecrets.startsLoginPair(text, start)) {
      int second =
          Chars.skip(text, ValueEnds.ofQuoted(text, start + 1, 0) + 1, c -> c == ',' || c == ' ');
      return Chars.isOneOf(Chars.at(text, second), "'\"")
          ? readValue(second, false)
          : readValue(start + 1, false);
    }
    if (NO_VALUE.matcher(text).region(Math.min(start, text.length()), text.length()).lookingAt()) {
      return start;
    }
    if (Chars.isOneOf(Chars.at(text, start), "{[")) {
      return add(start, ValueEnds.ofBracketed(text, start));
    }
    if (text.startsWith("rray", start + 1)) {
      Matcher array = PHP_ARRAY.matcher(text).region(start, text.length());
      if (array.lookingAt()) {
        return array.group(1) == null
            ? start
            : add(start, ValueEnds.ofBracketed(text, array.start(1)));
      }
    }
    int end = ValueEnds.ofBare(text, start);
    if (Chars.at(text, end) == ' ' && isScheme(start, end)) {
      return readCredentials(start, Chars.skip(text, end, Bytes::isBlank));
    }
    return mayBeProse && Prose.continuesAt(text, start, end, name) ? end : add(start, end);
  }

  /**
   * Python's pprint and Node's console.log break a long string into one on each line, Node with a +
   * between. Gives the next one's quote, or -1.
   */
  private int nextLiteral(int closingQuote) {
    boolean hasPlus = text.startsWith(" +\n", closingQuote + 1);
    int lineEnd = closingQuote + 1 + (hasPlus ? " +".length() : 0);
    int next = Chars.skip(text, lineEnd + 1, c -> c == ' ');
    return text.startsWith("\n ", lineEnd)
            && (hasPlus || Chars.at(text, closingQuote - 1) == ' ')
            && Chars.isOneOf(Chars.at(text, next), "'\"")
        ? next
        : -1;
  }

  /** In an Authorization header, any word may be a scheme if what follows it is no word. */
  private boolean isScheme(int start, int end) {
    if (SecretValues.isScheme(text.substring(start, end))) {
      return true;
    }
    if (!SecretNames.endsIn(name, "authorization")
        || Chars.skip(text, start, Bytes::isLetter) < end) {
      return false;
    }
    int nextEnd = Chars.skip(text, end + 1, c -> Chars.isBase64(c) || Chars.isWordPart(c));
    boolean isMasked = Chars.isOneOf(Chars.at(text, end + 1), "<*[");
    return isMasked
        || (!Prose.isWord(text.substring(end + 1, nextEnd))
            && nextEnd > end + 1
            && !ValueEnds.startsPair(text, end + 1));
  }

  private int readCredentials(int scheme, int start) {
    if (Chars.isOneOf(Chars.at(text, start), "\"'{[")) {
      return readValue(start, false);
    }
    boolean isOneWord =
        text.regionMatches(true, scheme, "bearer", 0, 6)
            || text.regionMatches(true, scheme, "basic", 0, 5);
    if (!isOneWord && ValueEnds.startsPair(text, start)) {
      return add(start, endOfHeader(start));
    }
    int end = ValueEnds.ofBare(text, start);
    return Prose.continuesAt(text, start, end, name) ? end : add(start, end);
  }

  /** A header runs to the end of its line, or of the quotes that it stands in. */
  private int endOfHeader(int start) {
    char before = Chars.at(text, nameStart - 1);
    boolean isQuoted = before == '"' || before == '\'';
    int end = start;
    while (end < text.length()
        && !ValueEnds.endsLine(text, end)
        && !(isQuoted && text.charAt(end) == before)) {
      end++;
    }
    return end;
  }

  private int add(int start, int end) {
    String value = text.substring(start, end);
    if (SecretValues.isSecret(value) && !SecretNames.isInnocent(name, value)) {
      found.add(start, end);
    }
    valueEnd = end;
    return end;
  }

  private static boolean isNamePart(int c) {
    return Chars.isWordPart(c) || c == '.';
  }
}
